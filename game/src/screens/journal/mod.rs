//! The journal: parts found and unfound, pages cast, charts, notes, seals and deaths.

mod chart;
mod layout;
mod margins;
mod pages;
mod parts;
mod screen;

pub(crate) use screen::{Journal, JournalRequest};
