//! The names that nearly every script of a word needs.

pub(super) use super::{
    catalogue::{Effect, EffectContext},
    keywords::{KeywordCard, Leg, Modification, Steering, Watch},
    shape::Shape,
    Flight, HasCard, Hit, Origin, PartCard, Table,
};
pub(super) use crate::{prelude::*, sim::world::World};
pub(super) use spellcraft::{
    spell::PartLevel,
    words::{Amounts, Dial, Mobility},
};
