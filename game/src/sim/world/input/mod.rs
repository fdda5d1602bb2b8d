//! What the player presses, and the settings that gameplay heeds.

mod events;
mod play_settings;

pub use events::{Input, InputEvent};
pub use play_settings::Extras;
pub(crate) use play_settings::PlaySettings;
