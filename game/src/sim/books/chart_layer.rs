//! One glyph's chart on an open page, as `data/shaders/page.shader` takes it.

use crate::sim::spells::{Catalogue, SpellManager};
use fyrox::resource::texture::{Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource};
use fyrox::{core::algebra::Vector4, material::Material};
use image::{imageops, GrayImage};
use spellcraft::glyph::{Glyph, Spot};
use spellcraft::tower::Chart;

/// The pixels on a side of one spot's icon.
const ICON_SIDE: u32 = 48;

pub struct ChartLayer {
    pub glyph: Glyph,
    /// For each spot, its part's colour, and a number that only that part has. A blank spot's is 0.
    cells: Vec<Vector4<f32>>,
    /// The icons' opacities, laid out as the spots are.
    icons: Option<TextureResource>,
}

impl ChartLayer {
    pub fn new(chart: &Chart, glyph: Glyph, manager: &SpellManager) -> Self {
        let (catalogue, side) = (manager.catalogue(), ICON_SIDE * Spot::SIDE as u32);
        let (mut cells, mut sheet) = (vec![Vector4::zeros(); Spot::COUNT], GrayImage::new(side, side));
        for (number, entry) in (1_u16..).zip(catalogue.entries()) {
            let mut icon = None;
            for (mark, _) in chart.spots_of(glyph).filter(|(_, id)| **id == entry.id) {
                let place = mark.spot.index();
                cells[place] = entry.card().colour.srgb_to_linear_f32().xyz().push(number.into());
                if let Some(icon) = icon.get_or_insert_with(|| opacities(&entry.id, catalogue)) {
                    let [x, y] = [place % Spot::SIDE, place / Spot::SIDE].map(|at| at as i64 * i64::from(ICON_SIDE));
                    imageops::replace(&mut sheet, icon, x, y);
                }
            }
        }
        let kind = TextureKind::Rectangle { width: side, height: side };
        let icons = Texture::from_bytes(kind, TexturePixelKind::R8, sheet.into_raw()).map(|mut texture| {
            texture.set_minification_filter(TextureMinificationFilter::Linear);
            TextureResource::new_embedded(texture)
        });
        Self { glyph, cells, icons }
    }

    pub fn paint(&self, material: &mut Material) {
        material.set_property("cells", self.cells.clone());
        material.set_property("chartedGlyph", self.glyph.index() as f32);
        material.bind("icons", self.icons.clone());
    }
}

/// None for a part whose icon is missing or has no transparency. Its spots then show only its colour.
fn opacities(id: &str, catalogue: &Catalogue) -> Option<GrayImage> {
    let icon = catalogue.icon(id)?;
    let mut state = icon.state();
    let texture = state.data().filter(|texture| texture.pixel_kind() == TexturePixelKind::RGBA8)?;
    let size = texture.kind().rectangle_size()?;
    let whole =
        GrayImage::from_raw(size.x, size.y, texture.mip_level_data(0).chunks_exact(4).map(|pixel| pixel[3]).collect())?;
    Some(imageops::thumbnail(&whole, ICON_SIDE, ICON_SIDE))
}
