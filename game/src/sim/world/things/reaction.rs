//! What the elements do to things, as a designer writes it down.

use super::substance::Material;
use crate::prelude::*;
use spellcraft::spell::Element;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Something that touches a thing: an element, or water.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "c4a1e7d2-6b58-4f03-9d2e-71b0a8c35f64")]
pub enum Agent {
    #[default]
    Fire,
    Water,
    Ice,
    Lightning,
    Arcane,
}

impl From<Element> for Agent {
    fn from(element: Element) -> Self {
        match element {
            Element::Fire => Self::Fire,
            Element::Ice => Self::Ice,
            Element::Lightning => Self::Lightning,
            Element::Arcane => Self::Arcane,
        }
    }
}

/// What must be so of a thing.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "2f9b6c41-0e7a-4d85-b3c9-5a6d14e8f720")]
pub enum When {
    #[default]
    Always,
    Burning,
    Wet,
    Frozen,
    Charged,
    /// It could burn, and is not burning.
    Flammable,
    /// Its wick or coals are lit.
    FlameLit,
    /// It has a wick or coals, and they are out.
    FlameOut,
    /// It is of the reaction's material.
    MadeOf,
}

/// One thing that happens.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "8d35f0b7-92c6-4e1a-a47d-e06b3c9152d8")]
pub enum Then {
    #[default]
    Ignite,
    Soak,
    Freeze,
    Charge,
    Extinguish,
    Dry,
    Thaw,
    LightFlame,
    SnuffFlame,
    Steam,
    Melt,
    Electrocute,
    /// It loses all its health.
    Break,
    /// The agent goes on to the things within Nature's Arc Reach.
    Jump,
    StripEffects,
    /// The agent is used up, and no later reaction applies.
    Stop,
}

#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "6e0c9a58-47d1-4b2f-8c36-b9f25d70a1e3")]
#[visit(optional)]
pub struct Reaction {
    /// What touches the thing.
    pub agent: Agent,
    /// What must be so of the thing.
    pub when: When,
    /// Counts only for MadeOf.
    pub material: Material,
    /// What happens, in order.
    pub then: Vec<Then>,
    /// A look, with its sound, that flashes on the thing.
    pub look: Option<ModelResource>,
}

/// What fire, water, ice, lightning and arcane do. In a material's prefab they hold for that material, and in a level for all things.
/// A material's are tried first, then the level's, then the game's.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b17e4d93-5c20-4a6f-91b8-3d8f0e62c7a5")]
#[visit(optional)]
pub struct Reactions {
    /// Every one whose agent and condition match applies, from the top.
    pub list: Field<Vec<Reaction>>,
}
