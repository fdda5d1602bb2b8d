//! The spell editor: the canvas, with a palette, a library and the spell read back.

mod glass;
mod layout;
mod losses;
mod opening;
mod palette;
mod palettes;
mod screen;
mod shelf;
mod state;
mod wand;
mod wielded;

pub(crate) use state::{Editor, Exit, LibraryChange};
