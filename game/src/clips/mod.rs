//! The last seconds of play, kept on the graphics card, and saved as a GIF on request.

mod caption;
mod encoding;
mod film;
mod keeping;
mod packing;
mod palette;

pub use film::Clips;
