use crate::sim::spells::prelude::*;
use spellcraft::words::{Modifier, ModifierFacts};

/// Makes a shape a wall to the shapes of other casts. With Ricochet, it turns them back.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "27d6e8b1-4c03-49a7-bf58-92e1a7d4c630")]
#[visit(optional)]
pub(crate) struct Warding {
    /// Its id, name and icon.
    pub card: KeywordCard,
}

impl Modification for Warding {
    fn facts(&self) -> ModifierFacts {
        ModifierFacts { needs: None, employs: Some(Modifier::Ricochet) }
    }

    fn begin(&self, flight: &mut Flight) {
        flight.memory.is_ward = true;
    }
}
