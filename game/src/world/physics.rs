//! The one wrapper for physics queries. The engine's filter flags are unsafe to use, its rays
//! report sensors, and it has no overlap test.

use super::{Effort, World};
use crate::engine::prelude::*;
use fyrox::scene::{
    collider::Collider,
    graph::physics::{Intersection, QueryFilter, RayCastOptions},
};
use parry3d::{
    query::details::intersection_test_cuboid_cuboid,
    shape::{Ball, Cuboid, Shape},
};
use std::cell::RefCell;

/// Where a query met something solid.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    /// None for a wall: anything without `Health`.
    pub thing: Option<Handle<Node>>,
    /// The rigid body, wall or not.
    pub body: Handle<Node>,
    pub point: Vec3,
    /// Out of the surface.
    pub normal: Vec3,
    /// How far the ray or ball had gone.
    pub distance: f32,
}

impl World<'_> {
    /// The first solid along a ray that `counts`, which is asked about a thing or, with none, a wall.
    pub fn ray(
        &self,
        from: Vec3,
        direction: Vec3,
        length: f32,
        counts: impl Fn(Option<Handle<Node>>) -> bool,
    ) -> Option<Touch> {
        let direction = usable(from, direction, length)?;
        self.session.effort.add(Effort::QUERY);
        let mut hits: Vec<Intersection> = Vec::new();
        let options = RayCastOptions {
            ray_origin: from.into(),
            ray_direction: direction,
            max_len: length,
            groups: Default::default(),
            sort_results: true,
        };
        self.scene.graph.physics.cast_ray(options, &mut hits);
        self.session.effort.add(Effort::QUERY * hits.len() as u64);
        hits.into_iter().find_map(|hit| {
            let collider = self.scene.graph.try_get(hit.collider).ok().filter(|collider| !collider.is_sensor())?;
            let thing = self.owner(collider);
            counts(thing).then(|| Touch {
                thing,
                body: collider.parent(),
                point: hit.position.coords,
                normal: hit.normal.try_normalize(1e-6).unwrap_or(-direction),
                distance: hit.toi,
            })
        })
    }

    pub fn wall_along(&self, from: Vec3, direction: Vec3, length: f32) -> Option<Touch> {
        self.ray(from, direction, length, |thing| thing.is_none())
    }

    pub fn wall_between(&self, from: Vec3, to: Vec3) -> Option<Touch> {
        self.wall_along(from, to - from, (to - from).norm())
    }

    /// As [`Self::ray`], for a moving ball.
    pub fn sweep(
        &self,
        radius: f32,
        from: Vec3,
        direction: Vec3,
        length: f32,
        counts: impl Fn(Option<Handle<Node>>) -> bool,
    ) -> Option<Touch> {
        self.cast(&Ball::new(radius.max(1e-3)), Pose::from(from), direction, length, counts)
    }

    /// As [`Self::sweep`], for a ball stretched to three half sides. The engine has no such shape, so a box stands in.
    pub fn sweep_stretched(
        &self,
        half_extents: Vec3,
        from: Pose,
        direction: Vec3,
        length: f32,
        counts: impl Fn(Option<Handle<Node>>) -> bool,
    ) -> Option<Touch> {
        match half_extents.min() == half_extents.max() {
            true => self.sweep(half_extents.x, from.translation.vector, direction, length, counts),
            false => self.cast(&cuboid(half_extents), from, direction, length, counts),
        }
    }

    /// The things that have a collider at a box, and whose own boxes overlap it.
    pub fn things_in_box(&self, at: Pose, half_extents: Vec3) -> Vec<Handle<Node>> {
        let (shape, offered) = (cuboid(half_extents), RefCell::new(Vec::new()));
        // A cast that refuses every collider is offered all that are near, in one pass.
        self.cast(&shape, at, Vec3::y(), 1e-3, |thing| {
            offered.borrow_mut().extend(thing);
            false
        });
        let mut found = offered.into_inner();
        found.sort();
        found.dedup();
        found.retain(|&node| {
            self.session.effort.add(Effort::GLANCE);
            let own = at.inv_mul(&Pose::from_parts(self.centre(node).into(), self.pose(node).rotation));
            let own = parry3d::math::Pose::from_parts(
                <[f32; 3]>::from(own.translation.vector).into(),
                parry3d::math::Rotation::from_array(own.rotation.coords.into()),
            );
            self.thing(node)
                .is_some_and(|thing| intersection_test_cuboid_cuboid(&own, &shape, &cuboid(thing.half_extents())))
        });
        found
    }

    /// The other things within `reach` of a thing's box, and not beyond a wall.
    pub fn neighbours(&self, node: Handle<Node>, reach: f32) -> Vec<Handle<Node>> {
        let half_extents =
            self.thing(node).map(|thing| thing.half_extents()).unwrap_or_default().add_scalar(reach.max(0.0));
        let mut near =
            self.things_in_box(Pose::from_parts(self.centre(node).into(), self.pose(node).rotation), half_extents);
        near.retain(|&other| other != node && self.is_exposed_to(other, self.centre(node)));
        near
    }

    /// Whether some of a thing can be seen from a point, past the walls. One bar of a cage does not hide it.
    pub fn is_exposed_to(&self, node: Handle<Node>, point: Vec3) -> bool {
        let (centre, radius) = (self.centre(node), self.thing(node).map_or(0.0, |thing| thing.half_extents().min()));
        let side = (centre - point).cross(&Vec3::y()).try_normalize(1e-6).unwrap_or_default() * radius * 0.7;
        let spots = [
            centre,
            self.nearest_point(node, point).lerp(&centre, 0.1),
            centre * 1.9 - self.foot(node) * 0.9,
            centre + side,
            centre - side,
        ];
        spots.into_iter().any(|spot| self.wall_between(point, spot).is_none())
    }

    /// Whether a box overlaps nothing that `counts`.
    pub fn is_free(&self, at: Pose, half_extents: Vec3, counts: impl Fn(Option<Handle<Node>>) -> bool) -> bool {
        self.cast(&cuboid(half_extents), at, Vec3::y(), 1e-3, counts).is_none()
    }

    /// The things with some part within `radius` of a point, nearest first. A held book is left
    /// out: only a spell aimed at it by name reaches it.
    pub fn things_within(&self, centre: Vec3, radius: f32) -> Vec<Touch> {
        let mut touches: Vec<_> = self
            .things_around(centre, radius)
            .filter_map(|node| {
                self.thing(node).filter(|thing| !thing.is_held)?;
                let point = self.nearest_point(node, centre);
                let distance = (point - centre).norm();
                (distance <= radius).then(|| {
                    let normal = (centre - self.centre(node)).try_normalize(1e-4).unwrap_or(-Vec3::y());
                    Touch { thing: Some(node), body: node, point, normal, distance }
                })
            })
            .collect();
        touches.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        touches
    }

    fn cast(
        &self,
        shape: &dyn Shape,
        from: Pose,
        direction: Vec3,
        length: f32,
        counts: impl Fn(Option<Handle<Node>>) -> bool,
    ) -> Option<Touch> {
        let direction = usable(from.translation.vector, direction, length)?;
        self.session.effort.add(Effort::QUERY);
        let graph = &self.scene.graph;
        let predicate = |_, collider: &Collider| {
            let is_tested = !collider.is_sensor() && counts(self.owner(collider));
            self.session.effort.add(if is_tested { Effort::CONTACT } else { Effort::GLANCE });
            is_tested
        };
        let filter = QueryFilter { predicate: Some(&predicate), ..QueryFilter::default() };
        let (collider, impact) = graph.physics.cast_shape(graph, shape, &from, &direction, length, true, filter)?;
        let finite_or = |value: Vec3, fallback| if value.norm().is_finite() { value } else { fallback };
        let collider = graph.try_get_of_type::<Collider>(collider).ok()?;
        Some(Touch {
            thing: self.owner(collider),
            body: collider.parent(),
            point: finite_or(impact.witness1.coords, from.translation.vector),
            normal: finite_or(impact.normal1.into_inner(), -direction),
            distance: impact.toi,
        })
    }

    fn owner(&self, collider: &Collider) -> Option<Handle<Node>> {
        Some(collider.parent()).filter(|body| self.session.things.contains_key(body))
    }
}

fn cuboid(half_extents: Vec3) -> Cuboid {
    Cuboid::new(<[f32; 3]>::from(half_extents).into())
}

/// The unit direction of a query, unless it has no length or holds a non-finite number.
fn usable(from: Vec3, direction: Vec3, length: f32) -> Option<Vec3> {
    let is_sound = length > 0.0 && (from.norm() + direction.norm() + length).is_finite();
    direction.try_normalize(1e-9).filter(|_| is_sound)
}
