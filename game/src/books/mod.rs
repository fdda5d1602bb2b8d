//! Spellbooks, and the page that floats above an open one.

mod ink;
mod placement;
mod spellbook;

pub use placement::GlyphPlacement;
pub use spellbook::Spellbook;
