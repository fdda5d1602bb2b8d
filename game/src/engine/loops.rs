//! A fresh copy of a scene would start its music again.

use super::prelude::*;
use fyrox::scene::{graph::Graph, sound::Sound};

/// Each looping sound, and how many seconds into it it is.
pub(crate) fn loops_playing(graph: &Graph) -> Vec<(Handle<Node>, f32)> {
    let sounds = graph.pair_iter().filter_map(|(handle, node)| Some((handle, node.cast::<Sound>()?)));
    sounds.filter(|(_, sound)| sound.is_looping()).map(|(handle, sound)| (handle, sound.playback_time())).collect()
}

pub(crate) fn wind_loops(graph: &mut Graph, loops: &[(Handle<Node>, f32)]) {
    for &(node, seconds) in loops {
        _ = graph.try_get_mut_of_type::<Sound>(node).map(|sound| sound.set_playback_time(seconds));
    }
}
