//! Which of the journal's pages show.

use crate::sim::{spells::SpellManager, world::World};
use spellcraft::glyph::Page;
use spellcraft::graph::sentence;
use spellcraft::language::folded;
use spellcraft::spell::{PartId, Spell};

#[derive(Clone, Default, PartialEq)]
pub struct Query {
    pub search: String,
    pub part: Option<PartId>,
    pub is_starred: bool,
}

/// A page with its spell, by its place in the journal.
pub fn entry(world: &World, place: usize) -> Option<(Page, Spell)> {
    let page = &world.journal().get(place)?.page;
    Some((page.clone(), SpellManager::of(world).ok()?.spell_of(page).ok()??))
}

impl Query {
    /// The places of the pages that match, newest first.
    pub fn find(&self, world: &World) -> Vec<usize> {
        let places = (0..world.journal().len()).rev();
        let starred = places.filter(|place| !self.is_starred || world.tower().stars.contains(place));
        let takes_all = self.part.is_none() && self.search.trim().is_empty();
        starred.filter(|&place| takes_all || self.matches(world, place).unwrap_or(false)).collect()
    }

    /// Each word typed must be in the page's sentence, or in the name of one of its parts or glyphs.
    fn matches(&self, world: &World, place: usize) -> Option<bool> {
        let ((page, spell), words) = (entry(world, place)?, SpellManager::of(world).ok()?.catalogue().words());
        let keywords =
            spell.stages().into_iter().flat_map(|stage| words.keywords_in(stage)).map(|(keyword, _)| keyword);
        let used: Vec<_> = spell.parts().filter_map(|part| words.get(&part.id)).chain(keywords).collect();
        let names = used
            .iter()
            .flat_map(|word| [&word.name, word.shown_name()])
            .chain(page.marks().iter().flat_map(|mark| [mark.glyph.name(), mark.glyph.shown_name()]));
        let text = folded(&format!("{} {}", sentence(&spell, words), names.collect::<Vec<_>>().join(" ")));
        let has_part = self.part.as_ref().is_none_or(|id| used.iter().any(|word| word.id == *id));
        Some(has_part && folded(&self.search).split_whitespace().all(|typed| text.contains(typed)))
    }
}
