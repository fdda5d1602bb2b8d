//! Walls that move by themselves, such as platforms, and carry what is on them.

use super::velocity::body_mut;
use crate::nodes;
use crate::prelude::*;
use crate::sim::world::{context::World, physics::Touch, things::Build};
use fyrox::scene::rigidbody::RigidBodyType;

/// How far off its surface a point still counts as on a mover, in metres.
const REACH: f32 = 0.15;

/// Makes a body a mover. Its colliders take on its scale.
pub(crate) fn enrol(world: &mut World, node: Handle<Node>, is_seen_to_move: bool) -> GameResult {
    let body = body_mut(world, node).map_err(|_| GameError::str("this script must be on a rigid body"))?;
    body.set_body_type(RigidBodyType::KinematicVelocityBased);
    Build::measure(&mut world.scene.graph, node)?;
    world.level.movers.insert(node, is_seen_to_move);
    Ok(())
}

/// Puts a mover at a pose, from which the coming step of physics moves it. Only a velocity carries what rests on it.
pub(crate) fn drive(world: &mut World, node: Handle<Node>, at: Pose, velocity: Vec3, spin: Vec3) -> GameResult {
    let things = world.things();
    let is_still = [velocity, spin, things.velocity(node), things.spin(node)] == [Vec3::zeros(); 4];
    if is_still && world.is_running() {
        return Ok(());
    }
    if !(at.translation.vector.norm() + velocity.norm() + spin.norm()).is_finite() {
        return Err(GameError::str("its motion is not a finite number"));
    }
    // Physics is told only of a pose that differs from the last that the engine worked out.
    world.scene.graph.update_hierarchical_data_for_descendants(node);
    nodes::place(&mut world.scene.graph, node, at)?;
    let body = body_mut(world, node)?;
    body.set_lin_vel(velocity);
    body.set_ang_vel(spin);
    Ok(())
}

/// The mover whose surface a point lies on.
pub(crate) fn under(world: &World, point: Vec3, normal: Vec3) -> Option<Touch> {
    let is_any = !world.level.movers.is_empty();
    let wall = is_any.then(|| world.physics().wall_along(point + normal * REACH, -normal, 2.0 * REACH))??;
    world.level.movers.contains_key(&wall.body).then_some(wall)
}
