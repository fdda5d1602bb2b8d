//! All that is not in the scene, by lifetime.

mod allowance;
mod glass;
mod keys;
mod level;
mod place;
mod roster;
mod session;
mod strain;
mod trial;

pub(crate) use allowance::Allowance;

pub(crate) use glass::{GlassLink, Showing};
pub(crate) use keys::Keys;
pub use keys::{give_new_id, unshare_ids};
pub use level::{Arrival, LevelState};
pub(crate) use place::{id_within, Destination, Place};
pub(crate) use roster::Roster;
pub use session::Session;
pub(crate) use trial::{Screening, Terms, Victory};
