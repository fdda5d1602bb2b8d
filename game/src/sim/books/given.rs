use crate::prelude::*;
use spellcraft::glyph::Page;

/// A mark that a book starts with.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "37a12b00-410a-48e5-b491-fdfcfab95871")]
#[visit(optional)]
pub struct GivenMark {
    /// 0 is Ember, 1 is Tide, 2 is Gale, and so on to 9.
    #[reflect(min_value = 0.0, max_value = 9.0)]
    pub glyph: u32,
    /// From -1 at the left of the page to 1 at the right.
    #[reflect(min_value = -1.0, max_value = 1.0, step = 0.25)]
    pub x: f32,
    /// From -1 at the bottom of the page to 1 at the top.
    #[reflect(min_value = -1.0, max_value = 1.0, step = 0.25)]
    pub y: f32,
}

impl GivenMark {
    pub fn all_of(page: &Page) -> Vec<Self> {
        page.marks()
            .iter()
            .map(|mark| Self { glyph: mark.glyph.index() as u32, x: mark.spot.x(), y: mark.spot.y() })
            .collect()
    }

    pub fn page(marks: &[Self]) -> Result<Page, String> {
        let written: Vec<_> = marks.iter().map(|mark| vec![mark.glyph.into(), mark.x.into(), mark.y.into()]).collect();
        Page::try_from(written).map_err(|error| format!("its marks cannot be used: {error}"))
    }
}
