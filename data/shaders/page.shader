// The floating page: dark vellum, its ruling, a chart, and marks that draw themselves in, hover and glitch.
// The GlyphPlacement script sets the properties. Nothing hides a page, so there is no depth test.
(
    name: "Page",
    resources: [
        (name: "parchment", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        // Five glyphs by two. Red is ink, green is when the pen gets there, blue is the halo.
        (name: "glyphs", kind: Texture(kind: Sampler2D, fallback: Black), binding: 1),
        // Nine icons by nine, one for each spot. Red is opacity.
        (name: "icons", kind: Texture(kind: Sampler2D, fallback: Black), binding: 2),
        (
            name: "properties",
            kind: PropertyGroup([
                // x, y, glyph, and how much is drawn.
                (name: "marks", kind: Vector4Array(value: [], max_len: 30)),
                // For each spot from the top left: its part's colour, and a number for that part, or 0 if it is blank.
                (name: "cells", kind: Vector4Array(value: [], max_len: 81)),
                // The x and y of each end of a ligature.
                (name: "knots", kind: Vector4Array(value: [], max_len: 16)),
                // x, y, whether it shows, and the glyph that a click would draw or -1.
                (name: "cursor", kind: Vector4(value: (0.0, 0.0, 0.0, -1.0))),
                (name: "markCount", kind: Int(value: 0)),
                (name: "knotCount", kind: Int(value: 0)),
                (name: "sinceJoining", kind: Float(value: 10.0)),
                (name: "chartedGlyph", kind: Float(value: -1.0)),
                (name: "litMark", kind: Int(value: -1)),
                (name: "time", kind: Float(value: 10.0)),
                (name: "ruledShare", kind: Float(value: 0.68)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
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
                depth_test: None,
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: SrcAlpha, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                out vec2 sheet;

                void main() {
                    sheet = vec2(-vertexPosition.x, vertexPosition.y);
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 sheet;
                out vec4 FragColor;

                const vec3 INK = vec3(1.0, 0.93, 0.75);
                const vec3 GOLD = vec3(1.0, 0.62, 0.12);
                const float MARK_SIDE = 0.44;

                float noise(float seed) {
                    return fract(sin(seed * 12.9898) * 43758.5453);
                }

                vec3 glyphAt(vec2 offset, float glyph) {
                    vec2 cell = vec2(offset.x, -offset.y) / MARK_SIDE + 0.5;
                    if (any(lessThan(cell, vec2(0.01))) || any(greaterThan(cell, vec2(0.99)))) {
                        return vec3(0.0);
                    }
                    float row = floor((glyph + 0.5) / 5.0);
                    return textureLod(glyphs, (cell + vec2(glyph - row * 5.0, row)) / vec2(5.0, 2.0), 0.0).rgb;
                }

                vec3 halo(float glyph) {
                    return 0.5 + 0.5 * cos(6.2832 * (glyph * 0.41 + vec3(0.02, 0.7, 0.45)));
                }

                vec4 cellAt(vec2 cell) {
                    bool isOff = min(cell.x, cell.y) < 0.0 || max(cell.x, cell.y) > 8.0;
                    return isOff ? vec4(0.0) : properties.cells[int(cell.y) * 9 + int(cell.x)];
                }

                // Spots with the same part run together, as one country with one coast.
                vec3 withChart(vec3 colour, vec2 point, float pixel) {
                    vec2 grid = vec2(point.x, -point.y) * 4.0 + 4.5;
                    vec2 cell = floor(grid);
                    vec4 own = cellAt(cell);
                    if (own.w == 0.0) {
                        return colour;
                    }
                    vec2 within = grid - cell - 0.5;
                    vec2 side = step(0.0, within) * 2.0 - 1.0;
                    vec2 goesOn = vec2(cellAt(cell + vec2(side.x, 0.0)).w == own.w, cellAt(cell + vec2(0.0, side.y)).w == own.w);
                    vec2 toEdge = abs(within) - 0.24;
                    float outside = length(max(toEdge * (1.0 - goesOn), 0.0));
                    if (goesOn.x * goesOn.y > 0.0 && cellAt(cell + side).w != own.w) {
                        outside = 0.26 - length(0.5 - abs(within));
                    }
                    float blur = pixel * 4.0;
                    float land = 1.0 - smoothstep(0.22 - blur, 0.22, outside);
                    float coast = smoothstep(0.19 - blur, 0.19, outside);
                    colour = mix(colour, own.rgb * mix(0.1, 0.55, coast), land * 0.85);

                    float icon = 0.0;
                    for (int tap = 0; tap < 4; tap++) {
                        vec2 at = (within + (vec2(tap % 2, tap / 2) - 0.5) * blur * 0.5) / 0.72;
                        float isInside = step(max(abs(at.x), abs(at.y)), 0.49);
                        icon += isInside * textureLod(icons, (cell + at + 0.5) / 9.0, 0.0).r / 4.0;
                    }
                    return mix(colour, mix(own.rgb, INK, 0.15), icon * 0.9);
                }

                // A twisted cord of gold round both marks. It is drawn tight when they first touch.
                vec3 withKnot(vec3 colour, vec2 point, vec4 ends, float pixel) {
                    vec2 along = ends.zw - ends.xy;
                    float share = clamp(dot(point - ends.xy, along) / max(dot(along, along), 1e-5), 0.0, 1.0);
                    float slack = 1.0 - smoothstep(0.0, 0.45, properties.sinceJoining);
                    float gap = distance(point, ends.xy + along * share) - 0.23 - 0.3 * slack * slack;
                    vec2 around = point - (ends.xy + ends.zw) * 0.5;
                    float twist = 0.016 * sin(atan(around.y, around.x) * 9.0 + properties.time * 2.0);
                    float cord = 1.0 - smoothstep(0.005, 0.005 + pixel, abs(abs(gap) - abs(twist)));
                    colour += GOLD * (0.1 + 0.25 * slack) * exp(-abs(gap) * (gap < 0.0 ? 14.0 : 30.0));
                    return mix(colour, GOLD, cord);
                }

                vec3 withMark(vec3 colour, vec2 point, int index) {
                    vec4 mark = properties.marks[index];
                    float time = properties.time + float(index) * 1.7;
                    vec2 offset = point - mark.xy - vec2(sin(time * 1.3), sin(time * 1.9)) * 0.007;
                    if (max(abs(offset.x), abs(offset.y)) > MARK_SIDE * 0.65) {
                        return colour;
                    }
                    bool isLit = index == properties.litMark;
                    offset /= isLit ? 1.15 : 1.0;
                    // Now and then the mark slips sideways in bands, and leaves a coloured ghost.
                    float beat = floor(time * 12.0);
                    float glitch = step(0.96, noise(beat));
                    offset.x += glitch * (noise(floor(offset.y * 28.0) + beat) - 0.5) * 0.05;
                    vec3 glyph = glyphAt(offset, mark.z);
                    float sincePen = mark.w * 1.2 - glyph.g;

                    colour += halo(mark.z) * glyph.b * mark.w * (isLit ? 1.0 : 0.5 + 0.12 * sin(time * 2.5));
                    colour += vec3(0.0, 0.7, 0.9) * glitch * mark.w * glyphAt(offset + vec2(0.02, 0.0), mark.z).r;
                    vec3 ink = mix(GOLD, isLit ? vec3(1.0) : mix(INK, halo(mark.z), 0.35), smoothstep(0.0, 0.2, sincePen));
                    return mix(colour, ink, glyph.r * step(0.0, sincePen));
                }

                void main() {
                    vec4 paper = texture(parchment, vec2(sheet.x, -sheet.y) * 0.5 + 0.5);
                    vec3 colour = S_SRGBToLinear(paper).rgb * 1.3;
                    vec2 point = sheet / properties.ruledShare;
                    float pixel = fwidth(point.x);

                    vec2 offLine = abs(point - clamp(round(point * 4.0), -4.0, 4.0) / 4.0);
                    float isRuled = step(max(abs(point.x), abs(point.y)), 1.0 + pixel);
                    colour = mix(colour, GOLD, isRuled * 0.06 * (1.0 - smoothstep(0.0, pixel * 1.2, min(offLine.x, offLine.y))));
                    colour = mix(colour, GOLD, 0.3 * (1.0 - smoothstep(0.008, 0.008 + pixel, length(offLine))));

                    // The chart fades under each mark, so that the mark can be read.
                    float clear = 1.0;
                    for (int index = 0; index < properties.markCount; index++) {
                        clear *= mix(0.25, 1.0, smoothstep(0.1, 0.2, distance(point, properties.marks[index].xy)));
                    }
                    colour = mix(colour, withChart(colour, point, pixel), clear);
                    if (properties.chartedGlyph >= 0.0) {
                        vec3 heading = glyphAt((point - vec2(0.0, 1.25)) * 2.0, properties.chartedGlyph);
                        colour = mix(colour, mix(INK, halo(properties.chartedGlyph), 0.6), heading.r * 0.6);
                    }
                    for (int index = 0; index < properties.knotCount; index++) {
                        colour = withKnot(colour, point, properties.knots[index], pixel);
                    }

                    vec4 cursor = properties.cursor;
                    float ring = 1.0 - smoothstep(0.004, 0.004 + pixel, abs(distance(point, cursor.xy) - 0.06));
                    colour = mix(colour, INK, ring * cursor.z * 0.9);
                    if (cursor.z > 0.0 && cursor.w >= 0.0) {
                        colour = mix(colour, INK, glyphAt(point - cursor.xy, cursor.w).r * 0.2);
                    }
                    for (int index = 0; index < properties.markCount; index++) {
                        colour = withMark(colour, point, index);
                    }

                    // It unrolls upward from the book, behind a bright edge.
                    float unrolled = properties.time * 9.0 - 1.0 - sheet.y;
                    colour = mix(GOLD, max(colour, 0.0), smoothstep(0.0, 0.4, unrolled));
                    FragColor = vec4(colour, paper.a * smoothstep(0.0, 0.1, unrolled));
                }
            "#,
        ),
    ],
)
