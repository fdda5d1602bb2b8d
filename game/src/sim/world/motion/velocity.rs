//! Setting how a body moves. One non-finite number can panic the physics step much later, so all are checked here.

use crate::prelude::*;
use crate::sim::world::{
    context::World,
    things::{Placement, Rig},
};
use fyrox::scene::rigidbody::{RigidBody, RigidBodyType};

/// In m/s.
pub const TOP_SPEED: f32 = 60.0;

/// How long the wizard slides after a push.
const SKID_SECONDS: f32 = 0.2;

pub(crate) fn body_mut<'a>(world: &'a mut World, node: Handle<Node>) -> Result<&'a mut RigidBody, GameError> {
    Ok(world.scene.graph.try_get_mut_of_type::<RigidBody>(node)?)
}

pub fn set_velocity(world: &mut World, node: Handle<Node>, velocity: Vec3) -> GameResult {
    let is_anchored = world.things().is_anchored(node);
    set_velocity_unless(is_anchored, world, node, velocity)
}

/// Asking whether a thing is anchored visits its whole assembly, so that is done once for all the members.
fn set_velocity_unless(is_anchored: bool, world: &mut World, node: Handle<Node>, velocity: Vec3) -> GameResult {
    if !velocity.norm().is_finite() {
        return Err(GameError::str("a velocity is not a finite number"));
    }
    let Some(thing) = world.thing_mut(node).filter(|thing| thing.is_loose && !thing.is_held && !is_anchored) else {
        return Ok(());
    };
    let velocity = velocity.cap_magnitude(TOP_SPEED);
    thing.expected_velocity = velocity;
    body_mut(world, node)?.set_lin_vel(velocity);
    Ok(())
}

/// Sets how a thing tumbles, in radians a second. One that is locked upright does not.
pub fn set_spin(world: &mut World, node: Handle<Node>, spin: Vec3) -> GameResult {
    let body = body_mut(world, node)?;
    if body.body_type() == RigidBodyType::Dynamic && !body.is_x_rotation_locked() && spin.norm().is_finite() {
        body.set_ang_vel(spin);
    }
    Ok(())
}

/// Sets how a thing moves and tumbles, and all that is joined to it to match. What is hinged goes on turning.
pub(crate) fn move_as_one(world: &mut World, node: Handle<Node>, velocity: Vec3, spin: Vec3) -> GameResult {
    if world.things().is_anchored(node) {
        return Ok(());
    }
    let things = world.things();
    let (centre, before) = (things.centre(node), [things.velocity(node), things.spin(node)]);
    let motion_of = |member| {
        let offset = things.centre(member) - centre;
        if !things.has_hinges(node) || things.cluster(node).any(|own| own == member) {
            return (member, velocity + spin.cross(&offset), spin);
        }
        let (gain, turn) = (velocity - before[0], spin - before[1]);
        (member, things.velocity(member) + gain + turn.cross(&offset), things.spin(member) + turn)
    };
    for (member, velocity, spin) in things.moved_with(node).into_iter().map(motion_of).collect::<Vec<_>>() {
        set_velocity_unless(false, world, member, velocity)?;
        set_spin(world, member, spin)?;
    }
    Ok(())
}

/// The push is shared by all that moves with it. A pin stores it up.
fn drag_assembly(world: &mut World, node: Handle<Node>, velocity: Vec3) -> GameResult {
    let things = world.things();
    let members = things.moved_with(node);
    let shared = velocity * (things.mass_of([node]) / things.mass_of(members.iter().copied()).max(1e-6));
    world.level.work.add(members.len() as u64);
    let Some(pinned) = things.rigged_in_cluster(node, Rig::Pin) else {
        let members: Vec<_> = members.into_iter().map(|member| (member, things.velocity(member) + shared)).collect();
        let is_anchored = things.is_anchored(node);
        return members.into_iter().try_for_each(|(member, to)| set_velocity_unless(is_anchored, world, member, to));
    };
    let rigs = world.thing_mut(pinned).into_iter().flat_map(|thing| &mut thing.rigging.rigs);
    for (_, _, stored) in rigs.filter(|own| own.0 == Rig::Pin && shared.norm().is_finite()) {
        *stored = (*stored + shared).cap_magnitude(TOP_SPEED);
    }
    Ok(())
}

/// Adds to a thing's velocity, so that the wizard's feet slide.
pub fn drag(world: &mut World, node: Handle<Node>, velocity: Vec3) -> GameResult {
    let is_held_fast =
        world.thing(node).is_some_and(|thing| thing.rigging.has(Rig::Pin) || thing.rigging.has(Rig::Glue));
    if is_held_fast || world.things().has_hinges(node) {
        return drag_assembly(world, node, velocity);
    }
    if let Some(thing) = world.thing_mut(node) {
        thing.skid_seconds = SKID_SECONDS;
    }
    set_velocity(world, node, world.things().velocity(node) + velocity)
}

pub(super) fn note_jump(world: &mut World, node: Handle<Node>) {
    let centre = world.things().centre(node);
    if let Some(thing) = world.thing_mut(node) {
        (thing.last_seen, thing.last_clear, thing.jumps) = (centre, centre, thing.jumps.wrapping_add(1));
        thing.placement = Placement::Moved;
    }
    world.level.index.note_jump(node);
}

/// How much of a blast's speed a thing takes. One of `light_mass` kilograms or less takes it all.
pub(crate) fn lightness(world: &World, node: Handle<Node>, light_mass: f32) -> f32 {
    let mass = world.thing(node).map_or(f32::INFINITY, |thing| match world.is_wizard(node) {
        true => *world.level.tuning.mechanics.wizard_blast_mass * thing.size.powi(3),
        false => thing.mass(),
    });
    (light_mass / mass.max(1e-3)).min(1.0)
}
