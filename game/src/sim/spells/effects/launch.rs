use crate::sim::spells::prelude::*;
use crate::sim::{spells::Row, world::motion};
use rand::Rng;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Which way a thing is thrown.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "0a6f261c-e634-416d-a8fe-46339b6647db")]
pub enum Throw {
    /// The way the spell faces, or up.
    #[default]
    Onward,
    Anywhere,
    /// The caster is thrown toward the crosshair instead.
    TowardCaster,
    /// The caster is thrown backward instead.
    AwayFromCaster,
}

/// Throws a thing, once.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "cce44029-a68d-4d91-94f8-99cd6cb64303")]
#[visit(optional)]
pub struct Launch {
    /// Its id, name and icon.
    pub card: PartCard,
    /// Which way.
    pub throw: Field<Throw>,
    /// In m/s, by power level.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub speed: Table,
    /// A throw rises at least this much (0 is level, 1 straight up), to clear the floor.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub least_rise: Field<f32>,
    /// The most tumble that it gives, in radians a second.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub tumble: Field<f32>,
}

impl Effect for Launch {
    fn amounts(&self) -> Option<Amounts> {
        Some(self.speed.amounts("m/s"))
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let Some(target) = context.movable(hit, world) else {
            return Ok(());
        };
        let to_caster = (world.things().centre(context.caster()) - world.things().centre(target))
            .try_normalize(1e-3)
            .unwrap_or(world.players().of_caster(context.caster()).view() * Vec3::z());
        let mut roll = || Vec3::from_fn(|_, _| world.session.random.gen_range(-1.0..=1.0));
        let (spin, anywhere) = (roll() * *self.tumble, roll());
        let facing = match *self.throw {
            Throw::Onward => hit.facing.unwrap_or_else(Vec3::y),
            Throw::Anywhere => anywhere.try_normalize(1e-3).unwrap_or_else(Vec3::y),
            Throw::TowardCaster => to_caster,
            Throw::AwayFromCaster => -to_caster,
        };
        let rise = facing.y.max(*self.least_rise).min(1.0);
        let direction = match Vec3::new(facing.x, 0.0, facing.z).try_normalize(1e-3) {
            Some(level) => level * (1.0 - rise * rise).sqrt() + Vec3::y() * rise,
            None => Vec3::y(),
        };
        motion::throw(world, target, direction * context.amount(&self.speed) * context.force())?;
        motion::set_spin(world, target, spin)?;
        context.flash_on(target, world)
    }
}
