//! What passes between the spell editor and its proving glass.

use fyrox::resource::texture::TextureResource;
use spellcraft::graph::StageStats;
use spellcraft::spell::{PartId, Spell};

/// What the glass is to cast.
#[derive(Clone, Debug, PartialEq)]
pub enum PreviewSubject {
    Draft(Spell),
    /// A layout of the examination that the wizard is in, with the draft if that can be cast there.
    Layout(usize, Option<Spell>),
    /// A small example of a word.
    Example(PartId),
    /// The scene stands still.
    Nothing,
}

#[derive(Default)]
pub struct PreviewLink {
    /// None while the glass is shut.
    pub wanted: Option<PreviewSubject>,
    /// A share of normal speed.
    pub speed: f32,
    pub picture: Option<TextureResource>,
    /// What it is casting, which can lag a few ticks behind what is wanted.
    pub spell: Option<Spell>,
    /// By stage: in this cast so far, and in the whole of the last one.
    pub stats: Vec<StageStats>,
    pub last_stats: Option<Vec<StageStats>>,
    /// What its wizard was last told, such as why an effect fizzled.
    pub remark: Option<String>,
}
