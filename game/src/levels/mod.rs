//! Which levels there are: the game's own by their cards, and those of packs.

mod card;
mod contents;
mod day;
mod level;
mod pack;
mod pack_error;
mod pars;
#[cfg(not(target_arch = "wasm32"))]
mod project;
mod registry;
mod shipped;
mod zipped;

pub use card::{is_level, LevelCard};
pub use contents::{is_part, CARRIED};
pub use day::Day;
pub(crate) use level::DRAFT;
pub use level::{Level, EMPTY_LEVEL, SITE, TEMPLATES};
pub(crate) use pack::picture_of;
pub use pack::Pack;
pub use pack_error::PackError;
#[cfg(not(target_arch = "wasm32"))]
pub use project::ProjectRegistry;
pub use registry::LevelRegistry;
pub use shipped::Shipped;
