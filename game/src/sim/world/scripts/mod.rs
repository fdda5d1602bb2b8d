//! The world's own scripts.

mod bounds;
mod enrolment;
mod flicker;
mod storey;

pub(crate) use bounds::Bounds;
pub use flicker::Flicker;
pub(crate) use storey::Storey;
