//! Writes one mesh for each node, in order, each with a material, normals and indices, and every image inside.
//!
//! The bones follow the meshes. Each has one bind pose, which is its rest pose, whatever skins it is in.

use super::{
    clips::Clip,
    colours::to_srgb,
    shape::{free_name, Alpha, Corner, Material, Model, Part, Surface, Texture},
    unpacking::{items, push, BYTE, FLOAT, INTEGER},
};
use fyrox::core::algebra::Matrix4;
use gltf::animation::Property;
use marginalia::prelude::Vec3;
use serde_json::{json, Value};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// Of one mesh, in the engine.
const MOST_BONES: usize = 255;

struct Writer<'a> {
    model: &'a Model,
    root: Value,
    data: Vec<u8>,
    /// The node of each bone that moves a part, or is above one that does.
    bones: BTreeMap<usize, usize>,
}

/// `extras` is kept in the file, for the next import.
pub fn write(model: &Model, extras: Value) -> Result<Vec<u8>, String> {
    let used: BTreeSet<_> = model.parts.iter().flat_map(Part::bones).flat_map(|bone| model.lineage(bone)).collect();
    let mut writer = Writer {
        model,
        root: json!({"asset": {"version": "2.0", "generator": "Marginalia", "extras": extras}}),
        data: Vec::new(),
        bones: used.into_iter().zip(model.parts.len()..).collect(),
    };
    for image in &model.images {
        let (view, kind) =
            (writer.view(image.iter().copied()), image::guess_format(image).map_err(|error| error.to_string())?);
        writer.push("images", json!({"bufferView": view, "mimeType": kind.to_mime_type()}));
    }
    model.parts.iter().try_for_each(|part| writer.part(part))?;
    let tops: Vec<_> = (0..model.parts.len()).chain(writer.skeleton()).collect();
    model.clips.iter().for_each(|clip| writer.clip(clip));
    writer.push("scenes", json!({"nodes": tops}));
    writer.push("buffers", json!({"byteLength": writer.data.len()}));
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    let file = gltf::Glb { header, json: writer.root.to_string().into_bytes().into(), bin: Some(writer.data.into()) };
    file.to_vec().map_err(|error| error.to_string())
}

impl Writer<'_> {
    fn push(&mut self, list: &str, item: Value) -> usize {
        push(&mut self.root, list, item)
    }

    /// The engine decodes an image once for each texture, so equal ones must be one.
    fn share(&mut self, list: &str, item: Value) -> usize {
        let known = self.root.get(list).and_then(|all| items(all).iter().position(|other| *other == item));
        known.unwrap_or_else(|| self.push(list, item))
    }

    fn view(&mut self, bytes: impl Iterator<Item = u8>) -> usize {
        let start = self.data.len();
        self.data.extend(bytes);
        let view = json!({"buffer": 0, "byteOffset": start, "byteLength": self.data.len() - start});
        self.data.resize(self.data.len().next_multiple_of(4), 0);
        self.push("bufferViews", view)
    }

    /// Returns the place of an accessor of rows that are `width` long.
    fn floats(&mut self, numbers: Vec<f32>, width: usize) -> usize {
        let kind = ["SCALAR", "VEC2", "VEC3", "VEC4"].get(width - 1).unwrap_or(&"MAT4");
        let [min, max] = [f32::min, f32::max].map(|pick| {
            (0..width)
                .map(|column| numbers.iter().copied().skip(column).step_by(width).reduce(pick))
                .collect::<Vec<_>>()
        });
        let (view, count) = (self.view(numbers.iter().flat_map(|number| number.to_le_bytes())), numbers.len() / width);
        let accessor =
            json!({"bufferView": view, "componentType": FLOAT, "count": count, "type": kind, "min": min, "max": max});
        self.push("accessors", accessor)
    }

    fn part(&mut self, part: &Part) -> Result<(), String> {
        let (model, bones) = (self.model, Vec::from_iter(part.bones()));
        if bones.len() > MOST_BONES {
            return Err(format!("its mesh {:?} has {} bones, and the limit is {MOST_BONES}", part.name, bones.len()));
        }
        let primitives: Vec<_> = part.surfaces.iter().map(|surface| self.primitive(surface, &bones)).collect();
        let mut node = json!({"name": part.name, "mesh": self.push("meshes", json!({"primitives": primitives}))});
        if !bones.is_empty() {
            let placing = Matrix4::new_translation(&-model.origin).append_scaling(model.scale);
            let unbinding =
                |&bone: &usize| (placing * model.bones[bone].placing).try_inverse().unwrap_or_default().data.0;
            let unbindings = self.floats(bones.iter().flat_map(unbinding).flatten().collect(), 16);
            let joints: Vec<_> = bones.iter().map(|bone| self.bones[bone]).collect();
            node["skin"] = self.push("skins", json!({"joints": joints, "inverseBindMatrices": unbindings})).into();
        }
        self.push("nodes", node);
        Ok(())
    }

    fn push_node(&mut self, name: &str, parent: Option<usize>, mut node: Value) -> usize {
        let is_taken = |name: &str| items(&self.root["nodes"]).iter().any(|other| other["name"] == name);
        node["name"] = free_name(name, is_taken).into();
        let below = self.bones.iter().filter(|(&bone, _)| self.model.bones[bone].parent == parent);
        node["children"] = below.map(|(_, &node)| node).collect();
        self.push("nodes", node)
    }

    /// Returns the node above all the bones, if there are any.
    fn skeleton(&mut self) -> Option<usize> {
        let model = Some(self.model).filter(|_| !self.bones.is_empty())?;
        for place in self.bones.keys().copied().collect::<Vec<_>>() {
            let bone = &model.bones[place];
            let (position, turn) = (bone.pose.translation.vector, bone.pose.rotation.coords);
            let node = json!({"translation": position.as_slice(), "rotation": turn.as_slice(), "scale": bone.scale.as_slice()});
            self.push_node(&format!("{:.50} bone", bone.name), Some(place), node);
        }
        let (position, scale) = (-model.origin * model.scale, [model.scale; 3]);
        Some(self.push_node("Skeleton", None, json!({"translation": position.as_slice(), "scale": scale})))
    }

    fn clip(&mut self, clip: &Clip) {
        let mut written = json!({"name": clip.name});
        for channel in &clip.channels {
            let (path, width) = match channel.property {
                Property::Translation => ("translation", 3),
                Property::Rotation => ("rotation", 4),
                Property::Scale => ("scale", 3),
                Property::MorphTargetWeights => ("weights", 1),
            };
            let has_morphs = |part: &Part| part.source == Some(channel.bone) && !part.surfaces[0].morphs.is_empty();
            let nodes: Vec<_> = match channel.property {
                Property::MorphTargetWeights => {
                    (0..).zip(&self.model.parts).filter(|own| has_morphs(own.1)).map(|own| own.0).collect()
                }
                _ => self.bones.get(&channel.bone).copied().into_iter().collect(),
            };
            for node in nodes {
                let sampler = json!({
                    "input": self.floats(channel.keys.iter().map(|key| key.0).collect(), 1),
                    "output": self.floats(channel.keys.iter().flat_map(|key| key.1.iter().copied()).collect(), width),
                    "interpolation": if channel.is_stepped { "STEP" } else { "LINEAR" },
                });
                let sampler = push(&mut written, "samplers", sampler);
                push(&mut written, "channels", json!({"sampler": sampler, "target": {"node": node, "path": path}}));
            }
        }
        if written.get("channels").is_some() {
            self.push("animations", written);
        }
    }

    fn primitive(&mut self, surface: &Surface, bones: &[usize]) -> Value {
        let (mut vertices, mut places, mut indices) = (Vec::<&Corner>::new(), HashMap::new(), Vec::new());
        for corner in surface.triangles.iter().flatten() {
            let numbers = corner.position.iter().chain(&corner.normal).chain(corner.uvs.as_flattened());
            let is_special = !bones.is_empty() || !surface.morphs.is_empty();
            let key = (numbers.map(|number| number.to_bits()).collect::<Vec<_>>(), is_special.then_some(corner.vertex));
            indices.push(*places.entry(key).or_insert_with(|| {
                vertices.push(corner);
                vertices.len() as u32 - 1
            }));
        }
        let mut column = |of: &dyn Fn(&Corner) -> Vec<f32>| {
            let numbers: Vec<_> = vertices.iter().flat_map(|corner| of(corner)).collect();
            let width = numbers.len() / vertices.len();
            Value::from(self.floats(numbers, width))
        };
        let mut attributes = json!({
            "POSITION": column(&|corner| corner.position.as_slice().into()),
            "NORMAL": column(&|corner| corner.normal.as_slice().into()),
            "TEXCOORD_0": column(&|corner| corner.uvs[0].into()),
        });
        if surface.material.maps.iter().any(|(_, map)| map.set == 1) {
            attributes["TEXCOORD_1"] = column(&|corner| corner.uvs[1].into());
        }
        let target = |morph: &Vec<[Vec3; 2]>| {
            let turn = |corner: &Corner| morph[corner.vertex][1] * if corner.is_back { -1.0 } else { 1.0 };
            json!({
                "POSITION": column(&|corner| morph[corner.vertex][0].as_slice().into()),
                "NORMAL": column(&|corner| turn(corner).as_slice().into()),
            })
        };
        let targets: Vec<_> = surface.morphs.iter().map(target).collect();
        if !bones.is_empty() {
            attributes["WEIGHTS_0"] = column(&|corner| corner.bones.map(|bone| bone.1).into());
            let joints = vertices.iter().flat_map(|corner| corner.bones);
            let view = self.view(joints.map(|(bone, _)| bones.binary_search(&bone).unwrap_or_default() as u8));
            let joints = json!({"bufferView": view, "componentType": BYTE, "count": vertices.len(), "type": "VEC4"});
            attributes["JOINTS_0"] = self.push("accessors", joints).into();
        }
        let view = self.view(indices.iter().flat_map(|index| index.to_le_bytes()));
        let indices = json!({"bufferView": view, "componentType": INTEGER, "count": indices.len(), "type": "SCALAR"});
        let (indices, material) = (self.push("accessors", indices), self.material(&surface.material));
        let mut written = json!({"attributes": attributes, "indices": indices, "material": material});
        if !targets.is_empty() {
            written["targets"] = targets.into();
        }
        written
    }

    fn material(&mut self, material: &Material) -> usize {
        const PBR: &str = "pbrMetallicRoughness";
        // The engine takes the factor for sRGB, as it does the texture.
        let ([red, green, blue], strength) = (to_srgb(material.colour), material.glow.into_iter().fold(1.0, f32::max));
        let colour = [red, green, blue, material.opacity];
        let mut written = json!({
            PBR: {"baseColorFactor": colour, "metallicFactor": material.metallic, "roughnessFactor": material.roughness},
            "emissiveFactor": material.glow.map(|share| share / strength),
        });
        match material.alpha {
            Alpha::Opaque => {}
            Alpha::Cut(least) => (written["alphaMode"], written["alphaCutoff"]) = ("MASK".into(), least.into()),
            Alpha::Blended => written["alphaMode"] = "BLEND".into(),
        }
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
            holder[name] = json!({"index": self.texture(texture), "texCoord": texture.set});
        }
        self.share("materials", written)
    }

    fn texture(&mut self, texture: &Texture) -> usize {
        let sampler = self.share("samplers", texture.sampler.clone());
        self.share("textures", json!({"source": texture.image, "sampler": sampler}))
    }
}
