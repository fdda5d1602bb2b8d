//! Mends the engine's shader for glTF.
//!
//! Its parallax and its normals need tangents, and a face that takes one colour from a palette has none, so it came out
//! black or grey. It also has one cut-off and one set of UVs, and leaves a clear surface unlit.

use fyrox::graphics::gpu_program::ShaderResourceKind;
use fyrox::material::shader::{Shader, ShaderDefinition};
use fyrox::resource::gltf::material::GLTF_SHADER;

/// What both passes start with.
const SURFACE: &str = "
    in vec3 position;
    in vec3 normal;
    in vec2 texCoord;
    in vec3 tangent;
    in vec3 binormal;
    in vec2 secondTexCoord;

    vec2 uvs(float isSecond) {
        return isSecond > 0.5 ? secondTexCoord : texCoord * properties.texCoordScale;
    }

    vec4 painted() {
        return properties.diffuseColor * texture(diffuseTexture, uvs(0.0));
    }

    vec3 glowing() {
        vec4 map = texture(emissionTexture, uvs(properties.secondUvs.z));
        return properties.emissionStrength * (properties.ownGlow > 0.0 ? S_SRGBToLinear(map) : map).rgb;
    }

    vec3 facing() {
        vec3 bent = mat3(tangent, binormal, normal) * (texture(normalTexture, uvs(properties.secondUvs.x)).xyz * 2.0 - 1.0);
        // The comparison is false for a NaN.
        return normalize(dot(bent, bent) > 0.01 ? bent : normal);
    }";

fn graft(engines: &mut ShaderDefinition, own: ShaderDefinition) {
    for resource in own.resources {
        match (engines.resources.iter_mut().find(|known| known.name == resource.name), resource.kind.clone()) {
            (Some(known), ShaderResourceKind::PropertyGroup(more)) => {
                if let ShaderResourceKind::PropertyGroup(properties) = &mut known.kind {
                    properties.extend(more);
                }
            }
            _ => engines.resources.push(resource),
        }
    }
    let vertex = engines.passes.iter().find(|pass| pass.name == "GBuffer").map(|pass| pass.vertex_shader.clone());
    for own in own.passes {
        for pass in engines.passes.iter_mut().filter(|pass| pass.name == own.name) {
            pass.vertex_shader = vertex.clone().unwrap_or_default();
            pass.fragment_shader.0 = own.fragment_shader.0.replace("SURFACE", SURFACE);
            pass.draw_parameters.depth_write = pass.name == "GBuffer";
        }
    }
}

/// Call before any model is drawn. Every engine in the process shares the shader, so it is done once.
pub(crate) fn mend_model_shader() {
    static DONE: std::sync::Once = std::sync::Once::new();
    DONE.call_once(|| {
        let own = Shader::from_string(include_str!("model.shader")).expect("model.shader is part of the code");
        graft(&mut GLTF_SHADER.resource.data_ref().definition, own.definition);
    });
}
