use crate::sim::spells::prelude::*;
use crate::sim::world::{laws::machines, Influence, Rig};
use spellcraft::tr;

/// Joins a thing to the things that it touches, or else to the first that it comes to touch.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "92e5a7c1-0d46-4b38-9f7a-e3b81c64d059")]
#[visit(optional)]
pub(crate) struct Glue {
    /// Its id, name and icon.
    pub card: PartCard,
    /// How long it lasts, by duration level. With no level and no Duration, it lasts until it is stripped.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub seconds: Table,
}

impl Effect for Glue {
    fn amounts(&self) -> Option<Amounts> {
        None
    }

    fn dials(&self) -> Vec<Dial> {
        vec![Dial::Duration]
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let Some(target) = hit.target.filter(|&target| world.thing(target).is_some_and(|thing| thing.health > 0.0))
        else {
            return Ok(());
        };
        if world.is_wizard(target) {
            world.fizzle(hit.clear_point(), tr!("fizzle-glue-does-not"));
        } else if context.can_build(hit, world) {
            let status = context.status(0.0, context.seconds_or_ever(&self.seconds), Influence::default());
            machines::rig(world, target, Rig::Glue, Vec3::zeros(), status)?;
            machines::stick(world, target)?;
        }
        Ok(())
    }
}
