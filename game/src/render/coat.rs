use super::{drawing_node::drawing_node, drawing_root::COAT_ORDER};
use crate::nodes::Transient;
use crate::prelude::*;
use fyrox::graph::constructor::ConstructorProvider;
use fyrox::material::MaterialResource;
use fyrox::renderer::{
    bundle::{RenderContext, SurfaceInstanceData},
    is_shadow_pass,
};
use fyrox::scene::{
    base::{Base, BaseBuilder},
    graph::Graph,
    mesh::{Mesh, RenderPath},
    node::{constructor::NodeConstructor, NodeTrait, RdcControlFlow},
};

/// Of one thing, so that a model of many pieces takes few draw calls.
const MOST_SURFACES: usize = 4;

/// In a look, it draws the thing that wears the look once more, as frost, char or a shine.
#[derive(Clone, Debug, SmartDefault, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "8d42f6b1-07ce-4a95-b1d8-63e9c5a7f024")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Coat {
    base: Base,
    /// One of those in `materials/coats`.
    pub material: Field<MaterialResource>,
    /// Its alpha is the share of the thing that it comes to cover.
    #[default(Color::WHITE.into())]
    pub colour: Field<Color>,
    /// Seconds in which it creeps over the thing.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    #[default(0.5.into())]
    pub creep_seconds: Field<f32>,
    /// Seconds in which it wears off, once its look has ended.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[default(0.5.into())]
    pub fade_seconds: Field<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub wearer: Transient<Handle<Node>>,
}

impl Coat {
    fn collect(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        let is_shown = self.should_be_rendered(None, ctx.render_mask) && !is_shadow_pass(ctx.render_pass_name);
        if is_shown && self.material.is_ok() && ctx.graph.is_valid_handle(*self.wearer) {
            let meshes = ctx.graph.traverse_iter(*self.wearer).filter_map(|(_, node)| node.cast::<Mesh>());
            let solid = meshes.filter(|mesh| mesh.render_path() == RenderPath::Deferred);
            let seen = solid.filter(|mesh| mesh.should_be_rendered(ctx.frustum, ctx.render_mask));
            let surfaces = seen.flat_map(|mesh| mesh.surfaces().iter().map(move |surface| (mesh, surface)));
            for (mesh, surface) in surfaces.filter(|(_, surface)| surface.bones().is_empty()).take(MOST_SURFACES) {
                let (world_transform, node_handle) = (mesh.global_transform(), self.handle());
                let instance = SurfaceInstanceData { world_transform, node_handle, ..Default::default() };
                ctx.storage.push(surface.data_ref(), &self.material, RenderPath::Forward, COAT_ORDER, instance);
            }
        }
        RdcControlFlow::Continue
    }
}

impl ConstructorProvider<Node, Graph> for Coat {
    fn constructor() -> NodeConstructor {
        NodeConstructor::new::<Self>().with_variant("Coat", |_| {
            Node::new(Self { base: BaseBuilder::new().with_name("Coat").build_base(), ..Self::default() }).into()
        })
    }
}

drawing_node!(Coat);
