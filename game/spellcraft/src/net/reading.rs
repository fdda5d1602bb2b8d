use super::SlotLevels;
use crate::glyph::Glyph;
use crate::spell::{PartId, PartKind, PartLevel, PartLevels};
use arrayvec::ArrayVec;
use serde::Serialize;

/// A shape or an effect that the net can choose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
pub struct Candidate {
    pub id: PartId,
    pub kind: PartKind,
}

/// What the net made of a page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// In the order in which they are chained.
    pub parts: ArrayVec<Candidate, MOST_PARTS>,
    pub levels: SlotLevels,
    /// From edition 3 each part has a level of its own, for its size, power and duration. The slots have room for only three.
    pub strengths: ArrayVec<PartLevel, MOST_PARTS>,
}

impl Reading {
    /// The `nth` part's levels, given those that the slots have for it.
    pub(super) fn strengthened(&self, nth: usize, levels: PartLevels) -> PartLevels {
        self.strengths.get(nth).map_or(levels, |&own| PartLevels { size: own, power: own, duration: own, ..levels })
    }
}

/// As many as there are glyphs.
pub const MOST_PARTS: usize = Glyph::ALL.len();
