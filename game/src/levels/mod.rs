//! Which levels there are: the game's own by their cards, and those of packs.

mod atlas;
mod card;
mod contents;
mod pack;
mod zipped;

pub use atlas::{Atlas, Level, TEMPLATE};
pub use card::{card_of, is_level, LevelCard};
pub use contents::{is_part, CARRIED};
pub use pack::Pack;
