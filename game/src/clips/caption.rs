//! A spell's name and sentence, on a band along the foot of a frame.

use super::packing::{Rgb, HEIGHT, WIDTH};
use crate::gui::{draw_letters, TextRun};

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
        let (name, sentence) = (cut(name, LONGEST_NAME), cut(sentence, LONGEST_SENTENCE));
        let sentence = if sentence.is_empty() { sentence } else { format!("\n{sentence}") };
        let runs = [
            TextRun { text: &name, size: NAME_SIZE, is_bold: true },
            TextRun { text: &sentence, size: SENTENCE_SIZE, is_bold: false },
        ];
        let (width, mut band) = (WIDTH - 2 * MARGIN, vec![0; WIDTH * MARGIN / 2]);
        for row in draw_letters(&runs, width, false).chunks(width).take(HEIGHT / 2 - MARGIN) {
            band.extend([&[0; MARGIN], row, &[0; MARGIN]].concat());
        }
        band.resize(band.len() + WIDTH * MARGIN / 2, 0);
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
