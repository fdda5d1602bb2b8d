// What a portal's camera has drawn, on a flat sprite that is cut to a disc.
(
    name: "PortalView",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: Black), binding: 0),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 0),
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
                layout(location = 0) in vec3 corner;
                layout(location = 1) in vec2 vertexTexCoord;
                layout(location = 2) in vec4 shape;
                layout(location = 3) in vec4 vertexColor;
                out vec2 texCoord;
                out vec2 onDisc;
                out vec3 tint;

                void main() {
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(corner, 1.0);
                    texCoord = vertexTexCoord;
                    onDisc = shape.zw * 2.0;
                    tint = S_SRGBToLinear(vertexColor).rgb;
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                in vec2 onDisc;
                in vec3 tint;
                out vec4 FragColor;

                void main() {
                    // The picture has been through the engine's tone curve, and will go through it again. This undoes one.
                    vec3 shown = S_SRGBToLinear(texture(diffuseTexture, texCoord)).rgb;
                    float y = clamp(dot(shown, vec3(0.2126, 0.7152, 0.0722)), 1e-4, 0.8);
                    float a = 2.51 - 2.43 * y, b = 0.03 - 0.59 * y;
                    vec3 light = shown * (sqrt(b * b + 0.56 * a * y) - b) / (2.0 * a * y);
                    float reach = length(onDisc);
                    FragColor = vec4(mix(light, tint, 0.6 * smoothstep(0.8, 1.0, reach)), 1.0) * smoothstep(1.0, 0.96, reach);
                }
            "#,
        ),
    ],
)
