(
    name: "Screen",
    resources: [
        (name: "picture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "depth", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "values", kind: Vector4Array(value: [], max_len: 16)),
                (name: "frameSize", kind: Vector2()),
            ]),
            binding: 0,
        ),
    ],
    passes: [
        (
            name: "Primary",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: None,
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 corner;
                out vec2 place;

                void main() {
                    place = corner.xy;
                    gl_Position = vec4(corner.xy * 2.0 - 1.0, 0.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 place;
                out vec4 colour;
                FRAGMENT
            "#,
        ),
    ],
)
