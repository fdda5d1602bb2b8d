//! Where a thing has been, so that it can be sent back.

use crate::prelude::*;
use spellcraft::spell::PartId;
use std::collections::VecDeque;

/// A thing at rest adds nothing to it. Its times are the clock's age.
#[derive(Default)]
pub struct History {
    /// Each pose, with the last time at which the thing was seen there.
    pub(in crate::sim::world) poses: VecDeque<(f64, Pose)>,
    /// The time that it is being sent back to, and the effect that this ends with.
    pub(in crate::sim::world) goal: Option<(f64, Option<PartId>)>,
}

impl History {
    /// Notes that the thing is still where it last was. Returns false if it has no such place, or is being sent back.
    pub(in crate::sim::world) fn rest(&mut self, now: f64) -> bool {
        let last = self.poses.back_mut().filter(|_| self.goal.is_none());
        last.map(|(time, _)| *time = now).is_some()
    }
}
