//! What the building effects keep on a thing.

use crate::prelude::*;
use spellcraft::spell::PartId;
use std::sync::Arc;
use strum_macros::{AsRefStr, EnumString};

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Rig {
    /// Its push is the velocity that it has stored up.
    Pin,
    /// Its push is an acceleration, along the thing's own axes.
    Thrust,
    /// With no joint yet, it joins the first thing that it touches.
    Glue,
    /// The thing goes when this does.
    Conjured,
}

/// What physics has been told of a thing. It outlasts a status by the tick that undoes it, so it is not part of one.
#[derive(Default)]
pub(crate) struct Rigging {
    /// One of each at most. It lasts while the thing bears the effect with that id.
    pub(in crate::sim::world) rigs: Vec<(Rig, PartId, Vec3)>,
    /// All the things that joints make one with it, itself too. Empty if it has no joint.
    pub(in crate::sim::world) assembly: Arc<[Handle<Node>]>,
    /// The solver group that keeps its assembly's members from pushing each other.
    pub(in crate::sim::world) group: Option<u32>,
}

impl Rigging {
    pub fn has(&self, rig: Rig) -> bool {
        self.push(rig).is_some()
    }

    pub fn push(&self, rig: Rig) -> Option<Vec3> {
        self.rigs.iter().find(|own| own.0 == rig).map(|own| own.2)
    }

    pub fn effect(&self, rig: Rig) -> Option<&PartId> {
        self.rigs.iter().find(|own| own.0 == rig).map(|own| &own.1)
    }

    /// The one that an effect keeps, with its push.
    pub fn of_effect(&self, id: &PartId) -> Option<(Rig, Vec3)> {
        self.rigs.iter().find(|own| own.1 == *id).map(|own| (own.0, own.2))
    }

    pub fn is_empty(&self) -> bool {
        self.rigs.is_empty()
    }

    pub(in crate::sim::world) fn set(&mut self, rig: Rig, id: PartId, push: Vec3) {
        self.remove(rig);
        self.rigs.push((rig, id, push));
    }

    pub(in crate::sim::world) fn remove(&mut self, rig: Rig) {
        self.rigs.retain(|own| own.0 != rig);
    }
}

/// Holds two things together. The joints of an assembly form a tree, so they never pull against each other.
pub(crate) struct Joint {
    pub ends: [Handle<Node>; 2],
    /// Where it is from each end, when nothing strains it.
    pub frames: [Pose; 2],
    pub(in crate::sim::world) node: Handle<Node>,
}
