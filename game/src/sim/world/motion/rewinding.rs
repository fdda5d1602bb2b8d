//! Recording where things have been, and sending them back.

use super::{placing::teleport, velocity::set_velocity};
use crate::prelude::*;
use crate::sim::world::{clock::Clock, context::World};
use spellcraft::spell::PartId;

/// A pose is kept every this many ticks and one is replayed each tick, so a rewind is this much faster than life.
pub const REWIND_SPEED: u64 = 3;

const LONGEST_SECONDS: f32 = 20.0;

/// Sends a thing back along its last `seconds`, for as long as it bears an effect, if one is named.
/// Returns whether it has moved in that time.
pub fn rewind_while(world: &mut World, node: Handle<Node>, seconds: f32, effect: Option<PartId>) -> bool {
    let goal = world.session.clock.age() - f64::from(seconds / Clock::TICK_SECONDS).floor();
    let Some(thing) = world.thing_mut(node).filter(|thing| thing.is_loose && !thing.is_held) else {
        return false;
    };
    thing.history.goal = Some((goal, effect));
    thing.history.poses.iter().nth_back(1).is_some_and(|(time, _)| *time >= goal)
}

pub(crate) fn record_or_replay(world: &mut World, node: Handle<Node>) -> GameResult {
    let clock = &world.session.clock;
    let (now, is_replay_due) = (clock.age(), clock.is_due(1, 0));
    let pose = clock.is_due(REWIND_SPEED, 0).then(|| world.pose(node));
    let Some(thing) = world.thing_mut(node).filter(|thing| !thing.is_held) else {
        return Ok(());
    };
    let history = &mut thing.history;
    history.goal.take_if(|(_, effect)| effect.as_ref().is_some_and(|id| thing.statuses.seconds_left(id) <= 0.0));
    if let Some((goal, _)) = history.goal {
        if !is_replay_due {
            return set_velocity(world, node, Vec3::zeros());
        }
        let earlier = history.poses.pop_back_if(|(time, _)| *time >= goal);
        history.goal.take_if(|_| earlier.is_none());
        return earlier.map_or(Ok(()), |(_, pose)| teleport(world, node, pose));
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
