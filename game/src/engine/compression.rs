//! The engine never compresses the images inside a model, and keeps each in a buffer half as large again as it needs.

use fyrox::resource::texture::{
    CompressionOptions, Texture, TextureImportOptions, TextureMagnificationFilter, TexturePixelKind,
};
use image::{codecs::bmp::BmpEncoder, ExtendedColorType};

/// In pixels. A smaller image would save little, and its blocks would show.
const SHORTEST_SIDE: u32 = 128;

/// Every graphics card for a PC reads BC1. Few phones do.
const HAS_BC1: bool = cfg!(target_arch = "x86_64");

/// The same picture in the least memory. Only colours bear compression.
pub(super) fn smallest(texture: &Texture, is_colour: bool) -> Texture {
    (is_colour && HAS_BC1).then(|| in_blocks(texture)).flatten().unwrap_or_else(|| texture.clone())
}

/// A sixth of the size. None for one with alpha, or with pixels that are meant to show.
fn in_blocks(texture: &Texture) -> Option<Texture> {
    let size = texture.kind().rectangle_size()?;
    let is_fit = size.iter().all(|&side| side >= SHORTEST_SIDE && side.is_power_of_two())
        && texture.pixel_kind() == TexturePixelKind::RGB8
        && texture.magnification_filter() == TextureMagnificationFilter::Linear;
    // The engine compresses only what it reads from a file.
    let (mut file, pixels) = (Vec::new(), texture.data().get(..3 * size.product() as usize).filter(|_| is_fit)?);
    BmpEncoder::new(&mut file).encode(pixels, size.x, size.y, ExtendedColorType::Rgb8).ok()?;
    let options = TextureImportOptions::default()
        .with_compression(CompressionOptions::Speed)
        .with_minification_filter(texture.minification_filter())
        .with_s_wrap_mode(texture.s_wrap_mode())
        .with_t_wrap_mode(texture.t_wrap_mode());
    let mut blocks = Texture::load_from_memory(&file, options).ok()?;
    // In a block whose two colours are the same, the last shade means black. The engine's encoder does not know that.
    let mut data = blocks.modify();
    data.data_mut().chunks_exact_mut(8).filter(|block| block[..2] == block[2..4]).for_each(|block| block[4..].fill(0));
    // A copy has no spare room.
    Some(Texture::clone(&data))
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
}
