//! The engine's mixer has no limiter, so sounds are turned down before their sum could clip.

use crate::engine::prelude::*;
use fyrox::{fxhash::FxHashMap, scene::sound::SoundBufferResource};

/// The share of full scale that one-shots may fill. Music and loops have the rest.
const HEADROOM: f32 = 0.75;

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
            *known = steps.map(|samples| samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))).collect();
        }
    }

    /// The loudest that a sound gets just after a time.
    pub fn peak(&self, sound: u64, seconds: f32) -> f32 {
        let steps = self.0.get(&sound).into_iter().flatten().skip((seconds / STEP_SECONDS) as usize);
        steps.take(STEPS_AHEAD).copied().fold(0.0, f32::max)
    }
}

/// How the engine shares a sound between the ears. `offset` is from the listener, in their own axes.
pub(super) fn ears(offset: Vec3, near: f32) -> Vec2 {
    let side = offset.try_normalize(1e-3).map_or(0.0, |direction| direction.x);
    Vec2::new(1.0 + side, 1.0 - side) * near / offset.norm().max(near)
}

/// What to multiply every gain by, when the peaks in each ear add up to `sum`.
pub(super) fn share(sum: Vec2) -> f32 {
    HEADROOM / sum.max().max(HEADROOM)
}
