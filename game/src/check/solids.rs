//! Checks that what shows is solid, and that what is solid shows.

use super::Inspection;
use crate::levels::Shipped;
use crate::nodes::pose;
use crate::prelude::*;
use crate::sim::{
    wizard::Wizard,
    world::{Health, Look},
};
use fyrox::asset::manager::ResourceManager;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::scene::{
    collider::{Collider, ColliderShape},
    graph::Graph,
    mesh::Mesh,
    rigidbody::RigidBody,
};

/// In a node's Tag, it says that it and all below it are meant to be walked through.
const SCENERY: &str = "scenery";
/// A model that is larger than this both ways, in metres, would be taken for a wall or a floor.
const WALL_SIDE: f32 = 1.0;
/// A prop's collider may be this many times smaller or larger than its model.
const MOST_MISFIT: f32 = 3.0;

/// The sides of the box around the meshes that show below a node, longest first.
fn sides(graph: &Graph, top: Handle<Node>) -> Option<[f32; 3]> {
    fn gather(
        graph: &Graph,
        node: Handle<Node>,
        above: fyrox::core::algebra::Matrix4<f32>,
        bounds: &mut AxisAlignedBoundingBox,
    ) {
        let own = above * graph[node].local_transform().matrix();
        if graph[node].is_mesh() && graph[node].local_bounding_box().is_valid() {
            bounds.add_box(graph[node].local_bounding_box().transform(&own));
        }
        graph[node]
            .children()
            .iter()
            .filter(|&&child| graph[child].visibility())
            .for_each(|&child| gather(graph, child, own, bounds));
    }
    let mut bounds = AxisAlignedBoundingBox::default();
    let upright =
        graph[top].local_transform().matrix().try_inverse()?.append_nonuniform_scaling(&graph.global_scale(top));
    gather(graph, top, upright, &mut bounds);
    let mut sides: [f32; 3] = (bounds.max - bounds.min).into();
    sides.sort_by(|one, other| other.total_cmp(one));
    bounds.is_valid().then_some(sides)
}

/// None for a shape that is made from a mesh, and so fits it.
fn reach(shape: &ColliderShape) -> Option<Vec3> {
    match shape {
        ColliderShape::Ball(ball) => Some(Vec3::repeat(ball.radius)),
        ColliderShape::Cuboid(cuboid) => Some(cuboid.half_extents),
        ColliderShape::Cylinder(tube) => Some(Vec3::new(tube.radius, tube.half_height, tube.radius)),
        ColliderShape::Cone(cone) => Some(Vec3::new(cone.radius, cone.half_height, cone.radius)),
        ColliderShape::Capsule(capsule) => Some(capsule.begin.abs().sup(&capsule.end.abs()).add_scalar(capsule.radius)),
        _ => None,
    }
}

impl Inspection<'_> {
    pub(super) fn check_solids(&mut self, is_level: bool, resources: &ResourceManager) {
        let (graph, shipped) = (self.graph, Shipped::read().ok());
        let lineage = |node| {
            std::iter::successors(Some(node), |&node: &Handle<Node>| {
                Some(graph[node].parent()).filter(|above| above.is_some())
            })
        };
        let is_body = |node: Handle<Node>| graph[node].cast::<RigidBody>().is_some();
        let is_scenery = |node| {
            lineage(node).any(|above| {
                graph[above].tag().trim().eq_ignore_ascii_case(SCENERY) || graph[above].has_script::<Look>()
            })
        };
        // The game's prefabs of rugs, banners and skies are known to be scenery.
        let is_games = |node: Handle<Node>| {
            graph[node].resource().is_some_and(|file| {
                let is_prefab =
                    resources.resource_path(&file).is_some_and(|path| path.extension() == Some("rgs".as_ref()));
                is_prefab && shipped.as_ref().is_none_or(|shipped| shipped.has(file.resource_uuid()))
            })
        };
        for node in self.nodes.clone() {
            let colliders = || graph[node].children().iter().filter_map(|&child| graph[child].cast::<Collider>());
            if graph[node].cast::<Mesh>().is_some_and(|mesh| mesh.surfaces().is_empty()) {
                self.report(node, "its mesh loaded empty, so it is invisible; use Import a model");
            }
            if let Some(collider) = graph[node].cast::<Collider>() {
                let has_mesh =
                    |source: &fyrox::scene::collider::GeometrySource| graph.try_get_of_type::<Mesh>(source.0).is_ok();
                if collider.parent().is_none() || !is_body(collider.parent()) {
                    self.report(node, "a collider does nothing unless its parent is a rigid body");
                } else if matches!(collider.shape(), ColliderShape::Trimesh(shape) if !shape.sources.iter().any(has_mesh))
                {
                    self.report(node, "the collider names no mesh, so nothing is solid; choose its Collider again");
                }
            }
            if is_body(node) && !graph[node].has_script::<Wizard>() {
                match colliders().next() {
                    None if !graph[node].has_script::<Health>() && !is_scenery(node) => {
                        self.report(node, "the body has no collider, so it is not solid")
                    }
                    Some(_) if graph[node].has_script::<Health>() || !is_games(node) => {
                        self.check_fit(node, colliders())
                    }
                    _ => {}
                }
            }
            let is_top =
                graph[node].is_resource_instance_root() || (graph[node].is_mesh() && graph[node].resource().is_none());
            let is_loose_model = is_level
                && is_top
                && !is_games(node)
                && !is_scenery(node)
                && !lineage(node).any(is_body)
                && !graph.traverse_handle_iter(node).any(is_body);
            if is_loose_model
                && !self.is_made_solid(node)
                && sides(graph, node).is_some_and(|sides| sides[1] > WALL_SIDE)
            {
                self.report(node, format!("it is not solid; use Make wall, or set its Tag to {SCENERY:?}"));
            }
        }
    }

    /// Whether a body elsewhere has a collider made from a model, or in the middle of it.
    fn is_made_solid(&self, model: Handle<Node>) -> bool {
        let graph = self.graph;
        let own: Vec<_> = graph.traverse_handle_iter(model).collect();
        let bounds = graph.aabb_of_descendants(model, |_, node| node.is_mesh());
        self.nodes.iter().filter_map(|&node| graph[node].cast::<Collider>()).any(|collider| match collider.shape() {
            ColliderShape::Trimesh(shape) => shape.sources.iter().any(|source| own.contains(&source.0)),
            _ => {
                graph[collider.parent()].resource().is_none()
                    && bounds.is_some_and(|bounds| {
                        bounds.is_contains_point(pose(graph, collider.handle()).translation.vector)
                    })
            }
        })
    }

    fn check_fit<'c>(&mut self, body: Handle<Node>, colliders: impl Iterator<Item = &'c Collider>) {
        let mut bounds = AxisAlignedBoundingBox::default();
        for collider in colliders {
            let Some(reach) = reach(collider.shape()) else { return };
            bounds.add_box(
                AxisAlignedBoundingBox::from_min_max(-reach, reach).transform(&collider.local_transform().matrix()),
            );
        }
        // The game scales a prop's colliders with it.
        let scale =
            if self.graph[body].has_script::<Health>() { self.graph.global_scale(body).abs().max() } else { 1.0 };
        let solid = (bounds.max - bounds.min).max() * scale;
        if let Some([shown, ..]) =
            sides(self.graph, body).filter(|[shown, ..]| !(1.0 / MOST_MISFIT..=MOST_MISFIT).contains(&(solid / shown)))
        {
            self.report(
                body,
                format!("its model is {shown:.3} m long, but its collider is {solid:.3} m; choose its Collider again"),
            );
        }
    }
}
