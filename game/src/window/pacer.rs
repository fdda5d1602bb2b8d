//! Chooses the quality and the render scale from how long frames take.

use super::Quality;
use strum::VariantArray;

/// A median frame longer than this is slow, in seconds.
const SLOW: f32 = 1.0 / 42.0;
/// A median is taken over at least this many frames, and this many seconds.
const SPELL: (usize, f32) = (8, 1.5);
/// Of the screen's own pixels. No eye needs more than two for each of the display's units.
const SCALES: [f32; 4] = [1.0, 0.75, 0.55, 0.4];
const MOST_DENSITY: f32 = 2.0;
/// With fewer pixels on its short side, the screens cannot be read.
const FEWEST_PIXELS: f32 = 420.0;
/// The lowest step must leave no more than this share of a frame's time, or something else holds the rate down.
const WORTH_IT: f32 = 0.85;

pub(crate) struct Pacer {
    pub chosen: Quality,
    /// Each is a quality and a render scale, from the best down.
    steps: Vec<(Quality, f32)>,
    step: usize,
    frames: Vec<f32>,
    /// The median at the best step, once that was slow.
    at_first: Option<f32>,
}

impl Pacer {
    /// `pixels` is the window's short side, and `density` the pixels in one of the display's units.
    pub fn new(chosen: Quality, pixels: f32, density: f32) -> Self {
        let top = (MOST_DENSITY / density).min(1.0);
        let qualities = Quality::VARIANTS[..=chosen as usize].iter().rev().map(|&quality| (quality, top));
        let scales = SCALES[1..].iter().map(|scale| scale * top).filter(|scale| scale * pixels >= FEWEST_PIXELS);
        let steps = qualities.chain(scales.map(|scale| (Quality::Low, scale))).collect();
        Self { chosen, steps, step: 0, frames: Vec::new(), at_first: None }
    }

    pub fn choice(&self) -> (Quality, f32) {
        self.steps[self.step]
    }

    pub fn note_frame(&mut self, seconds: f32) {
        self.frames.push(seconds);
        if self.frames.len() < SPELL.0 || self.frames.iter().sum::<f32>() < SPELL.1 {
            return;
        }
        let mut frames = std::mem::take(&mut self.frames);
        frames.sort_by(f32::total_cmp);
        let median = frames[frames.len() / 2];
        if median <= SLOW {
            self.at_first = None;
        } else if self.step + 1 < self.steps.len() {
            self.at_first = self.at_first.or((self.step == 0).then_some(median));
            self.step += 1;
        } else if self.at_first.take().is_some_and(|at_first| median > at_first * WORTH_IT) {
            // A phone that saves its battery draws 30 frames a second, however little is in them.
            self.steps.truncate(1);
            self.step = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On a phone of 390 units, with three pixels in each.
    fn settles_on(milliseconds: impl Fn(usize, Quality, f32) -> f32) -> (Quality, f32) {
        let mut pacer = Pacer::new(Quality::Medium, 1170.0, 3.0);
        for frame in 0..2000 {
            let (quality, scale) = pacer.choice();
            pacer.note_frame(milliseconds(frame, quality, scale) / 1000.0);
        }
        (pacer.choice().0, (pacer.choice().1 * 1170.0).round())
    }

    #[test]
    fn it_gives_up_no_more_than_makes_the_game_smooth() {
        let cost = |quality, scale: f32| scale * scale * if quality == Quality::Low { 1.0 } else { 2.0 };
        assert_eq!(settles_on(|_, quality, scale| 20.0 * cost(quality, scale)), (Quality::Medium, 780.0));
        assert_eq!(settles_on(|_, quality, scale| 40.0 * cost(quality, scale)), (Quality::Low, 780.0));
        assert_eq!(settles_on(|_, quality, scale| 80.0 * cost(quality, scale)), (Quality::Low, 585.0));
        assert_eq!(settles_on(|_, quality, scale| 900.0 * cost(quality, scale)), (Quality::Low, 429.0));
    }

    #[test]
    fn hitches_and_a_capped_rate_cost_no_quality() {
        assert_eq!(settles_on(|frame, _, _| if frame % 50 == 0 { 5000.0 } else { 16.7 }), (Quality::Medium, 780.0));
        assert_eq!(settles_on(|_, _, _| 33.3), (Quality::Medium, 780.0));
    }
}
