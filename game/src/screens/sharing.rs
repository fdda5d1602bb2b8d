//! Seeds and pages as text. The spell editor does the same for spells.

use super::{journal, Screen, Screens};
use crate::{books::Spellbook, engine::prelude::*, spells::SpellManager, world::World};
use fyrox::gui::UserInterface;
use spellcraft::{library::SavedSpell, net::Net, tower::SharedPage};

/// After the `#`, so that no server sees it or limits its length.
pub fn link(site: Option<&str>, option: &str, value: &str) -> String {
    let value: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
    format!("{}#{option}={value}", site.unwrap_or_default())
}

impl Screens {
    pub(super) fn copy_seed(&mut self, ui: &UserInterface, world: &World) {
        let seed = world.session.tower.seed.to_string();
        let text = self.editor.site.as_deref().map_or(seed.clone(), |site| link(Some(site), "seed", &seed));
        let result = self.editor.clipboard.copy(ui, text);
        self.answer_with(result.map(|()| "Copied. A new tower with this seed reads pages as yours does.".into()));
    }

    pub(super) fn share_page(&mut self, row: usize, ui: &UserInterface, world: &World) {
        if let Some((page, _)) = journal::entry(world, self.leaf, row) {
            let result = self.editor.clipboard.copy(ui, SharedPage::of(page, &world.session.tower).write());
            self.answer_with(result.map(|()| "Copied as text, with this tower's seed and parts.".into()));
        }
    }

    /// Takes a pasted page, and leaves anything else to the spell editor.
    pub(super) fn receive(
        &mut self,
        text: Result<String, String>,
        ui: &mut UserInterface,
        world: &mut World,
    ) -> GameResult {
        let shared = text.as_ref().ok().and_then(|text| SharedPage::read(text));
        let (tower, manager) = (&world.session.tower, SpellManager::of(world)?);
        let mut spell = None;
        match shared {
            None => self.editor.clipboard.give(text),
            Some(Err(reason)) => self.editor.clipboard.give(Err(reason)),
            Some(Ok(shared)) => {
                let can_draw = shared.page.marks().iter().all(|mark| tower.known_glyphs().contains(&mark.glyph));
                let fits = can_draw && shared.is_at_home_in(tower) && self.current == Screen::Journal;
                if let Some(book) = world.session.player.held_book.filter(|_| fits) {
                    Spellbook::write(world, book, shared.page)?;
                    world.hint("The page is copied into the book in your hand.");
                    return self.show(Screen::Playing, ui, world);
                }
                spell = Net::new(shared.seed, &manager.net_settings(), &shared.parts).spell(&shared.page);
                if spell.is_none() {
                    self.editor.clipboard.give(Err("that page casts nothing".into()));
                }
            }
        }
        let is_page = spell.is_some();
        if is_page || self.current != Screen::Editor {
            self.open_editor(spell.map(|spell| SavedSpell::of_page_spell("From a page", &spell)), ui, world)?;
        }
        if is_page {
            self.editor.say("This is what that page casts in the tower where it was drawn.");
        }
        Ok(())
    }
}
