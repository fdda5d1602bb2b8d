//! Snapshots of a running level: taking one for a save or for undo, and putting one back.

mod books;
mod machines;
mod statuses;
mod taking;
mod waking;

pub(crate) use books::{carry_books_over, BROUGHT};
pub(crate) use taking::before_deed;
pub use taking::{add_undo_point, keep, key_of, node_of, take};
pub(crate) use waking::Waking;
