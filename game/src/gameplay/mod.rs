//! Loading a level and ticking it.

mod loader;
mod running;

#[cfg(not(test))]
pub use crate::compat::gameplay::*;
pub use loader::{LoadedLevel, Loader, EXAMPLES, MANAGER, WIZARD};
pub use running::Gameplay;
