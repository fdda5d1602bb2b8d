//! A spell's name and sentence, on a band along the foot of a frame.

use super::packing::{Rgb, HEIGHT, WIDTH};
use crate::gui::more_letters;
use fontdue::layout::{CoordinateSystem, Layout, LayoutSettings, TextStyle};
use fyrox::gui::font::{BUILT_IN_BOLD, BUILT_IN_FONT};

const MARGIN: usize = 8;
const NAME_SIZE: f32 = 19.0;
const SENTENCE_SIZE: f32 = 16.0;
/// So that it takes three lines at most.
const LONGEST_NAME: usize = 40;
const LONGEST_SENTENCE: usize = 160;
const INK: [f32; 3] = [255.0, 243.0, 214.0];
/// How much of the picture shows through the band.
const SHADE: f32 = 0.3;

/// How much of each pixel of the band is a letter, row by row.
#[derive(Default)]
pub(super) struct Caption(Vec<u8>);

fn cut(text: &str, most: usize) -> String {
    text.chars().take(most).chain(text.chars().nth(most).into_iter().flat_map(|_| "...".chars())).collect()
}

impl Caption {
    pub fn new(name: &str, sentence: &str) -> Self {
        let mut resources = vec![BUILT_IN_BOLD.resource(), BUILT_IN_FONT.resource()];
        resources.extend((!name.is_ascii() || !sentence.is_ascii()).then(more_letters).flatten());
        let held: Vec<_> = resources.iter().map(|font| font.data_ref()).collect();
        let fonts: Vec<_> = held.iter().filter_map(|font| font.inner.as_ref()).collect();
        if fonts.len() < 2 {
            return Self::default();
        }
        let mut layout = Layout::new(CoordinateSystem::PositiveYDown);
        let (edge, max_width) = (MARGIN as f32, Some((WIDTH - 2 * MARGIN) as f32));
        layout.reset(&LayoutSettings { x: edge, y: edge / 2.0, max_width, ..LayoutSettings::default() });
        let mut write = |text: &str, size, font: usize| {
            for letter in text.chars() {
                let has_it = |&font: &usize| fonts.get(font).is_some_and(|font| font.has_glyph(letter));
                let font = [font, 2].into_iter().find(has_it).unwrap_or(font);
                layout.append(&fonts, &TextStyle::new(&letter.to_string(), size, font));
            }
        };
        write(&cut(name, LONGEST_NAME), NAME_SIZE, 0);
        if !sentence.is_empty() {
            write(&format!("\n{}", cut(sentence, LONGEST_SENTENCE)), SENTENCE_SIZE, 1);
        }
        let mut band = vec![0; WIDTH * (layout.height() as usize + MARGIN).min(HEIGHT / 2)];
        for letter in layout.glyphs().iter().filter(|letter| letter.width > 0 && !letter.parent.is_control()) {
            let (_, pixels) = fonts[letter.font_index].rasterize_config(letter.key);
            for (place, cover) in pixels.into_iter().enumerate() {
                let (x, y) = (letter.x as usize + place % letter.width, letter.y as usize + place / letter.width);
                if let Some(own) = band.get_mut(y * WIDTH + x) {
                    *own = cover.max(*own);
                }
            }
        }
        Self(band)
    }

    pub fn stamp(&self, pixels: &mut [Rgb]) {
        for (pixel, &cover) in pixels.iter_mut().rev().zip(self.0.iter().rev()) {
            let cover = f32::from(cover) / 255.0;
            for (channel, ink) in pixel.iter_mut().zip(INK) {
                *channel = (f32::from(*channel) * SHADE * (1.0 - cover) + ink * cover) as u8;
            }
        }
    }
}
