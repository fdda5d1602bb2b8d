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
composing: Banner,
    }
    pub(crate) struct QuestionBox: Widget { text: Label, yes: Captioned, no: Button }
}

impl Overlay {
    /// Just below the box that has the keys.
    pub fn show_composing(&self, ui: &UserInterface, text: &str) {
        let area = crate::widgets::Entry::focused(ui).and_then(|entry| entry.area_in(ui, **self));
        self.composing.say(ui, area.and(Some(text)).filter(|text| !text.is_empty()));
        area.into_iter().for_each(|area| self.composing.place(ui, area.left_bottom_corner()));
    }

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
