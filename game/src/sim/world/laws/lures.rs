//! What draws toads and animated things.

use crate::prelude::*;
use crate::sim::world::{context::World, motion, senses::LookId, things::Lure};

/// Past this many, the oldest ends.
const MOST_LURES: usize = 32;
/// The radius of a lure's look, and of the ground that arcane clears of them, in metres.
const LOOK_SIZE: f32 = 0.3;
const STRIPPED_WITHIN: f32 = 1.0;
/// A creature gives its whole nudge to a thing of up to this many times its own weight.
const NUDGED_WEIGHT: f32 = 4.0;

/// Where a creature is drawn to, and the thing that is there.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub point: Vec3,
    pub bearer: Option<Handle<Node>>,
}

fn end_where(world: &mut World, ends: impl Fn(usize, &Lure, &World) -> bool) {
    for place in (0..world.level.lures.len()).rev() {
        if ends(place, &world.level.lures[place], world) {
            let look = world.level.lures.remove(place).look;
            world.sights().release(look);
        }
    }
}

/// In place of any other on the same thing.
pub(crate) fn add(world: &mut World, lure: Lure) {
    end_where(world, |_, old, _| old.bearer.is_some() && old.bearer == lure.bearer);
    end_where(world, |place, _, world| place == 0 && world.level.lures.len() >= MOST_LURES);
    world.level.lures.push(lure);
}

pub(crate) fn end_at(world: &mut World, point: Vec3) {
    end_where(world, |_, lure, _| lure.bearer.is_none() && (lure.point - point).norm() < STRIPPED_WITHIN);
}

pub(super) fn tend(world: &mut World) -> GameResult {
    for place in 0..world.level.lures.len() {
        let (dt, lure) = (world.dt(), &world.level.lures[place]);
        // A thing wears the effect's own look.
        let is_unseen = lure.bearer.is_none() && lure.look == LookId::NONE;
        if let Some(prefab) = world.level.tuning.mechanics.lure_look.clone_inner().filter(|_| is_unseen) {
            let at = Pose::from(lure.point);
            world.level.lures[place].look = world.sights().show(&prefab, None, at, Vec3::repeat(LOOK_SIZE))?;
        }
        world.level.lures[place].seconds_left -= dt;
    }
    end_where(world, |_, lure, world| match &lure.bearer {
        Some((node, effect)) => world.thing(*node).is_none_or(|thing| thing.statuses.seconds_left(effect) <= 0.0),
        None => lure.seconds_left <= 0.0,
    });
    Ok(())
}

/// The newest lure within reach wins, so that a line of them leads a creature along.
pub(crate) fn goal(world: &World, creature: Handle<Node>) -> Option<Goal> {
    world.level.lures.iter().rev().find_map(|lure| {
        let (centre, bearer) = (world.things().centre(creature), lure.bearer.as_ref().map(|(node, _)| *node));
        let point = bearer.map_or(lure.point, |bearer| world.things().nearest_point(bearer, centre));
        (bearer != Some(creature) && (point - centre).norm() <= lure.reach).then_some(Goal { point, bearer })
    })
}

/// Shoves the thing that a creature has come to, if it is near enough. Call as it hops.
pub(crate) fn nudge(world: &mut World, creature: Handle<Node>, goal: Goal) -> GameResult {
    let (things, mechanics) = (world.things(), &world.level.tuning.mechanics);
    let is_near = (things.nearest_point(creature, goal.point) - goal.point).norm() <= *mechanics.lure_heel;
    let Some(bearer) = goal.bearer.filter(|&bearer| is_near && !world.is_wizard(bearer)) else { return Ok(()) };
    let way = (things.centre(bearer) - things.centre(creature)).component_mul(&Vec3::new(1.0, 0.0, 1.0));
    let share = (NUDGED_WEIGHT * things.mass_of([creature]) / things.mass_of([bearer]).max(1e-3)).min(1.0);
    let velocity = way.try_normalize(1e-4).unwrap_or_default() * *mechanics.nudge_speed * share;
    motion::drag(world, bearer, velocity)
}
