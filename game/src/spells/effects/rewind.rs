use super::{Dose, Effect};
use crate::{
    engine::prelude::*,
    spells::{Hit, PartCard, Row, Table},
    world::{laws::harm, motion, Influence, Status, World, REWIND_SPEED},
};
use spellcraft::words::Amounts;

/// Sends a thing back along the way that it came.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "426eac0d-e4e4-4684-821c-81b17ce79ec3")]
#[visit(optional)]
pub struct Rewind {
    /// Its id, name and icon.
    pub card: PartCard,
    /// How many seconds of its past it undoes, by power level.
    #[reflect(min_value = 0.1, max_value = 20.0)]
    pub seconds: Table,
}

impl ScriptTrait for Rewind {}

impl Effect for Rewind {
    fn card(&self) -> &PartCard {
        &self.card
    }

    fn amounts(&self) -> Option<Amounts> {
        Some(self.seconds.amounts("s"))
    }

    fn apply(&self, hit: &Hit, dose: &Dose, world: &mut World) -> GameResult {
        let seconds = dose.amount(&self.seconds);
        if dose
            .movable(hit, world)
            .is_some_and(|target| !motion::rewind_while(world, target, seconds, Some(dose.part.id.clone())))
        {
            world.fizzle(hit.clear_point(), "That has not moved lately, so there is nothing to rewind.");
        }
        harm::afflict(
            world,
            hit.target,
            Status { bond: None, ..dose.status(seconds, seconds / REWIND_SPEED as f32, Influence::default()) },
        );
        Ok(())
    }
}
