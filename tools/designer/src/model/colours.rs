//! The engine reads no vertex colours, so they are painted into a texture.

use super::shape::{Alpha, Corner, Model, Surface, Texture};
use fyrox::core::color::Color;
use image::{Rgb, RgbImage};
use marginalia::prelude::*;
use serde_json::json;
use spellcraft::pack::LONGEST_IMAGE_SIDE;

/// glTF's number for sampling between texels with no smaller copies, in which triangles would run together.
const LINEAR: u32 = 9729;

pub fn to_srgb(linear: [f32; 3]) -> [f32; 3] {
    linear.map(|share| share.clamp(0.0, 1.0).powf(1.0 / 2.2))
}

pub fn to_linear(colour: Color) -> [f32; 3] {
    [colour.r, colour.g, colour.b].map(|byte| (f32::from(byte) / 255.0).powf(2.2))
}

fn rgb(corner: &Corner) -> Vec3 {
    Vec3::from_row_slice(&corner.colour[..3])
}

/// Each triangle gets a square of four texels, with a corner in the middle of three of them.
pub fn paint(surface: &mut Surface, model: &mut Model) -> Result<(), String> {
    let colours = || surface.triangles.iter().flatten().map(rgb);
    let Some(first) = colours().next() else { return Ok(()) };
    if surface.material.alpha == Alpha::Blended {
        let opacities = surface.triangles.iter().flatten().map(|corner| f64::from(corner.colour[3]));
        surface.material.opacity *= (opacities.sum::<f64>() / colours().count() as f64) as f32;
    }
    let (is_even, across) =
        (colours().all(|colour| colour == first), (surface.triangles.len() as f32).sqrt().ceil() as u32);
    if is_even
        || surface.material.base.is_some()
        || !surface.material.maps.is_empty()
        || across * 2 > LONGEST_IMAGE_SIDE
    {
        if !is_even {
            model.notes.insert("Vertex colours under a texture are evened out into one tint.".into());
        }
        let mean = if is_even { first } else { colours().sum::<Vec3>() / colours().count() as f32 };
        surface.material.colour = Vec3::from(surface.material.colour).component_mul(&mean).into();
        return Ok(());
    }
    let mut picture = RgbImage::new(across * 2, across * 2);
    for (triangle, nth) in surface.triangles.iter_mut().zip(0..) {
        let [a, b, c] = triangle.map(|corner| Vec3::from(to_srgb(rgb(&corner).into())));
        let texels = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| [nth % across * 2 + x, nth / across * 2 + y]);
        for ([x, y], colour) in texels.into_iter().zip([a, b, c, b + c - a]) {
            picture.put_pixel(x, y, Rgb(colour.map(|share| (share * 255.0).round() as u8).into()));
        }
        for (corner, texel) in triangle.iter_mut().zip(texels) {
            corner.uvs[0] = texel.map(|at| (at as f32 + 0.5) / (across * 2) as f32);
        }
    }
    let sampler = json!({"minFilter": LINEAR, "magFilter": LINEAR});
    surface.material.base = Some(Texture { image: model.add_picture(&picture.into())?, sampler, ..Texture::default() });
    Ok(())
}
