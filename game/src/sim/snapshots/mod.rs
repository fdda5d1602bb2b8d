//! Snapshots of a running level: taking one for a save or for undo, and putting one back.

mod books;
mod hashing;
mod machines;
mod restoring;
mod statuses;
mod taking;

pub(crate) use books::{carry_books_over, BROUGHT};
pub(crate) use hashing::state_hash;
pub(crate) use restoring::Restore;
pub(crate) use taking::begin_undo_step;
pub use taking::{add_undo_point, keep, key_of, node_of, take};
