use crate::engine::prelude::*;
use spellcraft::{
    glyph::Glyph,
    spell::{PartId, Spell},
};

/// Something that the player should be told.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Cast(Spell),
    Discovered(PartId),
    GlyphLearnt(Glyph),
    Hint(String),
    /// A thing that shows damage numbers took this much.
    Hurt {
        node: Handle<Node>,
        amount: f32,
    },
    /// A heading and a line, for what happens in the level itself.
    Event(String, String),
}
