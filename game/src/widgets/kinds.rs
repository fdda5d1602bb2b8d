//! Handles to widgets that must be of one kind.

use super::{widgets, Bind, Scope, Widget};
use crate::{
    canvas::{Board, SpellCanvas},
    engine::prelude::*,
};
use fyrox::{
    gui::{
        button,
        image::{Image, ImageMessage},
        text::{Text, TextMessage},
        text_box::TextBox,
        UserInterface,
    },
    resource::texture::TextureResource,
};

macro_rules! kinds {
    ($($handle:ident is $engines:ty, called $name:literal;)*) => {$(
        #[derive(Clone, Copy, Default)]
        pub(crate) struct $handle(Widget);

        impl Bind for $handle {
            fn bind(scope: Scope) -> Self {
                if scope.ui.try_get_of_type::<$engines>(scope.node).is_ok() {
                    return Self(Widget(scope.node));
                }
                scope.report(concat!("must be ", $name));
                Self::default()
            }
        }

        impl std::ops::Deref for $handle {
            type Target = Widget;

            fn deref(&self) -> &Widget {
                &self.0
            }
        }
    )*};
}

kinds! {
    Label is Text, called "a Text";
    Picture is Image, called "an Image";
    Button is button::Button, called "a Button";
    Entry is TextBox, called "a TextBox";
    Canvas is SpellCanvas, called "a Spell Canvas";
}

widgets! {
    /// A button whose words change.
    pub(crate) struct Captioned: Button { pub label: Label }
    /// A panel that shows while it has something to say.
    pub(crate) struct Banner: Widget { pub text: Label }
}

impl Label {
    /// Plain text: it is never read as markup.
    pub fn set(self, ui: &UserInterface, text: &str) {
        if ui.try_get_of_type::<Text>(self.handle()).is_ok_and(|label| label.text() != text) {
            ui.send(self.handle(), TextMessage::Text(text.to_owned()));
        }
    }

    /// Shows it with a text, or hides it.
    pub fn say(self, ui: &UserInterface, text: Option<&str>) {
        self.show_for(ui, text).into_iter().for_each(|text| self.set(ui, text));
    }
}

impl Banner {
    pub fn say(&self, ui: &UserInterface, text: Option<&str>) {
        self.show_for(ui, text).into_iter().for_each(|text| self.text.set(ui, text));
    }
}

impl Picture {
    pub fn texture(self, ui: &UserInterface) -> Option<TextureResource> {
        ui.try_get_of_type::<Image>(self.handle()).ok()?.texture.clone_inner()
    }

    pub fn set(self, ui: &UserInterface, picture: Option<&TextureResource>) {
        if ui.try_get_of_type::<Image>(self.handle()).is_ok_and(|image| image.texture.as_ref() != picture) {
            ui.send(self.handle(), ImageMessage::Texture(picture.cloned()));
        }
    }

    pub fn set_tinted(self, ui: &UserInterface, picture: Option<&TextureResource>, colour: Color) {
        self.set(ui, picture);
        self.set_colour(ui, colour);
    }
}

impl Entry {
    pub fn typed(self, ui: &UserInterface) -> String {
        ui.try_get_of_type::<TextBox>(self.handle()).map(TextBox::text).unwrap_or_default()
    }

    pub fn set(self, ui: &UserInterface, text: &str) {
        if ui.try_get_of_type::<TextBox>(self.handle()).is_ok_and(|entry| entry.text() != text) {
            ui.send(self.handle(), TextMessage::Text(text.to_owned()));
        }
    }

    pub fn is_focused(self, ui: &UserInterface) -> bool {
        ui.try_get_of_type::<TextBox>(self.handle()).is_ok_and(|entry| entry.has_focus)
    }
}

fn no_canvas<E>(_: E) -> GameError {
    GameError::str("the spell editor has no canvas")
}

impl Canvas {
    pub fn board(self, ui: &UserInterface) -> Result<&Board, GameError> {
        ui.try_get_of_type(self.handle()).map(SpellCanvas::board).map_err(no_canvas)
    }

    pub fn board_mut(self, ui: &mut UserInterface) -> Result<&mut Board, GameError> {
        ui.try_get_mut_of_type(self.handle()).map(SpellCanvas::board_mut).map_err(no_canvas)
    }

    pub fn take_keys(self, ui: &mut UserInterface) -> GameResult {
        self.focus(ui);
        self.board_mut(ui).map(|board| board.has_keys = true)
    }
}
