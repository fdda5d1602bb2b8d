//! A spell: the tree of stages that pages and graphs both become, and all that the runtime reads.

mod level;
mod part_id;
mod stage;

pub use level::{Level, Levels};
pub use part_id::PartId;
pub use stage::{Casting, Element, Event, Modifiers, Path, Stage, Trigger, CHILD_PULSES, PULSE_SECONDS, TRAIL_ORBS};

use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum_macros::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum PartKind {
    Shape,
    Effect,
}

/// A shape or an effect as one spell uses it.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub id: PartId,
    /// With none, the part is at level 3 and lasts the default time.
    pub levels: Option<Levels>,
    /// An exact strength, in place of the one that the levels would give.
    pub amount: Option<f32>,
}

impl Part {
    pub fn at_levels(id: PartId, levels: Levels) -> Self {
        Self { id, levels: Some(levels), amount: None }
    }

    pub fn levels(&self) -> Levels {
        self.levels.unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Spell {
    pub first: Arc<Stage>,
}

impl Spell {
    /// Every stage, each before its children.
    pub fn stages(&self) -> Vec<&Stage> {
        let mut stages = Vec::new();
        let mut waiting = vec![&*self.first];
        while let Some(stage) = waiting.pop() {
            stages.push(stage);
            waiting.extend(stage.triggers.iter().rev().map(|trigger| &*trigger.child));
        }
        stages
    }

    /// The shapes and effects, stage by stage.
    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.stages().into_iter().flat_map(|stage| stage.shape.iter().chain(&stage.effects))
    }
}
