//! What shows on top of any screen.

use crate::widgets::{widgets, Banner, Button, Captioned, Click, Label, Widget};
use fyrox::gui::UserInterface;

widgets! {
    pub(crate) struct Overlay: Widget {
        pub answer: Banner,
        pub refused: Banner,
        pub unsaved: Banner,
        pub figures: Banner,
        pub pad_cursor: Widget,
    }
    pub(crate) struct QuestionBox: Widget { text: Label, yes: Captioned, no: Button }
}

impl QuestionBox {
    /// Whether the player would go ahead.
    pub fn answer(&self, click: &Click) -> Option<bool> {
        click.pick([(&self.yes, true), (&self.no, false)])
    }

    /// `yes` is the label of the button that goes ahead.
    pub fn refresh(&self, ui: &UserInterface, text: &str, yes: &str) {
        self.text.set(ui, text);
        self.yes.label.set(ui, yes);
    }
}
