use crate::prelude::*;
use fyrox::resource::texture::TextureResource;
use spellcraft::words::Amounts;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// What a keyword's amount counts.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "d5374e09-57ff-4d67-b8b3-4e93b194edb8")]
pub enum Unit {
    #[default]
    NoAmount,
    Times,
    Seconds,
    /// Only whole numbers.
    Shapes,
    Metres,
    Degrees,
    Kilograms,
    /// These two are whole numbers too.
    Things,
    Events,
}

/// How a keyword is known to the screens and to spell files.
#[derive(Clone, Debug, Default, Visit, Reflect)]
#[visit(optional)]
pub(crate) struct KeywordCard {
    /// Its name in files, in lower case. Players' spells hold it, so never change one that has shipped.
    pub id: Field<String>,
    /// Its name on screen.
    pub name: Field<String>,
    /// One sentence on what it does.
    pub help: Field<String>,
    /// A white picture on a clear ground.
    pub icon: Field<Option<TextureResource>>,
    /// The palette lists the lowest of a category first.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub order: Field<u32>,
    /// Its words in a spell's sentence, such as "homing". A # stands for the amount.
    pub phrase: Field<String>,
    /// The words in place of those for an amount under 1, such as "small".
    pub opposite: Field<String>,
    /// What its amount counts.
    pub unit: Field<Unit>,
    /// The least amount that a spell may give it.
    #[reflect(min_value = -1000.0, max_value = 1000.0)]
    pub least: Field<f32>,
    /// The greatest.
    #[reflect(min_value = -1000.0, max_value = 1000.0)]
    pub most: Field<f32>,
    /// Its amount where a spell file gives none.
    #[reflect(min_value = -1000.0, max_value = 1000.0)]
    pub unset: Field<f32>,
    /// The amount that a new node starts with.
    #[reflect(min_value = -1000.0, max_value = 1000.0)]
    pub suggested: Field<f32>,
    /// From this edition on, pages can have it as a flourish, with the suggested amount. At 0 none can. It changes what seeds cast.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    pub flourish_from: Field<u32>,
}

impl KeywordCard {
    pub fn amounts(&self) -> Option<Amounts> {
        let unit = match *self.unit {
            Unit::NoAmount => return None,
            Unit::Times => "×",
            Unit::Seconds => "s",
            Unit::Shapes => "shapes",
            Unit::Metres => "m",
            Unit::Degrees => "°",
            Unit::Kilograms => "kg",
            Unit::Things => "things",
            Unit::Events => "events",
        };
        let (range, is_whole) =
            (*self.least..=*self.most, matches!(*self.unit, Unit::Shapes | Unit::Things | Unit::Events));
        Some(Amounts { range, unset: [*self.unset; 5], suggested: Some(*self.suggested), unit, is_whole })
    }
}
