use crate::sim::spells::prelude::*;
use crate::sim::{
    spells::Row,
    world::{laws::harm, motion, Influence},
};

/// Has gravity pull a thing upward.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e81a5c46-3b9f-47d0-a6e2-58c0d4f7b193")]
#[visit(optional)]
pub(crate) struct Upend {
    /// Its id, name and icon.
    pub card: PartCard,
    /// How hard, beside the usual pull downward, by power level.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub gravity: Table,
    /// How long it lasts, by duration level.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub seconds: Table,
}

impl Effect for Upend {
    fn amounts(&self) -> Option<Amounts> {
        Some(self.gravity.amounts("×"))
    }

    fn dials(&self) -> Vec<Dial> {
        vec![Dial::Power, Dial::Duration]
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let Some(target) = context.movable(hit, world) else { return Ok(()) };
        let amount = context.amount(&self.gravity);
        let upended = Influence { gravity: -amount, ..Influence::default() };
        harm::afflict(world, Some(target), context.status(amount, context.seconds(&self.seconds), upended));
        motion::let_go(world, target)
    }
}
