//! The engine never compresses the images inside a model, and keeps each in a buffer half as large again as it needs.

use super::pixel_formats::as_8_bit_colour;
use fyrox::core::algebra::Vector2;
use fyrox::resource::texture::{
    CompressionOptions, Texture, TextureImportOptions, TextureMagnificationFilter, TexturePixelKind,
};
use image::{codecs::bmp::BmpEncoder, ExtendedColorType};

/// In pixels. A smaller image would save little, and its blocks would show.
const SHORTEST_SIDE: u32 = 128;

/// Where there is no BC1, a browser keeps an image with this many pixels at half its size.
const MANY_PIXELS: u32 = 256 * 128;

/// Every graphics card for a PC reads BC1. Few phones do.
fn has_bc1() -> bool {
    #[cfg(target_arch = "wasm32")]
    return crate::platform::host::has_bc1();
    #[cfg(not(target_arch = "wasm32"))]
    cfg!(target_arch = "x86_64")
}

/// The same picture in the least memory. Only colours bear compression.
pub(super) fn smallest(texture: &Texture, is_colour: bool) -> Texture {
    let converted = as_8_bit_colour(texture);
    let texture = converted.as_ref().unwrap_or(texture);
    let smaller = match has_bc1() {
        true => is_colour.then(|| in_blocks(texture)),
        false => cfg!(target_arch = "wasm32").then(|| halved(texture)),
    };
    // A copy has no spare room.
    smaller.flatten().as_ref().unwrap_or(texture).clone()
}

/// None for one with alpha, or with pixels that are meant to show.
fn plain_size(texture: &Texture) -> Option<Vector2<u32>> {
    texture.kind().rectangle_size().filter(|size| {
        size.iter().all(|&side| side >= SHORTEST_SIDE && side.is_power_of_two())
            && texture.pixel_kind() == TexturePixelKind::RGB8
            && texture.magnification_filter() == TextureMagnificationFilter::Linear
    })
}

/// The engine compresses, and makes mipmaps of, only what it reads from a file.
fn read_again(texture: &Texture, level: u32, compression: CompressionOptions) -> Option<Texture> {
    let (mut file, size) = (Vec::new(), plain_size(texture)?);
    // The engine's own way to a level is right only for the first.
    let bytes = |level: u32| (3 * size.product() as usize) >> (2 * level);
    let pixels = texture.data().get((0..level).map(bytes).sum::<usize>()..)?.get(..bytes(level))?;
    BmpEncoder::new(&mut file).encode(pixels, size.x >> level, size.y >> level, ExtendedColorType::Rgb8).ok()?;
    let options = TextureImportOptions::default()
        .with_compression(compression)
        .with_minification_filter(texture.minification_filter())
        .with_s_wrap_mode(texture.s_wrap_mode())
        .with_t_wrap_mode(texture.t_wrap_mode());
    Texture::load_from_memory(&file, options).ok()
}

/// A quarter of the size.
fn halved(texture: &Texture) -> Option<Texture> {
    plain_size(texture).filter(|size| size.product() >= MANY_PIXELS)?;
    read_again(texture, 1, CompressionOptions::NoCompression)
}

/// A sixth of the size.
fn in_blocks(texture: &Texture) -> Option<Texture> {
    let mut blocks = read_again(texture, 0, CompressionOptions::Speed)?;
    // In a block whose two colours are the same, the last shade means black. The engine's encoder does not know that.
    let mut data = blocks.modify();
    data.data_mut().chunks_exact_mut(8).filter(|block| block[..2] == block[2..4]).for_each(|block| block[4..].fill(0));
    drop(data);
    Some(blocks)
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::resource::texture::TextureKind;

    #[test]
    fn a_nearly_plain_colour_takes_a_sixth_and_gets_no_black_specks() {
        let pixels = (0..128 * 128).flat_map(|nth| [130 + (nth * 7 % 4) as u8; 3]).collect();
        let kind = TextureKind::Rectangle { width: 128, height: 128 };
        let blocks = in_blocks(&Texture::from_bytes(kind, TexturePixelKind::RGB8, pixels).unwrap()).unwrap();
        assert_eq!(blocks.mip_level_data(0).len(), 128 * 128 * 3 / 6);
        let has_black =
            |block: &[u8]| block[..2] == block[2..4] && block[4..].iter().any(|row| row & row >> 1 & 0x55 != 0);
        assert!(!blocks.data().chunks(8).any(has_black));
    }

    #[test]
    fn a_large_picture_is_halved_the_right_way_up_and_a_small_one_is_not() {
        let with_mipmaps = |width: u32| {
            let pixels = (0..width * 128).flat_map(|nth| [if nth < width * 64 { 200 } else { 20 }, 0, 90]).collect();
            let kind = TextureKind::Rectangle { width, height: 128 };
            let plain = Texture::from_bytes(kind, TexturePixelKind::RGB8, pixels).unwrap();
            read_again(&plain, 0, CompressionOptions::NoCompression).unwrap()
        };
        let half = halved(&with_mipmaps(512)).unwrap();
        let pixels = half.mip_level_data(0);
        assert_eq!(pixels.len(), 256 * 64 * 3);
        assert_eq!([&pixels[..3], &pixels[pixels.len() - 3..]], [[200, 0, 90], [20, 0, 90]]);
        assert!(half.mip_count() > 1 && halved(&with_mipmaps(128)).is_none());
    }
}
