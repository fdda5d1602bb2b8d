//! Positional sounds, from a fixed pool of voices.

use super::{limiter, mixer, placed_sounds::PlacedSounds};
use crate::nodes;
use crate::prelude::*;
use crate::sim::world::{clock::Clock, input::PlaySettings};
use fyrox::scene::{
    base::BaseBuilder,
    sound::{Sound, SoundBufferResource, SoundBuilder, Status},
    transform::TransformBuilder,
};

/// A new sound takes the voice of the oldest.
const VOICES: usize = 24;

/// One sound is not started twice within this many ticks.
const REPEAT_TICKS: u64 = 5;

/// Within this many metres a sound is at its loudest.
const NEAR: f32 = 3.0;

/// The level is searched for new Sound nodes once in this many ticks.
const SEARCH_TICKS: u64 = 20;

#[derive(Default)]
struct Voice {
    node: Handle<Sound>,
    /// The key of its sound and the tick at which that started.
    playing: (u64, u64),
    /// With none, it is in the wizard's head.
    point: Option<Vec3>,
    gain: f32,
    pitch: f32,
}

#[derive(Default)]
pub struct Voices {
    voices: Vec<Voice>,
    started: usize,
    /// Counted in a pause too, when buttons click.
    ticks: u64,
    envelopes: limiter::Envelopes,
    placed: PlacedSounds,
    /// The most that the placed sounds can add up to in each ear.
    placed_peaks: Vec2,
    /// How far the whole mix is turned down.
    reduction: f32,
}

impl Voices {
    /// How many sounds have been started in this scene.
    pub fn started(&self) -> usize {
        self.started
    }
}

fn silent(at: Vec3) -> SoundBuilder {
    let place = TransformBuilder::new().with_local_position(at).build();
    SoundBuilder::new(BaseBuilder::new().with_name("Voice").with_local_transform(place))
        .with_radius(NEAR)
        .with_audio_bus(mixer::EFFECTS.into())
}

/// Plays sounds.
pub struct Sounds<'a> {
    pub(in crate::sim::world) scene: &'a mut Scene,
    pub(in crate::sim::world) voices: &'a mut Voices,
    pub(in crate::sim::world) clock: &'a Clock,
    pub(in crate::sim::world) settings: &'a PlaySettings,
    /// The node that sees and hears.
    pub(in crate::sim::world) head: Handle<Node>,
}

impl Sounds<'_> {
    pub fn play(&mut self, sound: &Option<SoundBufferResource>, point: Vec3, gain: f32) {
        if let Some(sound) = sound {
            self.start_voice(sound, Some(point), gain);
        }
    }

    /// Plays a sound in both of the wizard's ears, however they move.
    pub fn play_here(&mut self, sound: &Option<SoundBufferResource>) {
        if let Some(sound) = sound {
            self.start_voice(sound, None, 1.0);
        }
    }

    fn start_voice(&mut self, sound: &SoundBufferResource, point: Option<Vec3>, gain: f32) {
        let pool = &*self.voices;
        let is_repeat = |voice: &Voice| voice.playing.0 == sound.key() && pool.ticks < voice.playing.1 + REPEAT_TICKS;
        if pool.voices.is_empty() || pool.voices.iter().any(is_repeat) || !nodes::is_playable(sound) {
            return;
        }
        // The engine plays every sound from its place for one tick. From overhead, a step aside does not put it in one ear.
        let overhead = || nodes::pose(&self.scene.graph, self.head).translation.vector + Vec3::y() * (NEAR - 0.5);
        let at = point.unwrap_or_else(overhead);
        let (pool, graph) = (&mut *self.voices, &mut self.scene.graph);
        let voice = &mut pool.voices[pool.started % VOICES];
        // A new node: the engine would sound a moved one from where it was, and slide its balance from there.
        graph.remove_node(voice.node);
        let node = silent(at).with_buffer(Some(sound.clone())).with_status(Status::Playing).build(graph);
        graph[node].set_spatial_blend(f32::from(point.is_some()));
        pool.started += 1;
        // A little variety, without drawing on gameplay's dice.
        let pitch = 0.94 + (pool.started * 7 % 13) as f32 * 0.01;
        *voice = Voice { node, playing: (sound.key(), pool.ticks), point, gain, pitch };
        pool.envelopes.learn(sound);
        self.balance_voices();
    }

    /// Makes the pool, and keeps it in step with the clock and the player's volumes.
    pub(crate) fn tune(&mut self) {
        let (pool, graph) = (&mut *self.voices, &mut self.scene.graph);
        pool.voices.resize_with(VOICES, || Voice { node: silent(Vec3::zeros()).build(graph), ..Voice::default() });
        if pool.ticks.is_multiple_of(SEARCH_TICKS) {
            pool.placed.find(graph, |node| pool.voices.iter().any(|voice| voice.node == node));
        }
        pool.placed_peaks = pool.placed.peaks(graph, &nodes::pose(graph, self.head).inverse(), self.settings);
        pool.ticks += 1;
        self.balance_voices();
    }

    fn balance_voices(&mut self) {
        // In a scene's first tick the limiter cannot tell how near a sound is, so the mix stays silent.
        if self.head.is_none() {
            return;
        }
        let to_head = nodes::pose(&self.scene.graph, self.head).inverse();
        let (pool, graph) = (&mut *self.voices, &mut self.scene.graph);
        let playing: Vec<_> =
            pool.voices.iter().filter(|voice| graph[voice.node].status() == Status::Playing).collect();
        let peaks = playing.iter().map(|voice| {
            let offset = voice.point.map_or(Vec3::zeros(), |point| to_head.transform_point(&point.into()).coords);
            limiter::ears(limiter::side(offset))
                * (voice.gain * NEAR / offset.norm().max(NEAR))
                * pool.envelopes.peak(voice.playing.0, graph[voice.node].playback_time())
        });
        let sum: Vec2 = peaks.sum();
        let share = limiter::share(sum);
        for voice in playing {
            let (node, pitch) = (&mut graph[voice.node], f64::from(voice.pitch * self.clock.scale));
            if (node.pitch(), node.gain()) != (pitch, voice.gain * share) {
                node.set_pitch(pitch);
                node.set_gain(voice.gain * share);
            }
        }
        let whole = sum * share * mixer::volume_of(mixer::EFFECTS, self.settings) + pool.placed_peaks;
        pool.reduction = limiter::reduction(whole, pool.reduction);
        mixer::mix(graph, self.settings, 1.0 - pool.reduction);
    }
}
