// A sprite that adds its light to the frame and hides a little less than that, so that any number can be
// drawn in any order, and a heap of them keeps its colour and does not add up to white.
(
    name: "GlowSprite",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([
                // At 1, the densest part is nearly white, and the thinnest is a deeper colour.
                (name: "core", kind: Float(value: 0.0)),
                // At 1, it fades by wearing away, in the order of the image's red channel.
                (name: "erosion", kind: Float(value: 0.0)),
                // How much it hides. At 0 it only adds light, and at 1 it is like paint.
                (name: "cover", kind: Float(value: 0.85)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 1),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: Some(Less),
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: One, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 centre;
                layout(location = 1) in vec2 vertexTexCoord;
                // Side, angle, and the corner from -0.5 to 0.5.
                layout(location = 2) in vec4 shape;
                layout(location = 3) in vec4 vertexColor;
                out vec2 texCoord;
                out vec4 tint;

                void main() {
                    vec3 toEye = fyrox_cameraData.position - centre;
                    float away = max(length(toEye), 1e-4);
                    // Drawn nearer and smaller, it looks the same but is not cut by the surface that it sits on.
                    float nearer = min(shape.x * 0.45, away * 0.8) / away;
                    vec2 corner = S_RotateVec2(shape.zw, shape.y) * shape.x * (1.0 - nearer);
                    vec3 offset = corner.x * fyrox_cameraData.sideVector + corner.y * fyrox_cameraData.upVector;
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(centre + toEye * nearer + offset, 1.0);
                    texCoord = vertexTexCoord;
                    // One that would fill the view fades away.
                    tint = vec4(S_SRGBToLinear(vertexColor).rgb, vertexColor.a * smoothstep(0.3, 0.9, away / max(shape.x, 1e-4)));
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                in vec4 tint;
                out vec4 FragColor;

                void main() {
                    // Alpha is its density, and green its heat.
                    vec4 image = texture(diffuseTexture, texCoord);
                    float left = image.a * image.r - (1.0 - tint.a) * 0.7;
                    float worn = smoothstep(0.0, 0.3, left) * min(tint.a * 3.0, 1.0);
                    float body = mix(tint.a * pow(image.a, 1.6), worn, properties.erosion);
                    float heat = image.g * mix(image.a * sqrt(tint.a), left * 1.25, properties.erosion);
                    vec3 deep = 0.7 * tint.rgb * tint.rgb / max(max(tint.r, tint.g), max(tint.b, 0.01));
                    vec3 ramp = mix(deep, tint.rgb, smoothstep(0.15, 0.6, heat));
                    ramp = mix(ramp, mix(tint.rgb, vec3(1.0), 0.8), smoothstep(0.6, 1.0, heat));
                    vec3 colour = mix(tint.rgb * image.g, ramp * smoothstep(0.0, 0.35, image.g), properties.core);
                    FragColor = vec4(colour, properties.cover) * body;
                }
            "#,
        ),
    ],
)
