// What model_shader.rs adds to the engine's shader for glTF. The passes take that shader's vertex code.
(
    name: "Model",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "cutoff", kind: Float(value: 0.5)),
                // 1 for each map that uses the second UVs: normals, metal and roughness, emission, and occlusion.
                (name: "secondUvs", kind: Vector4(value: (0.0, 0.0, 0.0, 0.0))),
                // At 1 it glows as glTF says. At 0 its glow is multiplied by its colour, as the engine has it.
                (name: "ownGlow", kind: Float(value: 0.0)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_lightsBlock", kind: PropertyGroup([]), binding: 6),
    ],
    passes: [
        (
            name: "GBuffer",
            vertex_shader: "",
            fragment_shader: r#"
                layout(location = 0) out vec4 outColor;
                layout(location = 1) out vec4 outNormal;
                layout(location = 2) out vec4 outAmbient;
                layout(location = 3) out vec4 outMaterial;
                layout(location = 4) out uint outDecalMask;
                SURFACE

                void main() {
                    vec4 paint = painted();
                    if (paint.a < properties.cutoff) discard;
                    vec3 glow = glowing();
                    if (properties.ownGlow > 0.0) {
                        vec3 lit = max(S_SRGBToLinear(paint).rgb, min(glow, 1.0));
                        glow /= max(lit, 1e-3);
                        paint = S_LinearToSRGB(vec4(lit, 1.0));
                    }
                    vec4 finish = texture(metallicRoughnessTexture, uvs(properties.secondUvs.y));
                    float openness = texture(aoTexture, uvs(properties.secondUvs.w)).r;
                    outColor = vec4(paint.rgb, 1.0);
                    outNormal = vec4(facing() * 0.5 + 0.5, 1.0);
                    outAmbient = vec4(glow + texture(lightmapTexture, secondTexCoord).rgb, 1.0);
                    // The engine lets no metal glow.
                    finish.b *= 1.0 - properties.ownGlow * min(glow.r + glow.g + glow.b, 1.0);
                    outMaterial = vec4(properties.metallicFactor * finish.b, properties.roughnessFactor * finish.g, openness, 1.0);
                    outDecalMask = properties.layerIndex;
                }
            "#,
        ),
        (
            name: "Forward",
            vertex_shader: "",
            fragment_shader: r#"
                out vec4 FragColor;
                SURFACE

                void main() {
                    vec4 paint = S_SRGBToLinear(painted());
                    vec3 outward = facing(), toEye = normalize(fyrox_cameraData.position - position);
                    vec3 light = S_SRGBToLinear(fyrox_lightData.ambientLightColor).rgb, shine = vec3(0.0);
                    float gloss = 1.0 - properties.roughnessFactor * texture(metallicRoughnessTexture, uvs(properties.secondUvs.y)).g;
                    for (int nth = 0; nth < fyrox_lightsBlock.lightCount; nth++) {
                        vec4 lamp = fyrox_lightsBlock.lightsColorRadius[nth];
                        bool isSun = lamp.w > 1e6;
                        vec3 way = isSun ? fyrox_lightsBlock.lightsDirection[nth] : fyrox_lightsBlock.lightsPosition[nth] - position;
                        float left = isSun ? 1.0 : max(1.0 - dot(way, way) / (lamp.w * lamp.w), 0.0);
                        vec3 colour = S_SRGBToLinear(lamp).rgb * left * max(dot(outward, normalize(way)), 0.0);
                        light += colour / 3.1416;
                        shine += colour * gloss * pow(max(dot(outward, normalize(normalize(way) + toEye)), 0.0), 8.0 + 120.0 * gloss);
                    }
                    vec3 seen = paint.rgb * light + glowing();
                    FragColor = vec4(seen + shine * min(1.0 / max(paint.a, 1e-3), 3.0) * 0.5, paint.a);
                }
            "#,
        ),
    ],
)
