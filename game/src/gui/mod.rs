//! What the engine's interface lacks: fonts, frames, included files and a layout for fingers.

mod font_files;
mod fonts;
mod for_touch;
mod framed;
mod include;
mod letters;
mod stand_in;
mod targets;
mod ui_batch;
mod wheel;
mod wording;

pub(crate) use font_files::generation_of_files;
pub(crate) use fonts::rescale_fonts;
pub(crate) use fonts::{add_letters, MissingLetters};
pub(crate) use for_touch::{ForTouch, Layouts};
pub(crate) use framed::Framed;
pub use include::Include;
pub(crate) use letters::{draw_letters, TextRun};
pub(crate) use stand_in::StandIn;
pub(crate) use targets::TARGET;
pub(crate) use ui_batch::batch_widgets;
pub(crate) use wheel::{mend_wheel, notches};
pub(crate) use wording::{set_words, translate_labels};
