use super::drawing_node::drawing_node;
use super::drawing_root::{collect_below, FLAT_ORDER, GLOW_ORDER};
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
    sprite::{Sprite, SpriteVertex},
};

/// A flat sprite is drawn this many metres nearer the eye, so that a rug does not hide it.
const FLAT_BIAS: f32 = 0.08;

/// Draws the sprites and particles below it in one batch per material, and casts no shadow.
///
/// Without it, each is sorted by its depth and takes a draw call. Additive glows need no sorting.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "bbb2a108-e663-4824-b07a-17fcd61ba965")]
#[reflect(derived_type = "Node")]
pub struct GlowBatch {
    base: Base,
    /// Sprites that are drawn with no node of their own, by the key of their material and their order.
    #[visit(skip)]
    #[reflect(hidden)]
    loose: Transient<FxHashMap<(u64, u64), SpritesOfMaterial>>,
}

type SpritesOfMaterial = (MaterialResource, Vec<LooseSprite>);

#[derive(Clone, Copy)]
pub struct LooseSprite {
    pub position: Vec3,
    pub size: f32,
    pub rotation: f32,
    pub colour: Color,
    pub uv: Rect<f32>,
    /// With none, it faces the eye.
    pub facing: Option<Rotation>,
}

impl LooseSprite {
    pub fn of(sprite: &Sprite) -> Self {
        let (size, rotation, colour, uv) = (sprite.size(), sprite.rotation(), sprite.color(), sprite.uv_rect());
        Self { position: Vec3::zeros(), size, rotation, colour, uv, facing: None }
    }

    fn push(&self, eye: Vec3, vertices: &mut VertexBufferRefMut, triangles: &mut TriangleBufferRefMut) {
        let halves = [[0, 1, 2], [0, 2, 3]].map(TriangleDefinition);
        triangles.push_triangles_iter_with_offset(vertices.vertex_count(), halves.into_iter());
        for (x, y) in [(0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5), (0.5, -0.5)] {
            let (position, size) = self.facing.map_or((self.position, self.size), |facing| {
                let corner = self.position + facing * Vec3::new(x, y, 0.0) * self.size;
                (corner + (eye - corner).cap_magnitude(FLAT_BIAS), 0.0)
            });
            let vertex = SpriteVertex {
                position,
                tex_coord: self.uv.position + self.uv.size.component_mul(&Vec2::new(0.5 + x, 0.5 - y)),
                params: [size, self.rotation, x, y].into(),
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

    pub fn clear(&mut self) {
        self.loose.values_mut().for_each(|(_, sprites)| sprites.clear());
    }

    /// Those that have been added.
    pub fn sprites(&self) -> impl Iterator<Item = &LooseSprite> {
        self.loose.values().flat_map(|(_, sprites)| sprites)
    }

    /// Adds a sprite that has no node.
    pub fn add(&mut self, material: &MaterialResource, sprite: LooseSprite) {
        let key = (material.key(), if sprite.facing.is_some() { FLAT_ORDER } else { GLOW_ORDER });
        self.loose.entry(key).or_insert_with(|| (material.clone(), Vec::new())).1.push(sprite);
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
            let eye = ctx.observer_position.translation;
            for (&(_, order), (material, sprites)) in self.loose.iter().filter(|(_, (_, sprites))| !sprites.is_empty())
            {
                ctx.storage.push_triangles(
                    ctx.dynamic_surface_cache,
                    SpriteVertex::layout(),
                    material,
                    RenderPath::Forward,
                    order,
                    self.handle(),
                    &mut |mut vertices, mut triangles| {
                        sprites.iter().for_each(|sprite| sprite.push(eye, &mut vertices, &mut triangles))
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
        self.0.push_triangles(cache, layout, material, path, GLOW_ORDER, node, fill);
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
