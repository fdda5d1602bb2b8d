use crate::prelude::*;
use fyrox::core::{algebra::Vector4, math::Rect, sstorage::ImmutableString};
use fyrox::graphics::{error::FrameworkError, framebuffer::GpuFrameBuffer, server::GraphicsServer};
use fyrox::renderer::{
    cache::shader::{binding, property, PropertyGroup, RenderMaterial, RenderPassContainer},
    SceneRenderPassContext,
};

/// A fragment shader that fills one frame buffer from another.
///
/// It reads `picture`, the scene's `depth` and up to 16 `properties.values` at `place`, which runs from 0 to 1, and writes `colour`.
pub(crate) struct ScreenShader(RenderPassContainer);

impl ScreenShader {
    pub fn new(server: &dyn GraphicsServer, fragment: &str) -> Result<Self, FrameworkError> {
        RenderPassContainer::from_str(server, &include_str!("screen.shader").replace("FRAGMENT", fragment)).map(Self)
    }

    pub fn draw(
        &self,
        ctx: &mut SceneRenderPassContext,
        [from, to]: [&GpuFrameBuffer; 2],
        area: Rect<i32>,
        values: &[Vector4<f32>],
    ) -> Result<(), FrameworkError> {
        let picture = from.color_attachments().first().ok_or_else(|| FrameworkError::Custom("no picture".into()))?;
        let (shared, size) = (ctx.renderer_resources, ctx.observer.viewport.size);
        let size: Vec2 = size.cast();
        let properties = PropertyGroup::from([property("values", values), property("frameSize", &size)]);
        let material = RenderMaterial::from([
            binding("picture", (&picture.texture, &shared.linear_clamp_sampler)),
            binding("depth", (ctx.depth_texture, &shared.nearest_clamp_sampler)),
            binding("properties", &properties),
        ]);
        let (pass, uniforms) = (ImmutableString::new("Primary"), &mut *ctx.uniform_buffer_cache);
        self.0.run_pass(1, &pass, to, &shared.quad, area, &material, uniforms, Default::default(), None).map(drop)
    }
}
