use crate::prelude::*;
use spellcraft::glyph::Glyph;

/// Says which edition a shape or an effect came in. One with no such script is in all of them.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e5a80c37-1f64-4b9d-92c5-7d3b6f04a8e1")]
#[visit(optional)]
pub(crate) struct Edition {
    /// The first edition whose pages can cast it.
    #[reflect(min_value = 1.0, max_value = 3.0)]
    #[default(2.into())]
    pub number: Field<u32>,
    /// From edition 2, only a page with this glyph can cast it. 0 is Ember, 1 is Tide, and so on to 9.
    pub glyph: Field<Option<u32>>,
}

impl ScriptTrait for Edition {}

impl Edition {
    pub fn glyph(&self) -> Option<Glyph> {
        Glyph::from_index((*self.glyph)? as usize)
    }
}
