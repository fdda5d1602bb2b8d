use super::drawing_node::drawing_node;
use super::drawing_root::collect_below;
use crate::nodes::Transient;
use crate::prelude::*;
use fyrox::core::math::{Rect, TriangleDefinition};
use fyrox::fxhash::FxHashMap;
use fyrox::graph::constructor::ConstructorProvider;
use fyrox::material::MaterialResource;
use fyrox::renderer::{
    bundle::{RenderContext, RenderDataBundleStorageTrait, SurfaceInstanceData},
    cache::DynamicSurfaceCache,
    is_shadow_pass,
};
use fyrox::scene::{
    base::{Base, BaseBuilder},
    graph::Graph,
    mesh::{
        buffer::{TriangleBufferRefMut, VertexAttributeDescriptor, VertexBufferRefMut, VertexTrait},
        surface::SurfaceResource,
        RenderPath,
    },
    node::{constructor::NodeConstructor, RdcControlFlow},
    sprite::SpriteVertex,
};

/// Draws the sprites and particles below it in one batch per material, and casts no shadow.
///
/// Without it, each is sorted by its depth and takes a draw call. Additive glows need no sorting.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "bbb2a108-e663-4824-b07a-17fcd61ba965")]
#[reflect(derived_type = "Node")]
pub struct GlowBatch {
    base: Base,
    /// Sprites that are drawn with no node of their own, by the key of their material.
    #[visit(skip)]
    #[reflect(hidden)]
    pub loose: Transient<FxHashMap<u64, (MaterialResource, Vec<LooseSprite>)>>,
}

#[derive(Clone, Copy)]
pub struct LooseSprite {
    pub position: Vec3,
    pub size: f32,
    pub rotation: f32,
    pub colour: Color,
    pub uv: Rect<f32>,
}

impl LooseSprite {
    fn push(&self, vertices: &mut VertexBufferRefMut, triangles: &mut TriangleBufferRefMut) {
        let halves = [[0, 1, 2], [0, 2, 3]].map(TriangleDefinition);
        triangles.push_triangles_iter_with_offset(vertices.vertex_count(), halves.into_iter());
        for (x, y) in [(0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5), (0.5, -0.5)] {
            let vertex = SpriteVertex {
                position: self.position,
                tex_coord: self.uv.position + self.uv.size.component_mul(&Vec2::new(0.5 + x, 0.5 - y)),
                params: [self.size, self.rotation, x, y].into(),
                color: self.colour,
            };
            // It fails only if the layout is another vertex's.
            _ = vertices.push_vertex(&vertex);
        }
    }
}

impl GlowBatch {
    pub fn build(base: BaseBuilder) -> Node {
        Node::new(Self { base: base.build_base(), ..Self::default() })
    }
}

impl ConstructorProvider<Node, Graph> for GlowBatch {
    fn constructor() -> NodeConstructor {
        NodeConstructor::new::<Self>()
            .with_variant("Glow Batch", |_| Self::build(BaseBuilder::new().with_name("Glow")).into())
    }
}

drawing_node!(GlowBatch);

impl GlowBatch {
    fn collect(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        if self.global_visibility() && self.is_globally_enabled() && !is_shadow_pass(ctx.render_pass_name) {
            let mut unsorted = RenderContext {
                storage: &mut Unsorted(ctx.storage),
                dynamic_surface_cache: ctx.dynamic_surface_cache,
                ..*ctx
            };
            collect_below(self, &Default::default(), &mut unsorted);
            for (material, sprites) in self.loose.values().filter(|(_, sprites)| !sprites.is_empty()) {
                ctx.storage.push_triangles(
                    ctx.dynamic_surface_cache,
                    SpriteVertex::layout(),
                    material,
                    RenderPath::Forward,
                    0,
                    self.handle(),
                    &mut |mut vertices, mut triangles| {
                        sprites.iter().for_each(|sprite| sprite.push(&mut vertices, &mut triangles))
                    },
                );
            }
        }
        RdcControlFlow::Break
    }
}

struct Unsorted<'a>(&'a mut dyn RenderDataBundleStorageTrait);

impl RenderDataBundleStorageTrait for Unsorted<'_> {
    fn push_triangles(
        &mut self,
        cache: &mut DynamicSurfaceCache,
        layout: &[VertexAttributeDescriptor],
        material: &MaterialResource,
        path: RenderPath,
        _sort_index: u64,
        node: Handle<Node>,
        fill: &mut dyn FnMut(VertexBufferRefMut, TriangleBufferRefMut),
    ) {
        self.0.push_triangles(cache, layout, material, path, 0, node, fill);
    }

    fn push(
        &mut self,
        data: &SurfaceResource,
        material: &MaterialResource,
        path: RenderPath,
        sort_index: u64,
        instance: SurfaceInstanceData,
    ) {
        self.0.push(data, material, path, sort_index, instance);
    }
}
