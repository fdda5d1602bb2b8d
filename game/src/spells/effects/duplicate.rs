use super::{Dose, Effect};
use crate::{
    engine::prelude::*,
    spells::{Hit, PartCard, Row, Table},
    world::{laws::copies, World},
};
use spellcraft::words::Amounts;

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

impl ScriptTrait for Duplicate {}

impl Effect for Duplicate {
    fn card(&self) -> &PartCard {
        &self.card
    }

    fn amounts(&self) -> Option<Amounts> {
        let amounts = self.copies.amounts("copies");
        Some(Amounts { range: 1.0..=amounts.range.end().max(1.0), is_whole: true, ..amounts })
    }

    fn apply(&self, hit: &Hit, dose: &Dose, world: &mut World) -> GameResult {
        let Some(target) = dose.movable(hit, world) else {
            return Ok(());
        };
        dose.mark_first_copy(world);
        if dose.has_made(target, world) {
            return Ok(());
        }
        let size = world.thing(target).map_or(0.0, |thing| thing.radius() / thing.size).max(0.3);
        let copies = copies::duplicate(world, target, dose.amount(&self.copies).round() as usize)?;
        if copies.is_empty() {
            let is_wizard = target == world.session.level.player.body;
            world.fizzle(
                hit.clear_point(),
                if is_wizard {
                    "One of you is enough. A wizard cannot be copied."
                } else {
                    "There is no room for another copy."
                },
            );
            return Ok(());
        }
        for middle in copies {
            world.sights().flash(dose.look, Pose::from(middle), size)?;
        }
        dose.flash_on(target, world)
    }
}
