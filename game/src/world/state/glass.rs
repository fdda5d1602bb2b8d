//! What passes between the spell editor and its proving glass.

use fyrox::resource::texture::TextureResource;
use spellcraft::{
    graph::Doings,
    spell::{PartId, Spell},
};

/// What the glass is to cast.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Showing {
    Draft(Spell),
    /// A small example of a word.
    Example(PartId),
    /// The scene stands still.
    Nothing,
}

#[derive(Default)]
pub(crate) struct GlassLink {
    /// None while the glass is shut.
    pub wanted: Option<Showing>,
    /// A share of normal speed.
    pub speed: f32,
    pub picture: Option<TextureResource>,
    /// What it is casting, which can lag a few ticks behind what is wanted.
    pub spell: Option<Spell>,
    /// By stage: in this cast so far, and in the whole of the last one.
    pub doings: Vec<Doings>,
    pub last_doings: Option<Vec<Doings>>,
    /// What its wizard was last told, such as why an effect fizzled.
    pub remark: Option<String>,
}
