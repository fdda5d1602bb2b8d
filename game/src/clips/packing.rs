//! A frame as the graphics card keeps it: each pixel's brightness, and one colour for each four. That is 3/8 of its size.
//!
//! The left two thirds hold the brightness of four pixels in each texel. The rest holds two blocks' colours in each.

/// Of a clip, in pixels.
pub(super) const WIDTH: usize = 640;
pub(super) const HEIGHT: usize = 360;
/// In texels of four bytes, which is all that every browser can read back.
pub(super) const PACKED: [usize; 2] = [WIDTH * 3 / 4, HEIGHT / 2];

/// Its first value is the clip's size, and the share of the frame's width and height that the clip shows.
pub(super) const SHADER: &str = "
    const vec3 BRIGHTNESS = vec3(0.299, 0.587, 0.114);

    // The mean of a square of the clip, by its middle and its side in pixels.
    vec3 mean(vec2 middle, float side) {
        vec2 pixel = properties.values[0].zw / properties.values[0].xy * vec2(1.0, -1.0);
        vec2 at = 0.5 + (middle - properties.values[0].xy / 2.0) * pixel, apart = pixel * side / 4.0;
        return (texture(picture, at - apart).rgb + texture(picture, at + apart).rgb) / 2.0;
    }

    vec2 hue(vec2 middle) {
        vec3 block = mean(middle, 2.0);
        return (block.rb - dot(block, BRIGHTNESS)) / 2.0 + 128.0 / 255.0;
    }

    void main() {
        vec2 block = floor(gl_FragCoord.xy) * 2.0 + 1.0;
        float past = block.x - 1.0 - properties.values[0].x;
        if (past < 0.0) {
            colour = vec4(
                dot(mean(block + vec2(-0.5, -0.5), 1.0), BRIGHTNESS),
                dot(mean(block + vec2(0.5, -0.5), 1.0), BRIGHTNESS),
                dot(mean(block + vec2(-0.5, 0.5), 1.0), BRIGHTNESS),
                dot(mean(block + vec2(0.5, 0.5), 1.0), BRIGHTNESS)
            );
        } else {
            colour = vec4(hue(vec2(past * 2.0 + 1.0, block.y)), hue(vec2(past * 2.0 + 3.0, block.y)));
        }
    }";

pub(super) type Rgb = [u8; 3];

/// The pixels, from the top row down. None if there are too few texels.
pub(super) fn unpack(texels: &[u8]) -> Option<Vec<Rgb>> {
    let texels = texels.get(..PACKED[0] * PACKED[1] * 4)?;
    let pixel = |nth: usize| {
        let (x, y) = (nth % WIDTH, nth / WIDTH);
        let row = &texels[y / 2 * PACKED[0] * 4..];
        let brightness = f32::from(row[x / 2 * 4 + y % 2 * 2 + x % 2]);
        let [red, blue] = [0, 1].map(|side| (f32::from(row[WIDTH * 2 + x / 2 * 2 + side]) - 128.0) * 2.0);
        [red, (-0.299 * red - 0.114 * blue) / 0.587, blue].map(|more| (brightness + more + 0.5) as u8)
    };
    Some((0..WIDTH * HEIGHT).map(pixel).collect())
}
