//! How the scripts that only hold data make it known to their level.

use crate::prelude::*;
use crate::sim::world::{
    context::World,
    things::{Health, Mechanics, Nature, Reactions, Substance, Thing},
};

impl ScriptTrait for Health {
    // Not `on_start`: the node's other scripts expect the thing to exist by then.
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, body| {
            let is_copy = std::mem::replace(&mut self.has_started, true);
            // What is conjured is a thing from the start.
            if world.thing(body).is_some() {
                return Ok(());
            }
            let copied_at = is_copy.then(|| world.session.clock.world_ticks());
            let thing = Thing::new(&mut world.scene.graph, body, self.clone(), copied_at)?;
            world.level.node_ids.enrol(&world.scene.graph, body);
            world.level.add_thing(body, thing);
            Ok(())
        })
    }
}

impl ScriptTrait for Substance {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, _| {
            world.level.tuning.substances.insert(*self.material, self.clone());
            Ok(())
        })
    }
}

impl ScriptTrait for Nature {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, _| {
            world.level.tuning.nature = self.clone();
            Ok(())
        })
    }
}

impl ScriptTrait for Mechanics {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, _| {
            world.level.tuning.mechanics = self.clone();
            Ok(())
        })
    }
}

impl ScriptTrait for Reactions {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, _| {
            world.level.tuning.reactions.splice(..0, self.list.clone_inner());
            Ok(())
        })
    }
}
