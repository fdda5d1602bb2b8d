//! Opens a glTF file, and rewrites its compressed meshes as plain ones.

use base64::Engine;
use bytemuck::{cast_slice, pod_collect_to_vec, Pod};
use draco_core::{DataType, DecoderBuffer, Mesh, MeshDecoder};
use marginalia::assets::model_files::{self, MOST_ELEMENTS};
use optimesh::{indexcodec, vertexcodec, vertexfilter};
use serde_json::{json, Value};
use std::{fs, path::Path};

const DRACO: &str = "KHR_draco_mesh_compression";
const MESHOPT: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];
/// Each gives a texture an image of another kind. Reading that says whether the kind is known.
const IMAGES: [&str; 4] = ["EXT_texture_webp", "KHR_texture_basisu", "EXT_texture_avif", "MSFT_texture_dds"];
const UNDERSTOOD: [&str; 6] = [
    "KHR_mesh_quantization",
    "KHR_texture_transform",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
];
/// A model can do without these, even if it says that it cannot.
const DISPENSABLE: [&str; 3] = ["KHR_materials_", "KHR_lights_", "KHR_animation_pointer"];

/// glTF's numbers for them.
pub const BYTE: u32 = 5121;
pub const INTEGER: u32 = 5125;
pub const FLOAT: u32 = 5126;

pub struct Unpacked {
    pub document: gltf::Document,
    /// The same as it is written, for the extensions that the `gltf` crate leaves out.
    pub root: Value,
    pub buffers: Vec<Vec<u8>>,
    /// The extensions that it uses and that are left out.
    pub ignored: Vec<String>,
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn items_mut<'a>(owner: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> {
    owner.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten().filter(|item| item.is_object())
}

fn whole(number: &Value) -> usize {
    number.as_u64().unwrap_or_default() as usize
}

/// Adds to one of a file's lists, and returns the item's place.
pub fn push(root: &mut Value, list: &str, item: Value) -> usize {
    let mut items = if let Value::Array(items) = root[list].take() { items } else { Vec::new() };
    items.push(item);
    let place = items.len() - 1;
    root[list] = items.into();
    place
}

pub fn shown(uri: &str) -> &str {
    if uri.starts_with("data:") {
        "embedded data"
    } else {
        uri
    }
}

pub fn fetch(folder: &Path, uri: &str) -> Result<Vec<u8>, String> {
    if let Some((_, data)) = uri.strip_prefix("data:").and_then(|rest| rest.split_once(',')) {
        return base64::engine::general_purpose::STANDARD
            .decode(data)
            .map_err(|_| "its embedded data is damaged".into());
    }
    let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
    fs::read(folder.join(&name)).map_err(|error| format!("its file {name} cannot be read: {error}"))
}

pub fn open(file: &Path) -> Result<Unpacked, String> {
    let bytes = fs::read(file).map_err(|error| format!("it cannot be read: {error}"))?;
    let (text, mut blob) = model_files::chunks(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes))?;
    let mut root = Value::Object(serde_json::from_slice(&text).map_err(model_files::unreadable)?);
    let unknown = |list: &str| {
        let known = [&[DRACO][..], &MESHOPT, &IMAGES, &UNDERSTOOD].concat();
        items(&root[list]).iter().filter_map(Value::as_str).filter(move |name| !known.contains(name))
    };
    if let Some(need) = unknown("extensionsRequired").find(|need| !DISPENSABLE.iter().any(|own| need.starts_with(own)))
    {
        return Err(format!("it needs {need:.60}, which cannot be read. Export it again without that extension"));
    }
    let ignored = unknown("extensionsUsed").map(String::from).collect();

    let mut buffers = Vec::new();
    for buffer in items_mut(&mut root, "buffers") {
        let (name, bytes) = match buffer["uri"].as_str() {
            // It only stands for what the compressed data becomes.
            _ if MESHOPT.iter().any(|name| buffer["extensions"][name]["fallback"] == true) => {
                *buffer = json!({"byteLength": 0});
                ("data", Vec::new())
            }
            None => ("data", blob.take().unwrap_or_default().into_owned()),
            Some(uri) => (shown(uri), fetch(file.parent().unwrap_or(file), uri)?),
        };
        if bytes.len() < whole(&buffer["byteLength"]) {
            return Err(format!("its {name} is cut short"));
        }
        buffers.push(bytes);
    }
    let mut data = Data { root, buffers };
    data.unpack_meshopt()?;
    data.unpack_draco()?;
    data.fill_empty_accessors();
    let Data { mut root, buffers } = data;
    for texture in items_mut(&mut root, "textures").filter(|texture| texture["source"].is_null()) {
        let other = IMAGES.iter().find_map(|name| texture["extensions"][name].get("source"));
        texture["source"] = other.cloned().unwrap_or_default();
    }
    for clip in items_mut(&mut root, "animations") {
        let moves_a_node = |channel: &&Value| channel["target"]["node"].is_number();
        clip["channels"] = items(&clip["channels"]).iter().filter(moves_a_node).cloned().collect();
    }
    let typed = gltf::json::Root::from_str(&root.to_string()).map_err(model_files::unreadable)?;
    Ok(Unpacked { document: model_files::document(typed)?, root, buffers, ignored })
}

struct Data {
    root: Value,
    buffers: Vec<Vec<u8>>,
}

impl Data {
    fn bytes(&self, view: &Value) -> Option<&[u8]> {
        self.buffers.get(whole(&view["buffer"]))?.get(whole(&view["byteOffset"])..)?.get(..whole(&view["byteLength"]))
    }

    /// Returns a view of them.
    fn add(&mut self, bytes: Vec<u8>) -> Value {
        let length = bytes.len();
        self.buffers.push(bytes);
        json!({"buffer": push(&mut self.root, "buffers", json!({"byteLength": length})), "byteLength": length})
    }

    fn unpack_meshopt(&mut self) -> Result<(), String> {
        for place in 0..items(&self.root["bufferViews"]).len() {
            let old = self.root["bufferViews"][place].clone();
            let Some(packing) = MESHOPT.iter().find_map(|name| old["extensions"].get(name)) else { continue };
            let plain = self.bytes(packing).and_then(|packed| decode_meshopt(packing, packed));
            let mut view = self.add(plain.ok_or("its meshopt data is damaged")?);
            old.get("byteStride").into_iter().for_each(|stride| view["byteStride"] = stride.clone());
            self.root["bufferViews"][place] = view;
        }
        Ok(())
    }

    fn unpack_draco(&mut self) -> Result<(), String> {
        let mut meshes = json!({"all": items(&self.root["meshes"])});
        for piece in items_mut(&mut meshes, "all").flat_map(|mesh| items_mut(mesh, "primitives")) {
            if let Some(packing) = piece.pointer(&format!("/extensions/{DRACO}")).cloned() {
                self.decode_draco(piece, &packing).ok_or("its Draco data is damaged")?;
            }
        }
        self.root["meshes"] = meshes["all"].take();
        Ok(())
    }

    /// An accessor with no data is all zeros, and the `gltf` crate refuses it. Draco leaves such ones behind.
    fn fill_empty_accessors(&mut self) {
        let zeros = self.add(vec![0; 64]);
        let view = push(&mut self.root, "bufferViews", zeros);
        let sparse =
            json!({"count": 1, "indices": {"bufferView": view, "componentType": BYTE}, "values": {"bufferView": view}});
        for accessor in items_mut(&mut self.root, "accessors") {
            if accessor["bufferView"].is_null() && accessor["sparse"].is_null() {
                accessor["sparse"] = sparse.clone();
            }
        }
    }

    /// Returns the accessor's place.
    fn add_accessor(&mut self, mut accessor: Value, bytes: Vec<u8>) -> Value {
        let view = self.add(bytes);
        accessor["bufferView"] = push(&mut self.root, "bufferViews", view).into();
        push(&mut self.root, "accessors", accessor).into()
    }

    fn decode_draco(&mut self, piece: &mut Value, packing: &Value) -> Option<()> {
        let (packed, mut mesh) = (self.bytes(&self.root["bufferViews"][whole(&packing["bufferView"])])?, Mesh::new());
        MeshDecoder::new().decode(&mut DecoderBuffer::new(packed), &mut mesh).ok()?;
        let corners: Vec<u32> = mesh.faces().iter().flatten().map(|corner| corner.0).collect();
        let accessor = json!({"componentType": INTEGER, "count": corners.len(), "type": "SCALAR"});
        piece["indices"] = self.add_accessor(accessor, cast_slice(&corners).into());
        piece["mode"] = gltf::json::mesh::TRIANGLES.into();
        for (name, id) in packing["attributes"].as_object()? {
            let (attribute, place) =
                (mesh.attribute_by_unique_id(whole(id) as u32)?, piece["attributes"].get_mut(name)?);
            let declared = &self.root["accessors"][whole(place)];
            let full = match attribute.data_type() {
                _ if declared["normalized"] != true => 1.0,
                DataType::Int8 => i8::MAX.into(),
                DataType::Uint8 => u8::MAX.into(),
                DataType::Int16 => i16::MAX.into(),
                DataType::Uint16 => u16::MAX.into(),
                _ => 1.0_f32,
            };
            let accessor = json!({"componentType": FLOAT, "count": mesh.num_points(), "type": declared["type"]});
            let numbers = attribute.read_f32s(mesh.num_points(), attribute.num_components().into());
            *place = self.add_accessor(accessor, numbers.iter().flat_map(|own| (own / full).to_le_bytes()).collect());
        }
        Some(())
    }
}

fn decode_meshopt(packing: &Value, packed: &[u8]) -> Option<Vec<u8>> {
    fn filter<T: Pod>(bytes: &mut [u8], filter: fn(&mut [T])) {
        let mut numbers = pod_collect_to_vec(bytes);
        filter(&mut numbers);
        bytes.copy_from_slice(cast_slice(&numbers));
    }
    let (count, stride) = (whole(&packing["count"]), whole(&packing["byteStride"]));
    // The format packs at most this well, so a few bytes cannot ask for gigabytes.
    if count > MOST_ELEMENTS || stride > 256 || count * stride > packed.len() * 4096 {
        return None;
    }
    let mode = packing["mode"].as_str()?;
    if mode != "ATTRIBUTES" {
        let mut indices = vec![0_u32; count];
        match mode {
            "TRIANGLES" if count.is_multiple_of(3) => indexcodec::decode_index_buffer(&mut indices, packed).ok(),
            "INDICES" => indexcodec::decode_index_sequence(&mut indices, packed).ok(),
            _ => None,
        }?;
        return Some(indices.iter().flat_map(|index| index.to_le_bytes().into_iter().take(stride)).collect());
    }
    let mut bytes = (stride > 0 && stride.is_multiple_of(4)).then(|| vec![0; count * stride])?;
    vertexcodec::decode_vertex_buffer(&mut bytes, count, stride, packed).ok()?;
    match (packing["filter"].as_str().unwrap_or("NONE"), stride) {
        ("NONE", _) => {}
        ("OCTAHEDRAL", 4) => filter(&mut bytes, vertexfilter::decode_filter_oct8),
        ("OCTAHEDRAL", 8) => filter(&mut bytes, vertexfilter::decode_filter_oct16),
        ("QUATERNION", 8) => filter(&mut bytes, vertexfilter::decode_filter_quat),
        ("EXPONENTIAL", _) => filter(&mut bytes, vertexfilter::decode_filter_exp),
        ("COLOR", 4) => filter(&mut bytes, vertexfilter::decode_filter_color8),
        ("COLOR", 8) => filter(&mut bytes, vertexfilter::decode_filter_color16),
        _ => return None,
    }
    Some(bytes)
}
