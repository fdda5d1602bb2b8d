//! Keeps down the physics that spells cause. As with [`WorkCounter`](crate::world::WorkCounter), it counts and does not time.

use crate::{engine::prelude::*, world::context::World};
use fyrox::scene::collider::Collider;

/// Counting contacts visits every pair that is near, so it is done once in this many ticks.
const COUNT_TICKS: u64 = 4;

fn is_busy(world: &World) -> bool {
    world.session.level.strain.awake > *world.session.level.mechanics.busy_things as usize
}

/// Chooses how exactly the coming step of physics is solved.
pub(super) fn ease_physics(world: &mut World) {
    if !is_busy(world) {
        world.session.level.strain.contacts = 0;
    } else if world.session.clock.world_ticks().is_multiple_of(COUNT_TICKS) {
        world.session.level.strain.contacts = count_contacts(world);
    }
    let (is_busy, is_crushed) = (is_busy(world), world.session.level.is_crushed());
    let (strain, settings) = (&mut world.session.level.strain, &mut world.scene.graph.physics.integration_parameters);
    let settings = settings.get_value_mut_silent();
    *settings = strain.usual.take().unwrap_or(*settings);
    if is_busy {
        strain.usual = Some(*settings);
        // Each further one solves the whole world again, for one fast thing. `restraint` keeps that out of the walls.
        settings.max_ccd_substeps = settings.max_ccd_substeps.min(1);
        settings.num_internal_stabilization_iterations = settings.num_internal_stabilization_iterations.min(1);
    }
    if is_crushed {
        settings.num_solver_iterations = settings.num_solver_iterations.min(2);
    }
    strain.resizings = 0;
}

fn count_contacts(world: &World) -> usize {
    let is_awake = |collider: Handle<Collider>| {
        let body = world.scene.graph.try_get(collider).map(|collider| collider.parent());
        body.is_ok_and(|body| world.thing(body).is_some_and(|thing| thing.is_loose) && world.things().is_awake(body))
    };
    let touching = world.scene.graph.physics.contacts().filter(|pair| pair.has_any_active_contact);
    touching.filter(|pair| is_awake(pair.collider1) || is_awake(pair.collider2)).count()
}
