use crate::sim::spells::prelude::*;
use crate::sim::{spells::Row, world::laws::copies};
use spellcraft::tr;

/// Makes copies of a thing beside it. Never of the wizard.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "1c797dc3-a91e-4d49-b5a2-25f02cb43a35")]
#[visit(optional)]
pub struct Duplicate {
    /// Its id, name and icon.
    pub card: PartCard,
    /// How many copies, by power level.
    #[reflect(min_value = 1.0, max_value = 12.0, step = 1.0)]
    pub copies: Table,
}

impl Effect for Duplicate {
    fn amounts(&self) -> Option<Amounts> {
        let amounts = self.copies.amounts("copies");
        Some(Amounts { range: 1.0..=amounts.range.end().max(1.0), is_whole: true, ..amounts })
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let Some(target) = context.movable(hit, world) else {
            return Ok(());
        };
        context.mark_first_copy(world);
        if context.has_made(target, world) {
            return Ok(());
        }
        let size = world.thing(target).map_or(0.0, |thing| thing.radius() / thing.size).max(0.3);
        let copies = copies::duplicate(world, target, context.amount(&self.copies).round() as usize)?;
        if copies.is_empty() {
            let is_wizard = world.is_wizard(target);
            world.fizzle(
                hit.clear_point(),
                if is_wizard { tr!("fizzle-one-enough-wizard") } else { tr!("fizzle-no-room-another") },
            );
            return Ok(());
        }
        for middle in copies {
            world.sights().flash(context.look, Pose::from(middle), size)?;
        }
        context.flash_on(target, world)
    }
}
