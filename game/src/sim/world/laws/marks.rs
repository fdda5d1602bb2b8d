//! Finding the walls and floors on which marks and contact shadows lie. None of it changes the game.

use crate::nodes::facing;
use crate::prelude::*;
use crate::sim::world::{context::World, Touch};

/// How far a wall may be from flat under a mark, in metres.
const UNEVENNESS: f32 = 0.12;
/// A thing has a shadow within this many metres of the eye, and of the floor.
const SHADOWS_SEEN: f32 = 16.0;
const HIGHEST: f32 = 2.5;
/// In one frame, so that a heap in the air costs little.
const MOST_SHADOWS_FOUND: usize = 256;

/// The largest of a few radii at which a mark does not hang over an edge.
fn fit(world: &World, at: Pose, radius: f32) -> Option<f32> {
    let normal = at.rotation * Vec3::z();
    let is_backed = |offset: Vec3| {
        let from = (at * Pose::from(offset)).translation.vector + normal * UNEVENNESS;
        world.physics().wall_for_show(from, -normal, UNEVENNESS * 2.0).is_some()
    };
    let rim = [Vec3::x(), -Vec3::x(), Vec3::y(), -Vec3::y()];
    [radius, radius / 2.0, radius / 4.0].into_iter().find(|&radius| rim.iter().all(|way| is_backed(way * radius * 0.6)))
}

/// Marks the walls and the floor within a radius of a point, or only the one that `normal` points out of.
pub(crate) fn leave(world: &mut World, prefab: Option<&ModelResource>, point: Vec3, normal: Vec3, radius: f32) {
    let Some(prefab) = prefab.filter(|prefab| world.level.looks.decals.has_room(prefab, point)) else { return };
    let around = [-Vec3::y(), Vec3::y(), Vec3::x(), -Vec3::x(), Vec3::z(), -Vec3::z()];
    let ways = normal.try_normalize(1e-3).map_or(around.to_vec(), |normal| vec![-normal]);
    for way in ways {
        let Some(wall) = world.physics().wall_for_show(point, way, radius) else { continue };
        let roll = Rotation::from_axis_angle(&Vec3::z_axis(), wall.point.sum() * 37.0);
        let at = Pose::from_parts(wall.point.into(), facing(wall.normal) * roll);
        if let Some(radius) = fit(world, at, (radius.powi(2) - wall.distance.powi(2)).max(0.0).sqrt()) {
            world.level.looks.decals.mark(prefab, at, radius);
        }
    }
}

/// Call before each frame.
pub(crate) fn find_shadows(world: &mut World) {
    let mut old = std::mem::take(&mut world.level.looks.decals.shadows);
    let (things, mut found) = (world.things(), 0);
    let eye = things.centre(world.player().eye);
    let shadow_of = |node: Handle<Node>, centre: Vec3, radius: f32| {
        let floor: Touch = world.physics().wall_for_show(centre, -Vec3::y(), radius + HIGHEST)?;
        let reach = |way: Vec3| (things.nearest_point(node, centre + way * 100.0) - centre).dot(&way).abs();
        let gap = (floor.distance - reach(-Vec3::y())).max(0.0);
        let size = (reach(Vec3::x()) * reach(Vec3::z())).sqrt() + gap * 0.1;
        Some((Pose::from_parts(floor.point.into(), facing(floor.normal)), size, (gap / HIGHEST).sqrt()))
    };
    let loose = things.iter().filter(|&(node, thing)| thing.is_loose && !thing.is_held && !world.is_wizard(node));
    let shown = loose.filter(|&(node, _)| {
        world.scene.graph.try_get_node(node).is_ok_and(|body| body.global_visibility() && body.is_globally_enabled())
    });
    let near = shown.map(|(node, thing)| (node, (things.centre(node), thing.radius())));
    let shadows = near.filter(|(_, (centre, _))| (centre - eye).norm() < SHADOWS_SEEN).filter_map(|(node, bulk)| {
        if let Some(known) = old.remove(&node).filter(|known| known.0 == bulk) {
            return Some((node, known));
        }
        found += 1;
        (found <= MOST_SHADOWS_FOUND).then(|| (node, (bulk, shadow_of(node, bulk.0, bulk.1))))
    });
    world.level.looks.decals.shadows = shadows.collect();
}
