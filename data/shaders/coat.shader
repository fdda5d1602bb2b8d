// A layer on a thing's own surface, such as frost or char, which creeps over it in patches.
(
    name: "Coat",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                // The game sets these two from the Coat node. Alpha is the share that it covers.
                (name: "diffuseColor", kind: Color(r: 255, g: 255, b: 255, a: 255)),
                (name: "age", kind: Float(value: 0.0)),
                // The line at a patch's edge.
                (name: "edgeColor", kind: Color(r: 255, g: 255, b: 255, a: 0)),
                // Patches in a metre.
                (name: "grain", kind: Float(value: 6.0)),
                (name: "opacity", kind: Float(value: 0.8)),
                (name: "gloss", kind: Float(value: 0.0)),
                // How fast the pattern runs down, in patches a second.
                (name: "drip", kind: Float(value: 0.0)),
                // At 1 it is glowing veins, and not patches.
                (name: "veins", kind: Float(value: 0.0)),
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
                cull_face: Some(Back),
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
                layout(location = 2) in vec3 vertexNormal;
                out vec3 place;
                out vec3 normal;
                out vec3 toEye;

                void main() {
                    mat4 world = fyrox_instanceData.worldMatrix;
                    vec3 position = (world * vec4(vertexPosition, 1.0)).xyz;
                    toEye = fyrox_cameraData.position - position;
                    // A little nearer than the surface, or the two would flicker.
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position + toEye * 0.003, 1.0);
                    place = vertexPosition * length(world[0].xyz) * properties.grain;
                    normal = mat3(world) * vertexNormal;
                }
            "#,
            fragment_shader: r#"
                in vec3 place;
                in vec3 normal;
                in vec3 toEye;
                out vec4 FragColor;

                // From 0 to 1. Waves that bend each other need no texture, and a model's own has seams.
                float mottle(vec3 at) {
                    at += 0.9 * sin(at.yzx * 1.7 + 1.3) + 0.35 * sin(at.zxy * 4.3) + 0.14 * sin(at.yzx * 10.7);
                    return 0.5 + dot(sin(at * 2.1 + vec3(0.0, 2.0, 4.0)), vec3(1.0 / 6.0));
                }

                void main() {
                    vec3 outward = normalize(normal);
                    vec3 view = normalize(toEye);
                    float stretch = properties.drip > 0.0 ? 0.3 : 1.0;
                    float order = mottle(vec3(place.x, place.y * stretch + properties.age * properties.drip, place.z));
                    float amount = properties.diffuseColor.a;
                    float depth = amount * 1.1 - 0.05 - order;
                    float rim = pow(1.0 - abs(dot(outward, view)), 3.0);
                    vec3 colour = S_SRGBToLinear(properties.diffuseColor).rgb;

                    float patches = smoothstep(0.0, 0.05, depth);
                    float lit = (0.55 + 0.3 * outward.y + 0.15 * dot(outward, view)) * (0.75 + 0.5 * order);
                    vec3 bumpy = normalize(outward + (order - 0.5) * vec3(0.5, 0.9, 0.3));
                    float glint = pow(max(dot(bumpy, normalize(view + vec3(0.1, 0.5, 0.0))), 0.0), 50.0) + rim * 0.25;
                    vec4 layer = vec4(colour * lit, 1.0) * properties.opacity;
                    layer = (layer + vec4(0.7, 0.85, 1.0, 0.0) * glint * properties.gloss) * patches;
                    float edge = (1.0 - smoothstep(0.0, 0.045, abs(depth))) * properties.edgeColor.a * min(amount * 8.0, 1.0);
                    layer = mix(layer, vec4(S_SRGBToLinear(properties.edgeColor).rgb, 1.0), edge);

                    float vein = 1.0 - smoothstep(0.0, 0.03, abs(order - 0.5 - 0.06 * sin(properties.age * 1.5)));
                    vec4 veined = vec4(colour, 0.6) * min(vein + rim * 0.6, 1.0) * amount;
                    FragColor = mix(layer, veined, properties.veins);
                }
            "#,
        ),
    ],
)
