//! The world's own scripts.

mod bounds;
mod daylight;
mod enrolment;
mod flicker;
mod storey;

pub(crate) use bounds::Bounds;
pub use daylight::Daylight;
pub use flicker::Flicker;
pub(crate) use storey::Storey;
