//! What the engine's physics does not hold by itself: the speed limit, solid walls, and rest.

use super::{World, TOP_SPEED};
use crate::engine::{self, prelude::*};
use fyrox::scene::rigidbody::RigidBody;

/// A thing's way is searched for walls each time that it has gone this far, in metres.
const STRIDE: f32 = 0.01;
/// A thing that a script has moved farther than this at once was put there on purpose.
const LEAP: f32 = 0.3;
/// A thing that gains this many m/s in a tick has been disturbed.
const NUDGE: f32 = 0.03;
/// After this many seconds of braking, a thing is kept from turning at all. Damping alone leaves it creeping.
const BRAKING_SECONDS: f32 = 4.0;

impl World<'_> {
    /// Call after each step of physics.
    pub(crate) fn restrain_bodies(&mut self) {
        let is_awake = |node| self.scene.graph.try_get_of_type::<RigidBody>(node).is_ok_and(|body| !body.is_sleeping());
        let things = self.session.things.iter().filter(|_| self.dt() > 0.0);
        // One that dawdles may have fallen asleep in this very step.
        let awake = things.filter(|(&node, thing)| {
            thing.is_loose && !thing.is_held && (thing.seconds_dawdling > 0.0 || is_awake(node))
        });
        for node in awake.map(|(&node, _)| node).collect::<Vec<_>>() {
            let result = self.restrain(node);
            self.report(node, result);
        }
    }

    fn restrain(&mut self, node: Handle<Node>) -> GameResult {
        let dt = self.dt();
        if self
            .thing_mut(node)
            .is_some_and(|thing| std::mem::replace(&mut thing.jumps_restrained, thing.jumps) == thing.jumps)
        {
            engine::mend_step(&mut self.scene.graph, node, dt)?;
        }
        let mut velocity = self.velocity(node).cap_magnitude(TOP_SPEED);
        if let Some(normal) = self.keep_this_side(node)? {
            velocity -= normal * velocity.dot(&normal).min(0.0);
        }
        // On the body alone, so that the thing still feels the knock.
        if velocity != self.velocity(node) {
            self.body_mut(node)?.set_lin_vel(velocity);
        }
        self.carry_auras(node);
        Ok(())
    }

    /// Takes back a move that has squeezed a thing's middle into a wall, and returns the wall's normal.
    fn keep_this_side(&mut self, node: Handle<Node>) -> Result<Option<Vec3>, GameError> {
        let (centre, transform) = (self.centre(node), self.scene.graph[node].global_transform());
        let Some(thing) = self.thing_mut(node) else { return Ok(None) };
        // The engine has yet to bring its global transform up to date with the step.
        let before_the_step = transform.transform_point(&thing.centre_offset().into()).coords;
        if (before_the_step - thing.last_seen).norm() > LEAP {
            thing.last_clear = before_the_step;
        }
        let from = thing.last_clear;
        if (centre - from).norm() < STRIDE {
            return Ok(None);
        }
        // One that starts inside a wall, as when a door has shut on it, is free to leave.
        let Some(wall) = self.wall_between(from, centre).filter(|wall| wall.distance > 0.0) else {
            self.thing_mut(node).into_iter().for_each(|thing| thing.last_clear = centre);
            return Ok(None);
        };
        let back = Pose::from(from - centre) * self.pose(node);
        engine::place(&mut self.scene.graph, node, back)?;
        Ok(Some(wall.normal))
    }

    /// Brakes a thing that has only dawdled for a while, until it sleeps. The engine's cylinders would roll for ever.
    /// Call before the thing feels this tick's knocks.
    pub(super) fn come_to_rest(&mut self, node: Handle<Node>) -> GameResult {
        let Some(thing) = self.thing(node) else { return Ok(()) };
        let is_awake = self.scene.graph.try_get_of_type::<RigidBody>(node).is_ok_and(|body| !body.is_sleeping());
        let most = self.session.mechanics.dawdle_speed.min(thing.expected_velocity.norm() + NUDGE);
        let is_left_alone = self.session.player.carried != Some(node) && !thing.is_driven();
        let dawdles = is_awake && is_left_alone && self.velocity(node).norm() < most;
        self.brake(node, if dawdles { thing.seconds_dawdling + self.dt() } else { 0.0 })
    }

    /// At 0 seconds, the thing has its own damping again.
    pub(super) fn brake(&mut self, node: Handle<Node>, seconds_dawdling: f32) -> GameResult {
        let (mechanics, things) = (&self.session.mechanics, &mut self.session.things);
        let Some(thing) = things.get_mut(&node) else { return Ok(()) };
        thing.seconds_dawdling = seconds_dawdling;
        // In whole seconds, since each change is work for the engine.
        let seconds = (seconds_dawdling - *mechanics.dawdle_seconds).ceil();
        let (doublings, lock) =
            (seconds.clamp(0.0, BRAKING_SECONDS) as u32, thing.turns_freely.then_some(seconds > BRAKING_SECONDS));
        let damping = thing.normal_damping + *mechanics.dawdle_damping * ((1 << doublings) - 1) as f32;
        let body = self.body_mut(node)?;
        if body.ang_damping() != damping {
            body.set_ang_damping(damping);
        }
        if let Some(lock) = lock.filter(|&lock| lock != body.is_x_rotation_locked()) {
            body.lock_rotations(lock);
        }
        Ok(())
    }
}
