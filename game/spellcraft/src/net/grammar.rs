//! What edition 2 adds to the net: a first shape on every page, parts that belong to one glyph, and flourishes.

use crate::{glyph::Glyph, spell::PartId, words::Vocabulary};
use std::sync::Arc;

/// The game's values come from the words' prefabs and the `SpellManager`.
#[derive(Clone, Debug)]
#[non_exhaustive]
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
    pub leanings: Leanings,
}

impl Grammar {
    /// With no openers, gifts or flourishes.
    pub fn new(words: Arc<Vocabulary>) -> Self {
        let (openers, gifts, flourishes) = Default::default();
        Self { words, openers, gifts, flourishes, safeguard: "spare-caster".into(), leanings: Leanings::default() }
    }
}

/// In standard deviations of a score.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Leanings {
    /// Added to a shape that leaves the wand, for first place.
    pub opener: f32,
    /// Added to a part whose glyph is on the page.
    pub gift: f32,
    /// What a flourish must score on a page with one extra mark.
    pub flourish_bar: f32,
    /// How far each further mark lowers that.
    pub flourish_step: f32,
}

impl Default for Leanings {
    fn default() -> Self {
        Self { opener: 0.8, gift: 1.0, flourish_bar: 1.2, flourish_step: 0.25 }
    }
}
