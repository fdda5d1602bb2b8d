//! The engine's mixer has no limiter, so sounds are turned down before their sum could clip.

use crate::prelude::*;
use fyrox::{fxhash::FxHashMap, scene::sound::SoundBufferResource};

/// The share of full scale that one-shots may fill. Music and loops have the rest.
const HEADROOM: f32 = 0.75;

/// The share of full scale that everything together may fill. Things move between a tick and its sound.
const CEILING: f32 = 0.95;

/// How much of its level the whole mix gets back in a tick. The engine does not smooth a bus's gain.
const RELEASE: f32 = 0.005;

/// The length of one step of an envelope, and how many are looked at: the mixer works a little ahead of the game.
const STEP_SECONDS: f32 = 0.05;

const STEPS_AHEAD: usize = 4;

/// The loudest sample in each step of each sound, by its key.
#[derive(Default)]
pub(super) struct Envelopes(FxHashMap<u64, Vec<f32>>);

impl Envelopes {
    pub fn learn(&mut self, sound: &SoundBufferResource) {
        let mut state = sound.state();
        let Some(buffer) = state.data() else { return };
        let step = (buffer.sample_rate() as f32 * STEP_SECONDS) as usize * buffer.channel_count();
        let (steps, known) = (buffer.samples().chunks(step.max(1)), self.0.entry(sound.key()).or_default());
        // On the web, a moment of silence stands in for a sound that has yet to come.
        if known.len() <= 1 {
            *known = steps.map(loudest).collect();
        }
    }

    /// The loudest that a sound gets just after a time.
    pub fn peak(&self, sound: u64, seconds: f32) -> f32 {
        let steps = self.0.get(&sound).into_iter().flatten().skip((seconds / STEP_SECONDS) as usize);
        steps.take(STEPS_AHEAD).copied().fold(0.0, f32::max)
    }
}

pub(super) fn loudest<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f32 {
    samples.into_iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// From 1 on the listener's left to -1 on their right. `offset` is from them, in their own axes.
pub(super) fn side(offset: Vec3) -> f32 {
    offset.try_normalize(1e-3).map_or(0.0, |direction| direction.x)
}

/// How the engine shares a sound on that side between the ears.
pub(super) fn ears(side: f32) -> Vec2 {
    Vec2::new(1.0 + side, 1.0 - side)
}

/// What to multiply every one-shot's gain by, when their peaks in each ear add up to `sum`.
pub(super) fn share(sum: Vec2) -> f32 {
    HEADROOM / sum.max().max(HEADROOM)
}

/// How far to turn the whole mix down, from 0 to 1, when its peaks add up to `sum` and it was down by `before` a tick ago.
pub(super) fn reduction(sum: Vec2, before: f32) -> f32 {
    (1.0 - CEILING / sum.max().max(CEILING)).max(before - RELEASE)
}
