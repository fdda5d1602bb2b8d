//! The engine's ambient pass shades every surface as if it were seen from the scene's origin. A smooth one that faces
//! away from there is all sheen, and turns a flat grey. This pass needs no point of view.

use crate::prelude::*;
use fyrox::{core::sstorage::ImmutableString, renderer::Renderer};

const VERTEX: &str = "
    layout(location = 0) in vec3 corner;
    layout(location = 1) in vec2 cornerOnScreen;
    out vec2 pixel;
    void main() {
        pixel = cornerOnScreen;
        gl_Position = properties.worldViewProjection * vec4(corner, 1.0);
    }";

const FRAGMENT: &str = "
    in vec2 pixel;
    out vec4 shaded;
    const float SHEEN = 0.02;
    void main() {
        vec3 paint = S_SRGBToLinear(texture(diffuseTexture, pixel)).rgb;
        vec3 around = properties.ambientColor.rgb;
        if (properties.skyboxLighting) {
            vec3 facing = texture(normalTexture, pixel).xyz * 2.0 - 1.0;
            around = S_SRGBToLinear(textureLod(irradianceMap, facing, 0.0)).rgb;
        }
        around *= properties.environmentLightingBrightness;
        vec4 glow = texture(bakedLightingTexture, pixel);
        // From some 20 m on, the depth is too coarse for the engine's occlusion, which streaks the sky and the hills.
        float isNear = smoothstep(0.0008, 0.0016, 1.0 - texture(depthTexture, pixel).r);
        float openness = mix(1.0, texture(aoSampler, pixel).r, isNear) * texture(materialTexture, pixel).z;
        shaded = vec4(mix(paint * (around + glow.rgb), around, SHEEN) * openness, glow.a);
    }";

/// Call once for each new renderer.
pub fn mend_ambient_light(renderer: &mut Renderer) -> GameResult {
    let shader = &mut renderer.renderer_resources.shaders.ambient_light;
    let program = renderer.server.create_program("Ambient", VERTEX.into(), 0, FRAGMENT.into(), 0, &shader.resources)?;
    let pass = shader.render_passes.get_mut(&ImmutableString::new("Primary"));
    pass.ok_or_else(|| GameError::str("the renderer has no ambient pass"))?.program = program;
    Ok(())
}
