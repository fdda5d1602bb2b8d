//! What edition 2 adds to the net: a first shape on every page, parts that belong to one glyph, and flourishes.

use crate::{glyph::Glyph, spell::PartId, words::Vocabulary};
use std::sync::Arc;

/// The game's values come from the words' prefabs and the `SpellManager`.
#[derive(Clone, Debug)]
pub struct Grammar {
    pub words: Arc<Vocabulary>,
    /// The shapes that leave the wand.
    pub openers: Vec<PartId>,
    /// Each of these parts is only on pages that have its glyph.
    pub gifts: Vec<(PartId, Glyph)>,
    /// The keywords that the net may add, each with its amount.
    pub flourishes: Vec<(PartId, Option<f32>)>,
    /// The filter that a page of one or two marks gets.
    pub safeguard: PartId,
}
