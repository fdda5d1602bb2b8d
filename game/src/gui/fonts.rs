//! The engine's fonts.

use crate::prelude::*;
use fyrox::asset::builtin::BuiltInResource;
use fyrox::gui::{
    font::{Atlas, Font, FontResource, BOLD_ITALIC, BUILT_IN_BOLD, BUILT_IN_FONT, BUILT_IN_ITALIC},
    UserInterface,
};
use std::sync::LazyLock;

static FONTS: [&LazyLock<BuiltInResource<Font>>; 4] = [&BUILT_IN_FONT, &BUILT_IN_BOLD, &BUILT_IN_ITALIC, &BOLD_ITALIC];

static MORE_LETTERS: LazyLock<Option<FontResource>> = LazyLock::new(|| {
    let font = Font::from_memory(notosans::REGULAR_TTF, PAGE_PIXELS, Default::default(), Vec::new()).ok()?;
    Some(FontResource::new_ok(Uuid::nil(), Default::default(), font))
});

/// At a scale of 1, this holds the largest letter, or the whole alphabet at a common size.
const PAGE_PIXELS: usize = 256;

/// The engine's fonts have no Cyrillic, no Greek and few accents. This one has, and is read when it is first asked for.
pub(super) fn more_letters() -> Option<FontResource> {
    MORE_LETTERS.clone()
}

/// Has [`more_letters`] fill in for the engine's fonts.
pub(crate) fn add_alphabets() {
    let fallbacks = vec![more_letters()];
    for font in FONTS {
        let mut font = font.resource.data_ref();
        font.fallbacks.clone_from(&fallbacks);
        forget_missing_letters(&mut font);
    }
}

/// Adds the alphabets only once a text has asked for a letter that the engine's fonts lack, since they take 10 MB.
#[derive(Default)]
pub(crate) struct MissingLetters {
    /// How many letters each font had drawn when it was last searched.
    searched: [usize; FONTS.len()],
}

impl MissingLetters {
    /// Call each tick.
    pub fn fill_in(&mut self, ui: &UserInterface) {
        let has_missed = |(font, searched): (&&LazyLock<BuiltInResource<Font>>, &mut usize)| {
            let mut font = font.resource.data_ref();
            let drawn = font.atlases.values().map(|atlas| atlas.glyphs.len()).sum();
            font.fallbacks.is_empty()
                && std::mem::replace(searched, drawn) != drawn
                && forget_missing_letters(&mut font)
        };
        if FONTS.iter().zip(&mut self.searched).any(has_missed) {
            add_alphabets();
            ask_for_letters_again(ui);
        }
    }
}

fn ask_for_letters_again(ui: &UserInterface) {
    for widget in ui.nodes().iter() {
        widget.invalidate_layout();
        widget.invalidate_visual();
    }
}

/// Returns whether there were any. The font has kept an empty box for each.
fn forget_missing_letters(Font { inner, atlases, .. }: &mut Font) -> bool {
    let is_missing = |letter: char| !letter.is_control() && inner.as_ref().is_some_and(|own| !own.has_glyph(letter));

    let missing = |atlas: &mut Atlas| atlas.char_map.extract_if(|&own, _| is_missing(own)).count();
    atlases.values_mut().map(missing).sum::<usize>() > 0
}

/// Forgets the letters of the old scale, and has every text ask for its own again.
///
/// The engine keeps a megabyte of letters for each size that it ever drew, so dragging a window's edge would use gigabytes.
pub fn rescale_fonts(ui: &UserInterface, scale: f32) {
    for font in FONTS {
        let mut font = font.resource.data_ref();
        font.atlases.clear();
        font.page_size = PAGE_PIXELS * scale.ceil() as usize;
    }
    ask_for_letters_again(ui);
}
