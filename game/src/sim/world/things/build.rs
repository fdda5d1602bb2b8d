//! A body's measurements. The engine's colliders ignore scale, so looks, shapes and mass are each resized here.

use crate::prelude::*;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::scene::{
    collider::{Collider, ColliderShape},
    graph::Graph,
    rigidbody::RigidBody,
};

struct Child {
    node: Handle<Node>,
    position: Vec3,
    scale: Vec3,
    shape: Option<ColliderShape>,
}

/// A body as it is at normal size.
pub struct Build {
    children: Vec<Child>,
    pub mass: f32,
    pub centre: Vec3,
    pub half_extents: Vec3,
}

impl Build {
    /// Also moves a designer's scale from the body to its children, where physics will honour it.
    pub fn measure(graph: &mut Graph, node: Handle<Node>) -> Result<Self, GameError> {
        let body = graph.try_get_mut_of_type::<RigidBody>(node)?;
        let scale = body.local_transform().scale().abs();
        body.local_transform_mut().set_scale(Vec3::repeat(1.0));
        let mass = body.mass() * scale.product();

        let mut bounds = AxisAlignedBoundingBox::default();
        let mut children = Vec::new();
        for child in graph[node].children().iter().map(|&child| &graph[child]) {
            let transform = child.local_transform();
            let position = transform.position().component_mul(&scale);
            let own_scale = upright_extents(transform.rotation().inverse(), scale);
            let own_scale = if scale.min() == scale.max() { scale } else { own_scale };
            let shape = child.cast::<Collider>().map(|collider| scaled(collider.shape(), own_scale));
            if let Some(shape) = &shape {
                let reach = upright_extents(
                    **transform.rotation(),
                    hull_extents(child, graph)
                        .map_or_else(|| half_extents(shape, graph, node), |half| half.component_mul(&own_scale)),
                );
                bounds.add_point(position - reach);
                bounds.add_point(position + reach);
            }
            children.push(Child {
                node: child.handle(),
                position,
                scale: transform.scale().component_mul(&own_scale),
                shape,
            });
        }
        if !bounds.is_valid() {
            return Err(GameError::str("the body needs a collider as its direct child"));
        }
        // The wizard's capsule floats above their feet, which are at the origin.
        bounds.min.y = bounds.min.y.min(0.0);
        let build = Self { children, mass, centre: bounds.center(), half_extents: bounds.half_extents() };
        if scale != Vec3::repeat(1.0) {
            build.apply(graph, node, 1.0)?;
        }
        Ok(build)
    }

    pub fn apply(&self, graph: &mut Graph, node: Handle<Node>, size: f32) -> GameResult {
        for child in &self.children {
            let node = graph.try_get_node_mut(child.node)?;
            node.local_transform_mut().set_position(child.position * size).set_scale(child.scale * size);
            if let (Some(collider), Some(shape)) = (node.cast_mut::<Collider>(), &child.shape) {
                collider.set_shape(scaled(shape, Vec3::repeat(size)));
            }
        }
        let body = graph.try_get_mut_of_type::<RigidBody>(node)?;
        body.set_mass(self.mass * size.powi(3));
        body.wake_up();
        Ok(())
    }
}

/// A shape made from a mesh is rebuilt from that mesh, which is scaled as a child in its own right.
fn scaled(shape: &ColliderShape, by: Vec3) -> ColliderShape {
    let across = by.x.max(by.z);
    match shape {
        ColliderShape::Ball(ball) => ColliderShape::ball(ball.radius * by.max()),
        ColliderShape::Cylinder(tube) => ColliderShape::cylinder(tube.half_height * by.y, tube.radius * across),
        ColliderShape::Cone(cone) => ColliderShape::cone(cone.half_height * by.y, cone.radius * across),
        ColliderShape::Capsule(capsule) => ColliderShape::capsule(
            capsule.begin.component_mul(&by),
            capsule.end.component_mul(&by),
            capsule.radius * across,
        ),
        ColliderShape::Cuboid(cuboid) => {
            let half = cuboid.half_extents.component_mul(&by);
            ColliderShape::cuboid(half.x, half.y, half.z)
        }
        other => other.clone(),
    }
}

/// A hull is a mesh of its own, below its collider and centred on it.
fn hull_extents(collider: &Node, graph: &Graph) -> Option<Vec3> {
    let ColliderShape::Trimesh(shape) = collider.cast::<Collider>()?.shape() else { return None };
    let hull = graph.try_get_node(shape.sources.first()?.0).ok().filter(|hull| hull.parent() == collider.handle())?;
    Some(hull.local_bounding_box()).filter(AxisAlignedBoundingBox::is_valid).map(|bounds| bounds.half_extents())
}

fn half_extents(shape: &ColliderShape, graph: &Graph, body: Handle<Node>) -> Vec3 {
    let of_meshes = || graph.aabb_of_descendants(body, |_, node| node.is_mesh()).map(|bounds| bounds.half_extents());
    plain_extents(shape).or_else(of_meshes).unwrap_or_default()
}

/// Half the sides of the box around a shape that is not made from a mesh.
pub(crate) fn plain_extents(shape: &ColliderShape) -> Option<Vec3> {
    Some(match shape {
        ColliderShape::Ball(ball) => Vec3::repeat(ball.radius),
        ColliderShape::Cylinder(tube) => Vec3::new(tube.radius, tube.half_height, tube.radius),
        ColliderShape::Cone(cone) => Vec3::new(cone.radius, cone.half_height, cone.radius),
        ColliderShape::Capsule(capsule) => capsule.begin.abs().sup(&capsule.end.abs()).add_scalar(capsule.radius),
        ColliderShape::Cuboid(cuboid) => cuboid.half_extents,
        _ => return None,
    })
}

/// Half the sides of the upright box around a turned one.
pub(in crate::sim::world) fn upright_extents(rotation: Rotation, half_extents: Vec3) -> Vec3 {
    rotation.to_rotation_matrix().matrix().abs() * half_extents
}
