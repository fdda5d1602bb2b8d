//! The engine plays a Sound node's numbers as they are, and panics or hangs at some that the Inspector accepts.

use crate::prelude::*;
use fyrox::scene::{
    graph::Graph,
    sound::{Sound, SoundBufferResource},
};

/// In metres. The loudness at a distance is divided by the radius.
const LEAST_RADIUS: f32 = 0.001;
const HIGHEST_PITCH: f32 = 64.0;
/// In seconds.
const LATEST_START: f32 = 86_400.0;

/// A sound that a scene holds itself, and not as a file, is saved without its samples.
pub(crate) fn is_playable(sound: &SoundBufferResource) -> bool {
    sound.state().data().is_none_or(|buffer| !buffer.duration().is_zero())
}

/// Call before a scene's or a prefab's sounds can play, and not on one that will be saved.
pub(crate) fn repair_sounds(graph: &mut Graph) {
    // A file can hold the mixer's own copies of its sounds, which no node would ever stop.
    graph.sound_context.state().destroy_sound_sources();
    graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Sound>()).for_each(repair);
}

fn repair(sound: &mut Sound) {
    let within = |value: f32, least: f32, most: f32, usual: f32| match value.is_nan() {
        true => usual,
        false => value.clamp(least, most),
    };
    if sound.buffer().is_some_and(|buffer| !is_playable(&buffer)) {
        sound.set_buffer(None);
    }
    sound.set_gain(within(sound.gain().abs(), 0.0, f32::MAX, 1.0));
    sound.set_panning(within(sound.panning(), -1.0, 1.0, 0.0));
    sound.set_pitch(within(sound.pitch().abs() as f32, 0.0, HIGHEST_PITCH, 1.0).into());
    sound.set_rolloff_factor(within(sound.rolloff_factor(), 0.0, f32::MAX, 1.0));
    sound.set_radius(within(sound.radius(), LEAST_RADIUS, f32::MAX, 1.0));
    // Past Max Distance a sound stops fading. Raising it to the radius would have the whole level hear it at its loudest.
    if sound.max_distance().is_nan() || sound.max_distance() < sound.radius() {
        sound.set_max_distance(f32::MAX);
    }
    let start = within(sound.playback_time(), 0.0, LATEST_START, 0.0);
    // Setting it moves a sound that is playing.
    if start != sound.playback_time() {
        sound.set_playback_time(start);
    }
    // The engine hands this to its mixer only when it is set, so music that is read from a file would come from one spot.
    sound.set_spatial_blend(within(sound.spatial_blend(), 0.0, 1.0, 1.0));
}
