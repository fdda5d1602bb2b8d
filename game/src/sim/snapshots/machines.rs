//! Joints, lures and portals, to and from a snapshot.

use crate::prelude::*;
use crate::sim::world::{
    laws::{
        keeping::{placing, pose, reals, vector},
        lures, placement, portals,
    },
    motion::joints,
    JointKind, LookId, LooseSpring, Lure, Portal, Rig, World,
};
use fyrox::scene::rigidbody::RigidBody;
use spellcraft::tower::snapshot::{Real, SavedJoint, SavedLure, SavedPortal, Snapshot};

/// In metres. No table on a prefab goes past it.
const WIDEST_PORTAL: f32 = 20.0;
/// In metres. A joint whose ends a designer's update has put farther apart is dropped, or it would hurl them together.
const WIDEST_GAP: f32 = 0.25;

pub(super) fn write(world: &World, snapshot: &mut Snapshot) {
    let level = &world.level;
    let joints = level.joints.iter().filter_map(|joint| {
        let [one, other] = joint.ends.map(|end| level.node_ids.key(end).cloned());
        Some(SavedJoint {
            ends: [one?, other?],
            point: reals(joints::frame_of(world, joint, 0).translation.vector),
            frames: Some(joint.frames.map(placing)),
            is_hinge: joint.kind == JointKind::Hinge,
            spring: match joint.kind {
                JointKind::Spring { length, stiffness } => Some([length, stiffness].map(Real::of)),
                _ => None,
            },
        })
    });
    snapshot.joints = joints.collect();
    let key = |node| level.node_ids.key(node).cloned();
    snapshot.loose_spring = level.loose_spring.and_then(|loose| Some((key(loose.body)?, reals(loose.place))));
    let lure = |lure: &Lure| SavedLure {
        bearer: lure.bearer.as_ref().map(|(node, effect)| (key(*node).unwrap_or_default(), effect.clone())),
        point: reals(lure.point),
        reach: Real::of(lure.reach),
        seconds_left: Real::of(lure.seconds_left),
    };
    snapshot.lures = level.lures.iter().map(lure).collect();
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
    snapshot.joints.iter().try_for_each(|joint| put_joint_back(world, joint, snapshot))?;
    let lure = |saved: &SavedLure| {
        let bearer = match &saved.bearer {
            Some((key, effect)) => Some((world.level.node_ids.node(key)?, effect.clone())),
            None => None,
        };
        let (reach, seconds_left) = (saved.reach.get(), saved.seconds_left.get());
        Some(Lure { bearer, point: vector(saved.point), seconds_left, reach, look: LookId::NONE })
    };
    let saved_lures: Vec<_> = snapshot.lures.iter().filter_map(lure).collect();
    let loose = snapshot.loose_spring.as_ref();
    world.level.loose_spring = loose.and_then(|(key, place)| {
        Some(LooseSpring { body: world.level.node_ids.node(key)?, place: vector(*place), look: LookId::NONE })
    });
    saved_lures.into_iter().for_each(|lure| lures::add(world, lure));
    let read = |saved: &SavedPortal| {
        let radius = saved.radius.get().clamp(0.01, WIDEST_PORTAL);
        let mut portal = Portal::new(vector(saved.point), vector(saved.normal), radius, saved.seconds_left.seconds());
        portal.has_second_colour = saved.has_second_colour;
        portal
    };
    portals::replace(world, snapshot.portals.iter().map(read).collect())
}

fn put_joint_back(world: &mut World, saved: &SavedJoint, snapshot: &Snapshot) -> GameResult {
    let kind = match saved.spring.map(|numbers| numbers.map(|number| number.get().max(0.0))) {
        Some([length, stiffness]) => JointKind::Spring { length, stiffness },
        None if saved.is_hinge => JointKind::Hinge,
        None => JointKind::Glue,
    };
    let [Some(one), Some(other)] = saved.ends.each_ref().map(|key| world.level.node_ids.node(key)) else {
        return Ok(());
    };
    let (ends, is_rigged) = ([one, other], |end| world.thing(end).is_some_and(|thing| thing.rigging.has(kind.rig())));
    let is_body =
        world.scene.graph.try_get_of_type::<RigidBody>(other).is_ok() && !world.is_wizard(other) && one != other;
    if !is_rigged(one) || !is_body || (kind == JointKind::Glue && !is_rigged(other)) {
        return Ok(());
    }
    let is_torn = |frames: [Pose; 2]| {
        let [near, far] = [0, 1].map(|side| (world.pose(ends[side]) * frames[side]).translation.vector);
        kind.rig() != Rig::Spring && (near - far).norm() > WIDEST_GAP && placement::has_changed(world, snapshot)
    };
    match saved.frames.map(|frames| frames.map(pose)) {
        None => joints::join(world, kind, ends, vector(saved.point).into()).map(drop),
        Some(frames) if is_torn(frames) => Ok(()),
        Some(frames) => joints::join_by(world, kind, ends, frames).map(drop),
    }
}
