use super::drawing_node::drawing_node;
use super::{merged::Merged, DrawingRoot};
use crate::nodes::Transient;
use crate::prelude::*;
use fyrox::core::{algebra::Matrix4, parking_lot::Mutex};
use fyrox::fxhash::FxHashMap;
use fyrox::renderer::{bundle::RenderContext, is_shadow_pass};
use fyrox::scene::{
    base::{Base, BaseBuilder},
    graph::Graph,
    mesh::{Mesh, RenderPath},
    node::{NodeTrait, RdcControlFlow},
};

/// A mesh is merged again only after this long at rest, so that one which stops and starts causes few merges.
const RESTING_SECONDS: f32 = 0.5;

/// A root that draws all resting copies of a surface in one call.
///
/// The engine makes a call for each copy in each pass, and its own static batches can never move again.
/// No mesh is changed, so one that moves, hides or goes simply drops out. The game adds it while it runs.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c1d7f6a2-3b54-4f0e-8a19-6e2d9b7c4f35")]
#[reflect(derived_type = "Node")]
pub struct StillBatch {
    base: Base,
    #[visit(skip)]
    #[reflect(hidden)]
    memory: Transient<Mutex<BatchState>>,
}

#[derive(Default)]
struct BatchState {
    /// Where each mesh was last drawn and when it last moved, by its slot in the graph.
    places: FxHashMap<u32, (Matrix4<f32>, f32)>,
    /// By surface, material and the passes that draw it, so that every pass finds the same members.
    merged: FxHashMap<(u64, u64, bool, u32), Merged>,
}

impl StillBatch {
    /// Puts one above a level, and a [`DrawingRoot`] above that, unless they are there. A level with levels of detail gets only the second.
    pub fn crown(graph: &mut Graph) {
        if !DrawingRoot::is_root_of(graph) && graph.linear_iter().all(|node| node.lod_group().is_none()) {
            let base = BaseBuilder::new().with_name("Still Batch").build_base();
            graph.change_root_node(Node::new(Self { base, ..Self::default() }));
        }
        DrawingRoot::crown(graph);
    }
}

impl BatchState {
    fn gather_below(&mut self, parent: &Base, ctx: &mut RenderContext) {
        let graph = ctx.graph;
        let children = parent.children().iter().map(|&child| &graph[child]);
        for child in children.filter(|child| child.global_visibility() && child.is_globally_enabled()) {
            let is_taken = child.cast::<Mesh>().is_some_and(|mesh| self.take(mesh, ctx));
            if is_taken || matches!(child.collect_render_data(ctx), RdcControlFlow::Continue) {
                self.gather_below(child, ctx);
            }
        }
    }

    /// Enlists a mesh's surfaces, in view or not, so that turning the head merges nothing anew.
    fn take(&mut self, mesh: &Mesh, ctx: &RenderContext) -> bool {
        let is_drawn = mesh.should_be_rendered(None, ctx.render_mask)
            && (mesh.cast_shadows() || !is_shadow_pass(ctx.render_pass_name));
        if !(is_drawn && is_plain(mesh) && self.is_resting(mesh, ctx.elapsed_time)) {
            return false;
        }
        for surface in mesh.surfaces() {
            let key = (surface.data_ref().key(), surface.material().key(), mesh.cast_shadows(), mesh.render_mask.0);
            self.merged.entry(key).or_insert_with(|| Merged::of(surface)).enlist(mesh);
        }
        true
    }

    fn is_resting(&mut self, mesh: &Mesh, now: f32) -> bool {
        let here = mesh.global_transform();
        let (place, moved_at) = self.places.entry(mesh.handle().index()).or_insert((here, f32::MIN));
        if *place != here {
            (*place, *moved_at) = (here, now);
        }
        now - *moved_at > RESTING_SECONDS
    }
}

/// Whether it is opaque and rigid, and asks nothing special of the engine.
fn is_plain(mesh: &Mesh) -> bool {
    mesh.render_path() == RenderPath::Deferred
        && mesh.frustum_culling()
        && mesh.batching_mode() == Default::default()
        && mesh.blend_shapes().is_empty()
        && mesh.surfaces().iter().all(|surface| surface.bones().is_empty() && surface.data_ref().is_ok())
}

drawing_node!(StillBatch);

impl StillBatch {
    fn collect(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        let mut memory = self.memory.lock();
        memory.gather_below(self, ctx);
        if !is_shadow_pass(ctx.render_pass_name) {
            memory.merged.retain(|_, merged| merged.has_members());
        }
        memory.merged.values_mut().for_each(|merged| merged.draw(ctx));
        RdcControlFlow::Break
    }
}
