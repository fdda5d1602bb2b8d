//! All that is not in the scene, by lifetime.

mod allowance;
mod glass;
mod level;
mod place;
mod roster;
mod session;
mod strain;
mod trial;

pub(crate) use allowance::Allowance;

pub(crate) use glass::{GlassLink, Showing};
pub use level::{Arrival, LevelState};
pub(crate) use place::{id_within, Destination, Place};
pub(crate) use roster::{Keys, Roster};
pub use session::Session;
pub(crate) use trial::{Screening, Terms, Victory};
