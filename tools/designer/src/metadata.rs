//! Takes out of images and models what they say of their maker, such as where a photo was taken.

use image::ImageFormat;
use img_parts::jpeg::{markers, Jpeg};
use img_parts::png::Png;
use marginalia::assets::model_files;
use serde_json::{json, Value};
use std::io::Cursor;

const PIXEL_CHUNKS: [&[u8; 4]; 5] = [b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND"];

/// The same pixels, and nothing else.
pub fn bare_image(bytes: Vec<u8>) -> Result<Vec<u8>, String> {
    let unreadable = |error: &dyn std::fmt::Display| format!("an image cannot be read: {error}");
    // A TGA has no signature.
    match image::guess_format(&bytes).unwrap_or(ImageFormat::Tga) {
        ImageFormat::Jpeg => bare_jpeg(bytes).map_err(|error| unreadable(&error)),
        ImageFormat::Png => {
            let mut png = Png::from_bytes(bytes.into()).map_err(|error| unreadable(&error))?;
            png.chunks_mut().retain(|chunk| PIXEL_CHUNKS.contains(&&chunk.kind()));
            Ok(png.encoder().bytes().into())
        }
        // These lose nothing by being encoded again.
        format => {
            let mut bare = Cursor::new(Vec::new());
            let image = image::load_from_memory_with_format(&bytes, format);
            image.and_then(|image| image.write_to(&mut bare, format)).map_err(|error| unreadable(&error))?;
            Ok(bare.into_inner())
        }
    }
}

fn bare_jpeg(bytes: Vec<u8>) -> img_parts::Result<Vec<u8>> {
    let mut jpeg = Jpeg::from_bytes(bytes.into())?;
    // Adobe's segment says how the colours are stored.
    let is_note = |marker| matches!(marker, markers::APP0..=markers::APP13 | markers::APP15 | markers::COM);
    jpeg.segments_mut().retain(|segment| !is_note(segment.marker()));
    let headers = jpeg.segments().iter().take_while(|segment| !segment.has_entropy());
    let scans = 2 + headers.map(|segment| segment.len()).sum::<usize>();
    let mut bare: Vec<u8> = jpeg.encoder().bytes().into();
    // A phone puts more photos, or a film, after the image's end.
    let end = bare.windows(2).skip(scans).position(|pair| pair == [markers::P, markers::EOI]);
    bare.truncate(end.map_or(bare.len(), |end| scans + end + 2));
    Ok(bare)
}

/// A `.glb` with bare images, and without the notes of the program that made it.
pub fn bare_model(bytes: &[u8]) -> Result<Vec<u8>, String> {
    let model = model_files::read(bytes)?;
    if !model_files::is_self_contained(&model) {
        return Err("it names files outside itself; use Import a model".into());
    }
    let file = gltf::Glb::from_slice(bytes).map_err(|error| error.to_string())?;
    let mut root: Value = serde_json::from_slice(&file.json).map_err(|error| error.to_string())?;
    let (blob, mut data) = (model.blob.as_deref().unwrap_or_default(), Vec::new());
    for view in model.views() {
        let shows = |image: gltf::Image| matches!(image.source(), gltf::image::Source::View { view: own, .. } if own.index() == view.index());
        let mut piece = blob[view.offset()..][..view.length()].to_vec();
        if model.images().any(shows) {
            piece = bare_image(piece)?;
        }
        let written = &mut root["bufferViews"][view.index()];
        written["buffer"] = 0.into();
        written["byteOffset"] = data.len().into();
        written["byteLength"] = piece.len().into();
        data.extend(piece);
        data.resize(data.len().next_multiple_of(4), 0);
    }
    if !data.is_empty() {
        root["buffers"] = json!([{"byteLength": data.len()}]);
    }
    root["asset"] = json!({"version": "2.0"});
    let images = root.get_mut("images").and_then(Value::as_array_mut).into_iter().flatten();
    for image in images.filter_map(Value::as_object_mut) {
        image.remove("name");
    }
    drop_notes(&mut root);
    let bin = Some(data.into()).filter(|data: &std::borrow::Cow<[u8]>| !data.is_empty());
    gltf::Glb { json: root.to_string().into_bytes().into(), bin, ..file }.to_vec().map_err(|error| error.to_string())
}

fn drop_notes(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            // The engine reads the names of a mesh's morph targets from among its extras.
            let names = fields.remove("extras").and_then(|extras| extras.get("targetNames").cloned());
            fields.retain(|name, _| !name.starts_with("KHR_xmp"));
            fields.values_mut().for_each(drop_notes);
            fields.extend(names.map(|names| ("extras".into(), json!({"targetNames": names}))));
        }
        Value::Array(items) => items.iter_mut().for_each(drop_notes),
        _ => {}
    }
}
