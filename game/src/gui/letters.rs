//! Text as pixels, for what is not a screen.

use super::fonts::more_letters;
use fontdue::layout::{CoordinateSystem, HorizontalAlign, Layout, LayoutSettings, TextStyle};
use fyrox::gui::font::{BUILT_IN_BOLD, BUILT_IN_FONT};

pub(crate) struct TextRun<'a> {
    pub text: &'a str,
    /// In pixels.
    pub size: f32,
    pub is_bold: bool,
}

/// How much of each pixel is a letter, in as many rows of a `width` as the text takes.
pub(crate) fn draw_letters(runs: &[TextRun], width: usize, is_centred: bool) -> Vec<u8> {
    let mut resources = vec![BUILT_IN_BOLD.resource(), BUILT_IN_FONT.resource()];
    let lacks = |letter: char| {
        !letter.is_control() && resources[0].data_ref().inner.as_ref().is_some_and(|font| !font.has_glyph(letter))
    };
    let needs_more = runs.iter().flat_map(|run| run.text.chars()).any(lacks);
    resources.extend(needs_more.then(more_letters).flatten());
    let held: Vec<_> = resources.iter().map(|font| font.data_ref()).collect();
    let fonts: Vec<_> = held.iter().filter_map(|font| font.inner.as_ref()).collect();
    if fonts.len() < 2 {
        return Vec::new();
    }
    let mut layout = Layout::new(CoordinateSystem::PositiveYDown);
    let horizontal_align = if is_centred { HorizontalAlign::Center } else { HorizontalAlign::Left };
    layout.reset(&LayoutSettings { max_width: Some(width as f32), horizontal_align, ..LayoutSettings::default() });
    for run in runs {
        for letter in run.text.chars() {
            let has_it = |&font: &usize| fonts.get(font).is_some_and(|font| font.has_glyph(letter));
            let own = usize::from(!run.is_bold);
            let font = [own, 2].into_iter().find(has_it).unwrap_or(own);
            layout.append(&fonts, &TextStyle::new(&letter.to_string(), run.size, font));
        }
    }
    let mut rows = vec![0; width * layout.height().ceil() as usize];
    for letter in layout.glyphs().iter().filter(|letter| letter.width > 0 && !letter.parent.is_control()) {
        let (_, pixels) = fonts[letter.font_index].rasterize_config(letter.key);
        for (place, cover) in pixels.into_iter().enumerate() {
            let (x, y) = (letter.x as usize + place % letter.width, letter.y as usize + place / letter.width);
            if let Some(own) = rows.get_mut(y * width + x).filter(|_| x < width) {
                *own = cover.max(*own);
            }
        }
    }
    rows
}
