//! Snapshots of a running level: taking one for a save or for undo, and putting one back.

mod machines;
mod statuses;
mod taking;
mod waking;

pub(crate) use taking::before_deed;
pub use taking::{keep, key_of, node_of, take};
pub(crate) use waking::Waking;
