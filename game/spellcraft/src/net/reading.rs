use super::SlotLevels;
use crate::glyph::Glyph;
use crate::spell::{PartId, PartKind};
use arrayvec::ArrayVec;
use serde::Serialize;

/// A shape or an effect that the net can choose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
pub struct Candidate {
    pub id: PartId,
    pub kind: PartKind,
}

/// What the net made of a page.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The top effect first, then the rest by rank.
    pub parts: ArrayVec<Candidate, MOST_PARTS>,
    pub levels: SlotLevels,
}

/// A page has one part for each kind of glyph on it.
pub const MOST_PARTS: usize = Glyph::ALL.len();
