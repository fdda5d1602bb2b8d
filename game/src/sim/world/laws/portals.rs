//! Opening and closing portals, and keeping them on their surfaces.

use crate::prelude::*;
use crate::sim::world::{
    context::World,
    physics::{Portal, PortalSurface, Touch},
};

/// How far past its rim a portal can be closed from, and how far behind it its surface can be, in metres.
const MARGIN: f32 = 0.06;
const BACKING: f32 = 0.15;
/// The heart of one that leads nowhere.
const SHUT: Color = Color::opaque(60, 60, 66);

/// The last two are a pair. One that is opened on top of another takes its place.
pub(crate) fn open(world: &mut World, mut portal: Portal) -> GameResult {
    let overlaps = |old: &Portal| {
        old.normal.dot(&portal.normal) > 0.7 && (old.point - portal.point).norm() < old.radius.max(portal.radius)
    };
    let portals = &world.level.portals;
    let doomed = portals.iter().position(overlaps).or((portals.len() > 1).then_some(0));
    let mut kept: Vec<_> =
        portals.iter().enumerate().filter(|(place, _)| Some(*place) != doomed).map(|(_, old)| *old).collect();
    portal.has_second_colour = kept.first().is_some_and(|other| !other.has_second_colour);
    portal.surface = surface_of(world, &portal);
    kept.push(portal);
    replace(world, kept)
}

/// Closes those that reach a point.
pub(crate) fn close_at(world: &mut World, point: Vec3) -> GameResult {
    keep(world, |portal| (portal.point - point).norm() > portal.radius + MARGIN)
}

fn keep(world: &mut World, stays: impl Fn(&Portal) -> bool) -> GameResult {
    match world.level.portals.iter().all(&stays) {
        true => Ok(()),
        false => replace(world, world.level.portals.iter().copied().filter(stays).collect()),
    }
}

pub(super) fn colour(world: &World, is_second: bool) -> Color {
    let mechanics = &world.level.tuning.mechanics;
    **if is_second { &mechanics.second_portal_colour } else { &mechanics.first_portal_colour }
}

/// Makes these the level's portals, and gives them their looks.
pub(crate) fn replace(world: &mut World, mut portals: Vec<Portal>) -> GameResult {
    for old in std::mem::take(&mut world.level.portals) {
        old.looks.into_iter().for_each(|look| world.sights().release(look));
    }
    let (mechanics, is_pair) = (world.level.tuning.mechanics.clone(), portals.len() > 1);
    for portal in &mut portals {
        let [own, others] = [portal.has_second_colour, !portal.has_second_colour].map(|which| colour(world, which));
        let tints = [own, if is_pair { others } else { SHUT }];
        let (at, size) = (portal.pose(), Vec3::repeat(portal.radius));
        for ((look, prefab), tint) in
            portal.looks.iter_mut().zip([&mechanics.portal_rim, &mechanics.portal_heart]).zip(tints)
        {
            *look =
                prefab.as_ref().map_or(Ok(Handle::NONE), |prefab| world.sights().show(prefab, Some(tint), at, size))?;
        }
    }
    world.level.portals = portals;
    Ok(())
}

/// Each way through the pair, as an entry and an exit. There is none while only one is open.
pub(crate) fn pairs(world: &World) -> impl Iterator<Item = (Portal, Portal)> {
    let pair = <[Portal; 2]>::try_from(world.level.portals.as_slice()).ok();
    pair.into_iter().flat_map(|[one, other]| [(one, other), (other, one)])
}

/// The portals as the next tick will find them, where their surfaces are by now.
pub(crate) fn current<'a>(world: &'a World) -> impl Iterator<Item = Portal> + 'a {
    world.level.portals.iter().filter_map(|&portal| on_its_surface(world, portal))
}

/// Call each tick.
pub(super) fn tend(world: &mut World) -> GameResult {
    let dt = world.dt();
    for place in 0..world.level.portals.len() {
        let before = world.level.portals[place];
        let mut portal = on_its_surface(world, before).unwrap_or(Portal { seconds_left: 0.0, ..before });
        portal.seconds_left -= dt;
        if (portal.point, portal.normal) != (before.point, before.normal) {
            for look in portal.looks {
                world.sights().move_look(look, portal.pose(), Vec3::repeat(portal.radius));
            }
        }
        world.level.portals[place] = portal;
    }
    keep(world, |portal| portal.seconds_left > 0.0)
}

/// A wall, a door, or a thing that is fixed or pinned. A loose thing leaves a portal in the air.
fn can_bear(world: &World, body: Handle<Node>) -> bool {
    let is_there = |node: &Node| node.is_enabled() && node.is_globally_enabled();
    !world.is_wizard(body)
        && world.scene.graph.try_get_node(body).is_ok_and(is_there)
        && world.thing(body).is_none_or(|thing| !thing.is_loose || world.things().is_anchored(body))
}

fn size_of_body(world: &World, body: Handle<Node>) -> f32 {
    world.thing(body).map_or(1.0, |thing| thing.size)
}

fn surface_of(world: &World, portal: &Portal) -> PortalSurface {
    let (physics, Portal { point, normal, .. }) = (world.physics(), *portal);
    let behind = physics.solids_along(point, -normal, BACKING).filter(|touch| can_bear(world, touch.body));
    // One on a floor may be inside what stands there.
    behind.min_by_key(|touch| touch.distance <= 0.0).map_or(PortalSurface::Air, |Touch { body, .. }| {
        PortalSurface::Body { body, pose: world.pose(body), size: size_of_body(world, body), point, normal }
    })
}

/// None if its surface is gone, has come loose or changed size, or has taken it into a wall.
fn on_its_surface(world: &World, mut portal: Portal) -> Option<Portal> {
    if matches!(portal.surface, PortalSurface::Unknown) {
        portal.surface = surface_of(world, &portal);
    }
    let PortalSurface::Body { body, pose, size, point, normal } = portal.surface else { return Some(portal) };
    if !can_bear(world, body) || size_of_body(world, body) != size {
        return None;
    }
    let now = world.pose(body);
    let shift = if now == pose { Pose::identity() } else { now * pose.inverse() };
    let moved = Portal { point: shift.transform_point(&point.into()).coords, normal: shift * normal, ..portal };
    let (physics, step) = (world.physics(), moved.point - portal.point);
    let is_other_wall = |touch: Touch| touch.thing.is_none() && touch.body != body;
    let is_buried = physics.solids_along(portal.point, step, step.norm()).any(is_other_wall);
    (!is_buried).then_some(moved)
}
