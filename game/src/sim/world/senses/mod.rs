//! Effects that are seen and heard. They change nothing in the game.

mod decals;
mod limiter;
mod look;
mod look_instance;
mod look_pool;
mod mixer;
mod placed_sounds;
mod sights;
mod sounds;

pub use look::Look;
pub(crate) use look_pool::{LookId, LookPool};
pub(crate) use mixer::line_up_buses;
pub(crate) use mixer::route_sounds;
pub(crate) use sights::Sights;
pub(crate) use sounds::{Sounds, Voices};
