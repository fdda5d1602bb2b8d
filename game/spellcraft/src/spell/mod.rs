//! A spell: the tree of stages that pages and graphs both become, and all that the runtime reads.

pub(crate) mod level;
mod part;
mod part_id;
pub(crate) mod stage;

pub use level::{PartLevel, PartLevels};
pub use part::{Part, PartKind};
pub use part_id::PartId;
pub use stage::{Casting, Element, Event, Modifiers, Stage, Trigger, CHILD_PULSES, PULSE_SECONDS, TRAIL_ORBS};

use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Spell {
    pub first: Arc<Stage>,
}

impl Spell {
    /// Every stage, each before its children.
    pub fn stages(&self) -> Vec<&Stage> {
        self.shared_stages().into_iter().map(Arc::as_ref).collect()
    }

    /// The same, as the runtime holds them.
    pub fn shared_stages(&self) -> Vec<&Arc<Stage>> {
        let mut stages = Vec::new();
        let mut waiting = vec![&self.first];
        while let Some(stage) = waiting.pop() {
            stages.push(stage);
            waiting.extend(stage.children().rev());
        }
        stages
    }

    /// The shapes and effects, stage by stage.
    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.stages().into_iter().flat_map(|stage| stage.shape.iter().chain(&stage.effects))
    }
}
