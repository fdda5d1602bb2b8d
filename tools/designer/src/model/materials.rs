//! A glTF's materials, with their extensions. They are read from the JSON, since the engine builds the `gltf` crate without those.

use super::{
    accessors::Buffers,
    shape::{Alpha, Coverage, Material, Model, Texture},
    unpacking::{fetch, shown, Unpacked},
};
use fyrox::core::algebra::{Matrix3, Point2};
use gltf::texture::MinFilter;
use marginalia::prelude::*;
use serde_json::{json, Value};
use std::{collections::HashMap, path::Path};

/// The share of the light that the clearest glass still stops, so that it can be seen.
const CLEAREST: f32 = 0.25;

/// Which of a mesh's UVs a texture goes by, and how it moves them.
#[derive(Clone, Copy, PartialEq)]
pub struct Mapping {
    pub set: u32,
    transform: Matrix3<f32>,
}

impl Mapping {
    fn of(use_of_texture: &Value) -> Self {
        let moved = &use_of_texture["extensions"]["KHR_texture_transform"];
        let [offset, scale] =
            [("offset", 0.0), ("scale", 1.0)].map(|(name, usual)| Vec2::from(numbers(&moved[name], usual)));
        let turn = Matrix3::new_rotation(-number(&moved["rotation"], 0.0));
        Self {
            set: moved["texCoord"].as_u64().or(use_of_texture["texCoord"].as_u64()).unwrap_or_default() as u32,
            transform: turn.prepend_nonuniform_scaling(&scale).append_translation(&offset),
        }
    }

    pub fn apply(&self, uv: [f32; 2]) -> [f32; 2] {
        self.transform.transform_point(&Point2::from(uv)).into()
    }
}

fn number(written: &Value, usual: f32) -> f32 {
    written.as_f64().map_or(usual, |number| number as f32)
}

fn numbers<const COUNT: usize>(written: &Value, usual: f32) -> [f32; COUNT] {
    std::array::from_fn(|place| number(&written[place], usual))
}

pub struct Materials<'a> {
    folder: &'a Path,
    file: &'a Unpacked,
    /// The place in the model of each image, as it is and made opaque.
    images: HashMap<(usize, bool), (usize, Coverage)>,
}

impl<'a> Materials<'a> {
    pub fn new(folder: &'a Path, file: &'a Unpacked) -> Self {
        Self { folder, file, images: HashMap::new() }
    }

    /// With the one or two mappings that its textures go by.
    pub fn read(&mut self, place: usize, model: &mut Model) -> Result<(Material, Vec<Mapping>), String> {
        let written = &self.file.root["materials"][place];
        let (pbr, more) = (&written["pbrMetallicRoughness"], &written["extensions"]);
        let glossy = more.get("KHR_materials_pbrSpecularGlossiness");
        let (factor, base) = match glossy {
            Some(glossy) => (&glossy["diffuseFactor"], &glossy["diffuseTexture"]),
            None => (&pbr["baseColorFactor"], &pbr["baseColorTexture"]),
        };
        let [red, green, blue, opacity] = numbers(factor, 1.0);
        let strength = number(&more["KHR_materials_emissive_strength"]["emissiveStrength"], 1.0);
        let mut material = Material {
            colour: [red, green, blue],
            metallic: glossy.map_or(number(&pbr["metallicFactor"], 1.0), |_| 0.0),
            roughness: match glossy {
                // With a map, the factor says only how glossy it is at most.
                Some(glossy) if glossy["specularGlossinessTexture"].is_object() => 0.6,
                Some(glossy) => 1.0 - number(&glossy["glossinessFactor"], 1.0),
                None => number(&pbr["roughnessFactor"], 1.0),
            },
            glow: numbers(&written["emissiveFactor"], 0.0).map(|share| share * strength),
            ..Material::default()
        };
        (material.alpha, material.opacity) = match written["alphaMode"].as_str() {
            Some("MASK") => (Alpha::Cut(number(&written["alphaCutoff"], 0.5)), opacity),
            Some("BLEND") => (Alpha::Blended, opacity),
            _ => (Alpha::Opaque, 1.0),
        };
        let (mut mappings, is_opaque) = (Vec::new(), material.alpha == Alpha::Opaque);
        material.base = self.texture(base, is_opaque, &mut mappings, model)?;
        let transmission = number(&more["KHR_materials_transmission"]["transmissionFactor"], 0.0);
        // Metal lets no light through, unless a map says that it is only metal in places.
        let is_metal = material.metallic >= 1.0 && pbr["metallicRoughnessTexture"].is_null();
        if transmission > 0.0 && !is_metal {
            material.alpha = Alpha::Blended;
            material.opacity *= 1.0 - transmission.min(1.0) * (1.0 - CLEAREST);
        }
        if more["KHR_materials_unlit"].is_object() {
            (material.glow, material.metallic, material.roughness) = (material.colour, 0.0, 1.0);
            material.maps.extend(material.base.clone().map(|base| ("emissiveTexture", base)));
            return Ok((material, mappings));
        }
        let finish = if glossy.is_some() { &Value::Null } else { pbr };
        for (holder, name) in [
            (written, "normalTexture"),
            (written, "occlusionTexture"),
            (written, "emissiveTexture"),
            (finish, "metallicRoughnessTexture"),
        ] {
            material.maps.extend(self.texture(&holder[name], true, &mut mappings, model)?.map(|map| (name, map)));
        }
        Ok((material, mappings))
    }

    fn texture(
        &mut self,
        written: &Value,
        is_opaque: bool,
        mappings: &mut Vec<Mapping>,
        model: &mut Model,
    ) -> Result<Option<Texture>, String> {
        let Some(place) = written["index"].as_u64() else { return Ok(None) };
        let texture = self.file.document.textures().nth(place as usize).ok_or("a texture is missing")?;
        let (source, sampling, mapping) = (texture.source(), texture.sampler(), Mapping::of(written));
        mappings.extend((mappings.len() < 2 && !mappings.contains(&mapping)).then_some(mapping));
        let Some(set) = mappings.iter().position(|own| *own == mapping) else {
            model.notes.insert("A material places its maps in more than two ways, so a map is left out.".into());
            return Ok(None);
        };
        let (image, coverage) = match self.images.get(&(source.index(), is_opaque)) {
            Some(&known) => known,
            None => {
                let (name, bytes) = match source.source() {
                    gltf::image::Source::Uri { uri, .. } => (shown(uri), fetch(self.folder, uri)?),
                    gltf::image::Source::View { view, .. } => {
                        (source.name().unwrap_or("with no name"), Buffers(&self.file.buffers).bytes(&view).to_vec())
                    }
                };
                model.add_image(name, bytes, is_opaque)?
            }
        };
        self.images.insert((source.index(), is_opaque), (image, coverage));
        let mut sampler = json!({"wrapS": sampling.wrap_s().as_gl_enum(), "wrapT": sampling.wrap_t().as_gl_enum()});
        sampling.mag_filter().into_iter().for_each(|filter| sampler["magFilter"] = filter.as_gl_enum().into());
        // With no smaller copies, a palette's colours never run together.
        let is_sharp = |filter: &MinFilter| matches!(filter, MinFilter::Nearest | MinFilter::Linear);
        sampling
            .min_filter()
            .filter(is_sharp)
            .into_iter()
            .for_each(|own| sampler["minFilter"] = own.as_gl_enum().into());
        Ok(Some(Texture { image, sampler, set, coverage }))
    }
}
