use super::{FixedSpell, SpellManager};
use crate::prelude::*;
use crate::sim::world::World;

/// Casts a spell where its thing breaks. It needs a Health script beside it.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b545871f-b7bc-4aca-a796-dfe8692c862d")]
#[visit(optional)]
pub struct Potion {
    /// What it casts, upward from the shards.
    pub spell: FixedSpell,
}

impl ScriptTrait for Potion {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            let spell = self.spell.require(SpellManager::of(world)?.catalogue().words()).map_err(GameError::str)?;
            world.thing_mut(node).ok_or_else(|| GameError::str("a Potion needs a Health script too"))?.contents =
                Some(spell);
            Ok(())
        })
    }
}
