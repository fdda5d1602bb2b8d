//! Handles to widgets that must be of one kind.

use super::{widgets, Bind, LineDrawing, Scope, Stroke, Widget};
use crate::canvas::{Board, SpellCanvas};
use crate::prelude::*;
use fyrox::gui::{
    button,
    formatted_text::Position,
    image::{Image, ImageMessage},
    text::{Text, TextMessage},
    text_box::{SelectionRange, TextBox},
    UserInterface,
};
use fyrox::resource::texture::TextureResource;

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
    Diagram is LineDrawing, called "a Line Drawing";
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
        crate::gui::set_words(ui, self.handle(), text);
    }

    pub fn text(self, ui: &UserInterface) -> String {
        ui.try_get_of_type::<Text>(self.handle())
            .map(|own| own.text().replace(typefaces::HAIR_SPACE, ""))
            .unwrap_or_default()
    }

    /// Shows it with a text, or hides it.
    pub fn say(self, ui: &UserInterface, text: Option<&str>) {
        if let Some(text) = self.show_for(ui, text) {
            self.set(ui, text);
        }
    }
}

impl Banner {
    pub fn say(&self, ui: &UserInterface, text: Option<&str>) {
        if let Some(text) = self.show_for(ui, text) {
            self.text.set(ui, text);
        }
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

    /// Shows the `nth` square of a picture that has some to a row.
    pub fn set_tile(
        self,
        ui: &UserInterface,
        picture: Option<&TextureResource>,
        nth: usize,
        [across, down]: [usize; 2],
    ) {
        let [width, height] = [across, down].map(|count| 1.0 / count as f32);
        let tile =
            fyrox::core::math::Rect::new((nth % across) as f32 * width, (nth / across) as f32 * height, width, height);
        self.set(ui, picture);
        if ui.try_get_of_type::<Image>(self.handle()).is_ok_and(|image| *image.uv_rect != tile) {
            ui.send(self.handle(), ImageMessage::UvRect(tile));
        }
    }

    pub fn set_tinted(self, ui: &UserInterface, picture: Option<&TextureResource>, colour: Color) {
        self.set(ui, picture);
        self.set_colour(ui, colour);
    }
}

impl Diagram {
    pub fn set(self, ui: &mut UserInterface, strokes: Vec<Stroke>) {
        if let Some(drawing) =
            ui.try_get_mut_of_type::<LineDrawing>(self.handle()).ok().filter(|own| *own.strokes != strokes)
        {
            *drawing.strokes = strokes;
            drawing.invalidate_visual();
        }
    }
}

/// No name or search is longer, and a box slows down with a whole file in it.
const LONGEST_ENTRY: usize = 300;

impl Entry {
    /// The one that shows and has the keys.
    pub fn focused(ui: &UserInterface) -> Option<Self> {
        let has_keys = |widget: &&TextBox| widget.has_focus && widget.is_globally_visible();
        ui.nodes().iter().filter_map(|widget| widget.cast()).find(has_keys).map(|entry| Self(Widget(entry.handle)))
    }

    /// The one that a finger at a pixel would land on.
    #[cfg(target_arch = "wasm32")]
    pub fn at(ui: &UserInterface, pixel: Vec2) -> Option<Self> {
        ui.find_up(ui.hit_test(pixel), &mut |widget| widget.cast::<TextBox>().is_some())
            .map(|(entry, _)| Self(Widget(entry)))
    }

    /// Puts a text at the caret, in place of what is selected.
    pub fn insert(self, ui: &mut UserInterface, text: &str) {
        let Ok(entry) = ui.try_get_of_type::<TextBox>(self.handle()) else { return };
        let ends = entry.selection_range.map_or([*entry.caret_position; 2], |chosen| [chosen.left(), chosen.right()]);
        let [start, end] = ends.map(|end| entry.position_to_char_index_unclamped(end).unwrap_or_default());
        self.splice(ui, start..end, text);
    }

    #[cfg(target_arch = "wasm32")]
    pub fn replace(self, ui: &mut UserInterface, text: &str) {
        self.splice(ui, 0..usize::MAX, text);
    }

    fn splice(self, ui: &mut UserInterface, letters: std::ops::Range<usize>, text: &str) {
        let (old, line) =
            (self.typed(ui), text.trim_matches(char::is_control).replace("\r\n", "\n").replace(char::is_control, " "));
        let before: String = old.chars().take(letters.start).chain(line.chars().take(LONGEST_ENTRY)).collect();
        let offset = before.chars().count();
        self.set(ui, &before.chars().chain(old.chars().skip(letters.end)).collect::<String>());
        _ = ui
            .try_get_mut_of_type::<TextBox>(self.handle())
            .map(|entry| *entry.caret_position = Position { line: 0, offset });
    }

    /// So that what is typed next replaces its text. A part that has been selected by dragging stays so.
    pub fn select_all(self, ui: &mut UserInterface) {
        let Ok(entry) = ui.try_get_mut_of_type::<TextBox>(self.handle()) else { return };
        if entry.selection_range.is_none_or(|chosen| chosen.begin == chosen.end) {
            let end = entry.end_position();
            *entry.caret_position = end;
            *entry.selection_range = Some(SelectionRange { begin: Position::default(), end });
            entry.invalidate_visual();
        }
    }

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

    /// From and to pixels of the window.
    pub fn move_fingers(self, ui: &mut UserInterface, before: &[Vec2], now: &[Vec2]) -> GameResult {
        let [before, now] = [before, now].map(|all| all.iter().map(|&pixel| self.local(ui, pixel)).collect::<Vec<_>>());
        self.board_mut(ui).map(|board| board.move_fingers(&before, &now))
    }

    /// For while a question shows over it.
    pub fn give_up_keys(self, ui: &mut UserInterface) -> GameResult {
        Widget(ui.root()).focus(ui);
        self.board_mut(ui).map(|board| board.has_keys = false)
    }

    pub fn take_keys(self, ui: &mut UserInterface) -> GameResult {
        self.focus(ui);
        self.board_mut(ui).map(|board| board.has_keys = true)
    }
}
