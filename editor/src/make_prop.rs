//! Wraps a model in a body, a collider and a Health script, as one step that can be undone.

use fyrox::{
    core::math::aabb::AxisAlignedBoundingBox,
    scene::{
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        graph::{Graph, SubGraph},
        mesh::Mesh,
        rigidbody::{RigidBody, RigidBodyBuilder},
        transform::{Transform, TransformBuilder},
    },
};
use fyroxed_base::{
    command::{CommandContext, CommandTrait},
    scene::commands::GameSceneContext,
};
use marginalia::{
    engine::{pose, prelude::*},
    world::{Health, Material},
};

/// The thinnest that a collider may be, in metres.
const THINNEST: f32 = 0.02;

#[derive(Debug)]
pub struct MakeProp {
    model: Handle<Node>,
    material: Material,
    /// Around the model, along its own axes.
    bounds: AxisAlignedBoundingBox,
    /// Where the model was.
    home: (Handle<Node>, Transform),
    body: Handle<Node>,
    /// The body, while the step is undone.
    undone: Option<SubGraph>,
}

impl MakeProp {
    pub fn new(graph: &Graph, root: Handle<Node>, model: Handle<Node>, material: Material) -> Result<Self, String> {
        let refusal = |reason| format!("Make prop: {:?} {reason}", graph[model].name());
        let mut above =
            std::iter::successors(Some(model), |&node| Some(graph[node].parent()).filter(|parent| parent.is_some()));
        if above.any(|node| graph[node].cast::<RigidBody>().is_some())
            || graph.traverse_iter(model).any(|(_, node)| node.cast::<RigidBody>().is_some())
        {
            return Err(refusal("already has a body"));
        }
        if model == root || (graph[model].resource().is_some() && !graph[model].is_resource_instance_root()) {
            return Err(refusal("cannot be moved; select the top node of the model"));
        }
        let (to_model, mut bounds) = (pose(graph, model).inverse().to_homogeneous(), AxisAlignedBoundingBox::default());
        for mesh in graph.traverse_iter(model).map(|(_, node)| node).filter(|node| node.cast::<Mesh>().is_some()) {
            bounds.add_box(mesh.local_bounding_box().transform(&(to_model * mesh.global_transform())));
        }
        if !bounds.is_valid() {
            return Err(refusal("has no mesh"));
        }
        Ok(Self {
            model,
            material,
            bounds,
            home: (graph[model].parent(), graph[model].local_transform().clone()),
            body: Handle::NONE,
            undone: None,
        })
    }

    pub fn apply(&mut self, graph: &mut Graph) {
        self.body = match self.undone.take() {
            Some(body) => graph.put_sub_graph_back(body),
            None => self.build_body(graph),
        };
        graph.link_nodes(self.body, self.home.0);
        graph.link_nodes(self.model, self.body);
        graph[self.model].local_transform_mut().set_position(Vec3::zeros()).set_rotation(Rotation::identity());
    }

    pub fn undo(&mut self, graph: &mut Graph) {
        graph.link_nodes(self.model, self.home.0);
        graph[self.model].set_local_transform(self.home.1.clone());
        self.undone = Some(graph.take_reserve_sub_graph(self.body));
    }

    fn build_body(&self, graph: &mut Graph) -> Handle<Node> {
        let half = self.bounds.half_extents().sup(&Vec3::repeat(THINNEST / 2.0));
        // Kilograms in a cubic metre of its box, which is mostly air, and its health.
        let (density, health) = match self.material {
            Material::Wood | Material::Flesh => (80.0, 40.0),
            Material::Paper | Material::Cloth => (50.0, 30.0),
            Material::Glass => (120.0, 8.0),
            Material::Ice => (200.0, 100.0),
            Material::Stone => (300.0, 60.0),
            Material::Metal => (450.0, 150.0),
        };
        let name = graph[self.model].name().trim_end_matches(".glb").replace(['_', '-'], " ");
        let mut script = Health::default();
        (*script.title, *script.material, *script.maximum) = (name.clone(), self.material, health);

        let middle = TransformBuilder::new().with_local_position(self.bounds.center()).build();
        let collider = ColliderBuilder::new(BaseBuilder::new().with_name("Collider").with_local_transform(middle))
            .with_shape(ColliderShape::cuboid(half.x, half.y, half.z))
            .with_friction(0.7)
            .build(graph);
        let place = TransformBuilder::new()
            .with_local_position(**self.home.1.position())
            .with_local_rotation(**self.home.1.rotation())
            .build();
        let base =
            BaseBuilder::new().with_name(name).with_local_transform(place).with_child(collider).with_script(script);
        RigidBodyBuilder::new(base)
            .with_mass((half.product() * 8.0 * density).max(0.2))
            .with_ccd_enabled(true)
            .with_ang_damping(0.6)
            .build(graph)
            .to_base()
    }
}

impl CommandTrait for MakeProp {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Make Prop".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        self.apply(&mut context.get_mut::<GameSceneContext>().scene.graph);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.undo(&mut context.get_mut::<GameSceneContext>().scene.graph);
    }

    fn finalize(&mut self, context: &mut dyn CommandContext) {
        self.undone
            .take()
            .into_iter()
            .for_each(|body| context.get_mut::<GameSceneContext>().scene.graph.forget_sub_graph(body));
    }
}
