use super::{impacts::is_run_into, signal};
use crate::prelude::*;
use spellcraft::tower::snapshot::Counter;

/// On while it rings. Whatever hurts it or flies into it strikes it. It needs a Health script beside it.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c0582d9e-41a7-4b6c-8e35-f7d19a4b20e8")]
#[visit(optional)]
pub(crate) struct GongSensor {
    /// How long it rings. At 0 it rings for good.
    #[reflect(min_value = 0.0, max_value = 600.0)]
    pub seconds: Field<f32>,
    /// A loose thing strikes it from this speed up, in m/s.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    #[default(2.0.into())]
    pub least_speed: Field<f32>,
    /// Whether spells leave it silent, so that only a thing can strike it.
    pub ignores_magic: Field<bool>,
    /// Heard when it is struck.
    pub sound: SoundField,
}

impl ScriptTrait for GongSensor {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, node| {
            let thing = world.thing_mut(node).ok_or_else(|| GameError::str("a gong needs a Health script too"))?;
            let is_hurt = std::mem::replace(&mut thing.health, *thing.spec.maximum) < *thing.spec.maximum;
            let is_struck = (is_hurt && !*self.ignores_magic) || is_run_into(world, node, *self.least_speed, false);
            let (dt, point) = (world.dt() * f32::from(*self.seconds > 0.0), world.things().centre(node));
            if is_struck {
                world.sounds().play(&self.sound, point, 1.0);
            }
            let left = world.counter(node, Counter::Ringing);
            *left = if is_struck { self.seconds.max(0.01) } else { (*left - dt).max(0.0) };
            Ok(*left > 0.0)
        })
    }
}
