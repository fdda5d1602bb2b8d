//! The engine's fonts, and the letters that are added to them as texts ask.

use super::font_files::{generation_of_files, with_each_file};
use crate::prelude::*;
use fyrox::asset::builtin::BuiltInResource;
use fyrox::core::parking_lot::Mutex;
use fyrox::gui::{
    font::{Font, FontResource, BOLD_ITALIC, BUILT_IN_BOLD, BUILT_IN_FONT, BUILT_IN_ITALIC},
    UserInterface,
};
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::LazyLock;
use typefaces::{is_cjk, Face, HAIR_SPACE};
use unicode_linebreak::linebreaks;

/// In the order of [`Face::STYLES`].
static FONTS: [&LazyLock<BuiltInResource<Font>>; 4] = [&BUILT_IN_FONT, &BUILT_IN_BOLD, &BUILT_IN_ITALIC, &BOLD_ITALIC];
/// For each font, the letters that have been added to it, or that no file has.
static SETTLED: Mutex<[BTreeSet<char>; 4]> = Mutex::new([const { BTreeSet::new() }; 4]);

/// At a scale of 1, this holds the largest letter, or the whole alphabet at a common size.
const PAGE_PIXELS: usize = 256;

/// Adds those of some letters that a style's font lacks, as far as their files have come. Returns the font, and then its fallbacks.
pub(super) fn font_with(style: Face, letters: impl IntoIterator<Item = char>) -> Vec<FontResource> {
    let (resource, mut settled) = (FONTS[style as usize].resource(), SETTLED.lock());
    let (mut font, settled) = (resource.data_ref(), &mut settled[style as usize]);
    let is_new = |letter: &char| {
        !letter.is_control()
            && !settled.contains(letter)
            && font.inner.as_ref().is_some_and(|own| !own.has_glyph(*letter))
    };
    let new: BTreeSet<_> = letters.into_iter().filter(is_new).collect();
    for face in [style, Face::Cjk] {
        let asked: BTreeSet<_> = new.iter().copied().filter(|&own| style.for_letter(own) == face).collect();
        let mut lacking = asked.clone();
        let has_tried_all = with_each_file(face, &mut lacking, |bytes, lacking| {
            let cut = typefaces::cut(bytes, lacking)
                .and_then(|cut| Font::from_memory(cut, PAGE_PIXELS, Default::default(), Vec::new()).ok());
            font.fallbacks.extend(cut.map(|cut| Some(FontResource::new_ok(Uuid::nil(), Default::default(), cut))));
        });
        for &letter in asked.iter().filter(|letter| has_tried_all || !lacking.contains(letter)) {
            settled.insert(letter);
            // The font has kept an empty box for it.
            font.atlases.values_mut().for_each(|atlas| _ = atlas.char_map.remove(&letter));
        }
    }
    [resource.clone()].into_iter().chain(font.fallbacks.iter().flatten().cloned()).collect()
}

/// Finds the letters that the screens have asked for in vain.
#[derive(Default)]
pub(crate) struct MissingLetters {
    /// How many letters the fonts had drawn, and how many files had come, when they were last searched.
    searched: [usize; 2],
    settled: usize,
}

impl MissingLetters {
    /// Call each tick.
    pub fn fill_in(&mut self, ui: &UserInterface) {
        let drawn = |font: &Font| font.atlases.values().map(|atlas| atlas.glyphs.len()).sum::<usize>();
        let now = [FONTS.iter().map(|font| drawn(&font.resource.data_ref())).sum(), generation_of_files()];
        if std::mem::replace(&mut self.searched, now) == now {
            return;
        }
        for (style, font) in Face::STYLES.into_iter().zip(FONTS) {
            let asked: Vec<_> =
                font.resource.data_ref().atlases.values().flat_map(|own| own.char_map.keys().copied()).collect();
            font_with(style, asked);
        }
        let settled = SETTLED.lock().iter().map(BTreeSet::len).sum();
        if std::mem::replace(&mut self.settled, settled) != settled {
            ask_for_letters_again(ui);
        }
    }
}

/// Adds all of a language's letters at once, so that no screen first shows as boxes.
pub(crate) fn add_letters(texts: &[String]) {
    let letters: BTreeSet<_> = texts.iter().flat_map(|text| text.chars()).collect();
    let space = letters.iter().any(|&own| is_cjk(own)).then_some(HAIR_SPACE);
    for style in [Face::Regular, Face::Bold, Face::Italic] {
        font_with(style, letters.iter().copied().chain(space));
    }
}

/// With a hair space wherever the Unicode rules let a line of Chinese, Japanese or Korean break.
pub(crate) fn breakable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_cjk) {
        return text.into();
    }
    let (mut spaced, mut start) = (String::new(), 0);
    for (end, _) in linebreaks(text) {
        spaced += &text[std::mem::replace(&mut start, end)..end];
        spaced.extend((end < text.len() && !spaced.ends_with(char::is_whitespace)).then_some(HAIR_SPACE));
    }
    spaced.into()
}

pub(super) fn ask_for_letters_again(ui: &UserInterface) {
    for widget in ui.nodes().iter() {
        widget.invalidate_layout();
        widget.invalidate_visual();
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_breaks_between_letters_but_not_before_a_stop_or_inside_a_number() {
        assert_eq!(breakable("按 Tab 键，（高塔）120。").replace(HAIR_SPACE, "|"), "按 Tab 键，|（高|塔）|120。");
        assert_eq!(breakable("well-kept"), "well-kept");
    }
}
