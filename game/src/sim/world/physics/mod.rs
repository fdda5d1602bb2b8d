//! Questions about what is solid, and where.

mod casts;
mod overlaps;
mod portal;

mod wards;

pub use casts::{Physics, Touch};
pub(crate) use portal::Portal;
pub(in crate::sim::world) use portal::PortalSurface;

pub(crate) use wards::Ward;
