use super::{Levels, PartId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum_macros::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum PartKind {
    Shape,
    Effect,
}

/// A shape, an effect or a scripted keyword as one spell uses it.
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
