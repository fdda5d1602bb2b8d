//! The engine keeps a buffer for good for each depth, in millimetres, at which it has drawn a sprite, a particle system
//! or a dynamically batched mesh. So memory grows for as long as the view moves.

use super::drawing_node::drawing_node;
use crate::nodes::Transient;
use crate::prelude::*;
use fyrox::core::parking_lot::Mutex;
use fyrox::fxhash::{FxBuildHasher, FxHashMap, FxHashSet};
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
        buffer::{TriangleBufferRefMut, VertexAttributeDescriptor, VertexBufferRefMut},
        surface::SurfaceResource,
        RenderPath,
    },
    node::RdcControlFlow,
};
use std::hash::BuildHasher;

/// What is not sorted by its depth is drawn in this order, and before all that is.
pub(super) const FLAT_ORDER: u64 = 0;
pub(super) const COAT_ORDER: u64 = 1;
pub(super) const GLOW_ORDER: u64 = 2;

/// A place where the view is bent.
#[derive(Clone, Copy, Debug)]
pub struct Ripple {
    pub centre: Vec3,
    pub radius: f32,
    /// Above 0 it is one wave that runs outward, and below 0 a steady pull inward.
    pub strength: f32,
    pub age: f32,
}

/// A root that draws all below it as the engine would, in the same order, but into buffers that every frame uses again.
///
/// The game and the editor add it while they run.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "4f0b6c1e-92d7-4a58-b3e4-7c15a8d02e69")]
#[reflect(derived_type = "Node")]
pub struct DrawingRoot {
    base: Base,
    /// The view's and the shadows'. Shadows are drawn while the view's are still in use.
    #[visit(skip)]
    #[reflect(hidden)]
    buffers: Transient<Mutex<[DynamicSurfaceCache; 2]>>,
    /// The nodes that had levels of detail when it was added.
    #[visit(skip)]
    #[reflect(hidden)]
    lod_groups: Vec<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    ripples: Vec<Ripple>,
}

impl DrawingRoot {
    /// Makes one the root, unless it already is.
    pub fn crown(graph: &mut Graph) {
        if !Self::is_root_of(graph) {
            let base = BaseBuilder::new().with_name("Drawing Root").build_base();
            graph.change_root_node(Node::new(Self { base, ..Self::default() }));
            Self::find_lod_groups(graph);
        }
    }

    pub(crate) fn is_root_of(graph: &Graph) -> bool {
        graph[graph.get_root()].cast::<Self>().is_some()
    }

    /// This frame's, nearest first.
    pub fn ripples(graph: &Graph) -> &[Ripple] {
        graph[graph.get_root()].cast::<Self>().map_or(&[], |root| &root.ripples)
    }

    pub(crate) fn set_ripples(graph: &mut Graph, ripples: Vec<Ripple>) {
        let root = graph.get_root();
        if let Some(root) = graph[root].cast_mut::<Self>() {
            root.ripples = ripples;
        }
    }

    /// For a graph whose levels of detail can change, as in the editor.
    pub fn find_lod_groups(graph: &mut Graph) {
        let found = graph.pair_iter().filter(|(_, node)| node.lod_group().is_some()).map(|(node, _)| node).collect();
        let root = graph.get_root();
        if let Some(root) = graph[root].cast_mut::<Self>() {
            root.lod_groups = found;
        }
    }

    /// The nodes that are a level of detail for another distance. The engine leaves those out only in its own walk.
    fn out_of_range(&self, ctx: &RenderContext) -> FxHashSet<Handle<Node>> {
        let (observer, mut hidden) = (ctx.observer_position, FxHashSet::default());
        let groups = self.lod_groups.iter().filter_map(|&node| ctx.graph.try_get_node(node).ok()?.lod_group());
        for level in groups.flat_map(|group| &group.levels) {
            for &object in &level.objects {
                let Ok(node) = ctx.graph.try_get_node(object) else { continue };
                let distance = observer.translation.metric_distance(&node.global_position());
                let share = (distance - observer.z_near) / (observer.z_far - observer.z_near);
                match (level.begin()..=level.end()).contains(&share) {
                    true => hidden.remove(&object),
                    false => hidden.insert(object),
                };
            }
        }
        hidden
    }
}

/// Has the descendants of a node hand over what they draw, but for the `hidden` ones.
pub(super) fn collect_below(parent: &Base, hidden: &FxHashSet<Handle<Node>>, ctx: &mut RenderContext) {
    let graph = ctx.graph;
    for child in parent.children().iter().filter(|child| !hidden.contains(child)).map(|&child| &graph[child]) {
        if let RdcControlFlow::Continue = child.collect_render_data(ctx) {
            collect_below(child, hidden, ctx);
        }
    }
}

drawing_node!(DrawingRoot);

impl DrawingRoot {
    fn collect(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        let (hidden, mut buffers) = (self.out_of_range(ctx), self.buffers.lock());
        let buffers = &mut buffers[usize::from(is_shadow_pass(ctx.render_pass_name))];
        buffers.clear();
        if !is_shadow_pass(ctx.render_pass_name) {
            // The engine clears these once a frame, so a second camera would draw the first one's sprites too.
            ctx.dynamic_surface_cache.clear();
        }
        let mut storage =
            Reusing { storage: ctx.storage, buffers, taken: FxHashMap::default(), counts: FxHashMap::default() };
        let mut reusing =
            RenderContext { storage: &mut storage, dynamic_surface_cache: ctx.dynamic_surface_cache, ..*ctx };
        collect_below(self, &hidden, &mut reusing);
        RdcControlFlow::Break
    }
}

struct Reusing<'a> {
    storage: &'a mut dyn RenderDataBundleStorageTrait,
    buffers: &'a mut DynamicSurfaceCache,
    /// The buffer of each batch in this pass, by its layout, material, path and depth.
    taken: FxHashMap<(u64, u64, u32, u64), SurfaceResource>,
    /// How many buffers of each layout those are.
    counts: FxHashMap<u64, u64>,
}

impl RenderDataBundleStorageTrait for Reusing<'_> {
    fn push_triangles(
        &mut self,
        cache: &mut DynamicSurfaceCache,
        layout: &[VertexAttributeDescriptor],
        material: &MaterialResource,
        path: RenderPath,
        sort_index: u64,
        node: Handle<Node>,
        fill: &mut dyn FnMut(VertexBufferRefMut, TriangleBufferRefMut),
    ) {
        // A glow batch has no depth.
        if sort_index <= GLOW_ORDER {
            return self.storage.push_triangles(cache, layout, material, path, sort_index, node, fill);
        }
        let kind = FxBuildHasher::default().hash_one(layout);
        let buffer = self.taken.entry((kind, material.key(), path as u32, sort_index)).or_insert_with(|| {
            let count = self.counts.entry(kind).or_default();
            *count += 1;
            let buffer = self.buffers.get_or_create(kind.wrapping_add(*count), layout);
            let instance = SurfaceInstanceData { node_handle: node, ..Default::default() };
            self.storage.push(&buffer, material, path, sort_index, instance);
            buffer
        });
        let data = &mut *buffer.data_ref();
        fill(data.vertex_buffer.modify(), data.geometry_buffer.modify());
    }

    fn push(
        &mut self,
        data: &SurfaceResource,
        material: &MaterialResource,
        path: RenderPath,
        sort_index: u64,
        instance: SurfaceInstanceData,
    ) {
        self.storage.push(data, material, path, sort_index, instance);
    }
}
