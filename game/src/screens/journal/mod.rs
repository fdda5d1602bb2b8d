//! The journal: parts found and unfound, pages cast, notes, seals and deaths.

mod layout;
mod margins;
mod pages;
mod parts;
mod screen;

pub(crate) use screen::{Journal, JournalRequest};
