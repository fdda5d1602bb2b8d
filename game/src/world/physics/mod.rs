//! Questions about what is solid, and where.

mod casts;
mod overlaps;

pub use casts::{Physics, Touch};
