//! Where things have been, so that they can be sent back.

use super::{Clock, World};
use crate::engine::prelude::*;
use std::collections::VecDeque;

/// A pose is kept every this many ticks and one is replayed each tick, so a rewind is this much faster than life.
pub const REWIND_SPEED: u64 = 3;
const LONGEST_SECONDS: f32 = 20.0;

/// A thing at rest adds nothing to it.
#[derive(Default)]
pub struct History {
    /// Each pose, with the last tick at which the thing was seen there.
    poses: VecDeque<(u64, Pose)>,
    /// The tick that it is being sent back to.
    goal: Option<u64>,
}

impl History {
    /// Notes that the thing is still where it last was. Returns false if it has no such place, or is being sent back.
    pub(super) fn rest(&mut self, now: u64) -> bool {
        let last = self.poses.back_mut().filter(|_| self.goal.is_none());
        last.map(|(tick, _)| *tick = now).is_some()
    }
}

impl World<'_> {
    /// Sends a thing back along its last `seconds`.
    pub fn rewind(&mut self, node: Handle<Node>, seconds: f32) {
        let goal = self.session.clock.ticks().saturating_sub((seconds / Clock::TICK_SECONDS) as u64);
        if let Some(thing) = self.thing_mut(node).filter(|thing| thing.is_loose && !thing.is_held) {
            thing.history.goal = Some(goal);
        }
    }

    pub(super) fn record_or_replay(&mut self, node: Handle<Node>) -> GameResult {
        let now = self.session.clock.ticks();
        let is_due = now.is_multiple_of(REWIND_SPEED);
        let pose = is_due.then(|| self.pose(node));
        let Some(history) = self.thing_mut(node).filter(|thing| !thing.is_held).map(|thing| &mut thing.history) else {
            return Ok(());
        };
        if let Some(goal) = history.goal {
            let earlier = history.poses.pop_back_if(|(tick, _)| *tick >= goal);
            history.goal = earlier.map(|_| goal);
            return earlier.map_or(Ok(()), |(_, pose)| self.teleport(node, pose));
        }
        match (history.poses.back_mut(), pose) {
            (_, None) => {}
            (Some((tick, last)), Some(pose)) if (last.translation.vector - pose.translation.vector).norm() < 0.005 => {
                *tick = now
            }
            (_, Some(pose)) => {
                history.poses.push_back((now, pose));
                history.poses.pop_front_if(|(tick, _)| (now - *tick) as f32 * Clock::TICK_SECONDS > LONGEST_SECONDS);
            }
        }
        Ok(())
    }
}
