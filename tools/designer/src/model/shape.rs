//! A model in its rest pose, with all its transforms applied: a flat list of named parts.

use super::clips::{Bone, Clip};
use crate::pictures;
use fyrox::core::{algebra::Matrix4, math::aabb::AxisAlignedBoundingBox};
use image::{DynamicImage, ImageFormat};
use marginalia::prelude::*;
use std::collections::BTreeSet;

/// From this opacity up, a blended surface is drawn as a solid one.
const SOLID: f32 = 0.98;

#[derive(Clone, Copy, SmartDefault)]
pub struct Corner {
    pub position: Vec3,
    /// Zero where the model gives none.
    pub normal: Vec3,
    pub uvs: [[f32; 2]; 2],
    /// Linear, with its opacity.
    #[default([1.0; 4])]
    pub colour: [f32; 4],
    /// Each with its weight. All are 0 in what no clip moves.
    pub bones: [(usize, f32); 4],
    /// Its place in its surface's morphs.
    pub vertex: usize,
    pub is_back: bool,
}

/// Whether a picture has solid pixels, and whether it has any that are partly clear.
#[derive(Clone, Copy, PartialEq, SmartDefault)]
pub struct Coverage {
    #[default(true)]
    has_solid: bool,
    has_partial: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct Texture {
    pub image: usize,
    /// As glTF says it.
    pub sampler: serde_json::Value,
    /// Which of a corner's UVs it goes by.
    pub set: usize,
    pub coverage: Coverage,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Alpha {
    #[default]
    Opaque,
    /// What is less opaque than this is cut away.
    Cut(f32),
    Blended,
}

#[derive(Clone, PartialEq, SmartDefault)]
pub struct Material {
    /// Linear.
    #[default([0.6; 3])]
    pub colour: [f32; 3],
    #[default(1.0)]
    pub opacity: f32,
    pub alpha: Alpha,
    pub metallic: f32,
    #[default(0.8)]
    pub roughness: f32,
    pub glow: [f32; 3],
    pub base: Option<Texture>,
    /// By their names in glTF.
    pub maps: Vec<(&'static str, Texture)>,
}

#[derive(Clone)]
pub struct Surface {
    pub triangles: Vec<[Corner; 3]>,
    pub material: Material,
    /// For each morph target, how it moves each vertex and its normal.
    pub morphs: Vec<Vec<[Vec3; 2]>>,
}

pub struct Part {
    pub name: String,
    pub surfaces: Vec<Surface>,
    /// The bone whose morphs it has.
    pub source: Option<usize>,
}

#[derive(SmartDefault)]
pub struct Model {
    pub parts: Vec<Part>,
    pub bones: Vec<Bone>,
    pub clips: Vec<Clip>,
    /// The point that has become its origin, and how it has been scaled about that. The bones know nothing of either.
    pub origin: Vec3,
    #[default(1.0)]
    pub scale: f32,
    /// PNG or JPEG files.
    pub images: Vec<Vec<u8>>,
    /// What was left out or changed.
    pub notes: BTreeSet<String>,
}

impl Surface {
    /// Drops triangles that cannot be drawn, and gives a flat normal to corners that have none.
    pub fn new(triangles: Vec<[Corner; 3]>, placing: impl Fn(&Corner) -> Matrix4<f32>, material: Material) -> Self {
        let linear = |corner: &Corner| placing(corner).fixed_view::<3, 3>(0, 0).into_owned();
        let place = |mut corners: [Corner; 3]| {
            if linear(&corners[0]).determinant() < 0.0 {
                corners.swap(1, 2);
            }
            let [a, b, c] = corners.map(|corner| placing(&corner).transform_point(&corner.position.into()).coords);
            let flat = (b - a).cast::<f64>().cross(&(c - a).cast()).try_normalize(0.0)?.cast::<f32>();
            for (corner, position) in corners.iter_mut().zip([a, b, c]) {
                let normal = linear(corner).try_inverse().and_then(|own| own.tr_mul(&corner.normal).try_normalize(0.0));
                (corner.position, corner.normal) =
                    (position, normal.filter(|own| own.norm().is_finite()).unwrap_or(flat));
            }
            flat.norm().is_finite().then_some(corners)
        };
        Self { triangles: triangles.into_iter().filter_map(place).collect(), material, morphs: Vec::new() }
    }

    /// The engine draws only the front of a triangle. The backs come first, as a clear one's must.
    pub fn add_backs(&mut self) {
        let back = |[a, b, c]: [Corner; 3]| [a, c, b].map(|own| Corner { normal: -own.normal, is_back: true, ..own });
        self.triangles.splice(..0, self.triangles.iter().copied().map(back).collect::<Vec<_>>());
    }

    /// What of it is solid, and what is clear. Only the first hides what is behind it, casts a shadow and is fully lit.
    fn layers(self) -> [Option<Self>; 2] {
        if self.material.alpha != Alpha::Blended {
            return [Some(self), None];
        }
        let coverage = self.material.base.as_ref().map(|base| base.coverage).unwrap_or_default();
        let is_faded = self.material.opacity < SOLID;
        let solid =
            || Self { material: Material { alpha: Alpha::Cut(SOLID), ..self.material.clone() }, ..self.clone() };
        [(coverage.has_solid && !is_faded).then(solid), (coverage.has_partial || is_faded).then_some(self)]
    }
}

impl Model {
    /// The engine blends a whole mesh or none of it, so what is clear becomes a part of its own.
    pub fn add_part(&mut self, name: &str, surfaces: Vec<Surface>, source: Option<usize>) {
        let drawn = surfaces.into_iter().filter(|surface| !surface.triangles.is_empty());
        let (solid, clear): (Vec<_>, Vec<_>) = drawn.map(|surface| <(_, _)>::from(surface.layers())).unzip();
        for layer in [solid, clear] {
            let surfaces: Vec<_> = layer.into_iter().flatten().collect();
            let is_second = self.parts.last().is_some_and(|last| source.is_some() && last.source == source);
            let name = if is_second { format!("{name:.50} clear") } else { name.into() };
            let name = free_name(&name, |name| self.parts.iter().any(|part| part.name == name));
            self.parts.extend((!surfaces.is_empty()).then_some(Part { name, surfaces, source }));
        }
    }

    /// A bone, and those above it.
    pub fn lineage(&self, bone: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(bone), |&own| self.bones[own].parent)
    }

    /// Returns its place. The engine cuts away whatever is clear, so an opaque surface's picture loses its alpha.
    pub fn add_image(&mut self, name: &str, bytes: Vec<u8>, is_opaque: bool) -> Result<(usize, Coverage), String> {
        let mut picture = pictures::decode(name, &bytes).map_err(|problem| format!("its image {name} {problem}"))?;
        let shrunk = pictures::fit(name, &mut picture);
        let is_as_wanted =
            shrunk.is_none() && matches!(image::guess_format(&bytes), Ok(ImageFormat::Png | ImageFormat::Jpeg));
        self.notes.extend(shrunk);
        // The engine would show a grey one as red.
        let place = match picture {
            DynamicImage::ImageRgb8(_) if is_as_wanted => self.add_file(bytes),
            _ if is_opaque => self.add_picture(&picture.into_rgb8().into())?,
            _ => {
                let picture = picture.into_rgba8();
                let opacities = || picture.pixels().map(|pixel| f32::from(pixel[3]) / 255.0);
                let has_solid = opacities().any(|own| own >= SOLID);
                let coverage = Coverage { has_solid, has_partial: opacities().any(|own| own > 0.0 && own < SOLID) };
                return Ok((self.add_picture(&picture.into())?, coverage));
            }
        };
        Ok((place, Coverage::default()))
    }

    pub fn add_picture(&mut self, picture: &DynamicImage) -> Result<usize, String> {
        Ok(self.add_file(pictures::as_png(picture)?))
    }

    fn add_file(&mut self, file: Vec<u8>) -> usize {
        self.images.iter().position(|known| *known == file).unwrap_or_else(|| {
            self.images.push(file);
            self.images.len() - 1
        })
    }

    pub fn bounds(&self) -> AxisAlignedBoundingBox {
        let mut bounds = AxisAlignedBoundingBox::default();
        self.parts.iter().flat_map(Part::corners).for_each(|corner| bounds.add_point(corner.position));
        bounds
    }

    /// Call once.
    pub fn place(&mut self, origin: Vec3, scale: f32) {
        (self.origin, self.scale) = (origin, scale);
        for surface in self.parts.iter_mut().flat_map(|part| &mut part.surfaces) {
            surface.triangles.iter_mut().flatten().for_each(|own| own.position = (own.position - origin) * scale);
            surface.morphs.iter_mut().flatten().for_each(|[shift, _]| *shift *= scale);
        }
    }
}

impl Part {
    pub fn corners(&self) -> impl Iterator<Item = &Corner> {
        self.surfaces.iter().flat_map(|surface| &surface.triangles).flatten()
    }

    /// Those that move it.
    pub fn bones(&self) -> BTreeSet<usize> {
        self.corners().flat_map(|corner| corner.bones).filter(|bone| bone.1 > 0.0).map(|bone| bone.0).collect()
    }
}

/// Prefabs find a model's nodes by name, so each gets one of its own.
pub fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let name = Some(spellcraft::pack::plain(name, 60)).filter(|name| !name.is_empty()).unwrap_or("Part".into());
    let mut names = (1..).map(|nth| if nth == 1 { name.clone() } else { format!("{name} {nth}") });
    names.find(|name| !is_taken(name)).unwrap_or_default()
}
