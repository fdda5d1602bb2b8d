use super::{PartId, PartLevels};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum_macros::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum PartKind {
    Shape,
    Effect,
}

/// A word as one spell uses it.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub id: PartId,
    /// With none, the part is at level 3 and lasts the default time.
    pub levels: Option<PartLevels>,
    /// An exact strength, in place of the one that the levels would give.
    pub amount: Option<f32>,
}

impl Part {
    pub fn at_levels(id: PartId, levels: PartLevels) -> Self {
        Self { id, levels: Some(levels), amount: None }
    }

    pub fn levels(&self) -> PartLevels {
        self.levels.unwrap_or_default()
    }
}
