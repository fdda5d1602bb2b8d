//! Loading a level and ticking it.

mod glass;
mod loader;
mod luggage;
mod proving;
mod running;
mod shelf;

#[cfg(not(test))]
pub use crate::compat::gameplay::*;
pub use loader::{LoadedLevel, Loader, EXAMPLES, MANAGER, WIZARD};
pub(crate) use proving::ProvingGlass;
pub use running::{Gameplay, WAY_IS_SHUT};
