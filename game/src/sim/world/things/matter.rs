use super::substance::Material;
use crate::prelude::*;

/// What a thing becomes when it is changed into one material.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "41d3b7c8-5e92-4a06-8f1b-c27a9d60e354")]
#[visit(optional)]
pub struct Matter {
    /// The material that this describes.
    pub material: Material,
    /// How heavy it is, beside the others. A thing's mass changes by the ratio of two.
    #[reflect(min_value = 0.01, max_value = 100.0)]
    pub density: f32,
    /// A model whose first surface the thing then looks like.
    pub sample: Option<ModelResource>,
}

/// The weight and the look of each material, for Transmute and Conjure. The game reads the one in `data/spells/matters.rgs`.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9c6e20fa-73b4-4d1e-a58c-0b4f8e7d2a19")]
#[visit(optional)]
pub(crate) struct Matters {
    /// One for each material. One that is left out has a density of 1.
    pub list: Field<Vec<Matter>>,
}

impl ScriptTrait for Matters {}
