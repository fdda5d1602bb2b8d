//! The journal: parts found and unfound, pages cast, seals and deaths.

mod layout;
mod pages;
mod parts;
mod screen;

pub(crate) use screen::{Journal, JournalRequest};
