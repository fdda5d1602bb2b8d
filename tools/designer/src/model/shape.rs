//! A model with all its transforms applied: a flat list of named parts.

use fyrox::core::{algebra::Matrix4, math::aabb::AxisAlignedBoundingBox};
use image::{imageops::FilterType, DynamicImage, ImageFormat};
use marginalia::prelude::*;
use spellcraft::pack::LONGEST_IMAGE_SIDE;
use std::{collections::BTreeSet, io::Cursor};

#[derive(Clone, Copy)]
pub struct Corner {
    pub position: Vec3,
    /// Zero where the model gives none.
    pub normal: Vec3,
    pub uv: [f32; 2],
    /// Linear.
    pub colour: [f32; 3],
}

/// A picture, and how it is sampled, as glTF says that.
#[derive(Clone, PartialEq)]
pub struct Texture {
    pub image: usize,
    pub sampler: serde_json::Value,
}

#[derive(Clone, PartialEq, SmartDefault)]
pub struct Material {
    /// Linear.
    #[default([0.6; 3])]
    pub colour: [f32; 3],
    pub metallic: f32,
    #[default(0.8)]
    pub roughness: f32,
    pub glow: [f32; 3],
    pub base: Option<Texture>,
    /// By their names in glTF.
    pub maps: Vec<(&'static str, Texture)>,
}

pub struct Surface {
    pub triangles: Vec<[Corner; 3]>,
    pub material: Material,
}

#[derive(Default)]
pub struct Model {
    pub parts: Vec<(String, Vec<Surface>)>,
    /// PNG or JPEG files.
    pub images: Vec<Vec<u8>>,
    /// What was left out or changed.
    pub notes: BTreeSet<String>,
}

impl Surface {
    /// Drops triangles that cannot be drawn, and gives a flat normal to corners that have none.
    pub fn new(triangles: impl Iterator<Item = [Corner; 3]>, transform: Matrix4<f32>, material: Material) -> Self {
        let linear = transform.fixed_view::<3, 3>(0, 0).into_owned();
        let for_normals = linear.try_inverse().unwrap_or(linear).transpose();
        let place = |mut corners: [Corner; 3]| {
            if linear.determinant() < 0.0 {
                corners.swap(1, 2);
            }
            let [a, b, c] = corners.map(|corner| transform.transform_point(&corner.position.into()).coords);
            let flat = (b - a).cast::<f64>().cross(&(c - a).cast()).try_normalize(0.0)?.cast::<f32>();
            for (corner, position) in corners.iter_mut().zip([a, b, c]) {
                let normal =
                    (for_normals * corner.normal).try_normalize(0.0).filter(|normal| normal.norm().is_finite());
                (corner.position, corner.normal) = (position, normal.unwrap_or(flat));
            }
            flat.norm().is_finite().then_some(corners)
        };
        Self { triangles: triangles.filter_map(place).collect(), material }
    }

    /// The engine draws only the front of a triangle.
    pub fn add_backs(&mut self) {
        let back = |[a, b, c]: [Corner; 3]| [a, c, b].map(|corner| Corner { normal: -corner.normal, ..corner });
        self.triangles.extend(self.triangles.iter().copied().map(back).collect::<Vec<_>>());
    }
}

impl Model {
    /// Prefabs find a model's nodes by name, so each gets one of its own.
    pub fn add_part(&mut self, name: &str, mut surfaces: Vec<Surface>) {
        surfaces.retain(|surface| !surface.triangles.is_empty());
        let name = Some(spellcraft::pack::plain(name, 60)).filter(|name| !name.is_empty()).unwrap_or("Part".into());
        let mut names = (1..).map(|nth| if nth == 1 { name.clone() } else { format!("{name} {nth}") });
        let free = names.find(|name| self.parts.iter().all(|(taken, _)| taken != name));
        self.parts.extend(free.filter(|_| !surfaces.is_empty()).map(|name| (name, surfaces)));
    }

    /// Returns its place. The engine cuts away whatever is clear, so an opaque surface's picture loses its alpha.
    pub fn add_image(&mut self, name: &str, bytes: Vec<u8>, is_opaque: bool) -> Result<usize, String> {
        let format = image::guess_format(&bytes).unwrap_or(ImageFormat::Tga);
        let mut picture = image::load_from_memory_with_format(&bytes, format)
            .map_err(|error| format!("its image {name} cannot be read: {error}"))?;
        let is_large = picture.width().max(picture.height()) > LONGEST_IMAGE_SIDE;
        if is_large {
            picture = picture.resize(LONGEST_IMAGE_SIDE, LONGEST_IMAGE_SIDE, FilterType::Triangle);
            self.notes.insert(format!("The image {name} is scaled down to {LONGEST_IMAGE_SIDE} pixels."));
        }
        // The engine would show a grey one as red.
        match (&picture, format) {
            (DynamicImage::ImageRgb8(_), ImageFormat::Png | ImageFormat::Jpeg) if !is_large => Ok(self.add_file(bytes)),
            _ if is_opaque => self.add_picture(&picture.into_rgb8().into()),
            _ => self.add_picture(&picture.into_rgba8().into()),
        }
    }

    pub fn add_picture(&mut self, picture: &DynamicImage) -> Result<usize, String> {
        let mut file = Cursor::new(Vec::new());
        picture.write_to(&mut file, ImageFormat::Png).map_err(|error| error.to_string())?;
        Ok(self.add_file(file.into_inner()))
    }

    fn add_file(&mut self, file: Vec<u8>) -> usize {
        self.images.iter().position(|known| *known == file).unwrap_or_else(|| {
            self.images.push(file);
            self.images.len() - 1
        })
    }

    pub fn bounds(&self) -> AxisAlignedBoundingBox {
        let mut bounds = AxisAlignedBoundingBox::default();
        let triangles = self.parts.iter().flat_map(|(_, surfaces)| surfaces).flat_map(|surface| &surface.triangles);
        triangles.flatten().for_each(|corner| bounds.add_point(corner.position));
        bounds
    }

    pub fn move_points(&mut self, to: impl Fn(Vec3) -> Vec3) {
        let triangles =
            self.parts.iter_mut().flat_map(|(_, surfaces)| surfaces).flat_map(|surface| &mut surface.triangles);
        triangles.flatten().for_each(|corner| corner.position = to(corner.position));
    }
}
