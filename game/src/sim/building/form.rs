//! The room that a prefab takes up, as boxes. A builder points at those, and things must not overlap by them.

use crate::nodes;
use crate::prelude::*;
use crate::sim::{
    puzzles::{Platform, PresenceSensor, WeightSensor},
    world::{plain_extents, Bounds},
};
use fyrox::core::{algebra::Matrix4, math::aabb::AxisAlignedBoundingBox};
use fyrox::scene::{collider::Collider, graph::Graph, mesh::Mesh, node::NodeTrait};
use parry3d::query::{details::intersection_test_cuboid_cuboid, Ray, RayCast};
use parry3d::shape::Cuboid;

/// Half the side of what has nothing to show, in metres.
const MARK_SIZE: f32 = 0.2;
const FARTHEST: f32 = 200.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Block {
    pub at: Pose,
    pub half: Vec3,
}

fn plain(vector: Vec3) -> parry3d::math::Vector {
    <[f32; 3]>::from(vector).into()
}

impl Block {
    pub fn moved(self, by: Pose) -> Self {
        Self { at: by * self.at, ..self }
    }

    /// A corner's number has a bit for each axis.
    pub fn corners(self) -> [Vec3; 8] {
        let side = |nth: usize| Vec3::from_fn(|axis, _| if (nth >> axis) & 1 == 0 { -1.0 } else { 1.0 });
        std::array::from_fn(|nth| self.at.transform_point(&self.half.component_mul(&side(nth)).into()).coords)
    }

    /// The distance and the normal at which a ray enters it. One that starts inside does not.
    pub fn hit(self, from: Vec3, way: Vec3) -> Option<(f32, Vec3)> {
        let (from, way) =
            (self.at.inverse_transform_point(&from.into()).coords, self.at.inverse_transform_vector(&way));
        let hit = Cuboid::new(plain(self.half)).cast_local_ray_and_get_normal(
            &Ray::new(plain(from), plain(way)),
            FARTHEST,
            true,
        )?;
        (hit.time_of_impact > 0.0).then(|| (hit.time_of_impact, self.at * Vec3::from(hit.normal.to_array())))
    }

    /// Whether it reaches more than `slack` metres into another.
    pub fn sinks_into(self, other: Self, slack: f32) -> bool {
        let apart = self.at.inv_mul(&other.at);
        let apart = parry3d::math::Pose::from_parts(
            plain(apart.translation.vector),
            parry3d::math::Rotation::from_array(apart.rotation.coords.into()),
        );
        let [own, other] =
            [self, other].map(|block| Cuboid::new(plain(block.half.map(|half| half - (slack / 2.0).min(half * 0.9)))));
        intersection_test_cuboid_cuboid(&apart, &own, &other)
    }
}

/// All in its root's own frame.
#[derive(Clone, Debug, Default)]
pub struct Form {
    pub solids: Vec<Block>,
    /// Round all that is solid or seen.
    pub outline: Block,
    pub is_seen: bool,
    /// What it senses in. Of a room, what it holds.
    pub zone: Option<Block>,
    /// Where it travels to.
    pub stop: Option<Vec3>,
}

fn transform_of(graph: &Graph, node: Handle<Node>) -> Matrix4<f32> {
    graph
        .try_get_node(node)
        .map_or(Matrix4::identity(), |own| transform_of(graph, own.parent()) * own.local_transform().matrix())
}

impl Form {
    /// Of an instance that is at the origin, and still has its scripts.
    pub(super) fn of(graph: &Graph, root: Handle<Node>) -> Self {
        let (mut form, mut points) = (Self::default(), Vec::new());
        for (handle, node) in graph.traverse_iter(root) {
            let (at, transform) = (nodes::pose(graph, handle), transform_of(graph, handle));
            let scale = Vec3::from_fn(|axis, _| transform.column(axis).norm());
            let solid = node.cast::<Collider>().and_then(|collider| plain_extents(collider.shape()));
            form.solids.extend(solid.map(|half| Block { at, half: half.component_mul(&scale) }));
            let seen = node.cast::<Mesh>().map(Mesh::local_bounding_box).filter(AxisAlignedBoundingBox::is_valid);
            points.extend(
                seen.iter().flat_map(|own| own.corners()).map(|own| transform.transform_point(&own.into()).coords),
            );
            let zone = (node.try_get_script::<Bounds>().map(|own| *own.half_extents))
                .or(node.try_get_script::<PresenceSensor>().map(|own| *own.half_extents))
                .or(node.try_get_script::<WeightSensor>().map(|own| *own.half_extents));
            form.zone = form.zone.or(zone.map(|half| Block { at, half }));
        }
        let stop = graph[root].try_get_script::<Platform>().and_then(|own| own.stops.first().copied());
        form.stop = stop.map(|stop| nodes::pose(graph, stop).translation.vector);
        form.is_seen = !points.is_empty();
        points.extend(form.solids.iter().flat_map(|solid| solid.corners()));
        points.extend([-MARK_SIZE, MARK_SIZE].map(Vec3::repeat).into_iter().filter(|_| !form.is_seen));
        let all = AxisAlignedBoundingBox::from_points(&points);
        form.outline = Block { at: all.center().into(), half: all.half_extents() };
        form
    }

    /// How far it reaches from its origin along a direction, once it is turned.
    pub fn reach(&self, turn: Rotation, way: Vec3) -> f32 {
        let blocks = if self.solids.is_empty() { std::slice::from_ref(&self.outline) } else { &self.solids };
        blocks.iter().flat_map(|block| block.corners()).map(|corner| (turn * corner).dot(&way)).fold(f32::MIN, f32::max)
    }
}
