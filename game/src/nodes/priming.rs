//! A new scene answers no ray before its first step of physics, and the engine cannot put a body to sleep.
//! A long step in which nothing pulls, pushes or moves cures both.

use crate::prelude::*;
use fyrox::scene::{
    graph::{physics::IntegrationParameters, Graph, GraphUpdateSwitches},
    rigidbody::RigidBody,
};

/// Longer than a body must lie still before it sleeps.
const SECONDS: f32 = 2.5;

fn bodies(graph: &mut Graph) -> impl Iterator<Item = (Handle<Node>, &mut RigidBody)> {
    graph.pair_iter_mut().filter_map(|(handle, node)| Some((handle, node.cast_mut::<RigidBody>()?)))
}

/// Steps physics by `SECONDS` or by none, and updates no node but the bodies.
fn step(graph: &mut Graph, takes_time: bool) {
    // A sound that was left out would be stopped.
    let updated = graph.pair_iter().filter(|(_, node)| node.is_rigid_body() || node.is_sound());
    let switches = GraphUpdateSwitches {
        physics_dt: takes_time,
        physics2d: false,
        node_overrides: Some(updated.map(|(handle, _)| handle).collect()),
        delete_dead_nodes: false,
        ..GraphUpdateSwitches::default()
    };
    graph.update(Vec2::repeat(1.0), 0.0, switches);
}

/// Afterwards, queries find every collider where its node is, and some bodies sleep. None has moved or changed speed.
pub(crate) fn prime_physics(graph: &mut Graph, sleeps: impl Fn(Handle<Node>) -> bool) {
    let moving = bodies(graph).filter(|(_, body)| body.lin_vel() != Vec3::zeros() || body.ang_vel() != Vec3::zeros());
    let motions: Vec<_> = moving
        .map(|(handle, body)| (handle, body.set_lin_vel(Vec3::zeros()), body.set_ang_vel(Vec3::zeros())))
        .collect();
    let physics = &mut graph.physics;
    let usual = *physics.integration_parameters;
    let (was_enabled, gravity) =
        (physics.enabled.set_value_silent(true), physics.gravity.set_value_silent(Vec3::zeros()));
    // With no passes, the solver pushes nothing out of a wall and pulls no joint together.
    physics.integration_parameters.set_value_silent(IntegrationParameters {
        dt: Some(SECONDS),
        num_internal_pgs_iterations: 0,
        num_internal_stabilization_iterations: 0,
        warmstart_coefficient: 0.0,
        max_ccd_substeps: 0,
        ..usual
    });
    step(graph, true);

    bodies(graph).filter(|(handle, _)| !sleeps(*handle)).for_each(|(_, body)| body.wake_up());
    for (handle, velocity, spin) in motions {
        if let Ok(body) = graph.try_get_mut_of_type::<RigidBody>(handle) {
            body.set_lin_vel(velocity);
            body.set_ang_vel(spin);
        }
    }
    // A body learns that it is awake only from a step.
    step(graph, false);
    graph.physics.enabled.set_value_silent(was_enabled);
    graph.physics.gravity.set_value_silent(gravity);
    graph.physics.integration_parameters.set_value_silent(usual);
}
