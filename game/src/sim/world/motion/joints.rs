//! Joining things, and parting them.

use super::velocity::body_mut;
use crate::nodes;
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    senses::LookId,
    things::{Joint, JointKind, Rig},
    work::WorkCounter,
};
use fyrox::scene::{
    collider::{BitMask, Collider, InteractionGroups},
    joint::JointParams,
};
use std::sync::Arc;

pub const MOST_JOINTS: usize = 200;

/// The kind and the ends of a joint that is to be bound again, and its frames.
type Loosed = (JointKind, [Handle<Node>; 2], [Pose; 2]);

fn bind(world: &mut World, (kind, ends, frames): Loosed) -> GameResult {
    let params = match kind {
        JointKind::Glue => Some(JointParams::FixedJoint(Default::default())),
        JointKind::Hinge => Some(JointParams::RevoluteJoint(Default::default())),
        JointKind::Spring { .. } => None,
    };
    // A whole room can be one body, so a thing must still collide with the wall that it hangs on.
    let is_on_wall = world.thing(ends[1]).is_none();
    let node = params.map(|params| nodes::joint(params, ends, frames, is_on_wall)).transpose()?;
    let node = node.map_or(Handle::NONE, |node| world.scene.graph.add_node(node));
    world.level.joints.push(Joint { kind, ends, frames, is_on_wall, node, look: LookId::NONE });
    Ok(())
}

/// Where a joint is in the world, and how it is turned, as one of its ends has it.
pub(crate) fn frame_of(world: &World, joint: &Joint, side: usize) -> Pose {
    world.pose(joint.ends[side]) * joint.frames[side]
}

/// Joins two bodies as they lie. Returns false if glue or a hinge would close a loop, or there are too many joints.
pub(crate) fn join(world: &mut World, kind: JointKind, ends: [Handle<Node>; 2], at: Pose) -> Result<bool, GameError> {
    let frames = ends.map(|end| world.pose(end).inv_mul(&at));
    join_by(world, kind, ends, frames)
}

/// The same, with the joint's place from each end.
pub(crate) fn join_by(
    world: &mut World,
    kind: JointKind,
    ends: [Handle<Node>; 2],
    frames: [Pose; 2],
) -> Result<bool, GameError> {
    let closes_loop = kind.rig() != Rig::Spring && world.things().assembly(ends[0]).any(|own| own == ends[1]);
    if world.level.joints.len() >= MOST_JOINTS || closes_loop {
        return Ok(false);
    }
    bind(world, (kind, ends, frames))?;
    world.level.work.add(WorkCounter::JOIN);
    regroup(world, ends[0]).map(|()| true)
}

/// Parts a thing from all that it is joined to.
pub(crate) fn cut(world: &mut World, node: Handle<Node>) -> GameResult {
    cut_where(world, |joint| joint.ends.contains(&node))
}

/// Whatever is left with no joint of a kind loses the effect that kept it.
pub(crate) fn cut_where(world: &mut World, is_cut: impl Fn(&Joint) -> bool) -> GameResult {
    let joints: Vec<_> = world.level.joints.extract_if(.., |joint| is_cut(joint)).collect();
    for joint in joints {
        if joint.node.is_some() {
            world.scene.graph.remove_node(joint.node);
        }
        world.sights().release(joint.look);
        let rig = joint.kind.rig();
        for end in joint.ends {
            regroup(world, end)?;
            let is_used = world.level.joints.iter().any(|other| other.is_kept_by(end, rig));
            if let Some(thing) = world.thing_mut(end).filter(|_| !is_used) {
                let effect = thing.rigging.effect(rig).cloned();
                thing.statuses.end(|status| Some(&status.id) == effect.as_ref());
            }
        }
    }
    Ok(())
}

/// The things that joints of some kinds lead to from a thing, without passing `barred`.
fn reached(joints: &[Joint], kinds: &[JointKind], from: Handle<Node>, barred: Handle<Node>) -> Vec<Handle<Node>> {
    let (mut found, mut next) = (vec![(from, barred)], 0);
    while let Some(&(member, previous)) = found.get(next) {
        let leads_on =
            |joint: &&Joint| joint.ends.contains(&member) && !joint.is_on_wall && kinds.contains(&joint.kind);
        let beyond = joints.iter().filter(leads_on).flat_map(|joint| joint.ends);
        found.extend(beyond.filter(|&end| end != member && end != previous).map(|end| (end, member)));
        next += 1;
    }
    found.into_iter().map(|(member, _)| member).collect()
}

const ASSEMBLING: &[JointKind] = &[JointKind::Glue, JointKind::Hinge];

fn regroup(world: &mut World, node: Handle<Node>) -> GameResult {
    let joints = &world.level.joints;
    let members = reached(joints, ASSEMBLING, node, Handle::NONE);
    let strangers = joints.iter().map(|joint| joint.ends[0]).filter(|end| !members.contains(end));
    let taken = strangers.filter_map(|end| world.thing(end)?.rigging.group).fold(0, |all, group| all | group);
    // A joint keeps its own two ends from colliding. The engine has 32 groups for the rest.
    let group = 1_u32.checked_shl(taken.trailing_ones()).filter(|_| members.len() > 2);
    let mut hinges = joints.iter().filter(|joint| joint.kind == JointKind::Hinge);
    let hangs_on_wall = hinges.any(|hinge| hinge.is_on_wall && members.contains(&hinge.ends[0]));
    let shared = |members: &[Handle<Node>]| if members.len() > 1 { Arc::<[_]>::from(members) } else { Arc::default() };
    let (assembly, mut clusters) = (shared(&members), Vec::<Vec<_>>::new());
    for &member in &members {
        if !clusters.iter().any(|cluster| cluster.contains(&member)) {
            clusters.push(reached(joints, &[JointKind::Glue], member, Handle::NONE));
        }
    }
    for members in clusters {
        let cluster = shared(&members);
        for member in members {
            let Some(thing) = world.thing_mut(member) else { continue };
            (thing.rigging.assembly, thing.rigging.cluster) = (assembly.clone(), cluster.clone());
            thing.rigging.hangs_on_wall = hangs_on_wall;
            if world.scene.graph.is_valid_handle(member) {
                set_group(world, member, group)?;
                body_mut(world, member)?.wake_up();
            }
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
    let (axes, is_moored) = (world.pose(node).rotation, world.things().is_moored(node));
    for spring in world.level.joints.iter_mut().filter(|joint| joint.is_kept_by(node, Rig::Spring)) {
        spring.frames[usize::from(spring.ends[1] == node)].translation.vector *= factor;
    }
    let is_own = |joint: &mut Joint| joint.ends.contains(&node) && ASSEMBLING.contains(&joint.kind);
    let own: Vec<_> = world.level.joints.extract_if(.., is_own).collect();
    let mut loosed = Vec::new();
    for joint in own {
        let (side, mut frames) = (usize::from(joint.ends[1] == node), joint.frames);
        let growth = frames[side].translation.vector * (factor - 1.0) * f32::from(!is_moored);
        for member in reached(&world.level.joints, ASSEMBLING, joint.ends[1 - side], node)
            .into_iter()
            .filter(|_| !joint.is_on_wall)
        {
            let at = Pose::from(axes * growth) * world.pose(member);
            nodes::place(&mut world.scene.graph, member, at)?;
        }
        world.scene.graph.remove_node(joint.node);
        frames[side].translation.vector += growth;
        loosed.push((joint.kind, joint.ends, frames));
    }
    Ok(loosed)
}

pub(super) fn rebind(world: &mut World, loosed: Vec<Loosed>) -> GameResult {
    loosed.into_iter().try_for_each(|joint| bind(world, joint))
}
