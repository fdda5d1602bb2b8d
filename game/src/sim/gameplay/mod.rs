//! Loading a level and ticking it.

mod cache;
mod glass;
mod loader;
mod proving;
mod running;
mod transitions;
mod travel;

pub use loader::{LoadedLevel, Loader, EXAMPLES, MANAGER, WIZARD};
pub(crate) use proving::ProvingGlass;
pub use running::Gameplay;
