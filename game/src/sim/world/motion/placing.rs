//! Throwing a thing, and putting it somewhere.

use super::{
    hand::let_go,
    joints,
    velocity::{body_mut, drag, note_jump, set_spin, set_velocity},
};
use crate::nodes;
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    things::{Joint, Rig},
};
use std::f32::consts::TAU;

/// How far from the wanted point a search goes, in rings this many metres apart.
const RINGS: u8 = 14;

const RING_GAP: f32 = 0.22;

/// In metres.
const SLIGHT_MOVE: f32 = 1.0;

/// Adds to a thing's velocity, tearing it from the wizard's grip and from the ground.
pub fn throw(world: &mut World, node: Handle<Node>, velocity: Vec3) -> GameResult {
    let_go(world, node)?;
    world.level.players.drop_carried(node);
    if let Some(thing) = world.thing_mut(node) {
        thing.was_thrown = true;
    }
    drag(world, node, velocity)
}

/// Where all that is joined to a thing would be, if that were at a pose. None if some of it cannot go, or would be in a wall.
pub(crate) fn followers(world: &World, node: Handle<Node>, to: Pose) -> Option<Vec<(Handle<Node>, Pose)>> {
    if world.thing(node).is_some_and(|thing| thing.rigging.hangs_on_wall) {
        return None;
    }
    let (things, shift) = (world.things(), to * world.pose(node).inverse());
    let moved = |member| shift.transform_point(&things.centre(member).into()).coords;
    let follow = |member| {
        let (thing, at) = (things.get(member)?, shift * world.pose(member));
        // Physics can push out what is only a little way in.
        let is_clear = || {
            world.physics().wall_between(moved(node), moved(member)).is_none()
                && world.physics().is_free(
                    Pose::from_parts(moved(member).into(), at.rotation),
                    thing.half_extents() / 2.0,
                    |other| other.is_none(),
                )
        };
        (thing.is_loose && !thing.rigging.has(Rig::Pin) && is_clear()).then_some((member, at))
    };
    things.assembly(node).filter(|&member| member != node).map(follow).collect()
}

/// Puts a thing's origin at a pose, at rest. What is glued or hinged to it comes too if all of that can, and is otherwise torn off.
/// A spring to anything else lets go, unless the move is slight.
pub fn teleport(world: &mut World, node: Handle<Node>, to: Pose) -> GameResult {
    if !to.translation.vector.norm().is_finite() {
        return Err(GameError::str("a position is not a finite number"));
    }
    if !world.level.joints.is_empty()
        && (to.translation.vector - world.pose(node).translation.vector).norm() > SLIGHT_MOVE
    {
        let members: Vec<_> = world.things().assembly(node).collect();
        let is_left_behind = |joint: &Joint| members.contains(&joint.ends[0]) != members.contains(&joint.ends[1]);
        joints::cut_where(world, |joint| joint.kind.rig() == Rig::Spring && is_left_behind(joint))?;
    }
    match followers(world, node, to) {
        Some(followers) => followers.into_iter().try_for_each(|(member, at)| put(world, member, at))?,
        None => joints::cut(world, node)?,
    }
    put(world, node, to)
}

fn put(world: &mut World, node: Handle<Node>, to: Pose) -> GameResult {
    let_go(world, node)?;
    nodes::place(&mut world.scene.graph, node, to)?;
    note_jump(world, node);
    body_mut(world, node)?.wake_up();
    set_spin(world, node, Vec3::zeros())?;
    set_velocity(world, node, Vec3::zeros())
}

/// Moves a thing to the free spot nearest to standing on `point`, on this side of any wall. Returns whether there was one.
pub fn move_near(world: &mut World, node: Handle<Node>, point: Vec3, ignored: Handle<Node>) -> Result<bool, GameError> {
    let Some(thing) = world.thing(node).filter(|thing| thing.is_loose) else {
        return Ok(false);
    };
    let margin = Vec3::repeat(0.05);
    let point = world.level.bounds.map_or(point, |[low, high]| point.sup(&(low + margin)).inf(&(high - margin)));
    let (half_height, scale) = (thing.half_extents().y + 0.02, thing.size.max(1.0));
    let ring = |ring: u8| {
        let count = (ring * 6).clamp(1, 18);
        (0..count).map(move |nth| {
            let (sin, cos) = libm::sincosf(f32::from(nth) * TAU / f32::from(count));
            Vec3::new(sin, 0.0, cos) * f32::from(ring) * RING_GAP * scale
        })
    };
    let spots = (0..RINGS).flat_map(ring).flat_map(|offset| {
        [1.0, 0.5, 0.0, -0.5, -1.0, 1.5].map(|lift| point + offset + Vec3::y() * lift * half_height)
    });
    let physics = world.physics();
    let found = physics.fitting(node, ignored, spots).find(|&middle| physics.wall_between(point, middle).is_none());
    found.map_or(Ok(false), |middle| stand_at(world, node, middle).map(|()| true))
}

/// Puts a thing upright, at rest, with its middle at a point.
pub fn stand_at(world: &mut World, node: Handle<Node>, middle: Vec3) -> GameResult {
    let offset = world.thing(node).map(|thing| thing.centre_offset()).unwrap_or_default();
    teleport(world, node, Pose::from(middle - offset))
}
