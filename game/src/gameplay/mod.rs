//! Loading a level and ticking it.

mod loader;
mod luggage;
mod running;
mod shelf;

#[cfg(not(test))]
pub use crate::compat::gameplay::*;
pub use loader::{LoadedLevel, Loader, EXAMPLES, MANAGER, WIZARD};
pub use running::{Gameplay, WAY_IS_SHUT};
