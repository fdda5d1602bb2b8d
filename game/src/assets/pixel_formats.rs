//! The engine gives the graphics card an image in its file's format. WebGL shows a grey one as red, and refuses 16 bits.

use fyrox::resource::texture::{CompressionOptions, Texture, TextureError, TextureImportOptions, TexturePixelKind};
use image::{DynamicImage, ImageBuffer, ImageFormat};
use std::io::Cursor;

pub(super) fn decode_image(file: &[u8], options: TextureImportOptions) -> Result<Texture, TextureError> {
    Texture::load_from_memory(file, options).map(|texture| as_8_bit_colour(&texture).unwrap_or(texture))
}

/// The same picture as 8-bit RGB or RGBA. None if it is neither grey nor 16-bit.
pub(super) fn as_8_bit_colour(texture: &Texture) -> Option<Texture> {
    let image = first_level(texture)?;
    let image: DynamicImage = if image.color().has_alpha() { image.to_rgba8().into() } else { image.to_rgb8().into() };
    // The engine makes mipmaps only of what it reads from a file.
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Bmp).ok()?;
    let options = TextureImportOptions::default()
        .with_compression(CompressionOptions::NoCompression)
        .with_minification_filter(texture.minification_filter())
        .with_magnification_filter(texture.magnification_filter())
        .with_anisotropy(texture.anisotropy_level())
        .with_s_wrap_mode(texture.s_wrap_mode())
        .with_t_wrap_mode(texture.t_wrap_mode());
    Texture::load_from_memory(file.get_ref(), options).ok()
}

fn first_level(texture: &Texture) -> Option<DynamicImage> {
    use DynamicImage::*;
    use TexturePixelKind::*;
    let size = texture.kind().rectangle_size()?;
    let length = size.x as usize * size.y as usize * texture.pixel_kind().size_in_bytes()?;
    let bytes = texture.data().get(..length)?;
    let words = || bytes.chunks_exact(2).map(|pair| u16::from_ne_bytes([pair[0], pair[1]])).collect();
    match texture.pixel_kind() {
        Luminance8 => ImageBuffer::from_raw(size.x, size.y, bytes.to_vec()).map(ImageLuma8),
        LuminanceAlpha8 => ImageBuffer::from_raw(size.x, size.y, bytes.to_vec()).map(ImageLumaA8),
        Luminance16 => ImageBuffer::from_raw(size.x, size.y, words()).map(ImageLuma16),
        LuminanceAlpha16 => ImageBuffer::from_raw(size.x, size.y, words()).map(ImageLumaA16),
        RGB16 => ImageBuffer::from_raw(size.x, size.y, words()).map(ImageRgb16),
        RGBA16 => ImageBuffer::from_raw(size.x, size.y, words()).map(ImageRgba16),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::compression::smallest;
    use image::{Rgba, RgbaImage};

    #[test]
    fn a_grey_or_16_bit_png_keeps_its_picture_in_8_bit_colour() {
        let shades = RgbaImage::from_fn(5, 3, |x, y| {
            let grey = (40 * x + 10 * y) as u8;
            Rgba([grey, grey, grey, 200 - grey])
        });
        let picture = DynamicImage::from(shades);
        let (opaque, clear) = (picture.to_rgb8().into_raw(), picture.to_rgba8().into_raw());
        let cases: [(DynamicImage, _, _); 6] = [
            (picture.to_luma8().into(), TexturePixelKind::RGB8, &opaque),
            (picture.to_luma16().into(), TexturePixelKind::RGB8, &opaque),
            (picture.to_rgb16().into(), TexturePixelKind::RGB8, &opaque),
            (picture.to_luma_alpha8().into(), TexturePixelKind::RGBA8, &clear),
            (picture.to_luma_alpha16().into(), TexturePixelKind::RGBA8, &clear),
            (picture.to_rgba16().into(), TexturePixelKind::RGBA8, &clear),
        ];
        for (image, kind, pixels) in cases {
            let mut png = Cursor::new(Vec::new());
            image.write_to(&mut png, ImageFormat::Png).unwrap();
            let loaded = Texture::load_from_memory(png.get_ref(), Default::default()).unwrap();
            let (in_model, alone) = (smallest(&loaded, true), decode_image(png.get_ref(), Default::default()).unwrap());
            for texture in [in_model, alone] {
                assert_eq!(texture.pixel_kind(), kind, "{:?}", image.color());
                assert_eq!(texture.data()[..pixels.len()], pixels[..], "{:?}", image.color());
                assert_eq!(texture.mip_count(), loaded.mip_count());
            }
        }
    }
}
