//! A thing's body and health, to and from a snapshot.

use super::transmuting;
use crate::{
    engine::{self, prelude::*},
    world::{
        context::World,
        motion::{self, SIZES},
        things::{Remains, Thing},
    },
};
use fyrox::{
    core::algebra::Quaternion,
    scene::rigidbody::{RigidBody, RigidBodyType},
};
use spellcraft::tower::snapshot::{Fate, Real, SavedThing};

/// A thing that is this near to how it started has only settled: in metres, radians and m/s.
const SETTLED: (f32, f32, f32) = (0.002, 0.005, 0.02);
/// In metres. Physics loses its precision long before the largest number that a snapshot can hold.
const FARTHEST: f32 = 5000.0;
const FASTEST_SPIN: f32 = 1000.0;

pub fn reals(vector: Vec3) -> [Real; 3] {
    [vector.x, vector.y, vector.z].map(Real::of)
}

pub fn vector(reals: [Real; 3]) -> Vec3 {
    Vec3::from(reals.map(Real::get)).cap_magnitude(FARTHEST)
}

fn written(pose: Pose) -> ([Real; 3], [Real; 4]) {
    (reals(pose.translation.vector), <[f32; 4]>::from(pose.rotation.coords).map(Real::of))
}

pub fn pose_of(saved: &SavedThing) -> Option<Pose> {
    let (position, rotation) = saved.pose?;
    let rotation = Rotation::try_new(Quaternion::from(rotation.map(Real::get)), 1e-3)?;
    Some(Pose::from_parts(vector(position).into(), rotation))
}

/// Every thing that there is or has been, with what has become of it. One that is gone has no state.
pub fn each_thing<'a>(world: &'a World) -> impl Iterator<Item = (Handle<Node>, SavedThing, Option<&'a Thing>)> {
    let level = &world.session.level;
    let whole = level.things.iter().map(|(&node, thing)| (node, described(world, node, thing), Some(thing)));
    let broken = level.remains.iter().map(|remains| {
        let mut saved = SavedThing::default();
        (saved.fate, saved.pose) =
            (Fate::Broken(Real::of(remains.seconds_left)), Some(written(world.pose(remains.node))));
        (saved.is_copy, saved.material) = (remains.thing.copied_at.is_some(), new_material(&remains.thing));
        (remains.node, saved, Some(&remains.thing))
    });
    let gone = level.roster.natives.iter().filter(|&&node| !world.scene.graph.is_valid_handle(node)).map(|&node| {
        let mut saved = SavedThing::default();
        saved.fate = Fate::Gone;
        (node, saved, None)
    });
    whole.chain(broken).filter(|(node, ..)| world.scene.graph.is_valid_handle(*node)).chain(gone)
}

fn new_material(thing: &Thing) -> Option<String> {
    thing.spec.is_transmuted.then(|| thing.material().as_ref().into())
}

fn described(world: &World, node: Handle<Node>, thing: &Thing) -> SavedThing {
    let (mut saved, level) = (SavedThing::default(), &world.session.level);
    if let Some(body) = world.scene.graph.try_get_of_type::<RigidBody>(node).ok().filter(|_| thing.is_loose) {
        let pose = if thing.is_held { motion::drop_pose(world, node) } else { world.pose(node) };
        let is_moving = !thing.is_held && body.lin_vel().norm().max(body.ang_vel().norm()) > SETTLED.2;
        let has_moved = (pose.translation.vector - thing.home.translation.vector).norm() > SETTLED.0
            || pose.rotation.angle_to(&thing.home.rotation) > SETTLED.1;
        let has_no_home = level.roster.pattern(node).is_some() || node == level.player.body;
        saved.pose = (is_moving || has_moved || has_no_home).then(|| written(pose));
        if is_moving {
            (saved.velocity, saved.spin) = (reals(body.lin_vel()), reals(body.ang_vel()));
        }
    } else if level.roster.pattern(node).is_some() {
        saved.pose = Some(written(world.pose(node)));
    }
    (saved.is_copy, saved.material) = (thing.copied_at.is_some(), new_material(thing));
    saved.health = (thing.health != thing.spec.starting_health()).then(|| Real::of(thing.health));
    saved.size = (thing.size != 1.0).then(|| Real::of(thing.size));
    saved.is_lit = world.things().is_lit(node);
    saved.seconds_alight = Real::of(thing.seconds_alight);
    saved
}

/// About each axis that is free, since a thing that is locked upright may still twirl.
fn put_spin_back(body: &mut RigidBody, spin: Vec3) {
    let locks = [body.is_x_rotation_locked(), body.is_y_rotation_locked(), body.is_z_rotation_locked()];
    if body.body_type() == RigidBodyType::Dynamic {
        body.set_ang_vel(Vec3::from_fn(|axis, _| if locks[axis] { 0.0 } else { spin[axis] }));
    }
}

/// Makes a thing that has just started be as a snapshot has it, with no sound or debris.
pub fn put_back(world: &mut World, node: Handle<Node>, saved: &SavedThing) -> GameResult {
    let is_wizard = node == world.session.level.player.body;
    let Some(thing) = world.thing_mut(node).filter(|_| !is_wizard || saved.fate == Fate::Whole) else { return Ok(()) };
    thing.health = saved.health.map_or(thing.health, |health| health.get().min(*thing.spec.maximum).max(0.0));
    (thing.seconds_alight, thing.copied_at) = (saved.seconds_alight.get(), saved.is_copy.then_some(0));
    let (is_loose, flame) = (thing.is_loose, *thing.spec.flame);
    if let Some((flame, is_lit)) = world.scene.graph.try_get_node_mut(flame).ok().zip(saved.is_lit) {
        flame.set_enabled(is_lit);
    }
    if let Some(material) = saved.material.as_ref().and_then(|name| name.parse().ok()).filter(|_| !is_wizard) {
        transmuting::transmute(world, node, material)?;
    }
    if let Some(size) = saved.size.filter(|_| is_loose) {
        motion::set_size(world, node, size.get().clamp(*SIZES.start(), *SIZES.end()))?;
    }
    if let Some(pose) = pose_of(saved).filter(|_| is_loose) {
        motion::teleport(world, node, if is_wizard { Pose::from(pose.translation.vector) } else { pose })?;
        motion::set_velocity(world, node, vector(saved.velocity))?;
        put_spin_back(motion::body_mut(world, node)?, vector(saved.spin).cap_magnitude(FASTEST_SPIN));
    }
    let (level, graph) = (&mut world.session.level, &mut world.scene.graph);
    match (saved.fate, (saved.fate != Fate::Whole).then(|| level.things.remove(&node)).flatten()) {
        (_, None) => {}
        (Fate::Broken(seconds), Some(thing)) => {
            engine::set_visible(&mut graph[node], true);
            graph[node].set_enabled(false);
            level.remains.push(Remains { node, thing, seconds_left: seconds.get() });
        }
        (_, Some(_)) => graph.remove_node(node),
    }
    Ok(())
}
