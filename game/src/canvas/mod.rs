//! The node canvas: a fyrox-ui widget that shows and edits a spell's graph. The engine has no such widget.

mod board;
mod boxes;
mod changes;
mod fields;
mod fingers;
mod gestures;
mod keys;
mod paint;
mod pen;
mod requests;
mod tallies;
mod view;
mod widget;

pub use board::Board;
pub use boxes::{CanvasSpot, Slot};
pub(crate) use paint::colour_of;
pub(crate) use requests::{LooseEnd, Offer, Request};
pub use widget::SpellCanvas;
