//! Text that comes whole: pasted with the keys, or typed on a phone's keyboard.

use super::Application;
use crate::{
    screens::{is_code, Screen},
    widgets::Entry,
};
use fyrox::gui::UserInterface;

impl Application {
    /// Takes a link or a code, whichever box it was meant for. Returns whether the text is one.
    pub(super) fn follow_link_or_code(&mut self, text: &str) -> bool {
        if is_code(text) {
            self.linked_spell = Some(text.into());
            return true;
        }
        self.follow_link(text)
    }

    /// Ctrl+V or Cmd+V.
    pub(super) fn paste(&mut self, text: String, ui: &mut UserInterface) {
        if self.current == Screen::Playing || self.question.is_some() || self.follow_link_or_code(&text) {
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
