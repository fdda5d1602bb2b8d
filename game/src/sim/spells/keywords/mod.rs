//! The words that are not shapes or effects. Each is a prefab under `data/spells/keywords`.

mod built_in;
mod card;
mod entry;
mod filter;
mod scripted;

pub(crate) use built_in::BuiltIn;
pub use built_in::Does;
pub(crate) use card::KeywordCard;
pub use card::Unit;
pub(super) use entry::{KeywordEntry, KeywordScript};
pub(super) use filter::Filter;
pub(super) use scripted::{Leg, Modification, Steering, Watch};
