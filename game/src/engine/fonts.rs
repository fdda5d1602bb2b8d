//! The engine's fonts.

use super::prelude::*;
use fyrox::{
    asset::builtin::BuiltInResource,
    gui::{
        font::{Font, FontResource, BOLD_ITALIC, BUILT_IN_BOLD, BUILT_IN_FONT, BUILT_IN_ITALIC},
        UserInterface,
    },
};
use std::sync::LazyLock;

static FONTS: [&LazyLock<BuiltInResource<Font>>; 4] = [&BUILT_IN_FONT, &BUILT_IN_BOLD, &BUILT_IN_ITALIC, &BOLD_ITALIC];

static MORE_LETTERS: LazyLock<Option<FontResource>> = LazyLock::new(|| {
    let font = Font::from_memory(notosans::REGULAR_TTF, PAGE_PIXELS, Default::default(), Vec::new()).ok()?;
    Some(FontResource::new_ok(Uuid::nil(), Default::default(), font))
});

/// At a scale of 1, this holds the largest letter, or the whole alphabet at a common size.
const PAGE_PIXELS: usize = 256;

/// They have no Cyrillic, no Greek and few accents. Returns the font that now fills in for them.
pub(crate) fn add_alphabets() -> Option<FontResource> {
    FONTS.iter().for_each(|font| font.resource.data_ref().fallbacks = vec![MORE_LETTERS.clone()]);
    MORE_LETTERS.clone()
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
    ui.nodes().iter().for_each(|widget| widget.invalidate_layout());
}
