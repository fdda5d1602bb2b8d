//! The player's volumes. Sounds go to a bus by their file, so that a designer has nothing to set up.

use crate::{engine::prelude::*, world::input::PlaySettings};
use fyrox::scene::{
    graph::Graph,
    sound::{AudioBus, AudioBusGraph, Sound},
};

pub(super) const EFFECTS: &str = "Effects";

const MUSIC: &str = "Music";

/// Sets the buses' gains, making them if need be.
pub(super) fn mix(graph: &mut Graph, settings: &PlaySettings) {
    let mut context = graph.sound_context.state();
    let buses = context.bus_graph_mut();
    // Squared, because the ear hears ratios.
    buses.primary_bus_mut().set_gain(settings.master_volume.powi(2));
    for (name, volume) in [(EFFECTS, settings.effects_volume), (MUSIC, settings.music_volume)] {
        if !buses.buses_iter().any(|bus| bus.name() == name) {
            buses.add_bus(AudioBus::new(name.into()), buses.primary_bus_handle());
        }
        buses.buses_iter_mut().filter(|bus| bus.name() == name).for_each(|bus| bus.set_gain(volume.powi(2)));
    }
}

/// Sends each sound that has no bus of its own to the effects, or to the music if its path has that word.
pub fn route_sounds(graph: &mut Graph, resources: &fyrox::asset::manager::ResourceManager) {
    for sound in graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Sound>()) {
        if sound.audio_bus() == AudioBusGraph::PRIMARY_BUS {
            let path = sound.buffer().and_then(|buffer| resources.resource_path(&buffer));
            let is_music = path.is_some_and(|path| path.to_string_lossy().to_lowercase().contains("music"));
            sound.set_audio_bus(if is_music { MUSIC } else { EFFECTS }.into());
        }
    }
}
