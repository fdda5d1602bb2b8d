//! Checks of bodies, with their colliders and clips.

use super::Inspection;
use crate::nodes::pose;
use crate::prelude::*;
use crate::sim::{
    puzzles::{is_mover, Clip},
    wizard::Wizard,
    world::{Health, OwnMaterial},
};
use fyrox::scene::{
    collider::{Collider, ColliderShape},
    rigidbody::RigidBody,
};

/// The heights above the feet at which the wizard must be in the clear, in metres.
const BODY_HEIGHTS: [f32; 3] = [0.45, 1.0, 1.6];

impl Inspection<'_> {
    pub(super) fn check_bodies(&mut self) {
        let graph = self.graph;
        let colliders_of =
            |body: Handle<Node>| graph[body].children().iter().filter_map(|&child| graph[child].cast::<Collider>());
        for (node, health) in self.with_script::<Health>() {
            if let Err(problem) = OwnMaterial::of(health) {
                self.report(node, problem);
            }
            if graph[node].cast::<RigidBody>().is_none() {
                self.report(node, "Health must be on a rigid body; use Make prop");
            } else if colliders_of(node).next().is_none() {
                self.report(node, "the prop has no collider; add one as its direct child");
            }
        }
        for body in self.nodes.clone().into_iter().filter(|&node| graph[node].cast::<RigidBody>().is_some()) {
            // The game fits a prop's or a mover's colliders to its own scale, but not to its parent's.
            let is_fitted = graph[body].has_script::<Health>() || is_mover(&graph[body]);
            let scaled = if is_fitted { graph[body].parent() } else { body };
            let is_scaled = |node| (graph.global_scale(node) - Vec3::repeat(1.0)).norm() > 0.01;
            let ignores_scale = |collider: &Collider| contains(collider.shape(), Vec3::zeros()).is_some();
            if scaled.is_some() && is_scaled(scaled) && colliders_of(body).any(ignores_scale) {
                self.report(
                    body,
                    "it is scaled, but colliders ignore scale; scale its model and resize its collider instead",
                );
            }
        }
        for (node, clip) in self.with_script::<Clip>() {
            clip.find(graph, node).err().into_iter().for_each(|problem| self.report(node, problem));
        }
        for (wizard, _) in self.with_script::<Wizard>() {
            let is_in_the_way = |&&node: &&Handle<Node>| {
                let collider = graph[node]
                    .cast::<Collider>()
                    .filter(|collider| !collider.is_sensor() && collider.parent() != wizard);
                let inside = |height: f32| {
                    pose(graph, node)
                        .inverse_transform_point(&(pose(graph, wizard).translation.vector + Vec3::y() * height).into())
                        .coords
                };
                collider.is_some_and(|collider| {
                    BODY_HEIGHTS.into_iter().any(|height| contains(collider.shape(), inside(height)) == Some(true))
                })
            };
            if let Some(&wall) = self.nodes.iter().find(is_in_the_way) {
                self.report(wizard, format!("the start point is inside {:?}", graph[graph[wall].parent()].name()));
            }
        }
    }
}

/// None for a shape that is made from a mesh.
fn contains(shape: &ColliderShape, point: Vec3) -> Option<bool> {
    match shape {
        ColliderShape::Ball(ball) => Some(point.norm() < ball.radius),
        ColliderShape::Cuboid(cuboid) => Some(point.abs() < cuboid.half_extents),
        ColliderShape::Cylinder(tube) => Some(point.y.abs() < tube.half_height && point.xz().norm() < tube.radius),
        ColliderShape::Cone(cone) => Some(
            point.y.abs() < cone.half_height
                && point.xz().norm() < cone.radius * (0.5 - point.y / cone.half_height / 2.0),
        ),
        ColliderShape::Capsule(capsule) => {
            let axis = capsule.end - capsule.begin;
            let along = ((point - capsule.begin).dot(&axis) / axis.norm_squared().max(1e-9)).clamp(0.0, 1.0);
            Some((point - capsule.begin - axis * along).norm() < capsule.radius)
        }
        _ => None,
    }
}
