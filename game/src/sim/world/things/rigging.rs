//! What the building effects keep on a thing.

use crate::prelude::*;
use crate::sim::world::senses::LookId;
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
    /// It turns on an axle, which another thing or a wall bears.
    Hinge,
    Spring,
    Helm,
}

/// What physics has been told of a thing. It outlasts a status by the tick that undoes it, so it is not part of one.
#[derive(Default)]
pub(crate) struct Rigging {
    /// One of each at most. It lasts while the thing bears the effect with that id.
    pub(in crate::sim::world) rigs: Vec<(Rig, PartId, Vec3)>,
    /// All the things that glue and hinges join it to, itself too. Empty if there is no other.
    pub(in crate::sim::world) assembly: Arc<[Handle<Node>]>,
    /// The same for glue alone: the things that move as one body.
    pub(in crate::sim::world) cluster: Arc<[Handle<Node>]>,
    /// Whether its assembly is hinged to a wall.
    pub(in crate::sim::world) hangs_on_wall: bool,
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
        self.rigs.is_empty() && self.assembly.is_empty()
    }

    pub(in crate::sim::world) fn set(&mut self, rig: Rig, id: PartId, push: Vec3) {
        self.remove(rig);
        self.rigs.push((rig, id, push));
    }

    pub(in crate::sim::world) fn remove(&mut self, rig: Rig) {
        self.rigs.retain(|own| own.0 != rig);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum JointKind {
    Glue,
    /// Its first end turns on the X axis of its frames.
    Hinge,
    /// Its length at rest is in metres, and its stiffness in m/s each second for each metre of stretch.
    Spring {
        length: f32,
        stiffness: f32,
    },
}

impl JointKind {
    pub fn rig(self) -> Rig {
        match self {
            Self::Glue => Rig::Glue,
            Self::Hinge => Rig::Hinge,
            Self::Spring { .. } => Rig::Spring,
        }
    }
}

/// Holds a thing to another, or to a wall. An assembly's glue and hinges form a tree, so they never pull against each other.
pub(crate) struct Joint {
    pub kind: JointKind,
    pub ends: [Handle<Node>; 2],
    /// Where it is from each end, when nothing strains it.
    pub frames: [Pose; 2],
    /// Whether its second end is a wall.
    pub(in crate::sim::world) is_on_wall: bool,
    /// A spring has a look, and the others have a node.
    pub(in crate::sim::world) node: Handle<Node>,
    pub(in crate::sim::world) look: LookId,
}

impl Joint {
    /// Whether it lasts only while a thing has a rig.
    pub fn is_kept_by(&self, node: Handle<Node>, rig: Rig) -> bool {
        self.kind.rig() == rig && (self.ends[0] == node || (self.ends[1] == node && rig != Rig::Hinge))
    }
}

/// What toads and animated things go to.
pub(crate) struct Lure {
    /// The thing that it is on, and the effect that keeps it there. With none, it stays at its point for its seconds.
    pub bearer: Option<(Handle<Node>, PartId)>,
    pub point: Vec3,
    pub seconds_left: f32,
    /// In metres.
    pub reach: f32,
    pub look: LookId,
}

/// The first end of a spring, while that waits for its second.
#[derive(Clone, Copy)]
pub(crate) struct LooseSpring {
    pub body: Handle<Node>,
    /// Along the body's axes.
    pub place: Vec3,
    pub look: LookId,
}
