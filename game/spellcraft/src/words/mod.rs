//! The vocabulary of the spell language. The game finds every word as a prefab.

mod group;
mod keyword;
mod spelling;
mod vocabulary;
mod word;

pub use crate::spell::{level::Dial, stage::Mobility};
pub use group::Group;
pub use keyword::Keyword;
pub use spelling::nearest;
pub use vocabulary::Vocabulary;
pub use word::{Amounts, Category, Cue, Meaning, Modifier, ShapeFacts, Word};
