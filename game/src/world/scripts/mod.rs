//! The world's own scripts.

mod bounds;
mod enrolment;
mod flicker;
mod storey;

pub use bounds::Bounds;
pub use flicker::Flicker;
pub use storey::Storey;
