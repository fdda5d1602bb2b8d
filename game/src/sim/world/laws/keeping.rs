//! A thing's body and health, to and from a snapshot.

use super::{auras, forces, leashes, restraint, transmuting};
use crate::nodes;
use crate::prelude::*;
use crate::sim::world::{
    clock::Clock,
    context::World,
    motion::{self, SIZES, TOP_SPEED},
    things::{Influence, Leash, Placement, Remains, Rig, Status, Statuses, Thing},
};
use fyrox::scene::rigidbody::{RigidBody, RigidBodyType};
use spellcraft::tower::snapshot::{Fate, Placing, Quaternion, Real, SavedThing, Vector};

/// A thing that sleeps this near to how it started is left out, in metres and radians.
const SETTLED: (f32, f32) = (0.004, 0.005);
/// In metres. Physics loses its precision long before the largest number that a snapshot can hold.
const FARTHEST: f32 = 5000.0;
const FASTEST_SPIN: f32 = 1000.0;
/// No rewind reaches further back, in ticks.
const OLDEST_POSE: f64 = 40.0 / Clock::TICK_SECONDS as f64;
/// Of all things together. It is 20 seconds for each of 75 things.
const MOST_POSES: usize = 30_000;

pub fn reals(vector: Vec3) -> Vector {
    [vector.x, vector.y, vector.z].map(Real::of)
}

pub fn vector(reals: Vector) -> Vec3 {
    Vec3::from(reals.map(Real::get)).cap_magnitude(FARTHEST)
}

pub fn quaternion(rotation: Rotation) -> Quaternion {
    <[f32; 4]>::from(rotation.coords).map(Real::of)
}

/// One that is of unit length already keeps its last digits.
pub fn rotation(saved: Quaternion) -> Rotation {
    let raw = fyrox::core::algebra::Quaternion::from(saved.map(Real::get));
    match (raw.norm() - 1.0).abs() < 1e-5 {
        true => Rotation::new_unchecked(raw),
        false => Rotation::try_new(raw, 1e-3).unwrap_or_default(),
    }
}

pub fn placing(pose: Pose) -> Placing {
    (reals(pose.translation.vector), quaternion(pose.rotation))
}

pub fn pose((position, turn): Placing) -> Pose {
    Pose::from_parts(vector(position).into(), rotation(turn))
}

pub fn pose_of(saved: &SavedThing) -> Option<Pose> {
    saved.pose.map(pose)
}

/// Every thing that there is or has been, with what has become of it. One that is gone has no state.
pub fn each_thing<'a>(world: &'a World) -> impl Iterator<Item = (Handle<Node>, SavedThing, Option<&'a Thing>)> {
    let (level, is_there) = (&world.level, |node| world.scene.graph.is_valid_handle(node));
    let most_poses = history_share(level.things.values());
    let whole = level.things.iter().filter(move |(&node, _)| is_there(node));
    let whole = whole.map(move |(&node, thing)| (node, described(world, node, thing, most_poses), Some(thing)));
    let broken = level.remains.iter().filter(move |remains| is_there(remains.node)).map(move |remains| {
        let (fate, pose) = (Fate::Broken(Real::of(remains.seconds_left)), Some(placing(world.pose(remains.node))));
        let history = history_of(world, remains.node, &remains.thing, most_poses);
        (
            remains.node,
            SavedThing { fate, pose, history, ..identity(world, remains.node, &remains.thing) },
            Some(&remains.thing),
        )
    });
    let gone = level.node_ids.natives.iter().filter(move |&&node| !is_there(node));
    let gone = gone.map(|&node| (node, SavedThing { fate: Fate::Gone, ..SavedThing::default() }, None));
    let plain = level.node_ids.plain_bodies().iter().filter(move |&&node| is_there(node)).map(|&node| {
        let saved = SavedThing { pose: Some(placing(world.pose(node))), ..SavedThing::default() };
        (node, with_motion(world, node, saved), None)
    });
    whole.chain(broken).chain(gone).chain(plain)
}

/// How many poses a thing may keep, so that all together are within the limit. Short histories stay whole.
fn history_share<'a>(things: impl Iterator<Item = &'a Thing>) -> usize {
    let mut lengths: Vec<_> = things.map(|thing| thing.history.poses.len()).collect();
    lengths.sort_unstable();
    let mut room = MOST_POSES;
    for (place, &length) in lengths.iter().enumerate() {
        let share = room / (lengths.len() - place);
        if length > share {
            return share;
        }
        room -= length;
    }
    usize::MAX
}

/// What stays true of a thing when it breaks.
fn identity(world: &World, node: Handle<Node>, thing: &Thing) -> SavedThing {
    let node_ids = &world.level.node_ids;
    let is_newcomer = node_ids.pattern(node).is_some();
    SavedThing {
        copied_at: thing.copied_at,
        material: thing.spec.is_transmuted.then(|| thing.material().as_ref().into()),
        rigs: thing
            .rigging
            .rigs
            .iter()
            .map(|(rig, id, push)| (rig.as_ref().into(), id.clone(), reals(*push)))
            .collect(),
        home: is_newcomer.then(|| placing(thing.home)),
        turn: node_ids.is_added(node).then_some(thing.turn),
        is_lit: world.things().is_lit(node).filter(|&is_lit| is_newcomer || Some(is_lit) != thing.was_lit),
        ..SavedThing::default()
    }
}

fn with_motion(world: &World, node: Handle<Node>, saved: SavedThing) -> SavedThing {
    let things = world.things();
    let (velocity, spin) = (reals(things.velocity(node)), reals(things.spin(node)));
    SavedThing { velocity, spin, is_awake: things.is_awake(node), ..saved }
}

/// Empty for a thing that has only been where it is.
fn history_of(world: &World, node: Handle<Node>, thing: &Thing, most: usize) -> Vec<(Real, Placing)> {
    let (poses, now) = (&thing.history.poses, world.session.clock.age());
    let first = poses.partition_point(|(time, _)| now - time > OLDEST_POSE).max(poses.len().saturating_sub(most));
    let has_only_rested = poses.len() - first <= 1 && thing.history.goal.is_none() && !world.things().is_awake(node);
    let written = |&(time, pose): &(f64, Pose)| {
        let (position, turn) = placing(pose);
        (Real::of((now - time) as f32), (position.map(Real::rounded), turn.map(Real::rounded)))
    };
    poses.range(first..).filter(|_| !has_only_rested).map(written).collect()
}

fn described(world: &World, node: Handle<Node>, thing: &Thing, most_poses: usize) -> SavedThing {
    let level = &world.level;
    let has_no_home = level.node_ids.pattern(node).is_some() || level.players.is_wizard(node);
    let mut saved = identity(world, node, thing);
    if thing.is_held {
        saved.pose = Some(placing(motion::drop_pose(world, node)));
    } else if thing.is_loose {
        saved = with_motion(world, node, saved);
        let pose = world.pose(node);
        let has_moved = (pose.translation.vector - thing.home.translation.vector).norm() > SETTLED.0
            || pose.rotation.angle_to(&thing.home.rotation) > SETTLED.1;
        saved.pose = (saved.is_awake || has_moved || has_no_home || !thing.is_plain()).then(|| placing(pose));
        saved.is_untouched = saved.pose.is_some() && !has_no_home && thing.placement != Placement::Moved;
        saved.expected_velocity = Some(reals(thing.expected_velocity)).filter(|&expected| expected != saved.velocity);
        saved.seconds_dawdling = Real::of(thing.seconds_dawdling);
    } else if has_no_home {
        saved.pose = Some(placing(world.pose(node)));
    }
    if thing.is_loose {
        saved.history = history_of(world, node, thing, most_poses);
    }
    let ago = |time: f64| Real::of((world.session.clock.age() - time) as f32);
    saved.rewinding = thing.history.goal.as_ref().map(|(time, effect)| (ago(*time), effect.clone()));
    saved.health = (thing.health != thing.spec.starting_health()).then(|| Real::of(thing.health));
    saved.size = (thing.size != 1.0).then(|| Real::of(thing.size));
    saved.seconds_alight = Real::of(thing.seconds_alight);
    saved.seconds_down = thing.seconds_down.map(Real::of);
    saved.skid_seconds = Real::of(thing.skid_seconds.max(0.0));
    saved.felt = thing.felt.numbers();
    let leash = thing.leash.as_ref().filter(|leash| Some(leash.tether) == thing.statuses.influence().tether);
    saved.leash = leash.map(|leash| [leash.length, leash.span, leash.seconds_strained].map(Real::of));
    saved
}

/// Makes a thing that has just started be what and where a snapshot has it, with no sound or debris.
/// With `stays`, it is left where the level has it.
pub fn put_back(world: &mut World, node: Handle<Node>, saved: &SavedThing, stays: bool) -> GameResult {
    let is_wizard = world.is_wizard(node);
    let pose = pose_of(saved).filter(|_| !stays);
    let Some(thing) = world.thing_mut(node) else {
        return pose.map_or(Ok(()), |pose| nodes::place(&mut world.scene.graph, node, pose));
    };
    if is_wizard && saved.fate != Fate::Whole {
        return Ok(());
    }
    thing.health = saved.health.map_or(thing.health, |health| health.get().min(*thing.spec.maximum).max(0.0));
    thing.seconds_alight = saved.seconds_alight.get();
    thing.seconds_down = saved.seconds_down.map(Real::get);
    thing.copied_at = saved.copied_at;
    thing.turn = saved.turn.unwrap_or(thing.turn);
    thing.home = saved.home.map_or(thing.home, self::pose);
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
    if let Some(pose) = pose.filter(|_| is_loose) {
        motion::teleport(world, node, if is_wizard { pose.translation.into() } else { pose })?;
    }
    let (now, here, centre) = (world.session.clock.age(), world.pose(node), world.things().centre(node));
    let Some(thing) = world.thing_mut(node) else { return Ok(()) };
    thing.last_seen = centre;
    thing.jumps_restrained = thing.jumps;
    if saved.is_untouched && !stays {
        thing.placement = if saved.is_awake { Placement::Settling } else { Placement::Settled(here) };
    }
    let time = |ago: Real| now - f64::from(ago.get());
    thing.history.poses =
        saved.history.iter().filter(|_| !stays).map(|&(ago, at)| (time(ago), self::pose(at))).collect();
    thing.history.goal = saved.rewinding.clone().filter(|_| !stays).map(|(ago, effect)| (time(ago), effect));
    Ok(())
}

/// Sets a broken thing aside, or removes one that is gone. Call last.
pub fn meet_fate(world: &mut World, node: Handle<Node>, fate: Fate) {
    let (level, graph) = (&mut world.level, &mut world.scene.graph);
    match (
        fate,
        (fate != Fate::Whole && !level.players.is_wizard(node)).then(|| level.things.shift_remove(&node)).flatten(),
    ) {
        (_, None) => {}
        (Fate::Broken(seconds), Some(thing)) => {
            nodes::set_visible(&mut graph[node], true);
            graph[node].set_enabled(false);
            // The oldest are the first to be swept up.
            let place = level.remains.partition_point(|older| older.seconds_left <= seconds.get());
            level.remains.insert(place, Remains { node, thing, seconds_left: seconds.get() });
        }
        (_, Some(_)) => graph.remove_node(node),
    }
}

/// Call once every thing is in its place.
pub fn put_effects_back(
    world: &mut World,
    node: Handle<Node>,
    saved: &SavedThing,
    statuses: Vec<Status>,
) -> GameResult {
    let Some(thing) = world.thing_mut(node) else { return Ok(()) };
    thing.statuses = Statuses::of(statuses);
    let tether = thing.statuses.influence().tether;
    for (rig, effect, push) in &saved.rigs {
        let push = vector(*push).cap_magnitude(TOP_SPEED);
        match rig.parse() {
            Ok(Rig::Pin) => motion::pin(world, node, effect.clone(), push)?,
            Ok(rig) => {
                if let Some(thing) = world.thing_mut(node) {
                    thing.rigging.set(rig, effect.clone(), push);
                }
            }
            Err(_) => {}
        }
    }
    if let Some((tether, [length, span, seconds_strained])) = tether.zip(saved.leash.map(|leash| leash.map(Real::get)))
    {
        let look = leashes::show(world, world.things().centre(node).into())?;
        let leash = Leash { tether, look, length, span, seconds_strained };
        world.thing_mut(node).into_iter().zip([leash]).for_each(|(thing, leash)| thing.leash = Some(leash));
    }
    forces::feel(world, node, Influence { tether, ..Influence::of_numbers(&saved.felt) })?;
    auras::wear_auras(world, node)
}

/// Call after [`put_effects_back`], since pins and effects change how things move.
pub fn put_motion_back(world: &mut World, node: Handle<Node>, saved: &SavedThing) -> GameResult {
    let velocity = vector(saved.velocity).cap_magnitude(TOP_SPEED * 2.0);
    restraint::brake(world, node, saved.seconds_dawdling.get().max(0.0))?;
    if let Some(thing) = world.thing_mut(node) {
        thing.expected_velocity = saved.expected_velocity.map_or(velocity, vector);
        thing.skid_seconds = saved.skid_seconds.get();
    }
    let body: &mut RigidBody = motion::body_mut(world, node)?;
    if body.body_type() == RigidBodyType::Dynamic {
        // About each axis that is free, since a thing that is locked upright may still twirl.
        let locks = [body.is_x_rotation_locked(), body.is_y_rotation_locked(), body.is_z_rotation_locked()];
        let spin = vector(saved.spin).cap_magnitude(FASTEST_SPIN);
        body.set_ang_vel(Vec3::from_fn(|axis, _| if locks[axis] { 0.0 } else { spin[axis] }));
        body.set_lin_vel(velocity);
    }
    Ok(())
}

/// Has a thing that sleeps where it was put be at rest there, as it was before the snapshot.
pub fn note_sleep(world: &mut World, node: Handle<Node>) {
    let (now, here) = (world.session.clock.age(), world.pose(node));
    let Some(thing) = world.thing_mut(node) else { return };
    if thing.history.poses.is_empty() {
        thing.history.poses.push_back((now, here));
    }
    if thing.placement == Placement::Settling {
        thing.placement = Placement::Settled(here);
    }
}

/// Makes a thing come back to a point when it is broken or lost.
pub fn set_home(world: &mut World, node: Handle<Node>, home: Vec3) {
    if let Some(thing) = world.thing_mut(node) {
        thing.home = home.into();
    }
}
