//! What the engine's physics does not hold by itself: the speed limit, solid walls, and rest.

use super::auras;
use crate::nodes;
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    motion::{self, TOP_SPEED},
    things::Rig,
};

/// A thing's way is searched for walls each time that it has gone this far, in metres.
const STRIDE: f32 = 0.01;

/// A thing that a script has moved farther than this at once was put there on purpose.
const LEAP: f32 = 0.3;

/// Call after each step of physics.
pub(crate) fn restrain_bodies(world: &mut World) {
    let things = world.level.things.iter().filter(|_| world.dt() > 0.0);
    // One that dawdles may have fallen asleep in this very step.
    let awake = things.filter(|(&node, thing)| {
        thing.is_loose && !thing.is_held && (thing.seconds_dawdling > 0.0 || world.things().is_awake(node))
    });
    let awake: Vec<_> = awake.map(|(&node, _)| node).collect();
    if world.dt() > 0.0 {
        world.level.load.awake = awake.len();
    }
    for node in awake {
        let result = restrain(world, node);
        world.report(node, result);
    }
    let (dt, graph) = (world.dt(), &mut world.scene.graph);
    for &mover in world.level.movers.keys().filter(|_| dt > 0.0) {
        if let Ok(before) = graph.try_get_node(mover).map(nodes::pose_before_step) {
            // It fails only for what is no body, and a mover is one.
            _ = nodes::mend_step(graph, mover, before.rotation, dt);
        }
    }
}

fn restrain(world: &mut World, node: Handle<Node>) -> GameResult {
    // Read first, since mending the step overwrites it.
    let (dt, before) = (world.dt(), nodes::pose_before_step(&world.scene.graph[node]));
    if world
        .thing_mut(node)
        .is_some_and(|thing| std::mem::replace(&mut thing.jumps_restrained, thing.jumps) == thing.jumps)
    {
        nodes::mend_step(&mut world.scene.graph, node, before.rotation, dt)?;
    }
    let mut velocity = world.things().velocity(node).cap_magnitude(TOP_SPEED);
    if let Some(normal) = keep_this_side(world, node, before)? {
        velocity -= normal * velocity.dot(&normal).min(0.0);
    }
    // On the body alone, so that the thing still feels the knock.
    if velocity != world.things().velocity(node) {
        motion::body_mut(world, node)?.set_lin_vel(velocity);
    }
    auras::carry_auras(world, node);
    Ok(())
}

/// Takes back a move that has squeezed a thing's middle into a wall, and returns the wall's normal.
fn keep_this_side(world: &mut World, node: Handle<Node>, before: Pose) -> Result<Option<Vec3>, GameError> {
    let centre = world.things().centre(node);
    let Some(thing) = world.thing_mut(node) else { return Ok(None) };

    let before_the_step = before.transform_point(&thing.centre_offset().into()).coords;
    if (before_the_step - thing.last_seen).norm() > LEAP {
        thing.last_clear = before_the_step;
    }
    let from = thing.last_clear;
    if (centre - from).norm() < STRIDE {
        return Ok(None);
    }
    // One that starts inside a wall, as when a door has shut on it, is free to leave.
    let Some(wall) = world.physics().wall_between(from, centre).filter(|wall| wall.distance > 0.0) else {
        if let Some(thing) = world.thing_mut(node) {
            thing.last_clear = centre;
        }
        return Ok(None);
    };
    let back = Pose::from(from - centre) * world.pose(node);
    nodes::place(&mut world.scene.graph, node, back)?;
    Ok(Some(wall.normal))
}

/// Brakes a thing that has only dawdled for a while, until it sleeps. The engine's cylinders would roll for ever.
/// Call before the thing feels this tick's knocks.
pub(super) fn come_to_rest(world: &mut World, node: Handle<Node>) -> GameResult {
    let Some(thing) = world.thing(node) else { return Ok(()) };
    let mechanics = &world.level.tuning.mechanics;
    let most = mechanics.dawdle_speed.min(thing.expected_velocity.norm() + *mechanics.disturbance);
    let is_worked = |member| {
        world.level.players.is_carried(member)
            || world.thing(member).is_some_and(|thing| thing.is_driven() || thing.rigging.has(Rig::Thrust))
    };
    let is_slow = world.things().is_awake(node) && world.things().velocity(node).norm() < most;
    let dawdles = is_slow && !world.things().assembly(node).any(is_worked);
    // Or the solver would shake a machine between the floor and its pinned piece.
    let is_pinned = world.things().rigged_in_cluster(node, Rig::Pin).is_some_and(|pinned| pinned != node);
    set_brakes(world, node, if dawdles { thing.seconds_dawdling + world.dt() } else { 0.0 }, is_pinned)
}

/// At 0 seconds, the thing has its own damping again.
pub(super) fn brake(world: &mut World, node: Handle<Node>, seconds_dawdling: f32) -> GameResult {
    set_brakes(world, node, seconds_dawdling, false)
}

fn set_brakes(world: &mut World, node: Handle<Node>, seconds_dawdling: f32, is_pinned: bool) -> GameResult {
    let (mechanics, things) = (&world.level.tuning.mechanics, &mut world.level.things);
    let Some(thing) = things.get_mut(&node) else { return Ok(()) };
    thing.seconds_dawdling = seconds_dawdling;
    // In whole seconds, since each change is work for the engine.
    let seconds = (seconds_dawdling - *mechanics.dawdle_seconds).ceil();
    let most = mechanics.braking_seconds.clamp(0.0, 16.0);
    // It sags first, as far as its joints let it.
    let is_pinned = is_pinned && seconds > 0.0;
    // A lock on one piece of a machine would fight its joints, and keep it quivering.
    let is_locked = is_pinned || (seconds > most && thing.rigging.assembly.is_empty() && !thing.rigging.hangs_on_wall);
    let stays_put = thing.moves_freely.then_some(is_pinned);
    let (doublings, lock) = ((seconds as u32).min(most as u32), thing.turns_freely.then_some(is_locked));
    let damping = thing.normal_damping + *mechanics.dawdle_damping * ((1 << doublings) - 1) as f32;
    let body = motion::body_mut(world, node)?;
    if body.ang_damping() != damping {
        body.set_ang_damping(damping);
    }
    if let Some(lock) = lock.filter(|&lock| lock != body.is_x_rotation_locked()) {
        body.lock_rotations(lock);
    }
    if let Some(stays_put) = stays_put.filter(|&stays_put| stays_put != body.is_translation_locked()) {
        body.lock_translation(stays_put);
        if stays_put {
            body.set_lin_vel(Vec3::zeros());
            body.set_ang_vel(Vec3::zeros());
        }
    }
    Ok(())
}
