//! What shows on top of any screen.

use crate::widgets::{widgets, Banner, Button, Captioned, Click, Label, Widget};
use fyrox::gui::UserInterface;

widgets! {
    pub(crate) struct Overlay: Widget {
        pub messages: Widget,
        answer: Banner,
        refused: Banner,
        unsaved: Banner,
        warning: Banner,
        pub figures: Banner,
        pub pad_cursor: Widget,
    }
    pub(crate) struct QuestionBox: Widget { text: Label, yes: Captioned, no: Button }
}

impl Overlay {
    pub fn refresh(&self, ui: &UserInterface, [answer, refused, unsaved]: [Option<&str>; 3], warning: Option<&str>) {
        self.answer.say(ui, answer);
        self.refused.say(ui, refused);
        self.unsaved.say(ui, unsaved);
        self.warning.say(ui, warning);
    }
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
