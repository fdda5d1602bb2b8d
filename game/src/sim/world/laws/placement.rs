//! Tells what has been moved from what has only settled, since only the first overrides a designer's update.

use super::keeping::{pose_of, vector};
use crate::prelude::*;
use crate::sim::world::{context::World, motion, things::Placement};
use spellcraft::tower::snapshot::{Fate, SavedThing, Snapshot};

/// A thing is at rest once it has dawdled for this many seconds.
const REST_SECONDS: f32 = 0.1;
/// Less than this is no move, in metres and radians.
const NUDGE: (f32, f32) = (0.02, 0.03);
/// The editor snaps to this grid, and settling slides a thing less than this far off it, in metres.
const GRID: (f32, f32) = (0.25, 0.0015);

fn is_near(one: Pose, other: Pose) -> bool {
    (one.translation.vector - other.translation.vector).norm() < NUDGE.0
        && one.rotation.angle_to(&other.rotation) < NUDGE.1
}

/// Call each tick for a thing that is awake, or under a spell.
pub(super) fn follow(world: &mut World, node: Handle<Node>) {
    let Some(thing) = world.thing(node).filter(|thing| thing.placement != Placement::Moved) else { return };
    let is_at_rest = thing.seconds_dawdling > REST_SECONDS || !world.things().is_awake(node);
    let is_handled = thing.skid_seconds > 0.0 || !thing.is_plain() || world.level.players.is_carried(node);
    let placement = match thing.placement {
        Placement::Settling if is_handled => Placement::Moved,
        Placement::Settled(rest) if (is_handled || !is_at_rest) && !is_near(rest, world.pose(node)) => Placement::Moved,
        _ if is_at_rest && !is_handled => Placement::Settled(world.pose(node)),
        unchanged => unchanged,
    };
    if let Some(thing) = world.thing_mut(node) {
        thing.placement = placement;
    }
}

/// Whether the level may not be the one that a snapshot was taken in.
pub(crate) fn has_changed(world: &World, snapshot: &Snapshot) -> bool {
    snapshot.layout != Some(world.level.node_ids.layout())
}

/// Whether a thing that has just started stays where the level now has it, and not where a snapshot does.
pub(crate) fn follows_level(world: &World, node: Handle<Node>, saved: &SavedThing, snapshot: &Snapshot) -> bool {
    match snapshot.layout {
        Some(_) => saved.is_untouched && has_changed(world, snapshot),
        None => looks_untouched(world, node, saved),
    }
}

/// Format 2 does not say. A thing that the wizard has moved is hardly ever square to its place and straight
/// above or below it, or, where a pack may have moved that place, exactly on the editor's grid.
fn looks_untouched(world: &World, node: Handle<Node>, saved: &SavedThing) -> bool {
    let (level, Some((thing, pose))) = (&world.level, world.thing(node).zip(pose_of(saved))) else {
        return false;
    };
    let is_plain =
        saved.pattern.is_none() && saved.fate == Fate::Whole && saved.statuses.is_empty() && saved.health.is_none();
    let is_square = pose.rotation.angle_to(&thing.home.rotation) < NUDGE.1;
    let flat = pose.translation.vector.xz();
    let is_on_grid = flat.iter().all(|metres| (metres - (metres / GRID.0).round() * GRID.0).abs() < GRID.1);
    let is_in_place = (flat - thing.home.translation.vector.xz()).norm() < NUDGE.0;
    !level.players.is_wizard(node)
        && is_plain
        && is_square
        && vector(saved.velocity) == Vec3::zeros()
        && (is_in_place || (is_on_grid && level.place.level.pack.is_some()))
}

/// Sends home a thing that a designer's update has built a wall round. Call once physics answers queries.
pub(crate) fn free_from_walls(world: &mut World, node: Handle<Node>) -> GameResult {
    let Some(thing) = world.thing(node).filter(|thing| thing.is_loose && !thing.is_held) else { return Ok(()) };
    let core = Pose::from_parts(world.things().centre(node).into(), world.pose(node).rotation);
    match world.physics().is_free(core, thing.half_extents() / 4.0, |other| other.is_none()) {
        true => Ok(()),
        false if world.is_wizard(node) => motion::teleport(world, node, thing.home.translation.into()),
        false => motion::teleport(world, node, thing.home),
    }
}
