//! Spellbooks, and the page that floats above an open one.

mod chart_layer;
mod given;
mod ink;
mod placement;
mod spellbook;

pub use given::GivenMark;
pub(crate) use placement::GlyphPlacement;
pub(crate) use placement::TOUCH_ZOOM;
pub use spellbook::Spellbook;
