//! All that is not in the scene, by lifetime.

mod glass;
mod level;
mod place;
mod roster;
mod session;
mod trial;

pub(crate) use glass::{Allowance, GlassLink, Showing};
pub use level::{Arrival, LevelState};
pub(crate) use place::{id_within, Destination, Place};
pub(crate) use roster::{Keys, Roster};
pub use session::Session;
pub(crate) use trial::{Screening, Terms, Victory};
