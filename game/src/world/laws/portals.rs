//! Opening and closing portals, and sending things through.

use crate::{
    engine::{facing, prelude::*},
    world::{clock::Clock, context::World, motion, physics::Portal, things::Thing},
};

/// A thing goes through when it is this many metres short, since the wall behind would stop it.
const GAP: f32 = 0.06;
/// Slower than this, in m/s, it is only passing by.
const LEAST_APPROACH: f32 = 0.1;
/// The heart of one that leads nowhere.
const SHUT: Color = Color::opaque(60, 60, 66);

/// The last two are a pair. One that is opened on top of another takes its place.
pub(crate) fn open(world: &mut World, mut portal: Portal) -> GameResult {
    let overlaps = |old: &Portal| {
        old.normal.dot(&portal.normal) > 0.7 && (old.point - portal.point).norm() < old.radius.max(portal.radius)
    };
    let portals = &world.session.level.portals;
    let doomed = portals.iter().position(overlaps).or((portals.len() > 1).then_some(0));
    let mut kept: Vec<_> =
        portals.iter().enumerate().filter(|(place, _)| Some(*place) != doomed).map(|(_, old)| *old).collect();
    portal.has_second_colour = kept.first().is_some_and(|other| !other.has_second_colour);
    kept.push(portal);
    replace(world, kept)
}

/// Closes those that reach a point.
pub(crate) fn close_at(world: &mut World, point: Vec3) -> GameResult {
    keep(world, |portal| (portal.point - point).norm() > portal.radius + GAP)
}

fn keep(world: &mut World, stays: impl Fn(&Portal) -> bool) -> GameResult {
    match world.session.level.portals.iter().all(&stays) {
        true => Ok(()),
        false => replace(world, world.session.level.portals.iter().copied().filter(stays).collect()),
    }
}

/// Makes these the level's portals, and gives them their looks.
pub(crate) fn replace(world: &mut World, mut portals: Vec<Portal>) -> GameResult {
    for old in std::mem::take(&mut world.session.level.portals) {
        old.looks.into_iter().for_each(|look| world.sights().release(look));
    }
    let (mechanics, is_pair) = (world.session.level.mechanics.clone(), portals.len() > 1);
    let colour =
        |is_second| *if is_second { &mechanics.second_portal_colour } else { &mechanics.first_portal_colour }.clone();
    for portal in &mut portals {
        let tints = [colour(portal.has_second_colour), if is_pair { colour(!portal.has_second_colour) } else { SHUT }];
        let (at, size) = (Pose::from_parts(portal.point.into(), facing(portal.normal)), Vec3::repeat(portal.radius));
        for ((look, prefab), tint) in
            portal.looks.iter_mut().zip([&mechanics.portal_rim, &mechanics.portal_heart]).zip(tints)
        {
            *look =
                prefab.as_ref().map_or(Ok(Handle::NONE), |prefab| world.sights().show(prefab, Some(tint), at, size))?;
        }
    }
    world.session.level.portals = portals;
    Ok(())
}

/// Call each tick, before things feel their knocks.
pub(super) fn tend(world: &mut World) -> GameResult {
    let dt = world.dt();
    world.session.level.portals.iter_mut().for_each(|portal| portal.seconds_left -= dt);
    keep(world, |portal| portal.seconds_left > 0.0)?;
    let &[one, other] = world.session.level.portals.as_slice() else { return Ok(()) };
    for (entry, exit) in [(one, other), (other, one)] {
        let things = world.session.level.things.iter().filter(|(&node, thing)| enters(world, node, thing, &entry));
        // One a tick, since the next must not arrive inside it.
        let passage = things.filter_map(|(&node, _)| Some((node, way_out(world, node, &entry, &exit)?))).next();
        passage.map_or(Ok(()), |(node, to)| send(world, node, to, &entry, &exit))?;
    }
    Ok(())
}

/// How far a box with these axes reaches in a direction.
fn reach(thing: &Thing, axes: Rotation, direction: Vec3) -> f32 {
    (axes.inverse() * direction).abs().dot(&thing.half_extents())
}

fn enters(world: &World, node: Handle<Node>, thing: &Thing, entry: &Portal) -> bool {
    let stride = thing.expected_velocity.norm() * world.dt() * 3.0;
    let is_near = (thing.last_seen - entry.point).norm() < entry.radius + thing.half_extents().norm() + stride + GAP;
    if !is_near || !thing.is_loose || thing.is_held || world.things().is_anchored(node) {
        return false;
    }
    let (things, inward) = (world.things(), -entry.normal);
    let (height, across) = entry.place_of(things.centre(node));
    // One that is pressed against the wall behind has lost the speed that it was given.
    let speed = things.velocity(node).dot(&inward);
    let pressed =
        if speed.abs() < LEAST_APPROACH { thing.expected_velocity.dot(&inward).clamp(0.0, 1.0) } else { speed };
    let approach =
        pressed + world.scene.graph.physics.gravity.dot(&inward) * things.gravity_scale(node) * Clock::TICK_SECONDS;
    let gap = height - reach(thing, world.pose(node).rotation, inward);
    let fits = thing.half_extents().min() <= entry.radius && across.norm() <= entry.radius;
    fits && height > -GAP && approach > LEAST_APPROACH && gap < GAP + approach * world.dt() * 1.5
}

/// Where a thing would come out: in the middle, so that an endless fall never drifts, or as near that as there is room.
fn way_out(world: &World, node: Handle<Node>, entry: &Portal, exit: &Portal) -> Option<Pose> {
    let (things, thing) = (world.things(), world.thing(node)?);
    let turn = if thing.turns_freely { entry.turn_to(exit) } else { Rotation::identity() };
    let rotation = turn * world.pose(node).rotation;
    let trails = |member| {
        let behind = (turn * (things.centre(node) - things.centre(member))).dot(&exit.normal);
        Some(behind + reach(things.get(member)?, turn * world.pose(member).rotation, exit.normal))
    };
    let middle = exit.point + exit.normal * (things.assembly(node).filter_map(trails).fold(0.0, f32::max) + GAP);
    let [up, side] = [Vec3::y(), Vec3::x()].map(|axis| facing(exit.normal) * axis * thing.radius());
    let nudges = [0.5, 1.0].into_iter().flat_map(|share| [up, -up, side, -side].map(|nudge| nudge * share));
    std::iter::once(Vec3::zeros()).chain(nudges).find_map(|nudge| {
        let (at, physics) = (Pose::from_parts((middle + nudge).into(), rotation), world.physics());
        let is_other = |other: Option<_>| other.is_none_or(|other| things.assembly(node).all(|own| own != other));
        let origin = at * Pose::from(-thing.centre_offset());
        let is_clear = physics.wall_between(exit.point, middle + nudge).is_none()
            && physics.is_free(at, thing.half_extents() * 0.9, is_other);
        (is_clear && motion::followers(world, node, origin).is_some()).then_some(origin)
    })
}

fn send(world: &mut World, node: Handle<Node>, to: Pose, entry: &Portal, exit: &Portal) -> GameResult {
    let (turn, mechanics) = (entry.turn_to(exit), &world.session.level.mechanics);
    let (speeds, sound) = (*mechanics.portal_speeds, mechanics.passage_sound.clone_inner());
    let (velocity, spin) = (turn * world.things().velocity(node), turn * world.things().spin(node));
    // Out of a floor it needs a hop, or it would drop straight back.
    let shortfall = (speeds.x * exit.normal.y.max(0.3) - velocity.dot(&exit.normal)).max(0.0);
    motion::teleport(world, node, to)?;
    motion::move_as_one(world, node, (velocity + exit.normal * shortfall).cap_magnitude(speeds.y), spin)?;
    motion::throw(world, node, Vec3::zeros())?;
    let (player, is_upright) = (&mut world.session.level.player, |portal: &Portal| portal.normal.y.abs() < 0.7);
    if node == player.body && is_upright(exit) {
        let ahead = if is_upright(entry) { turn * player.heading() * Vec3::z() } else { exit.normal };
        player.yaw = ahead.x.atan2(ahead.z);
    }
    world.sounds().play(&sound, exit.point, 1.0);
    Ok(())
}
