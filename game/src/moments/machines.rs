//! Joints and portals, to and from a snapshot.

use crate::{
    engine::prelude::*,
    world::{
        laws::{
            keeping::{reals, vector},
            portals,
        },
        motion::joints,
        Portal, Rig, World,
    },
};
use spellcraft::tower::snapshot::{Real, SavedPortal, Snapshot};

/// In metres. No table on a prefab goes past it.
const WIDEST_PORTAL: f32 = 20.0;

pub(super) fn write(world: &World, snapshot: &mut Snapshot) {
    let level = &world.session.level;
    let joints = level.joints.iter().filter_map(|joint| {
        let [one, other] = joint.ends.map(|end| level.roster.key(end).cloned());
        Some(([one?, other?], reals(joints::point_of(world, joint))))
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
    for (keys, point) in &snapshot.joints {
        let is_glued = |&node: &Handle<Node>| world.thing(node).is_some_and(|thing| thing.rigging.has(Rig::Glue));
        if let [Some(one), Some(other)] =
            keys.each_ref().map(|key| world.session.level.roster.node(key).filter(is_glued))
        {
            joints::join(world, [one, other], vector(*point))?;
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
