//! Which levels there are: the game's own by their cards, and those of packs.

mod atlas;
mod card;
mod contents;
mod pack;
mod pars;
#[cfg(not(target_arch = "wasm32"))]
mod project;
mod shipped;
mod zipped;

pub use atlas::{Atlas, Level, TEMPLATE};
pub use card::{is_level, LevelCard};
pub use contents::{is_part, CARRIED};
pub use pack::Pack;
#[cfg(not(target_arch = "wasm32"))]
pub use project::ProjectRegistry;
pub use shipped::Shipped;
