//! Reading the kinds of picture that designers bring.

use crate::files;
use basisu::{DecodeFlags, TargetFormat, Transcoder};
use image::{imageops::FilterType, DynamicImage, ImageFormat, RgbaImage};
use spellcraft::pack::LONGEST_IMAGE_SIDE;
use std::{fs, io::Cursor, path::Path};

/// The extensions of those that can be imported.
pub const KINDS: [&str; 8] = ["png", "jpg", "jpeg", "webp", "ktx2", "tga", "bmp", "tif"];
const KTX2: &[u8] = b"\xABKTX 20";
const OTHERS: [(&[u8], &str); 3] = [(b"\xABKTX 11", "KTX 1"), (b"8BPS", "Photoshop"), (b"\xFF\x0A", "JPEG XL")];
/// In pixels. A larger one would take gigabytes to decode.
const LONGEST_SIDE_READ: u32 = 16_384;

fn unsupported(kind: &str) -> String {
    format!("is in the {kind} format, which cannot be read; save it as PNG, JPEG, WebP or KTX2")
}

fn transcode(bytes: &[u8]) -> Result<DynamicImage, String> {
    let unreadable = |_| "is a KTX2 that is damaged, or holds no Basis Universal colours (ETC1S or UASTC)".to_owned();
    let texture = Transcoder::new(bytes).map_err(unreadable)?;
    let (width, height) = texture.base_dimensions();
    if width.max(height) > LONGEST_SIDE_READ {
        return Err(format!("is {width} x {height} pixels, and the limit is {LONGEST_SIDE_READ} a side"));
    }
    let pixels = texture.transcode(0, TargetFormat::Rgba32, DecodeFlags::NONE).map_err(unreadable)?;
    RgbaImage::from_raw(width, height, pixels).map(Into::into).ok_or_else(|| "is cut short".into())
}

/// The error follows the picture's name.
pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<DynamicImage, String> {
    if bytes.starts_with(KTX2) {
        return transcode(bytes);
    }
    if let Some((_, kind)) = OTHERS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(unsupported(kind));
    }
    let format = match image::guess_format(bytes) {
        Ok(ImageFormat::Avif) => return Err(unsupported("AVIF")),
        // A TGA has no signature.
        _ if name.to_lowercase().ends_with(".tga") => ImageFormat::Tga,
        guess => guess.map_err(|_| "is not a PNG, a JPEG, a WebP or a KTX2, or its start is damaged")?,
    };
    image::load_from_memory_with_format(bytes, format).map_err(|error| format!("cannot be read: {error}"))
}

/// Scales one down that is larger than a pack allows, and returns what to say of that.
pub(crate) fn fit(name: &str, picture: &mut DynamicImage) -> Option<String> {
    (picture.width().max(picture.height()) > LONGEST_IMAGE_SIDE).then(|| {
        *picture = picture.resize(LONGEST_IMAGE_SIDE, LONGEST_IMAGE_SIDE, FilterType::Triangle);
        format!("The image {name} is scaled down to {LONGEST_IMAGE_SIDE} pixels.")
    })
}

pub(crate) fn as_png(picture: &DynamicImage) -> Result<Vec<u8>, String> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).map_err(|error| error.to_string())?;
    Ok(file.into_inner())
}

pub fn is_picture(file: &Path) -> bool {
    file.extension().is_some_and(|kind| KINDS.iter().any(|own| kind.eq_ignore_ascii_case(own)))
}

/// Writes a picture as a new PNG under `data/`. Returns what to tell the designer.
pub fn import(source: &Path, to: &Path) -> Result<Vec<String>, String> {
    let (to, name) = (files::asset_path(to)?, source.file_name().unwrap_or_default().to_string_lossy());
    match () {
        () if to.extension() != Some("png".as_ref()) => Err(format!("{} does not end in .png", to.display())),
        () if to.exists() => Err(format!("{} exists; choose another name", to.display())),
        () => Ok(()),
    }?;
    let bytes = fs::read(source).map_err(|error| format!("{} cannot be read: {error}", source.display()))?;
    let mut picture = decode(&name, &bytes).map_err(|problem| format!("{} {problem}", source.display()))?;
    let note = fit(&name, &mut picture);
    files::write(&to, &as_png(&picture.to_rgba8().into())?)?;
    Ok([format!("It is {} x {} pixels.", picture.width(), picture.height())].into_iter().chain(note).collect())
}
