//! The engine keeps a mesh on the graphics card for a minute after it has gone. Each undo would leave all the merged ones behind.

use fyrox::fxhash::FxHashMap;
use fyrox::graphics::error::FrameworkError;
use fyrox::renderer::{cache::TimeToLive, RenderPassStatistics, SceneRenderPass, SceneRenderPassContext};
use fyrox::scene::mesh::surface::SurfaceResource;
use std::any::TypeId;

/// Takes each mesh off the card once nothing else holds it.
#[derive(Default)]
pub(crate) struct FreeDroppedMeshes {
    drawn: FxHashMap<u64, SurfaceResource>,
}

impl SceneRenderPass for FreeDroppedMeshes {
    fn on_ldr_render(&mut self, ctx: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        for bundle in &ctx.bundle_storage.bundles {
            self.drawn.entry(bundle.data.key()).or_insert_with(|| bundle.data.clone());
        }
        for (_, dropped) in self.drawn.extract_if(|_, mesh| mesh.use_count() == 1) {
            ctx.geometry_cache.get(ctx.server, &dropped, TimeToLive(0.0))?;
        }
        Ok(RenderPassStatistics::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
