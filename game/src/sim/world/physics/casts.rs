//! Rays and sweeps. The engine's filter flags are unsafe to use, and its rays report sensors.

use crate::prelude::*;
use crate::sim::world::things::WALL_RAYS;
use crate::sim::world::{things::Things, work::WorkCounter};
use fyrox::scene::collider::{BitMask, InteractionGroups};
use fyrox::scene::{
    collider::Collider,
    graph::physics::{Intersection, QueryFilter, RayCastOptions},
    rigidbody::{RigidBody, RigidBodyType},
};
use parry3d::shape::{Ball, Cuboid, Shape};

/// The first solids that a sweep meets rule out most of the rest, so it seldom tests more than this many.
const MOST_TESTED: u64 = 4;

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

/// The one wrapper for physics queries. It changes nothing.
#[derive(Clone, Copy)]
pub struct Physics<'a> {
    pub(in crate::sim::world) things: Things<'a>,
    /// The lowest and the highest corner of the level.
    pub(in crate::sim::world) bounds: &'a Option<[Vec3; 2]>,
}

impl Physics<'_> {
    /// The first solid along a ray that `counts`, which is asked about a thing or, with none, a wall.
    pub fn ray(
        &self,
        from: Vec3,
        direction: Vec3,
        length: f32,
        counts: impl Fn(Option<Handle<Node>>) -> bool,
    ) -> Option<Touch> {
        self.solids_along(from, direction, length).find(|touch| counts(touch.thing))
    }

    /// Every solid along a ray, nearest first. One that it starts inside is at no distance.
    pub(crate) fn solids_along(&self, from: Vec3, direction: Vec3, length: f32) -> impl Iterator<Item = Touch> + '_ {
        self.cast_ray(from, direction, length, InteractionGroups::default(), Some(self.things.work))
    }

    fn cast_ray(
        &self,
        from: Vec3,
        direction: Vec3,
        length: f32,
        groups: InteractionGroups,
        work: Option<&WorkCounter>,
    ) -> impl Iterator<Item = Touch> + '_ {
        let direction = usable(from, direction, length);
        let mut hits: Vec<Intersection> = Vec::new();
        if let Some(direction) = direction {
            let options = RayCastOptions {
                ray_origin: from.into(),
                ray_direction: direction,
                max_len: length,
                groups,
                sort_results: true,
            };
            self.things.graph.physics.cast_ray(options, &mut hits);
            if let Some(work) = work {
                work.add(WorkCounter::QUERY * (1 + hits.len() as u64));
            }
        }
        hits.into_iter().filter_map(move |hit| {
            let collider = self.things.graph.try_get(hit.collider).ok().filter(|collider| !collider.is_sensor())?;
            Some(Touch {
                thing: self.owner(collider),
                body: collider.parent(),
                point: hit.position.coords,
                normal: hit.normal.try_normalize(1e-6).unwrap_or(-direction?),
                distance: hit.toi,
            })
        })
    }

    pub fn wall_along(&self, from: Vec3, direction: Vec3, length: f32) -> Option<Touch> {
        if let Some(walls) = &self.things.index.walls {
            let to = from + usable(from, direction, length)? * length;
            walls.touching([from.inf(&to), from.sup(&to)]).next()?;
        }
        let groups = InteractionGroups { memberships: BitMask(WALL_RAYS), ..Default::default() };
        self.cast_ray(from, direction, length, groups, Some(self.things.work)).find(|touch| touch.thing.is_none())
    }

    /// A wall that never moves, for something to be drawn on. It counts as no work, so it changes nothing in the game.
    pub fn wall_for_show(&self, from: Vec3, direction: Vec3, length: f32) -> Option<Touch> {
        let groups = InteractionGroups { memberships: BitMask(WALL_RAYS), ..Default::default() };
        let wall = self.cast_ray(from, direction, length, groups, None).find(|touch| touch.thing.is_none())?;
        let body = self.things.graph.try_get_of_type::<RigidBody>(wall.body).ok()?;
        (body.body_type() == RigidBodyType::Static && wall.distance > 0.0).then_some(wall)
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
            false => self.sweep_box(half_extents, from, direction, length, counts),
        }
    }

    /// As [`Self::sweep`], for a box.
    pub(crate) fn sweep_box(
        &self,
        half_extents: Vec3,
        from: Pose,
        direction: Vec3,
        length: f32,
        counts: impl Fn(Option<Handle<Node>>) -> bool,
    ) -> Option<Touch> {
        self.cast(&cuboid(half_extents), from, direction, length, counts)
    }

    pub(super) fn cast(
        &self,
        shape: &dyn Shape,
        from: Pose,
        direction: Vec3,
        length: f32,
        counts: impl Fn(Option<Handle<Node>>) -> bool,
    ) -> Option<Touch> {
        let (start, graph) = (from.translation.vector, self.things.graph);
        let direction = usable(start, direction, length)?;
        let predicate = |_, collider: &Collider| !collider.is_sensor() && counts(self.owner(collider));
        let filter = QueryFilter { predicate: Some(&predicate), ..QueryFilter::default() };
        let found = graph.physics.cast_shape(graph, shape, &from, &direction, length, true, filter);
        // What the engine tests depends on its tree of colliders, which no snapshot keeps. So the work is estimated.
        let end = start + direction * found.as_ref().map_or(length, |(_, impact)| impact.toi);
        let near = self.things.count_along(start, end, shape.compute_local_bounding_sphere().radius) as u64;
        self.things
            .work
            .add(WorkCounter::QUERY + WorkCounter::GLANCE * near + WorkCounter::CONTACT * (1 + near.min(MOST_TESTED)));
        let (collider, impact) = found?;
        let finite_or = |value: Vec3, fallback| if value.norm().is_finite() { value } else { fallback };
        let collider = graph.try_get_of_type::<Collider>(collider).ok()?;
        Some(Touch {
            thing: self.owner(collider),
            body: collider.parent(),
            point: finite_or(impact.witness1.coords, start),
            normal: finite_or(impact.normal1.into_inner(), -direction),
            distance: impact.toi,
        })
    }

    fn owner(&self, collider: &Collider) -> Option<Handle<Node>> {
        Some(collider.parent()).filter(|body| self.things.all.contains_key(body))
    }
}

pub(super) fn cuboid(half_extents: Vec3) -> Cuboid {
    Cuboid::new(<[f32; 3]>::from(half_extents).into())
}

/// The unit direction of a query, unless it has no length or holds a non-finite number.
fn usable(from: Vec3, direction: Vec3, length: f32) -> Option<Vec3> {
    let squared = direction.norm_squared();
    let is_sound = length > 0.0 && (from.norm_squared() + squared + length).is_finite();
    // Most are of length 1 already.
    if (squared - 1.0).abs() < 1e-6 { Some(direction) } else { direction.try_normalize(1e-9) }.filter(|_| is_sound)
}
