//! All that is not in the scene, by lifetime.

mod level;
mod session;

pub use level::{Arrival, LevelState};
pub use session::Session;
