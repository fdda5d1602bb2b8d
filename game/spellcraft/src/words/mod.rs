//! The vocabulary of the spell language. The game finds every word as a prefab.

mod spelling;
mod vocabulary;
mod word;

pub use crate::spell::{level::Dial, stage::Mobility};
pub use spelling::nearest;
pub use vocabulary::Vocabulary;
pub use word::{Amounts, Category, FilterKind, Meaning, Modifier, ModifierFacts, ShapeFacts, TriggerFacts, Word};
