use crate::sim::spells::memory::TriggerState;
use crate::sim::spells::prelude::*;
use spellcraft::spell::Event;
use spellcraft::words::{Modifier, TriggerFacts};

/// Fires at each ricochet.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "8b0f27c4-19e5-4d6a-a7b3-5e94c0d8f162")]
#[visit(optional)]
pub(crate) struct OnBounce {
    /// Its id, name and icon.
    pub card: KeywordCard,
}

impl Watch for OnBounce {
    fn facts(&self) -> TriggerFacts {
        TriggerFacts {
            needs: Some(Modifier::Ricochet),
            excuse: "the # never bounced",
            ..TriggerFacts::of(Event::Scripted)
        }
    }

    fn watch(&self, _: f32, _: &mut TriggerState, flight: &mut Flight, _: &World) -> Vec<Origin> {
        flight.memory.bounces.clone()
    }
}
