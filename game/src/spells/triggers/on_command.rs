use crate::{
    engine::prelude::*,
    spells::{
        keywords::{KeywordCard, Watch},
        memory::Lookout,
        Flight, Origin,
    },
    world::World,
};
use spellcraft::words::Cue;

/// Fires when the player presses the command key, and ends its shape.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c6d41a9e-8f72-4035-b9e0-17a3f5c82d4b")]
#[visit(optional)]
pub(crate) struct OnCommand {
    /// Its id, name and icon.
    pub card: KeywordCard,
}

impl ScriptTrait for OnCommand {}

impl Watch for OnCommand {
    fn card(&self) -> &KeywordCard {
        &self.card
    }

    fn is_like(&self) -> Cue {
        Cue::End
    }

    fn excuse(&self) -> &'static str {
        "the # ended before the command; make it sticky or still"
    }

    fn awaits_command(&self) -> bool {
        true
    }

    fn watch(&self, _: f32, _: &mut Lookout, flight: &mut Flight, world: &World) -> Vec<Origin> {
        if flight.memory.commands == world.session.level.commands {
            return Vec::new();
        }
        flight.end();
        vec![flight.child_origin(world)]
    }
}
