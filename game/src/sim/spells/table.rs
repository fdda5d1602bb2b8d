use crate::prelude::*;
use spellcraft::{spell::PartLevel, words::Amounts};

/// A number for each of the five levels.
pub type Table = Field<[f32; 5]>;

pub trait Row {
    fn at(&self, level: PartLevel) -> f32;

    /// The amounts that a spell may ask for in place of a level: half the lowest to twice the highest.
    fn amounts(&self, unit: &'static str) -> Amounts;
}

impl Row for [f32; 5] {
    fn at(&self, level: PartLevel) -> f32 {
        // `max` also turns a designer's NaN into 0.
        self[level.index()].max(0.0).min(f32::MAX.sqrt())
    }

    fn amounts(&self, unit: &'static str) -> Amounts {
        let unset = PartLevel::ALL.map(|level| self.at(level));
        let range = unset.into_iter().fold(f32::MAX, f32::min) / 2.0..=unset.into_iter().fold(0.0, f32::max) * 2.0;
        Amounts { range, unset, suggested: None, unit, is_whole: false }
    }
}
