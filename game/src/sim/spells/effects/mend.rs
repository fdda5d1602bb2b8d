use crate::sim::spells::prelude::*;
use crate::sim::{
    spells::Row,
    world::laws::{endings, harm},
};
use spellcraft::tr;

/// Makes a prop whole, and puts back together the things that broke near the hit.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "48062561-a8f8-4794-9293-535adb5fc7b1")]
#[visit(optional)]
pub struct Mend {
    /// Its id, name and icon.
    pub card: PartCard,
    /// How far it reaches for broken things in metres, by power level.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub radius: Table,
}

impl Effect for Mend {
    fn amounts(&self) -> Option<Amounts> {
        Some(self.radius.amounts("m"))
    }

    fn acts_on_walls(&self) -> bool {
        true
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let mut mended = endings::reassemble(world, hit.point, context.amount(&self.radius))?;
        mended.extend(hit.target.filter(|&target| !world.is_wizard(target)));
        if mended.is_empty() {
            world.fizzle(hit.clear_point(), tr!("fizzle-nothing-mend-mending"));
            return Ok(());
        }
        mended.into_iter().try_for_each(|thing| {
            harm::heal(world, thing, f32::INFINITY);
            context.flash_on(thing, world)
        })
    }
}
