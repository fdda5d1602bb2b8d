//! All that is not in the scene, by lifetime.

mod level;
mod place;
mod roster;
mod session;

pub use level::{Arrival, LevelState};
pub(crate) use place::{id_within, Destination, Place};
pub(crate) use roster::{Keys, Roster};
pub use session::Session;
