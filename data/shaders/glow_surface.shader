// A mesh of pure light, such as a beam, a ward or a pane of glass.
(
    name: "GlowSurface",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "diffuseColor", kind: Color(r: 255, g: 255, b: 255, a: 255)),
                (name: "tiles", kind: Vector2(value: (1.0, 1.0))),
                // 1 is brightest at the outline, like a bubble; -1 is brightest in the middle, like a ray.
                (name: "rim", kind: Float(value: 0.0)),
                // How far it breaks up into wisps, from 0 to 1, and how fast those run along it.
                (name: "churn", kind: Float(value: 0.0)),
                (name: "flow", kind: Float(value: 1.0)),
                // In seconds. The game sets it.
                (name: "age", kind: Float(value: 0.0)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 2),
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
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                layout(location = 2) in vec3 vertexNormal;
                out vec2 texCoord;
                out vec3 normal;
                out vec3 toEye;

                void main() {
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                    texCoord = vertexTexCoord * properties.tiles;
                    normal = transpose(inverse(mat3(fyrox_instanceData.worldMatrix))) * vertexNormal;
                    toEye = fyrox_cameraData.position - (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xyz;
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                in vec3 normal;
                in vec3 toEye;
                out vec4 FragColor;

                void main() {
                    float facing = abs(dot(normalize(normal), normalize(toEye)));
                    float shade = properties.rim > 0.0 ? pow(max(1.0 - facing, 0.0), 2.0) : sqrt(facing);
                    float strength = mix(1.0, shade, abs(properties.rim)) * texture(diffuseTexture, texCoord).a;
                    vec3 colour = S_SRGBToLinear(properties.diffuseColor).rgb;
                    if (properties.churn > 0.0) {
                        vec2 turn = texCoord * 6.2832;
                        float time = properties.age * properties.flow;
                        float wisp = 0.5 + 0.3 * sin(turn.x * 7.0 + 2.0 * sin(turn.y * 1.5 + time * 6.0))
                            + 0.2 * sin(turn.x * 17.0 - 3.0 * sin(turn.y * 2.5 + time * 9.0) + turn.y);
                        strength *= mix(1.0, wisp * wisp * 2.0, properties.churn);
                        colour = mix(colour, vec3(1.0), properties.churn * smoothstep(0.5, 1.6, strength));
                    }
                    // It hides some of what is behind it, so that a heap of them does not add up to white.
                    FragColor = vec4(colour, 0.7) * properties.diffuseColor.a * min(strength, 1.0);
                }
            "#,
        ),
    ],
)
