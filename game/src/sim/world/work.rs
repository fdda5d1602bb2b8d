//! A count of the work done for spells. It stands in for a stopwatch, so that a rehearsal repeats exactly.

use std::cell::Cell;

#[derive(Default)]
pub struct WorkCounter(Cell<u64>);

impl WorkCounter {
    /// What each kind of work counts for, roughly in halves of a microsecond.
    pub const GLANCE: u64 = 1;
    pub const QUERY: u64 = 4;
    pub const HIT: u64 = 8;
    pub const CONTACT: u64 = 12;
    pub const LAUNCH: u64 = 16;
    pub(crate) const JOIN: u64 = 200;
    pub const COPY: u64 = 400;

    pub fn add(&self, work: u64) {
        self.0.set(self.0.get() + work);
    }

    pub fn total(&self) -> u64 {
        self.0.get()
    }
}

/// What spells have done in one scene. The soak compares it across an undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub stages: u64,
    pub hits: u64,
}
