use crate::sim::spells::memory::TriggerState;
use crate::sim::spells::prelude::*;
use spellcraft::{spell::Event, words::TriggerFacts};

/// Fires when the player presses the command key, and ends its shape.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c6d41a9e-8f72-4035-b9e0-17a3f5c82d4b")]
#[visit(optional)]
pub(crate) struct OnCommand {
    /// Its id, name and icon.
    pub card: KeywordCard,
}

impl Watch for OnCommand {
    fn facts(&self) -> TriggerFacts {
        TriggerFacts {
            fires_once: true,
            excuse: "the # ended before the command; make it sticky or still",
            ..TriggerFacts::of(Event::Scripted)
        }
    }

    fn awaits_command(&self) -> bool {
        true
    }

    fn watch(&self, _: f32, _: &mut TriggerState, flight: &mut Flight, world: &World) -> Vec<Origin> {
        if flight.memory.commands == world.players().of_caster(flight.caster()).commands {
            return Vec::new();
        }
        flight.end();
        vec![flight.child_origin(world)]
    }
}
