//! Text as pixels, for what is not a screen.

use super::fonts::font_with;
use fontdue::layout::{CoordinateSystem, HorizontalAlign, Layout, LayoutSettings, TextStyle};
use typefaces::Face;

pub(crate) struct TextRun<'a> {
    pub text: &'a str,
    /// In pixels.
    pub size: f32,
    pub is_bold: bool,
}

/// How much of each pixel is a letter, in as many rows of a `width` as the text takes.
pub(crate) fn draw_letters(runs: &[TextRun], width: usize, is_centred: bool) -> Vec<u8> {
    let letters = |is_bold| runs.iter().filter(move |run| run.is_bold == is_bold).flat_map(|run| run.text.chars());
    let [bold, regular] =
        [(Face::Bold, true), (Face::Regular, false)].map(|(style, own)| font_with(style, letters(own)));
    let resources = [&bold[..], &regular].concat();

    let held: Vec<_> = resources.iter().map(|font| font.data_ref()).collect();
    let fonts: Vec<_> = held.iter().filter_map(|font| font.inner.as_ref()).collect();
    if fonts.len() < resources.len() {
        return Vec::new();
    }
    let mut layout = Layout::new(CoordinateSystem::PositiveYDown);
    let horizontal_align = if is_centred { HorizontalAlign::Center } else { HorizontalAlign::Left };
    layout.reset(&LayoutSettings { max_width: Some(width as f32), horizontal_align, ..LayoutSettings::default() });
    for run in runs {
        for letter in run.text.chars() {
            let has_it = |&font: &usize| fonts.get(font).is_some_and(|font| font.has_glyph(letter));
            let own = if run.is_bold { 0..bold.len() } else { bold.len()..fonts.len() };
            let font = own.clone().find(has_it).unwrap_or(own.start);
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
