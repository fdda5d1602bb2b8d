//! The engine with none of the game's scripts, as a baseline.

use super::{figures::Times, stage::TICKS};
use crate::Outcome;
use fyrox::engine::ApplicationLoopController;
use fyrox::scene::{
    base::BaseBuilder,
    graph::physics::{Intersection, RayCastOptions},
    joint::Joint,
    pivot::PivotBuilder,
};
use marginalia::{headless, prelude::*, sim::world::Clock};
use std::cell::Cell;

/// Moves, casts one ray, and bounces off what that meets.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0b6f1f0e-6f0b-4a57-9d0c-3c5a2f6e7d41")]
struct Mover {
    velocity: Vec3,
}

impl ScriptTrait for Mover {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let (step, from) = (self.velocity * ctx.dt, ctx.scene.graph[ctx.handle].global_position());
        let ray = RayCastOptions {
            ray_origin: from.into(),
            ray_direction: step,
            max_len: step.norm(),
            groups: Default::default(),
            sort_results: true,
        };
        let mut hits = Vec::<Intersection>::new();
        ctx.scene.graph.physics.cast_ray(ray, &mut hits);
        match hits.first() {
            Some(hit) => self.velocity -= hit.normal * 2.0 * self.velocity.dot(&hit.normal),
            None => _ = ctx.scene.graph[ctx.handle].local_transform_mut().offset(step),
        }
        Ok(())
    }
}

/// Times the ticks of a copy of a scene without its scripts, and with a moving node for each position and velocity.
pub fn ticks(scene: &Scene, movers: impl Iterator<Item = (Vec3, Vec3)>) -> Outcome<Times> {
    let (mut engine, mut scene) = (headless::engine()?, scene.clone_one_to_one().0);
    scene.graph.linear_iter_mut().for_each(|node| node.remove_all_scripts());
    // The engine gives a new joint its motor only once that has been touched.
    scene
        .graph
        .linear_iter_mut()
        .filter_map(|node| node.cast_mut::<Joint>())
        .filter(|joint| joint.motor_params().max_force > 0.0)
        .for_each(|joint| _ = joint.motor_params_mut());
    scene.graph.physics.enabled.set_value_silent(true);
    scene.graph.physics.integration_parameters.get_value_mut_silent().dt = None;
    for (position, velocity) in movers {
        let node = PivotBuilder::new(BaseBuilder::new().with_script(Mover { velocity })).build(&mut scene.graph);
        scene.graph[node].local_transform_mut().set_position(position);
    }
    let scene = engine.scenes.add(scene);
    engine.register_scripted_scene(scene);
    let mut tick = || {
        let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
        engine.update(Clock::TICK_SECONDS, controller, &mut 0.0, Default::default());
        Ok(())
    };
    Times::of(TICKS[0], &mut tick)?;
    Times::of(TICKS[1], tick)
}
