//! Every way that the game moves a body.

mod hand;
pub(crate) mod joints;
pub(crate) mod movers;
mod pinning;
mod placing;
mod rewinding;
mod sizing;
mod velocity;

pub(crate) use hand::{drop_pose, put_down, set_held};
pub use hand::{hold, let_go};
pub use joints::MOST_JOINTS;
pub(crate) use pinning::{pin, unpin, unrig};
pub(crate) use placing::followers;
pub use placing::{move_near, stand_at, teleport, throw};
pub(crate) use rewinding::record_or_replay;
pub(crate) use rewinding::{rewind_while, REWIND_SPEED};
pub use sizing::SIZES;
pub(crate) use sizing::{call_back, resize_toward, set_size};
pub(crate) use velocity::{body_mut, lightness, move_as_one};
pub use velocity::{drag, set_spin, set_velocity, TOP_SPEED};
