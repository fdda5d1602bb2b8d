//! How loud the Sound nodes that a designer has placed are about to be, for the limiter.

use super::{limiter, mixer};
use crate::nodes;
use crate::prelude::*;
use crate::sim::world::input::PlaySettings;
use fyrox::scene::{
    graph::Graph,
    sound::{DistanceModel, Sound, Status},
};

/// In seconds of a sound. Its peak is found again when half of this has been played.
const LOOK_AHEAD: f32 = 1.0;

struct PlacedSound {
    node: Handle<Sound>,
    /// Where in the sound the peak was last looked for, and what it was.
    peak: Option<(f32, f32)>,
}

#[derive(Default)]
pub(super) struct PlacedSounds(Vec<PlacedSound>);

impl PlacedSounds {
    pub fn find(&mut self, graph: &Graph, is_voice: impl Fn(Handle<Sound>) -> bool) {
        let nodes = graph.pair_iter().filter(|(_, node)| node.cast::<Sound>().is_some());
        let known = |node| self.0.iter().find(|placed| placed.node == node).and_then(|placed| placed.peak);
        let nodes = nodes.map(|(node, _)| node.to_variant()).filter(|&node| !is_voice(node));
        self.0 = nodes.map(|node| PlacedSound { node, peak: known(node) }).collect();
    }

    /// The most that they can add up to in each ear, at the player's volumes.
    pub fn peaks(&mut self, graph: &Graph, to_head: &Pose, settings: &PlaySettings) -> Vec2 {
        let fades_as_usual = graph.sound_context.state().distance_model() == DistanceModel::InverseDistance;
        let mut sum = Vec2::zeros();
        for placed in &mut self.0 {
            let Ok(sound) = graph.try_get(placed.node) else { continue };
            if sound.status() != Status::Playing || !sound.is_globally_enabled() {
                continue;
            }
            let now = sound.playback_time();
            let known = placed.peak.filter(|&(from, _)| (from..from + LOOK_AHEAD / 2.0).contains(&now));
            placed.peak = known.or_else(|| Some((now, coming_peak(sound)?)));

            let offset = (to_head * nodes::pose(graph, placed.node.to_base())).translation.vector;
            let beyond = (offset.norm().min(sound.max_distance()) - sound.radius()).max(0.0);
            let fade = sound.radius() / (sound.radius() + sound.rolloff_factor() * beyond);
            let mix = |flat: f32, spatial: f32| flat + (spatial - flat) * sound.spatial_blend();
            let gain = sound.gain() * mix(1.0, if fades_as_usual { fade } else { 1.0 });
            sum += limiter::ears(mix(sound.panning(), limiter::side(offset)))
                * placed.peak.map_or(0.0, |(_, peak)| peak * gain)
                * mixer::volume_of(sound.audio_bus(), settings);
        }
        sum
    }
}

fn coming_peak(sound: &Sound) -> Option<f32> {
    let buffer = sound.buffer()?;
    let mut state = buffer.state();
    let buffer = state.data()?;
    let (samples, per_second) = (buffer.samples(), (buffer.sample_rate() * buffer.channel_count()) as f32);
    // A streamed sound has only the second that is playing.
    let (played, ahead) = samples.split_at(((sound.playback_time() * per_second) as usize).checked_rem(samples.len())?);
    Some(limiter::loudest(ahead.iter().chain(played).take((LOOK_AHEAD * per_second) as usize)))
}
