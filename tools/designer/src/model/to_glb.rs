//! Writes one mesh for each node, in order, each with a material, normals and indices, and every image inside.

use super::{
    colours::to_srgb,
    shape::{Material, Model, Surface, Texture},
};
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use serde_json::{json, Value};
use std::collections::HashMap;

/// glTF's numbers for them.
const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;

struct Writer {
    root: Value,
    data: Vec<u8>,
}

/// `extras` is kept in the file, for the next import.
pub fn write(model: &Model, extras: Value) -> Result<Vec<u8>, String> {
    let mut writer = Writer {
        root: json!({"asset": {"version": "2.0", "generator": "Marginalia", "extras": extras}}),
        data: Vec::new(),
    };
    for image in &model.images {
        let (view, kind) =
            (writer.view(image.iter().copied()), image::guess_format(image).map_err(|error| error.to_string())?);
        writer.push("images", json!({"bufferView": view, "mimeType": kind.to_mime_type()}));
    }
    for (name, surfaces) in &model.parts {
        let primitives: Vec<_> = surfaces.iter().map(|surface| writer.primitive(surface)).collect();
        let mesh = writer.push("meshes", json!({"primitives": primitives}));
        writer.push("nodes", json!({"name": name, "mesh": mesh}));
    }
    writer.push("scenes", json!({"nodes": (0..model.parts.len()).collect::<Vec<_>>()}));
    writer.push("buffers", json!({"byteLength": writer.data.len()}));
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    let file = gltf::Glb { header, json: writer.root.to_string().into_bytes().into(), bin: Some(writer.data.into()) };
    file.to_vec().map_err(|error| error.to_string())
}

impl Writer {
    /// Returns its place in the list.
    fn push(&mut self, list: &str, item: Value) -> usize {
        let mut items = if let Value::Array(items) = self.root[list].take() { items } else { Vec::new() };
        items.push(item);
        let place = items.len() - 1;
        self.root[list] = items.into();
        place
    }

    /// The engine decodes an image once for each texture, so equal ones must be one.
    fn share(&mut self, list: &str, item: Value) -> usize {
        let known = self
            .root
            .get(list)
            .and_then(Value::as_array)
            .and_then(|items| items.iter().position(|other| *other == item));
        known.unwrap_or_else(|| self.push(list, item))
    }

    fn view(&mut self, bytes: impl Iterator<Item = u8>) -> usize {
        let start = self.data.len();
        self.data.extend(bytes);
        let view = json!({"buffer": 0, "byteOffset": start, "byteLength": self.data.len() - start});
        self.data.resize(self.data.len().next_multiple_of(4), 0);
        self.push("bufferViews", view)
    }

    fn primitive(&mut self, surface: &Surface) -> Value {
        let (mut vertices, mut places, mut bounds) = (Vec::new(), HashMap::new(), AxisAlignedBoundingBox::default());
        let mut indices = Vec::new();
        for corner in surface.triangles.iter().flatten() {
            let (at, normal) = (corner.position, corner.normal);
            let vertex =
                [at.x, at.y, at.z, normal.x, normal.y, normal.z, corner.uv[0], corner.uv[1]].map(f32::to_le_bytes);
            bounds.add_point(at);
            indices.push(*places.entry(vertex).or_insert_with(|| {
                vertices.push(vertex);
                vertices.len() as u32 - 1
            }));
        }
        let mut attributes = json!({});
        for (name, columns) in [("POSITION", 0..3), ("NORMAL", 3..6), ("TEXCOORD_0", 6..8)] {
            let view = self.view(vertices.iter().flat_map(|vertex| vertex[columns.clone()].iter().flatten().copied()));
            let mut accessor = json!({"bufferView": view, "componentType": FLOAT, "count": vertices.len(), "type": format!("VEC{}", columns.len())});
            if columns.start == 0 {
                (accessor["min"], accessor["max"]) = (bounds.min.as_slice().into(), bounds.max.as_slice().into());
            }
            attributes[name] = self.push("accessors", accessor).into();
        }
        let view = self.view(indices.iter().flat_map(|index| index.to_le_bytes()));
        let indices = self.push(
            "accessors",
            json!({"bufferView": view, "componentType": UNSIGNED_INT, "count": indices.len(), "type": "SCALAR"}),
        );
        json!({"attributes": attributes, "indices": indices, "material": self.material(&surface.material)})
    }

    fn material(&mut self, material: &Material) -> usize {
        const PBR: &str = "pbrMetallicRoughness";
        // The engine takes the factor for sRGB, as it does the texture.
        let ([red, green, blue], strength) = (to_srgb(material.colour), material.glow.into_iter().fold(1.0, f32::max));
        let mut written = json!({
            PBR: {"baseColorFactor": [red, green, blue, 1.0], "metallicFactor": material.metallic, "roughnessFactor": material.roughness},
            "emissiveFactor": material.glow.map(|share| share / strength),
        });
        if strength > 1.0 {
            written["extensions"] = json!({"KHR_materials_emissive_strength": {"emissiveStrength": strength}});
            self.share("extensionsUsed", "KHR_materials_emissive_strength".into());
        }
        let base = material.base.iter().map(|base| ("baseColorTexture", base));
        for (name, texture) in base.chain(material.maps.iter().map(|(name, map)| (*name, map))) {
            let holder = if matches!(name, "baseColorTexture" | "metallicRoughnessTexture") {
                &mut written[PBR]
            } else {
                &mut written
            };
            holder[name] = json!({"index": self.texture(texture)});
        }
        self.share("materials", written)
    }

    fn texture(&mut self, texture: &Texture) -> usize {
        let sampler = self.share("samplers", texture.sampler.clone());
        self.share("textures", json!({"source": texture.image, "sampler": sampler}))
    }
}
