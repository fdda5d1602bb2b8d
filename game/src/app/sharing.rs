//! Links, and seeds and pages as text. The spell editor does the same for spells.

use super::{deeds::Deed, Application};
use crate::{
    books::Spellbook,
    engine::prelude::*,
    screens::{has_spell, link, link_or_code, option_in, seed_among, shared_json, Screen},
    spells::SpellManager,
    world::{Action, World},
};
use fyrox::gui::UserInterface;
use spellcraft::{glyph::Page, graph::nodes_of_page, tower::SharedPage};

/// Call once a link has done its work.
pub(super) fn forget_link() {
    #[cfg(target_arch = "wasm32")]
    crate::engine::host::forget_link();
}

impl Application {
    /// Takes the seed, the spell or the page in a link or any other message. Returns whether it has one.
    pub fn follow_link(&mut self, message: &str) -> bool {
        let (seed, spell) =
            (seed_among(|name| option_in(message, name)), has_spell(message).then(|| message.to_owned()));
        let has_one = seed.is_some() || spell.is_some();
        (self.offered_seed, self.linked_spell) =
            (seed.or(self.offered_seed.take()), spell.or(self.linked_spell.take()));
        has_one
    }

    /// Call each tick while a scene runs.
    pub(super) fn follow_sharing(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        if let Some(seed) = self.offered_seed.take() {
            self.show(Screen::Title, ui, world)?;
            self.seed_box().set(ui, &seed);
            if !self.towers.rows.is_empty() {
                self.answer_with(Ok(
                    "The seed is in its box. Choose Apprentice or Archmage to found a tower with it.".into()
                ));
            }
        }
        if let Some(spell) = self.linked_spell.take_if(|_| self.towers.is_entered) {
            forget_link();
            return self.receive(shared_json(spell), ui, world);
        } else if self.linked_spell.is_some() && self.current == Screen::Title && self.notice.is_none() {
            self.answer_with(Ok("A spell came with the link. It opens when you enter a tower.".into()));
        }
        if self.current != Screen::Editor {
            self.clipboard().take_answer().into_iter().for_each(|answer| self.answer_with(answer));
        }
        match self.screens.editor.clipboard.take_pasted().filter(|_| self.towers.is_entered) {
            Some(Ok(text)) if !has_spell(&text) && self.follow_link(&text) => Ok(()),
            pasted => pasted.map_or(Ok(()), |text| self.receive(text.and_then(shared_json), ui, world)),
        }
    }

    /// Copies a page into the held book, asking first if that would lose marks that the journal lacks.
    pub(super) fn copy_into_book(&mut self, page: Page, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let Some(book) = world.session.level.player.held_book else {
            let take = world.label(Action::Take);
            self.answer_with(Err(format!("you hold no book. Close the journal, look at one and press {take}.")));
            return Ok(());
        };
        let book = Spellbook::of(world, book)?;
        let is_recorded = |own: &Page| world.session.tower.journal.iter().any(|entry| entry.page == *own);
        match book.page() {
            _ if book.is_fixed() => self.answer_with(Err("this book is clasped shut on a spell of its own.".into())),
            own if own.is_empty() || *own == page || is_recorded(own) => return self.write_into_book(page, ui, world),
            _ => self.ask(
                Deed::Overwrite(page),
                "The book in your hand has a page that you have not cast, so the journal has no copy. Write over it?",
                "Write over it",
            ),
        }
        Ok(())
    }

    pub(super) fn write_into_book(&mut self, page: Page, ui: &mut UserInterface, world: &mut World) -> GameResult {
        if let Some(book) = world.session.level.player.held_book {
            Spellbook::write(world, book, page)?;
            world.hint("The page is copied into the book in your hand.");
        }
        self.show(Screen::Playing, ui, world)
    }

    pub(super) fn copy_seed(&mut self, ui: &UserInterface, world: &World) -> GameResult {
        let seed = SpellManager::of(world)?.seed_of(&world.session.tower).to_string();
        let text = link(self.screens.editor.site.as_deref(), "seed", seed);
        self.clipboard()
            .copy_and_say(ui, Ok((text, "Copied. A new tower with this seed reads pages as yours does.".into())));
        Ok(())
    }

    /// Takes a pasted page, and leaves anything else to the spell editor.
    fn receive(&mut self, text: Result<String, String>, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let shared = text.as_ref().ok().and_then(|text| SharedPage::read(text));
        let (tower, manager) = (&world.session.tower, SpellManager::of(world)?);
        let mut spell = None;
        match shared {
            None => self.screens.editor.clipboard.give(text),
            Some(Err(reason)) => self.screens.editor.clipboard.give(Err(reason)),
            Some(Ok(shared)) => {
                let can_draw = shared.page.marks().iter().all(|mark| tower.known_glyphs().contains(&mark.glyph));
                let fits = can_draw && shared.is_at_home_in(tower) && self.current == Screen::Journal;
                if fits && world.session.level.player.held_book.is_some() {
                    return self.copy_into_book(shared.page, ui, world);
                }
                let cast = manager.net_of(shared.seed, &shared.parts, manager.catalogue()).spell(&shared.page);
                spell = cast.map(|spell| nodes_of_page("From a page", &spell, manager.catalogue().words()));
                if spell.is_none() {
                    self.screens.editor.clipboard.give(Err("that page casts nothing".into()));
                }
            }
        }
        let is_page = spell.is_some();
        if is_page || self.current != Screen::Editor {
            self.open_editor(spell, ui, world)?;
        }
        if is_page {
            self.screens.editor.say_too("This is what that page casts in the tower where it was drawn.");
        }
        Ok(())
    }

    pub(super) fn share_page(&mut self, page: Page, ui: &UserInterface, world: &World) {
        let both = link_or_code(
            self.screens.editor.site.as_deref(),
            "page",
            &SharedPage::of(page, &world.session.tower).write(),
        );
        self.clipboard().copy_and_say(ui, both);
    }
}
