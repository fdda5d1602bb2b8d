use crate::sim::spells::prelude::*;
use crate::sim::{
    spells::Row,
    world::{laws::harm, motion, Influence, Status, REWIND_SPEED},
};
use spellcraft::tr;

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

impl Effect for Rewind {
    fn amounts(&self) -> Option<Amounts> {
        Some(self.seconds.amounts("s"))
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let seconds = context.amount(&self.seconds);
        if context
            .movable(hit, world)
            .is_some_and(|target| !motion::rewind_while(world, target, seconds, Some(context.part.id.clone())))
        {
            world.fizzle(hit.clear_point(), tr!("fizzle-not-moved-lately"));
        }
        harm::afflict(
            world,
            hit.target,
            Status { bond: None, ..context.status(seconds, seconds / REWIND_SPEED as f32, Influence::default()) },
        );
        Ok(())
    }
}
