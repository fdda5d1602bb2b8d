use crate::prelude::*;
use fyrox::resource::texture::TextureResource;

/// How a shape or an effect is known to the net, the screens and spell files.
#[derive(Clone, Debug, Default, Visit, Reflect)]
#[visit(optional)]
pub struct PartCard {
    /// Its name in files, in lower case. Changing it changes which pages cast it.
    pub id: Field<String>,
    /// Its name on screen.
    pub name: Field<String>,
    /// What a shape is called in a sentence, after "a". With none, its name serves.
    pub noun: Field<String>,
    /// One sentence on what it does.
    pub help: Field<String>,
    /// The colour of its icon.
    pub colour: Field<Color>,
    /// A white picture on a clear ground.
    pub icon: Field<Option<TextureResource>>,
}

/// A word's script, which has a card.
pub trait HasCard<Card> {
    fn card(&self) -> &Card;
}
