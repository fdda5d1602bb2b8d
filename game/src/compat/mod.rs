//! The released paths of what has moved or been renamed. Each old module re-exports its own.
//!
//! The crate's unit tests are built without this, so the game itself cannot come to depend on it.

pub(crate) mod world;

pub(crate) mod gameplay {
    pub use crate::gameplay::LoadedLevel as Level;
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod headless {
    pub use crate::headless::Simulation as Stage;
}

pub(crate) mod screens {
    pub use crate::app::Application as Screens;
}

impl crate::Game {
    /// The name that a field had, as its reflection gave it.
    pub const SCREENS: &'static str = "screens";
}
