//! Sending things through portals: those that fall or fly in, the wizard, and what the wizard carries.

use super::portals;
use crate::nodes::facing;
use crate::prelude::*;
use crate::sim::world::{clock::Clock, context::World, motion, physics::Portal, player::PlayerId, things::Thing};

/// A thing goes through when it is this many metres short, since the wall behind would stop it.
const GAP: f32 = 0.06;
/// Slower than this, in m/s, it is only passing by.
const LEAST_APPROACH: f32 = 0.1;

/// Call each tick, before things feel their knocks.
pub(super) fn send_arrivals(world: &mut World) -> GameResult {
    for (entry, exit) in portals::pairs(world) {
        let things = world.level.things.iter().filter(|(&node, thing)| enters(world, node, thing, &entry));
        let way_out = |node| way_out(world, node, steered_aside(world, node, &entry, &exit), &entry, &exit);
        // One a tick, since the next must not arrive inside it.
        let Some((node, to)) = things.filter_map(|(&node, _)| Some((node, way_out(node)?))).next() else { continue };
        if let Some(id) = world.level.players.with_body(node) {
            send_wizard(world, id, to, &entry, &exit)?;
        } else {
            send(world, node, to, &entry, &exit)?;
        }
        motion::throw(world, node, Vec3::zeros())?;
    }
    Ok(())
}

/// Where to steer a carried thing that is wanted at `goal`, or none if it is more than `reach` from there.
/// The arm reaches through a portal, so the thing goes through when the goal does, and comes back with it.
pub(crate) fn lead(
    world: &mut World,
    eye: Vec3,
    node: Handle<Node>,
    goal: Vec3,
    reach: f32,
) -> Result<Option<Vec3>, GameError> {
    let centre = world.things().centre(node);
    let gap = |point: Vec3| (point - centre).norm();
    let within_reach = |point: Vec3| Some(point).filter(|&point| gap(point) <= reach);
    if let Some((near, far)) = portals::pairs(world).find(|(near, _)| near.entered_by(eye, goal - eye).is_some()) {
        let image = near.image_of(goal, &far);
        if gap(image) < gap(goal) {
            return Ok(within_reach(image));
        }
        return Ok(if hand_through(world, node, &near, &far)? { Some(image) } else { within_reach(goal) });
    }
    let is_left_beyond = |(near, far): &(Portal, Portal)| {
        gap(near.image_of(goal, far)) <= reach
            && near.place_of(eye).0 > 0.0
            && far.place_of(centre).0 > 0.0
            && (gap(goal) > reach || world.physics().wall_between(eye, centre).is_some())
    };
    let Some((near, far)) = portals::pairs(world).find(is_left_beyond) else { return Ok(within_reach(goal)) };
    // Well inside the rim, and far enough in to draw it there briskly.
    let mouth = far.point + far.place_of(centre).1.cap_magnitude(far.radius * 0.8) - far.normal * 0.5;
    Ok(Some(if hand_through(world, node, &far, &near)? { goal } else { mouth }))
}

/// Sends a carried thing through, if some of it is at the mouth. Returns whether it did.
fn hand_through(world: &mut World, node: Handle<Node>, entry: &Portal, exit: &Portal) -> Result<bool, GameError> {
    let things = world.things();
    let passage = things.assembly(node).find_map(|member| {
        let approach = things.velocity(member).dot(&-entry.normal).max(0.0);
        let across = entry.turn_to(exit) * entry.place_of(things.centre(member)).1;
        is_at_mouth(world, member, things.get(member)?, entry, approach).then_some(())?;
        Some((member, way_out(world, member, Some(across.cap_magnitude(exit.radius * 0.8)), entry, exit)?))
    });
    passage.map_or(Ok(false), |(member, to)| send(world, member, to, entry, exit).map(|()| true))
}

/// Whether a wizard carries a thing, or something that it is glued to.
fn is_carried(world: &World, node: Handle<Node>) -> bool {
    world
        .level
        .players
        .iter()
        .filter_map(|player| player.carried)
        .any(|carried| world.things().assembly(carried).any(|own| own == node))
}

/// How far a box with these axes reaches in a direction.
fn reach(thing: &Thing, axes: Rotation, direction: Vec3) -> f32 {
    (axes.inverse() * direction).abs().dot(&thing.half_extents())
}

fn enters(world: &World, node: Handle<Node>, thing: &Thing, entry: &Portal) -> bool {
    let stride = thing.expected_velocity.norm() * world.dt() * 3.0;
    let is_near = (thing.last_seen - entry.point).norm() < entry.radius + thing.half_extents().norm() + stride + GAP;
    if !is_near || !thing.is_loose || thing.is_held || world.things().is_moored(node) || is_carried(world, node) {
        return false;
    }
    let (things, inward) = (world.things(), -entry.normal);
    // One that is pressed against the wall behind has lost the speed that it was given.
    let speed = things.velocity(node).dot(&inward);
    let pressed =
        if speed.abs() < LEAST_APPROACH { thing.expected_velocity.dot(&inward).clamp(0.0, 1.0) } else { speed };
    let approach =
        pressed + world.scene.graph.physics.gravity.dot(&inward) * things.gravity_scale(node) * Clock::TICK_SECONDS;
    approach > LEAST_APPROACH && is_at_mouth(world, node, thing, entry, approach)
}

/// Whether a thing fits a portal, and is about to touch it at a speed of `approach`.
fn is_at_mouth(world: &World, node: Handle<Node>, thing: &Thing, entry: &Portal, approach: f32) -> bool {
    let (height, across) = entry.place_of(world.things().centre(node));
    let gap = height - reach(thing, world.pose(node).rotation, -entry.normal);
    let fits = thing.half_extents().min() <= entry.radius && across.norm() <= entry.radius;
    fits && height > -GAP && gap < GAP + approach * world.dt() * 1.5
}

/// The way that a wizard has made from the middle of a floor's or a ceiling's portal, as an offset across the exit.
/// They keep it for as long as they steer that way, or no loop that is wider than one fall's steering could be left.
fn steered_aside(world: &World, node: Handle<Node>, entry: &Portal, exit: &Portal) -> Option<Vec3> {
    let player = &world.level.players[world.level.players.with_body(node).filter(|_| !entry.is_upright())?];
    let wish = player.heading() * Vec3::new(-player.input.walk().x, 0.0, player.input.walk().y);
    let across = Some(entry.place_of(world.things().centre(node)).1).filter(|across| across.dot(&wish) > 0.0)?;
    // The wizard is not turned over, so between two level portals their way stays the same way.
    Some(if exit.is_upright() { entry.turn_to(exit) * across } else { exit.place_of(exit.point + across).1 })
}

/// Where a thing would come out: `aside` from the middle if there is room, or else as near the middle as there is.
/// With no such offset, an endless fall never drifts.
fn way_out(world: &World, node: Handle<Node>, aside: Option<Vec3>, entry: &Portal, exit: &Portal) -> Option<Pose> {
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
    let comes_too =
        |other| things.assembly(node).any(|own| own == other) || (world.is_wizard(node) && is_carried(world, other));
    aside.into_iter().chain([Vec3::zeros()]).chain(nudges).find_map(|nudge| {
        let (at, physics) = (Pose::from_parts((middle + nudge).into(), rotation), world.physics());
        let origin = at * Pose::from(-thing.centre_offset());
        let is_clear = physics.wall_between(exit.point, middle + nudge).is_none()
            && physics.is_free(at, thing.half_extents() * 0.9, |other| !other.is_some_and(comes_too));
        (is_clear && motion::followers(world, node, origin).is_some()).then_some(origin)
    })
}

fn send(world: &mut World, node: Handle<Node>, to: Pose, entry: &Portal, exit: &Portal) -> GameResult {
    let (turn, mechanics) = (entry.turn_to(exit), &world.level.tuning.mechanics);
    let (speeds, sound) = (*mechanics.portal_speeds, mechanics.passage_sound.clone_inner());
    let (before, spin) = (world.things().velocity(node), turn * world.things().spin(node));
    let mut velocity = turn * before;
    if !exit.is_upright() && steered_aside(world, node, entry, exit).is_some() {
        // A fall that has gone round and round would kill the one who steers out of it.
        let goes_on_falling = exit.normal.dot(&entry.normal) < 0.0;
        let outward = if goes_on_falling { speeds.x } else { velocity.dot(&exit.normal) };
        velocity = exit.place_of(exit.point + before).1 + exit.normal * outward;
    }
    // Out of a floor it needs a hop, or it would drop straight back.
    let shortfall = (speeds.x * exit.normal.y.max(0.3) - velocity.dot(&exit.normal)).max(0.0);
    motion::teleport(world, node, to)?;
    motion::move_as_one(world, node, (velocity + exit.normal * shortfall).cap_magnitude(speeds.y), spin)?;
    world.sounds().play(&sound, exit.point, 1.0);
    Ok(())
}

/// The view turns with them, and what they carry stays where it is in the view.
fn send_wizard(world: &mut World, id: PlayerId, to: Pose, entry: &Portal, exit: &Portal) -> GameResult {
    let player = &world.level.players[id];
    let (body, heading, eye) = (player.body, player.heading(), world.things().centre(player.eye));
    send(world, body, to, entry, exit)?;
    let player = &mut world.level.players[id];
    if exit.is_upright() {
        let ahead = if entry.is_upright() { entry.turn_to(exit) * heading * Vec3::z() } else { exit.normal };
        player.yaw = libm::atan2f(ahead.x, ahead.z);
    }
    let (Some(carried), turn) = (player.carried, player.heading() * heading.inverse()) else { return Ok(()) };
    let (centre, rotation) = (world.things().centre(carried), world.pose(carried).rotation);
    let (offset, image_offset) = (centre - eye, exit.image_of(centre, entry) - eye);
    match image_offset.norm() < offset.norm() {
        true => bring_along(world, id, carried, turn * image_offset, rotation),
        false => bring_along(world, id, carried, turn * offset, turn * rotation),
    }
}

/// Puts a carried thing at an offset from the eye, or just below there. With no room, it stays where it is.
fn bring_along(world: &mut World, id: PlayerId, node: Handle<Node>, offset: Vec3, rotation: Rotation) -> GameResult {
    let (player, Some(thing)) = (&world.level.players[id], world.thing(node)) else { return Ok(()) };
    let (eye, physics) = (world.things().centre(player.eye), world.physics());
    let is_other = |other: Option<_>| other.is_none_or(|other| other != player.body && !is_carried(world, other));
    let place = [0.0, thing.radius()].into_iter().find_map(|drop| {
        let at = Pose::from_parts((eye + offset - Vec3::y() * drop).into(), rotation);
        let origin = at * Pose::from(-thing.centre_offset());
        let has_room = physics.wall_between(eye, at.translation.vector).is_none()
            && physics.is_free(at, thing.half_extents() * 0.9, is_other)
            && motion::followers(world, node, origin).is_some();
        has_room.then_some(origin)
    });
    let (Some(place), velocity) = (place, world.things().velocity(player.body)) else { return Ok(()) };
    motion::teleport(world, node, place)?;
    motion::move_as_one(world, node, velocity, Vec3::zeros())
}
