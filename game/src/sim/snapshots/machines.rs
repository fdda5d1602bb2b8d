//! Joints and portals, to and from a snapshot.

use crate::prelude::*;
use crate::sim::world::{
    laws::{
        keeping::{placing, pose, reals, vector},
        placement, portals,
    },
    motion::joints,
    Portal, Rig, World,
};
use spellcraft::tower::snapshot::{Real, SavedJoint, SavedPortal, Snapshot};

/// In metres. No table on a prefab goes past it.
const WIDEST_PORTAL: f32 = 20.0;
/// In metres. A joint whose ends a designer's update has put farther apart is dropped, or it would hurl them together.
const WIDEST_GAP: f32 = 0.25;

pub(super) fn write(world: &World, snapshot: &mut Snapshot) {
    let level = &world.level;
    let joints = level.joints.iter().filter_map(|joint| {
        let [one, other] = joint.ends.map(|end| level.node_ids.key(end).cloned());
        let point = reals(joints::point_of(world, joint));
        Some(SavedJoint { ends: [one?, other?], point, frames: Some(joint.frames.map(placing)) })
    });
    snapshot.joints = joints.collect();
    let written = |portal: &Portal| {
        let mut saved = SavedPortal::default();
        (saved.point, saved.normal, saved.has_second_colour) =
            (reals(portal.point), reals(portal.normal), portal.has_second_colour);
        (saved.radius, saved.seconds_left) = (Real::of(portal.radius), Real::of(portal.seconds_left));
        saved
    };
    snapshot.portals = portals::current(world).map(|portal| written(&portal)).collect();
}

/// Call once the things have their effects again.
pub(super) fn put_back(world: &mut World, snapshot: &Snapshot) -> GameResult {
    for SavedJoint { ends: keys, point, frames } in &snapshot.joints {
        let is_glued = |&node: &Handle<Node>| world.thing(node).is_some_and(|thing| thing.rigging.has(Rig::Glue));
        if let [Some(one), Some(other)] = keys.each_ref().map(|key| world.level.node_ids.node(key).filter(is_glued)) {
            let ends = [one, other];
            let gap = |frames: [Pose; 2]| {
                let [near, far] = [0, 1].map(|side| (world.pose(ends[side]) * frames[side]).translation.vector);
                (near - far).norm()
            };
            match frames.map(|frames| frames.map(pose)) {
                None => _ = joints::join(world, ends, vector(*point))?,
                Some(frames) if gap(frames) > WIDEST_GAP && placement::has_changed(world, snapshot) => {}
                Some(frames) => _ = joints::join_by(world, ends, frames)?,
            }
        }
    }
    let read = |saved: &SavedPortal| {
        let radius = saved.radius.get().clamp(0.01, WIDEST_PORTAL);
        let mut portal = Portal::new(vector(saved.point), vector(saved.normal), radius, saved.seconds_left.seconds());
        portal.has_second_colour = saved.has_second_colour;
        portal
    };
    portals::replace(world, snapshot.portals.iter().map(read).collect())
}
