//! What the last stroke on an open page has changed.

use crate::prelude::*;
use crate::screens::emblems;
use crate::sim::{
    books::Spellbook,
    spells::SpellManager,
    world::{Action, World},
};
use spellcraft::{glyph::Page, graph::contrast};

/// The card has room for this many.
const MOST_TOLD: usize = 4;

#[derive(Default)]
pub struct Revision {
    book: Option<Handle<Node>>,
    /// The page before the last stroke, and when no mark was last being dragged.
    before: Page,
    settled: Page,
}

impl Revision {
    /// Call each tick. None unless a page whose parts are known has just been changed.
    pub fn follow(&mut self, world: &World) -> Result<Option<String>, GameError> {
        let book = world.player().open_book;
        let page =
            book.map(|book| Spellbook::of(world, book)).transpose()?.map(Spellbook::page).cloned().unwrap_or_default();
        if self.book != book {
            *self = Self { book, before: page.clone(), settled: page.clone() };
        }
        if page != self.settled {
            self.before.clone_from(&self.settled);
        }
        // A whole drag is one stroke, however many crossings it passes.
        if !world.player().input.held(Action::Cast) {
            self.settled.clone_from(&page);
        }
        if page == self.before || world.riddle().is_some() {
            return Ok(None);
        }
        let manager = SpellManager::of(world)?;
        let (Some(was), Some(now)) = (manager.spell_of(&self.before)?, manager.spell_of(&page)?) else {
            return Ok(None);
        };
        if world.tower().first_unknown(&was).is_some() {
            return Ok(None);
        }
        let is_known = |word: &_| !emblems::is_secret(word, manager, world.tower());
        let mut changes = contrast(&was, &now, manager.catalogue().words(), is_known);
        if changes.len() > MOST_TOLD {
            let more = changes.drain(MOST_TOLD - 1..).count();
            changes.push(tr!("hud-more", more));
        }
        Ok(Some(if changes.is_empty() { tr!("hud-stroke-changed-nothing").into() } else { changes.join("\n") }))
    }
}
