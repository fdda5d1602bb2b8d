use super::watch;
use crate::nodes::Transient;
use crate::prelude::*;
use crate::sim::{
    spells::{FixedSpell, SpellManager},
    world::{Aftermath, World},
};
use spellcraft::{spell::Spell, tower::snapshot::Counter};

/// Casts a spell along its node's Z axis when its input turns on.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "1fd8376c-203b-483a-b148-0d550ec05222")]
#[visit(optional)]
pub struct Trap {
    /// A sensor, a gate or a seal.
    pub input: Field<Handle<Node>>,
    /// What it casts.
    pub spell: FixedSpell,
    /// It casts again after this many seconds, while the input stays on. At 0 it casts once each time.
    #[reflect(min_value = 0.0, max_value = 600.0)]
    pub repeat_seconds: Field<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    compiled: Transient<Option<Spell>>,
}

impl ScriptTrait for Trap {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, _| {
            *self.compiled =
                Some(self.spell.require(SpellManager::of(world)?.catalogue().words()).map_err(GameError::str)?);
            Ok(())
        })
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        watch(ctx, |world, node| {
            let (is_on, dt) = (world.is_on("Input", *self.input)?, world.dt() * f32::from(*self.repeat_seconds > 0.0));
            // Counted from 1, since 0 is for an input that is off.
            let clock = world.counter(node, Counter::SecondsSinceCast);
            let is_due = *clock == 0.0 || (*self.repeat_seconds > 0.0 && *clock - 1.0 >= *self.repeat_seconds);
            *clock = f32::from(is_on) * if is_due { 1.0 } else { *clock + dt };
            if let Some(spell) = (*self.compiled).clone().filter(|_| is_on && is_due) {
                world.level.magic.aftermath.push(Aftermath::Release { spell, at: world.pose(node), caster: node });
            }
            Ok(())
        })
    }
}
