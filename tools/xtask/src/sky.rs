//! The engine has its default sky inside its code, as six large PNGs, and no feature that leaves them out.

use anyhow::{ensure, Result};
use image::codecs::jpeg::JpegEncoder;
use memchr::memmem;

/// How a PNG of 512 pixels a side begins, and how any ends.
const START: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x02\0\0\0\x02\0";
const END: &[u8] = b"IEND\xaeB`\x82";
const QUALITY: u8 = 80;
/// In pixels. The engine keeps the sky in memory twice, whether or not a level shows it.
const SIDE: u32 = 192;

/// Puts a small JPEG and then zeros in the place of each. The engine tells an image's format by its bytes.
pub fn lighten(module: &mut [u8]) -> Result<()> {
    let faces = memmem::find_iter(module, START)
        .filter_map(|start| Some(start..start + memmem::find(&module[start..], END)? + END.len()));
    let faces: Vec<_> = faces.filter(|face| face.len() > 50_000).collect();
    ensure!(faces.len() == 6, "the code holds {} large images, and not the six of the engine's sky", faces.len());
    for face in faces {
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, QUALITY)
            .encode_image(&image::load_from_memory(&module[face.clone()])?.thumbnail_exact(SIDE, SIDE).into_rgb8())?;
        ensure!(jpeg.len() <= face.len(), "a face of the sky is larger as a JPEG");
        jpeg.resize(face.len(), 0);
        module[face].copy_from_slice(&jpeg);
    }
    Ok(())
}
