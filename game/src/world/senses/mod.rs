//! Effects that are seen and heard. They change nothing in the game.

mod limiter;
mod look;
mod look_instance;
mod look_pool;
mod mixer;
mod placed_sounds;
mod sights;
mod sounds;

pub use look::Look;
pub use look_pool::{LookId, LookPool};
pub(crate) use mixer::line_up_buses;
pub use mixer::route_sounds;
pub use sights::Sights;
pub use sounds::{Sounds, Voices};
