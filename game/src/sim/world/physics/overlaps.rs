//! What is in a space, and whether there is room in it. The engine has no overlap test.

use super::casts::{cuboid, Physics, Touch};
use crate::nodes;
use crate::prelude::*;
use parry3d::query::details::intersection_test_cuboid_cuboid;
use std::cell::RefCell;

/// A spot with no floor this near below it is outside the level.
const DEEPEST_DROP: f32 = 12.0;

impl Physics<'_> {
    /// The things that have a collider at a box, and whose own boxes overlap it.
    pub fn things_in_box(&self, at: Pose, half_extents: Vec3) -> Vec<Handle<Node>> {
        let (shape, offered) = (cuboid(half_extents), RefCell::new(Vec::new()));
        // A cast that refuses every collider is offered all that are near, in one pass.
        self.cast(&shape, at, Vec3::y(), 1e-3, |thing| {
            offered.borrow_mut().extend(thing);
            false
        });
        let mut found = offered.into_inner();
        found.sort_by_cached_key(|node| self.things.all.get_index_of(node));
        found.dedup();
        found.retain(|&node| {
            let own = at.inv_mul(&Pose::from_parts(
                self.things.centre(node).into(),
                nodes::pose(self.things.graph, node).rotation,
            ));
            let own = parry3d::math::Pose::from_parts(
                <[f32; 3]>::from(own.translation.vector).into(),
                parry3d::math::Rotation::from_array(own.rotation.coords.into()),
            );
            self.things
                .get(node)
                .is_some_and(|thing| intersection_test_cuboid_cuboid(&own, &shape, &cuboid(thing.half_extents())))
        });
        found
    }

    /// The other things within `reach` of a thing's box, and not beyond a wall.
    pub fn neighbours(&self, node: Handle<Node>, reach: f32) -> Vec<Handle<Node>> {
        let half_extents =
            self.things.get(node).map(|thing| thing.half_extents()).unwrap_or_default().add_scalar(reach.max(0.0));
        let mut near = self.things_in_box(
            Pose::from_parts(self.things.centre(node).into(), nodes::pose(self.things.graph, node).rotation),
            half_extents,
        );
        near.retain(|&other| other != node && self.is_exposed_to(other, self.things.centre(node)));
        near
    }

    /// Whether some of a thing can be seen from a point, past the walls. One bar of a cage does not hide it.
    pub fn is_exposed_to(&self, node: Handle<Node>, point: Vec3) -> bool {
        let (centre, radius) =
            (self.things.centre(node), self.things.get(node).map_or(0.0, |thing| thing.half_extents().min()));
        let is_seen = |spot| self.wall_between(point, spot).is_none();
        let others = || {
            let side = (centre - point).cross(&Vec3::y()).try_normalize(1e-6).unwrap_or_default() * radius * 0.7;
            let (nearest, foot) = (self.things.nearest_point(node, point), self.things.foot(node));
            [nearest.lerp(&centre, 0.1), centre * 1.9 - foot * 0.9, centre + side, centre - side]
        };
        is_seen(centre) || others().into_iter().any(is_seen)
    }

    /// Whether a box overlaps nothing that `counts`.
    pub fn is_free(&self, at: Pose, half_extents: Vec3, counts: impl Fn(Option<Handle<Node>>) -> bool) -> bool {
        self.obstacle(at, half_extents, counts).is_none()
    }

    fn obstacle(&self, at: Pose, half_extents: Vec3, counts: impl Fn(Option<Handle<Node>>) -> bool) -> Option<Touch> {
        self.cast(&cuboid(half_extents), at, Vec3::y(), 1e-3, counts)
    }

    /// The things with some part within `radius` of a point, nearest first. A held book is left
    /// out: only a spell aimed at it by name reaches it.
    pub fn things_within(&self, centre: Vec3, radius: f32) -> Vec<Touch> {
        let mut touches: Vec<_> = self
            .things
            .around(centre, radius)
            .filter_map(|node| {
                self.things.get(node).filter(|thing| !thing.is_held)?;
                let (middle, point) = self.things.centre_and_nearest_point(node, centre);
                let distance = (point - centre).norm();
                (distance <= radius).then(|| {
                    let normal = (centre - middle).try_normalize(1e-4).unwrap_or(-Vec3::y());
                    Touch { thing: Some(node), body: node, point, normal, distance }
                })
            })
            .collect();
        touches.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        touches
    }

    /// Those of some spots where a thing, upright with its middle there, would touch nothing but `ignored`, and be over a floor.
    pub fn fitting<'a>(
        &'a self,
        node: Handle<Node>,
        ignored: Handle<Node>,
        spots: impl IntoIterator<Item = Vec3> + 'a,
    ) -> impl Iterator<Item = Vec3> + 'a {
        let half_extents = self.things.get(node).map(|thing| thing.half_extents());
        // A point that blocked one spot blocks its neighbours too, which spares a long search most of its casts.
        let mut solid = Vec::<Vec3>::new();
        spots.into_iter().filter(move |&middle| {
            let Some(half_extents) = half_extents else { return false };
            let is_in_bounds = self.bounds.is_none_or(|[low, high]| middle.sup(&low).inf(&high) == middle);
            if !is_in_bounds || solid.iter().any(|point| (point - middle).abs() < half_extents * 0.99) {
                return false;
            }
            let obstacle =
                self.obstacle(middle.into(), half_extents, |other| other != Some(node) && other != Some(ignored));
            solid.extend(obstacle.map(|touch| touch.point));
            obstacle.is_none() && self.wall_along(middle, -Vec3::y(), DEEPEST_DROP + half_extents.y).is_some()
        })
    }

    /// Whether the gaps between the walls around a thing could hold it `factor` times larger.
    pub(crate) fn has_room(&self, node: Handle<Node>, factor: f32) -> bool {
        let Some(thing) = self.things.get(node) else {
            return false;
        };
        let (centre, rotation) = (self.things.centre(node), nodes::pose(self.things.graph, node).rotation);
        let sides = thing.half_extents() * 2.0 * factor;
        (0..3).all(|axis| {
            let direction = rotation * Vec3::ith(axis, 1.0);
            let gap =
                |direction| self.wall_along(centre, direction, sides[axis]).map_or(sides[axis], |wall| wall.distance);
            gap(direction) + gap(-direction) >= sides[axis]
        })
    }
}
