use crate::prelude::*;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// What a thing is made of.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "13992956-3481-4d63-a2c9-73e1a535102b")]
pub enum Material {
    #[default]
    Wood,
    Paper,
    Glass,
    Metal,
    Stone,
    Cloth,
    Ice,
    Flesh,
}

/// How one material sounds, burns and breaks. The `SpellManager` prefab has a child with one for each of the game's.
/// A prefab with one is a new material, for Health's Own Material.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0eda459b-46d2-4166-84bb-fc47aa3740bf")]
#[visit(optional)]
pub struct Substance {
    /// The material that this describes. A new one counts as this in the game's reactions.
    pub material: Field<Material>,
    /// How long it burns once it has caught, in seconds. At 0 it never catches.
    #[reflect(min_value = 0.0, max_value = 120.0)]
    pub burn_seconds: Field<f32>,
    /// The damage that it takes in each second of burning.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub burn_damage: Field<f32>,
    /// Heard when it takes a light knock.
    pub soft_knock: SoundField,
    /// Heard when it takes a hard knock.
    pub hard_knock: SoundField,
    /// The look, with its sound, shown where a thing of it breaks.
    pub debris: Field<Option<ModelResource>>,
}
