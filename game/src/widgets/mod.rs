//! Typed handles to the widgets of a `.ui` file, found once by their names.
//!
//! A setter sends a message only for a real change, so a screen can restate itself each tick. The handle of a missing
//! widget does nothing, so one mistake in a file leaves the rest working.

mod binding;
mod click;
mod kinds;
mod line_drawing;
mod list;
mod scroll;
mod shrink_to_fit;
mod widget;

pub(crate) use binding::{widgets, Bind, Scope};
pub(crate) use click::{Click, Clicks, Press};
pub(crate) use kinds::{Banner, Button, Canvas, Captioned, Diagram, Entry, Label, Picture};
pub(crate) use line_drawing::{LineDrawing, Stroke};
pub(crate) use list::List;
pub(crate) use scroll::Scroll;
pub(crate) use shrink_to_fit::ShrinkToFit;
pub(crate) use widget::Widget;
