//! How lasting effects move a thing.

use super::{Influence, World};
use crate::engine::{ease, prelude::*};
use fyrox::scene::{collider::Collider, graph::physics::CoefficientCombineRule as Rule};

/// How quickly a weightless thing settles on its drift, and loses its sideways speed, per second.
const DRIFT_RATE: f32 = 2.5;
const HOVER_DRAG: f32 = 0.8;
/// The upward speed of a hop in m/s, and how near to the wizard a hopper comes in metres.
const HOP_SPEED: f32 = 2.6;
const HEEL: f32 = 1.3;

impl World<'_> {
    /// Sets a body's gravity, pace and surface to match its lasting effects, if those have changed.
    pub(super) fn feel(&mut self, node: Handle<Node>, now: Influence) -> GameResult {
        let is_wizard = node == self.session.player.body;
        let Some(thing) = self.session.things.get_mut(&node).filter(|thing| thing.felt != now) else {
            return Ok(());
        };
        let before = std::mem::replace(&mut thing.felt, now);
        // A prop's whole motion is sped up, as if its own clock ran faster. The wizard's legs do that for them.
        let [pace, pace_before] = [now, before].map(|influence| if is_wizard { 1.0 } else { influence.pace.max(0.01) });
        let heaviness = (now.gravity * pace * pace).min(*self.session.mechanics.most_gravity);
        let gravity = if now.lift.is_some() { 0.0 } else { thing.normal_gravity * heaviness };

        for &(collider, normal) in &thing.surfaces {
            let collider = self.scene.graph.try_get_mut_of_type::<Collider>(collider)?;
            collider.set_friction(normal.friction * now.grip);
            collider.set_friction_combine_rule(if now.grip < 1.0 { Rule::Min } else { normal.friction_rule });
            collider.set_restitution(normal.restitution.max(now.bounce));
            collider.set_restitution_combine_rule(if now.bounce > 0.0 { Rule::Max } else { normal.restitution_rule });
        }
        let body = self.body_mut(node)?;
        body.set_gravity_scale(gravity);
        body.wake_up();
        self.set_velocity(node, self.velocity(node) * pace / pace_before)
    }

    /// The pushes that go on from tick to tick.
    pub(super) fn drive(&mut self, node: Handle<Node>, influence: Influence) -> GameResult {
        let (dt, is_wizard) = (self.dt(), node == self.session.player.body);
        if let Some(lift) = influence.lift {
            self.let_go(node)?;
            let mut velocity = self.velocity(node);
            let drag = if is_wizard { 0.0 } else { ease(HOVER_DRAG, dt) };
            velocity -= Vec3::new(velocity.x * drag, (velocity.y - lift) * ease(DRIFT_RATE, dt), velocity.z * drag);
            self.set_velocity(node, velocity)?;
        }
        if influence.spin != 0.0 && is_wizard {
            // Far slower than a prop, to spare the player's stomach.
            self.session.player.yaw +=
                influence.spin.sqrt() * 0.4 * dt * f32::from(!self.session.comfort.reduced_motion);
        } else if influence.spin != 0.0 {
            self.let_go(node)?;
            self.right_and_turn(node, influence.spin)?;
        }
        if influence.hop > 0.0 {
            self.hop(node, influence.hop)?;
        }
        self.tug(node, influence.tether)
    }

    fn right_and_turn(&mut self, node: Handle<Node>, spin: f32) -> GameResult {
        let tilt = (self.pose(node).rotation * Vec3::y()).cross(&Vec3::y());
        self.set_spin(node, tilt * 6.0 + Vec3::y() * spin)
    }

    fn hop(&mut self, node: Handle<Node>, speed: f32) -> GameResult {
        self.let_go(node)?;
        let (wizard, radius) = (self.session.player.body, self.thing(node).map_or(0.0, |thing| thing.radius()));
        let to_wizard = (self.centre(wizard) - self.centre(node)).component_mul(&Vec3::new(1.0, 0.0, 1.0));
        let ahead = to_wizard.try_normalize(1e-3).unwrap_or_default();
        self.right_and_turn(node, (self.pose(node).rotation * Vec3::z()).cross(&ahead).y * 4.0)?;
        let is_standing = self.velocity(node).y.abs() < 0.1
            && self.ray(self.foot(node) + Vec3::y() * 0.05, -Vec3::y(), 0.15, |thing| thing != Some(node)).is_some();
        if is_standing && self.session.clock.is_due(12, node.index()) {
            let stride = if to_wizard.norm() > HEEL + radius { speed } else { 0.0 };
            self.throw(node, ahead * stride + Vec3::y() * HOP_SPEED - self.velocity(node))?;
        }
        Ok(())
    }
}
