//! Positional sounds, from a fixed pool of voices.

use super::World;
use crate::engine::prelude::*;
use fyrox::scene::{
    base::BaseBuilder,
    sound::{Sound, SoundBufferResource, SoundBuilder},
};

/// A new sound takes the voice of the oldest.
const VOICES: usize = 24;
/// One sound is not started twice within this many ticks.
const REPEAT_TICKS: u64 = 5;
/// Within this many metres a sound is at its loudest.
const NEAR: f32 = 3.0;

struct Voice {
    node: Handle<Sound>,
    /// The key of its sound and the tick at which that started.
    playing: (u64, u64),
    pitch: f32,
}

#[derive(Default)]
pub struct Voices {
    voices: Vec<Voice>,
    started: usize,
}

impl Voices {
    /// How many sounds have been started in this scene.
    pub fn started(&self) -> usize {
        self.started
    }
}

impl World<'_> {
    pub fn play(&mut self, sound: &Option<SoundBufferResource>, point: Vec3, gain: f32) {
        let (now, pool) = (self.session.clock.ticks(), &mut self.session.voices);
        let is_fresh = |sound: &&SoundBufferResource| {
            !pool.voices.iter().any(|voice| voice.playing.0 == sound.key() && now < voice.playing.1 + REPEAT_TICKS)
        };
        let (Some(sound), Some(voice)) = (sound.as_ref().filter(is_fresh), pool.voices.get_mut(pool.started % VOICES))
        else {
            return;
        };
        pool.started += 1;
        // A little variety, without drawing on gameplay's dice.
        (voice.playing, voice.pitch) = ((sound.key(), now), 0.94 + (pool.started * 7 % 13) as f32 * 0.01);
        let node = &mut self.scene.graph[voice.node];
        node.local_transform_mut().set_position(point);
        node.set_buffer(Some(sound.clone()));
        node.set_gain(gain);
        node.set_playback_time(0.0);
        node.play();
    }

    /// Plays a sound where the wizard is.
    pub fn play_here(&mut self, sound: &Option<SoundBufferResource>) {
        self.play(sound, self.centre(self.session.player.eye), 1.0);
    }

    /// Makes the pool, and slows it with the clock.
    pub(super) fn tune_voices(&mut self) {
        let (pool, graph) = (&mut self.session.voices, &mut self.scene.graph);
        pool.voices.resize_with(VOICES, || {
            let node = SoundBuilder::new(BaseBuilder::new().with_name("Voice"))
                .with_radius(NEAR)
                .with_audio_bus(super::mixer::EFFECTS.into())
                .build(graph);
            Voice { node, playing: (0, 0), pitch: 1.0 }
        });
        for voice in &pool.voices {
            let pitch = f64::from(voice.pitch * self.session.clock.scale);
            if graph[voice.node].pitch() != pitch {
                graph[voice.node].set_pitch(pitch);
            }
        }
    }
}
