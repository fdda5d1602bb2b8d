//! The player's volumes. Sounds go to a bus by their file, so that a designer has nothing to set up.

use super::World;
use crate::engine::prelude::*;
use fyrox::scene::sound::{AudioBus, AudioBusGraph, Sound};

pub(super) const EFFECTS: &str = "Effects";
const MUSIC: &str = "Music";

impl World<'_> {
    /// Sets the buses' gains, making them if need be.
    pub fn mix(&mut self) {
        let (comfort, mut context) = (self.session.comfort, self.scene.graph.sound_context.state());
        let buses = context.bus_graph_mut();
        // Squared, because the ear hears ratios.
        buses.primary_bus_mut().set_gain(comfort.master_volume.powi(2));
        for (name, volume) in [(EFFECTS, comfort.effects_volume), (MUSIC, comfort.music_volume)] {
            if !buses.buses_iter().any(|bus| bus.name() == name) {
                buses.add_bus(AudioBus::new(name.into()), buses.primary_bus_handle());
            }
            buses.buses_iter_mut().filter(|bus| bus.name() == name).for_each(|bus| bus.set_gain(volume.powi(2)));
        }
    }
}

/// Sends each sound that has no bus of its own to the effects, or to the music if its path has that word.
pub fn route_sounds(graph: &mut fyrox::scene::graph::Graph, resources: &fyrox::asset::manager::ResourceManager) {
    for sound in graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Sound>()) {
        if sound.audio_bus() == AudioBusGraph::PRIMARY_BUS {
            let path = sound.buffer().and_then(|buffer| resources.resource_path(&buffer));
            let is_music = path.is_some_and(|path| path.to_string_lossy().to_lowercase().contains("music"));
            sound.set_audio_bus(if is_music { MUSIC } else { EFFECTS }.into());
        }
    }
}
