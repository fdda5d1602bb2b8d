//! The player's volumes. Sounds go to a bus by their file, so that a designer has nothing to set up.

use crate::prelude::*;
use crate::sim::world::input::PlaySettings;
use fyrox::asset::manager::ResourceManager;
use fyrox::scene::{
    graph::Graph,
    sound::{Attenuate, AudioBus, AudioBusGraph, Effect, Sound},
};

pub(super) const EFFECTS: &str = "Effects";

const MUSIC: &str = "Music";

/// Puts a level's buses in one line: the primary, the music, the effects, and then the designer's own.
///
/// The engine adds a bus to the output once for each leaf below it, so only a line plays each sound once. A bus's gain
/// reaches all below it and its effects only its own sounds, so a volume that is for one bus alone is its last effect.
pub(crate) fn line_up_buses(graph: &mut Graph) {
    let mut context = graph.sound_context.state();
    let designers = std::mem::replace(context.bus_graph_mut(), AudioBusGraph::new());
    let buses = context.bus_graph_mut();
    // Silent until the player's volumes are known.
    buses.primary_bus_mut().set_gain(0.0);
    let is_own = |bus: &&AudioBus| bus.parent().is_some() && ![MUSIC, EFFECTS].contains(&bus.name());
    let gain_of = |bus: &AudioBus| {
        let upwards = std::iter::successors(Some(bus), |bus| designers.try_get_bus_ref(bus.parent()).ok());
        upwards.take(designers.len()).filter(is_own).map(AudioBus::gain).product()
    };
    let own = designers.buses_iter().filter(is_own).map(|bus| (bus.name(), gain_of(bus)));
    let mut last = buses.primary_bus_handle();
    for (name, gain) in [(MUSIC, 1.0), (EFFECTS, 1.0)].into_iter().chain(own) {
        let mut bus = AudioBus::new(name.into());
        for effect in designers.buses_iter().find(|bus| bus.name() == name).into_iter().flat_map(AudioBus::effects) {
            bus.add_effect(effect.clone());
        }
        bus.add_effect(Effect::Attenuate(Attenuate::new(gain)));
        last = buses.add_bus(bus, last);
    }
}

/// What the player's volumes multiply a sound on a bus by. Squared, because the ear hears ratios.
pub(super) fn volume_of(bus: &str, settings: &PlaySettings) -> f32 {
    (settings.master_volume * if bus == MUSIC { settings.music_volume } else { settings.effects_volume }).powi(2)
}

/// Applies the player's volumes, and a `share` of everything that the limiter leaves.
pub(super) fn mix(graph: &mut Graph, settings: &PlaySettings, share: f32) {
    let mut context = graph.sound_context.state();
    let buses = context.bus_graph_mut();
    buses.primary_bus_mut().set_gain(settings.master_volume.powi(2) * share);
    for bus in buses.buses_iter_mut() {
        if bus.name() == EFFECTS {
            bus.set_gain(settings.effects_volume.powi(2));
        } else if bus.name() == MUSIC {
            if let Some(volume) = bus.effects_mut().last() {
                *volume = Effect::Attenuate(Attenuate::new(settings.music_volume.powi(2)));
            }
        }
    }
}

/// Sends each sound that has no bus of its own to the effects, or to the music if its path has that word.
pub fn route_sounds(graph: &mut Graph, resources: &ResourceManager) {
    let own: Vec<_> = {
        let context = graph.sound_context.state();
        let below_primary = context.bus_graph_ref().buses_iter().filter(|bus| bus.parent().is_some());
        below_primary.map(|bus| bus.name().to_owned()).collect()
    };
    for sound in graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Sound>()) {
        if !own.iter().any(|bus| bus == sound.audio_bus()) {
            let path = sound.buffer().and_then(|buffer| resources.resource_path(&buffer));
            let is_music = path.is_some_and(|path| path.to_string_lossy().to_lowercase().contains("music"));
            sound.set_audio_bus(if is_music { MUSIC } else { EFFECTS }.into());
        }
    }
}
