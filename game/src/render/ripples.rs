//! Blasts and wells bend the view. A material cannot read the frame, so this is done once the frame is finished.

use super::{DrawingRoot, Ripple, ScreenShader};
use crate::prelude::*;
use fyrox::core::algebra::Vector4;
use fyrox::graphics::{
    error::FrameworkError,
    framebuffer::{Attachment, GpuFrameBuffer},
    gpu_texture::PixelKind,
};
use fyrox::renderer::{
    observer::ObserverPosition, RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext,
};
use std::{any::TypeId, cell::RefCell, rc::Rc};

/// As many as the shader reads.
const MOST_RIPPLES: usize = 4;

const FRAGMENT: &str = "
    void main() {
        vec2 aspect = vec2(properties.frameSize.x / properties.frameSize.y, 1.0), shift = vec2(0.0);
        float away = texture(depth, place).r;
        for (int nth = 0; nth < 4; nth++) {
            // Its middle, radius and depth on the screen. Then its strength and age.
            vec4 disc = properties.values[2 * nth], wave = properties.values[2 * nth + 1];
            vec2 offset = (place - disc.xy) * aspect / max(disc.z, 1e-4);
            float reach = length(offset);
            if (reach >= 1.0 || away < disc.w) continue;
            float ahead = (reach - 1.0 + exp(-4.0 * wave.y)) * 9.0;
            float blast = 1.6 * ahead * exp(-ahead * ahead) * smoothstep(1.0, 0.85, reach);
            float well = -(1.0 - reach) * (1.0 - reach) * (3.0 + sin(reach * 22.0 + wave.y * 9.0));
            shift += offset * disc.z * wave.x * (wave.x > 0.0 ? blast : well);
        }
        shift /= aspect;
        // Red bends a little more than blue, which shows the ripple on a plain wall too.
        colour = vec4(
            texture(picture, place + shift * 1.1).r,
            texture(picture, place + shift).g,
            texture(picture, place + shift * 0.9).b,
            1.0
        );
    }";

struct Ripples {
    shader: ScreenShader,
    /// For a copy of the frame, with its size.
    copy: Option<([i32; 2], GpuFrameBuffer)>,
}

/// Call once for each new renderer.
pub fn add_ripples(renderer: &mut Renderer) -> GameResult {
    let shader = ScreenShader::new(&*renderer.server, FRAGMENT)?;
    renderer.add_render_pass(Rc::new(RefCell::new(Ripples { shader, copy: None })));
    Ok(())
}

/// What the shader reads of a ripple. None if it is out of view.
fn on_screen(ripple: &Ripple, eye: &ObserverPosition) -> Option<[Vector4<f32>; 2]> {
    let middle = eye.view_matrix.transform_point(&ripple.centre.into());
    let away = Some(-middle.z).filter(|&away| away > eye.z_near)?;
    let place = eye.projection_matrix.transform_point(&middle).coords / 2.0 + Vec3::repeat(0.5);
    let radius = ripple.radius * eye.projection_matrix.m22 / away / 2.0;
    // What is well before it, such as the wand or a wall, stays straight.
    let front = Vec3::new(0.0, 0.0, -(away - ripple.radius).max(away / 2.0));
    let depth = eye.projection_matrix.transform_point(&front.into()).z / 2.0 + 0.5;
    // One that the wizard stands in would shake the whole view.
    let strength = ripple.strength * (2.0 - radius).clamp(0.0, 1.0);
    let is_seen = (place.xy() - Vec2::repeat(0.5)).abs().max() < 0.5 + radius;
    is_seen.then(|| [Vector4::new(place.x, place.y, radius, depth), Vector4::new(strength, ripple.age, 0.0, 0.0)])
}

impl SceneRenderPass for Ripples {
    fn on_ldr_render(&mut self, mut ctx: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        let (view, frame) = (ctx.observer.viewport, ctx.framebuffer);
        let seen = DrawingRoot::ripples(&ctx.scene.graph).iter();
        let seen = seen.filter_map(|ripple| on_screen(ripple, &ctx.observer.position));
        let mut values: Vec<_> = seen.take(MOST_RIPPLES).flatten().collect();
        if values.is_empty() || ctx.observer.render_target.is_some() {
            return Ok(RenderPassStatistics::default());
        }
        values.resize(2 * MOST_RIPPLES, Vector4::new(-1.0, -1.0, 0.0, 0.0));

        let size @ [width, height] = [view.w(), view.h()];
        let copy = match self.copy.take().filter(|copy| copy.0 == size) {
            Some((_, copy)) => copy,
            None => {
                let texture =
                    ctx.server.create_2d_render_target("Ripples", PixelKind::RGBA8, width as usize, height as usize)?;
                ctx.server.create_frame_buffer(None, vec![Attachment::color(texture)])?
            }
        };
        // This also lifts the scissor, which would cut the copy.
        copy.clear(view, None, None, None);
        frame.blit_to(&copy, 0, 0, width, height, 0, 0, width, height, true, false, false);
        self.shader.draw(&mut ctx, [&copy, frame], view, &values)?;
        self.copy = Some((size, copy));
        Ok(RenderPassStatistics::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
