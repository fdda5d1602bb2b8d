use super::watch;
use crate::prelude::*;
use crate::sim::world::World;

/// A wizard who dies or falls comes back at the last of these that they reached, facing its Z axis. That one is on.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0b7a39-c2f6-4814-8d93-61a4f8b5e07c")]
#[visit(optional)]
pub struct Checkpoint {
    /// Half the sides of the box that the wizard's feet must enter, in metres.
    #[default(Vec3::repeat(1.0).into())]
    pub half_extents: Field<Vec3>,
    /// Heard when it is reached.
    pub sound: SoundField,
}

impl ScriptTrait for Checkpoint {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            world.level.puzzles.checkpoints.push(node);
            Ok(())
        })
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        watch(ctx, |world, node| {
            let (player, puzzles) = (world.player(), &world.level.puzzles);
            let is_inside = |own: Handle<Node>, half_extents: Vec3| {
                world.pose(own).inv_mul(&world.pose(player.body)).translation.vector.abs() <= half_extents
            };
            // Where two overlap, the one that is on stays on.
            let holds = |&own: &Handle<Node>| {
                let other = world.scene.graph.try_get_script_of::<Self>(own);
                puzzles.signals.contains(&own)
                    && (own == node || other.is_ok_and(|it| is_inside(own, *it.half_extents)))
            };
            if player.death.is_some() || !is_inside(node, *self.half_extents) || puzzles.checkpoints.iter().any(holds) {
                return Ok(());
            }
            let puzzles = &mut world.level.puzzles;
            puzzles.signals.retain(|own| !puzzles.checkpoints.contains(own));
            puzzles.signals.insert(node);
            world.sounds().play_here(&self.sound);
            Ok(())
        })
    }
}
