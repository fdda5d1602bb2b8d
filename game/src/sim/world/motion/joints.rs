//! Joining things, and parting them.

use super::velocity::body_mut;
use crate::nodes;
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    things::{Joint, Rig},
    work::WorkCounter,
};
use fyrox::scene::collider::{BitMask, Collider, InteractionGroups};

pub const MOST_JOINTS: usize = 200;

/// The ends of a joint that is to be bound again, and its frames.
type Loosed = ([Handle<Node>; 2], [Pose; 2]);

fn bind(world: &mut World, ends: [Handle<Node>; 2], frames: [Pose; 2]) -> GameResult {
    let node = world.scene.graph.add_node(nodes::fixed_joint("Glue", ends, frames)?);
    world.level.joints.push(Joint { ends, frames, node });
    Ok(())
}

/// Where a joint is in the world.
pub(crate) fn point_of(world: &World, joint: &Joint) -> Vec3 {
    (world.pose(joint.ends[0]) * joint.frames[0]).translation.vector
}

/// Joins two things as they lie. Returns false if they are already one, or there are too many joints.
pub(crate) fn join(world: &mut World, ends: [Handle<Node>; 2], point: Vec3) -> Result<bool, GameError> {
    let frames = ends.map(|end| world.pose(end).inv_mul(&Pose::from(point)));
    join_by(world, ends, frames)
}

/// The same, with the joint's place from each end.
pub(crate) fn join_by(world: &mut World, ends: [Handle<Node>; 2], frames: [Pose; 2]) -> Result<bool, GameError> {
    if world.level.joints.len() >= MOST_JOINTS || world.things().assembly(ends[0]).any(|own| own == ends[1]) {
        return Ok(false);
    }
    bind(world, ends, frames)?;
    world.level.work.add(WorkCounter::JOIN);
    regroup(world, ends[0]).map(|()| true)
}

/// Parts a thing from all that it is joined to. Whatever is left with no joint loses its glue.
pub(crate) fn cut(world: &mut World, node: Handle<Node>) -> GameResult {
    let joints: Vec<_> = world.level.joints.extract_if(.., |joint| joint.ends.contains(&node)).collect();
    joints.iter().for_each(|joint| world.scene.graph.remove_node(joint.node));
    let others = joints.iter().flat_map(|joint| joint.ends).filter(|&end| end != node);
    for end in others.chain((!joints.is_empty()).then_some(node)) {
        regroup(world, end)?;
        if let Some(thing) = world.thing_mut(end).filter(|thing| thing.rigging.assembly.is_empty()) {
            let glue = thing.rigging.effect(Rig::Glue).cloned();
            thing.statuses.end(|status| Some(&status.id) == glue.as_ref());
        }
    }
    Ok(())
}

/// All that joints lead to from a thing, without passing `barred`.
fn reached(joints: &[Joint], from: Handle<Node>, barred: Handle<Node>) -> Vec<Handle<Node>> {
    let (mut found, mut next) = (vec![(from, barred)], 0);
    while let Some(&(member, previous)) = found.get(next) {
        let beyond = joints.iter().filter(|joint| joint.ends.contains(&member)).flat_map(|joint| joint.ends);
        found.extend(beyond.filter(|&end| end != member && end != previous).map(|end| (end, member)));
        next += 1;
    }
    found.into_iter().map(|(member, _)| member).collect()
}

fn regroup(world: &mut World, node: Handle<Node>) -> GameResult {
    let joints = &world.level.joints;
    let members = reached(joints, node, Handle::NONE);
    let strangers = joints.iter().map(|joint| joint.ends[0]).filter(|end| !members.contains(end));
    let taken = strangers.filter_map(|end| world.thing(end)?.rigging.group).fold(0, |all, group| all | group);
    // A joint keeps its own two ends from colliding. The engine has 32 groups for the rest.
    let group = 1_u32.checked_shl(taken.trailing_ones()).filter(|_| members.len() > 2);
    let assembly: std::sync::Arc<[_]> = if members.len() > 1 { members.as_slice().into() } else { Default::default() };
    for member in members {
        let Some(thing) = world.thing_mut(member) else { continue };
        thing.rigging.assembly = assembly.clone();
        if world.scene.graph.is_valid_handle(member) {
            set_group(world, member, group)?;
            body_mut(world, member)?.wake_up();
        }
    }
    Ok(())
}

/// Returns the one that it had.
pub(crate) fn set_group(world: &mut World, node: Handle<Node>, group: Option<u32>) -> Result<Option<u32>, GameError> {
    let Some(thing) = world.level.things.get_mut(&node).filter(|thing| thing.rigging.group != group) else {
        return Ok(group);
    };
    for &(collider, normal) in &thing.surfaces {
        let groups = group.map_or(normal.solver_groups, |bit| InteractionGroups::new(BitMask(bit), BitMask(!bit)));
        world.scene.graph.try_get_mut_of_type::<Collider>(collider)?.set_solver_groups(groups);
    }
    Ok(std::mem::replace(&mut thing.rigging.group, group))
}

/// Moves what is joined to a thing along with its surface. Call before the thing is resized, and [`rebind`] after.
pub(super) fn spread(world: &mut World, node: Handle<Node>, factor: f32) -> Result<Vec<Loosed>, GameError> {
    let (axes, is_anchored) = (world.pose(node).rotation, world.things().is_anchored(node));
    let own: Vec<_> = world.level.joints.extract_if(.., |joint| joint.ends.contains(&node)).collect();
    let mut loosed = Vec::new();
    for joint in own {
        let (side, mut frames) = (usize::from(joint.ends[1] == node), joint.frames);
        let growth = frames[side].translation.vector * (factor - 1.0) * f32::from(!is_anchored);
        for member in reached(&world.level.joints, joint.ends[1 - side], node) {
            let at = Pose::from(axes * growth) * world.pose(member);
            nodes::place(&mut world.scene.graph, member, at)?;
        }
        world.scene.graph.remove_node(joint.node);
        frames[side].translation.vector += growth;
        loosed.push((joint.ends, frames));
    }
    Ok(loosed)
}

pub(super) fn rebind(world: &mut World, loosed: Vec<Loosed>) -> GameResult {
    loosed.into_iter().try_for_each(|(ends, frames)| bind(world, ends, frames))
}
