//! What comes from the web page.

use super::Application;
use crate::{
    engine::{host, prelude::*},
    widgets::Entry,
    world::World,
};
use fyrox::gui::UserInterface;

impl Application {
    /// Call each tick while a scene runs.
    pub(super) fn follow_page(&mut self, ui: &mut UserInterface) -> GameResult {
        host::set_unsaved(self.towers.is_entered && self.keeper.trouble.is_some());
        host::take_link().into_iter().for_each(|link| _ = self.follow_link(&link));
        host::take_paste().into_iter().for_each(|text| self.paste(text, ui));
        host::take_trouble().into_iter().for_each(|trouble| self.answer_with(Err(trouble)));
        let Some(text) = host::take_typed().filter(|text| !self.follow_link(text)) else { return Ok(()) };
        match self.input.typing_into {
            Some(entry) => entry.replace(ui, &text),
            None => self.screens.editor.widgets.canvas.board_mut(ui)?.type_amount(&text),
        }
        Ok(())
    }

    /// Call after a tap, so that a phone shows its keyboard if there is now something to type.
    pub(super) fn offer_keyboard(&mut self, tapped: Vec2, ui: &UserInterface) {
        self.input.typing_into = Entry::at(ui, tapped);
        let board =
            self.screens.editor.board(ui).ok().filter(|_| self.screens.editor.widgets.canvas.covers(ui, tapped));
        if let Some(entry) = self.input.typing_into {
            let words = match entry.handle() {
                own if own == self.seed_box().handle() => "A seed, a link or a code",
                own if own == self.screens.editor.widgets.shelf.spell_name.handle() => "The spell's name",
                _ => "Search for",
            };
            host::ask_to_type(words, &entry.typed(ui), false);
        } else if let Some((value, range)) = board.and_then(|board| board.amount_to_type()) {
            // A keypad has no minus.
            let words = format!("An amount from {} to {}", range.start(), range.end());
            host::ask_to_type(&words, &value.to_string(), *range.start() >= 0.0);
        }
    }

    /// Keeps the tower before the page is loaded again, and says what has become of it. None if the page has its save.
    pub(crate) fn keep_for_reload(&mut self, ui: &UserInterface, world: &mut World) -> Option<&'static str> {
        self.keep(ui, world, true);
        if self.skips_title {
            Some("This level has no save, so it starts again.")
        } else if !self.towers.is_entered {
            Some("")
        } else {
            (self.keeper.trouble != host::storage_failure()).then_some("Your tower is as it was at its last save.")
        }
    }
}
