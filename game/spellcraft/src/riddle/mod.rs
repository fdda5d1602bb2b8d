//! A riddle names some parts, and after each cast tells how near the page came to each.

mod bot;
mod question;
mod warmth;

pub use bot::{solve, Sighting};
pub use question::RiddleQuestion;
pub use warmth::Warmth;
