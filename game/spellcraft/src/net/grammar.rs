//! What the net knows of its parts from edition 2: which can be a first shape, which belong to one glyph, and the flourishes.

use crate::{glyph::Glyph, spell::PartId, words::Vocabulary};
use std::sync::Arc;

/// From edition 2, a page with no more marks than this is a beginner's, and spares its caster.
pub(super) const FEW_MARKS: usize = 2;

/// The game's values come from the words' prefabs and the `SpellManager`.
#[derive(Clone, Debug)]
pub struct Grammar {
    /// 2 or later.
    pub edition: u32,
    pub words: Arc<Vocabulary>,
    /// The shapes that leave the wand.
    pub openers: Vec<PartId>,
    /// Each of these parts is only on pages that have its glyph.
    pub gifts: Vec<(PartId, Glyph)>,
    /// The parts that every player has. Any other is a designer's, in their project or their pack.
    pub shipped: Vec<PartId>,
    /// The keywords that the net may add, each with its amount.
    pub flourishes: Vec<(PartId, Option<f32>)>,
    /// The filter that a page of one or two marks gets.
    pub safeguard: PartId,
}

impl Grammar {
    pub(super) fn glyph_of(&self, id: &PartId) -> Option<Glyph> {
        self.gifts.iter().find(|(own, _)| own == id).map(|&(_, glyph)| glyph)
    }
}
