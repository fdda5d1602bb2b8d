use fyrox::asset::Resource;
use fyrox::graphics::error::FrameworkError;
use fyrox::material::{Material, MaterialResourceBinding};
use fyrox::renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext};
use std::any::TypeId;

/// Well within the minute after which the engine drops what it has not drawn.
const SECONDS_BETWEEN: f32 = 20.0;

/// Keeps the shader and the textures of every loaded material on the graphics card.
/// Otherwise they are compiled and sent at their first use, and again after each pause.
#[derive(Default)]
pub struct KeepWarm {
    due: f32,
}

impl SceneRenderPass for KeepWarm {
    fn on_ldr_render(&mut self, ctx: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        if ctx.elapsed_time >= self.due {
            self.due = ctx.elapsed_time + SECONDS_BETWEEN;
            let loaded = ctx.resource_manager.state().resources();
            let materials = loaded.iter().filter_map(|resource| resource.try_cast::<Material>());
            for material in materials.filter(Resource::is_ok) {
                let material = material.data_ref();
                ctx.shader_cache.get(ctx.server, material.shader());
                for texture in material.bindings().values().filter_map(MaterialResourceBinding::as_texture) {
                    ctx.texture_cache.get(ctx.server, ctx.resource_manager, &texture);
                }
            }
        }
        Ok(RenderPassStatistics::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
