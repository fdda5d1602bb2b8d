//! Where things have been, so that they can be sent back.

use super::{Clock, World};
use crate::engine::prelude::*;
use spellcraft::spell::PartId;
use std::collections::VecDeque;

/// A pose is kept every this many ticks and one is replayed each tick, so a rewind is this much faster than life.
pub const REWIND_SPEED: u64 = 3;
const LONGEST_SECONDS: f32 = 20.0;

/// A thing at rest adds nothing to it. Its times are the clock's age.
#[derive(Default)]
pub struct History {
    /// Each pose, with the last time at which the thing was seen there.
    poses: VecDeque<(f64, Pose)>,
    /// The time that it is being sent back to, and the effect that this ends with.
    goal: Option<(f64, Option<PartId>)>,
}

impl History {
    /// Notes that the thing is still where it last was. Returns false if it has no such place, or is being sent back.
    pub(super) fn rest(&mut self, now: f64) -> bool {
        let last = self.poses.back_mut().filter(|_| self.goal.is_none());
        last.map(|(time, _)| *time = now).is_some()
    }
}

impl World<'_> {
    /// Sends a thing back along its last `seconds`.
    pub fn rewind(&mut self, node: Handle<Node>, seconds: f32) {
        self.rewind_while(node, seconds, None);
    }

    /// The same, for as long as the thing bears an effect. Returns whether it has moved in that time.
    pub(crate) fn rewind_while(&mut self, node: Handle<Node>, seconds: f32, effect: Option<PartId>) -> bool {
        let goal = self.session.clock.age() - f64::from(seconds / Clock::TICK_SECONDS).floor();
        let Some(thing) = self.thing_mut(node).filter(|thing| thing.is_loose && !thing.is_held) else {
            return false;
        };
        thing.history.goal = Some((goal, effect));
        thing.history.poses.iter().nth_back(1).is_some_and(|(time, _)| *time >= goal)
    }

    pub(super) fn record_or_replay(&mut self, node: Handle<Node>) -> GameResult {
        let clock = &self.session.clock;
        let (now, is_replay_due) = (clock.age(), clock.is_due(1, 0));
        let pose = clock.is_due(REWIND_SPEED, 0).then(|| self.pose(node));
        let Some(thing) = self.thing_mut(node).filter(|thing| !thing.is_held) else {
            return Ok(());
        };
        let history = &mut thing.history;
        history.goal.take_if(|(_, effect)| effect.as_ref().is_some_and(|id| thing.statuses.seconds_left(id) <= 0.0));
        if let Some((goal, _)) = history.goal {
            if !is_replay_due {
                return self.set_velocity(node, Vec3::zeros());
            }
            let earlier = history.poses.pop_back_if(|(time, _)| *time >= goal);
            history.goal.take_if(|_| earlier.is_none());
            return earlier.map_or(Ok(()), |(_, pose)| self.teleport(node, pose));
        }
        match (history.poses.back_mut(), pose) {
            (_, None) => {}
            (Some((time, last)), Some(pose)) if (last.translation.vector - pose.translation.vector).norm() < 0.005 => {
                *time = now
            }
            (_, Some(pose)) => {
                history.poses.push_back((now, pose));
                history.poses.pop_front_if(|(time, _)| (now - *time) as f32 * Clock::TICK_SECONDS > LONGEST_SECONDS);
            }
        }
        Ok(())
    }
}
