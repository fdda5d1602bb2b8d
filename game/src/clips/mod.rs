//! The last seconds of play, kept on the graphics card, and saved as a GIF on request.

mod caption;
mod encoding;
mod film;
mod keeping;

pub(crate) use film::{Clips, Film};
