//! How lasting effects move a thing.

use super::{leashes, lures};
use crate::nodes::ease;
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    motion,
    things::{Influence, Rig},
};
use fyrox::scene::{collider::Collider, graph::physics::CoefficientCombineRule as Rule};

/// How quickly a weightless thing settles on its drift, and loses its sideways speed, per second.
const DRIFT_RATE: f32 = 2.5;

const HOVER_DRAG: f32 = 0.8;

/// Sets a body's gravity, pace and surface to match its lasting effects, if those have changed.
pub(super) fn feel(world: &mut World, node: Handle<Node>, now: Influence) -> GameResult {
    let is_wizard = world.is_wizard(node);
    let Some(thing) = world.level.things.get_mut(&node).filter(|thing| thing.felt != now) else {
        return Ok(());
    };
    let before = std::mem::replace(&mut thing.felt, now);
    // A prop's whole motion is sped up, as if its own clock ran faster. The wizard's legs do that for them.
    let [pace, pace_before] = [now, before].map(|influence| if is_wizard { 1.0 } else { influence.pace.max(0.01) });
    let most = *world.level.tuning.mechanics.most_gravity;
    let heaviness = (now.gravity * pace * pace).min(most).max(-most);
    let gravity = if now.lift.is_some() { 0.0 } else { thing.normal_gravity * heaviness };

    for &(collider, normal) in &thing.surfaces {
        let collider = world.scene.graph.try_get_mut_of_type::<Collider>(collider)?;
        collider.set_friction(normal.friction * now.grip);
        collider.set_friction_combine_rule(if now.grip < 1.0 { Rule::Min } else { normal.friction_rule });
        collider.set_restitution(normal.restitution.max(now.bounce));
        collider.set_restitution_combine_rule(if now.bounce > 0.0 { Rule::Max } else { normal.restitution_rule });
    }
    let body = motion::body_mut(world, node)?;
    body.set_gravity_scale(gravity);
    body.wake_up();
    motion::set_velocity(world, node, world.things().velocity(node) * pace / pace_before)
}

/// The pushes that go on from tick to tick.
pub(super) fn drive(world: &mut World, node: Handle<Node>, influence: Influence) -> GameResult {
    let (dt, wizard) = (world.dt(), world.level.players.with_body(node));
    if let Some(lift) = influence.lift {
        motion::let_go(world, node)?;
        let mut velocity = world.things().velocity(node);
        let drag = if wizard.is_some() { 0.0 } else { ease(HOVER_DRAG, dt) };
        velocity -= Vec3::new(velocity.x * drag, (velocity.y - lift) * ease(DRIFT_RATE, dt), velocity.z * drag);
        motion::set_velocity(world, node, velocity)?;
    }
    if let Some(id) = wizard.filter(|_| influence.spin != 0.0) {
        // Far slower than a prop, to spare the player's stomach.
        world.level.players[id].yaw += influence.spin.sqrt() * 0.4 * dt * f32::from(!world.settings().reduced_motion);
    } else if influence.spin != 0.0 && world.things().rigged_in_cluster(node, Rig::Hinge).is_none() {
        motion::let_go(world, node)?;
        right_and_turn(world, node, influence.spin)?;
    }
    if influence.hop > 0.0 {
        hop(world, node, influence.hop)?;
    }
    leashes::tug(world, node, influence.tether)
}

fn right_and_turn(world: &mut World, node: Handle<Node>, spin: f32) -> GameResult {
    let tilt = (world.pose(node).rotation * Vec3::y()).cross(&Vec3::y());
    motion::set_spin(world, node, tilt * 6.0 + Vec3::y() * spin)
}

fn hop(world: &mut World, node: Handle<Node>, speed: f32) -> GameResult {
    motion::let_go(world, node)?;
    let (wizard, radius) = (world.level.players.local.body, world.thing(node).map_or(0.0, |thing| thing.radius()));
    let lured = lures::goal(world, node);
    let to_goal = (lured.map_or(world.things().centre(wizard), |goal| goal.point) - world.things().centre(node))
        .component_mul(&Vec3::new(1.0, 0.0, 1.0));
    let ahead = to_goal.try_normalize(1e-3).unwrap_or_default();
    right_and_turn(world, node, (world.pose(node).rotation * Vec3::z()).cross(&ahead).y * 4.0)?;
    let is_standing = world.things().velocity(node).y.abs() < 0.1
        && world
            .physics()
            .ray(world.things().foot(node) + Vec3::y() * 0.05, -Vec3::y(), 0.15, |thing| thing != Some(node))
            .is_some();
    if is_standing && world.is_turn_of(node, 12) {
        let mechanics = &world.level.tuning.mechanics;
        let heel = if lured.is_some() { *mechanics.lure_heel } else { *mechanics.hop_heel };
        let stride = if to_goal.norm() > heel + radius { speed } else { 0.0 };
        motion::throw(world, node, ahead * stride + Vec3::y() * *mechanics.hop_speed - world.things().velocity(node))?;
        lured.map_or(Ok(()), |goal| lures::nudge(world, node, goal))?;
    }
    Ok(())
}
