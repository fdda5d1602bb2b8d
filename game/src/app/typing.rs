//! Text that comes whole: pasted with the keys, or typed on a phone's keyboard.

use super::Application;
use crate::{screens::Screen, widgets::Entry};
use fyrox::gui::UserInterface;

impl Application {
    /// Ctrl+V or Cmd+V.
    pub(super) fn paste(&mut self, text: String, ui: &mut UserInterface) {
        if self.current == Screen::Playing || self.question.is_some() || self.follow_link(&text) {
            return;
        }
        match Entry::focused(ui) {
            Some(entry) => entry.insert(ui, &text),
            None if matches!(self.current, Screen::Editor | Screen::Journal) => self.clipboard().give(Ok(text)),
            None => {}
        }
    }

    /// The engine's text boxes know neither Cmd nor links, so the key is kept from them.
    pub(super) fn paste_into_box(&mut self, ui: &mut UserInterface) {
        self.input.has_kept_event = true;
        self.clipboard().ask(ui);
        match self.clipboard().take_pasted() {
            Some(Ok(text)) => self.paste(text, ui),
            Some(Err(reason)) => self.answer_with(Err(reason)),
            None => {}
        }
    }
}
