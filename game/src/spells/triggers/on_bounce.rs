use crate::{
    engine::prelude::*,
    spells::{
        keywords::{KeywordCard, Watch},
        memory::Lookout,
        Flight, Origin,
    },
    world::World,
};
use spellcraft::words::Modifier;

/// Fires at each ricochet.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "8b0f27c4-19e5-4d6a-a7b3-5e94c0d8f162")]
#[visit(optional)]
pub(crate) struct OnBounce {
    /// Its id, name and icon.
    pub card: KeywordCard,
}

impl ScriptTrait for OnBounce {}

impl Watch for OnBounce {
    fn card(&self) -> &KeywordCard {
        &self.card
    }

    fn needs(&self) -> Option<Modifier> {
        Some(Modifier::Ricochet)
    }

    fn excuse(&self) -> &'static str {
        "the # never bounced"
    }

    fn watch(&self, _: f32, _: &mut Lookout, flight: &mut Flight, _: &World) -> Vec<Origin> {
        flight.memory.bounces.clone()
    }
}
