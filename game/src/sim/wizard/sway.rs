//! How the wand lags behind a turn, bobs with a walk and kicks at a cast. It is only drawn so: spells start where they did.

use crate::prelude::*;
use crate::sim::world::Player;
use std::f32::consts::{PI, TAU};

/// The share of a lag or a kick that is left after a tick.
const SETTLING: f32 = 0.84;
/// In radians.
const MOST_LAG: f32 = 0.12;
/// In metres, from one step of the left foot to the next.
const STRIDE: f32 = 2.6;

#[derive(Default)]
pub(super) struct Sway {
    /// The yaw, the pitch and the distance walked, at the last tick.
    last: Option<Vec3>,
    lag: Vec2,
    pace: f32,
    pub kick: f32,
    /// In the eye's space, before the last tick and after it.
    pub offsets: [Pose; 2],
}

impl Sway {
    /// Call each tick. `sway` and `recoil` are the wand's.
    pub fn follow(&mut self, player: &Player, sway: f32, recoil: f32) {
        let now = Vec3::new(player.yaw, player.pitch, player.stride.distance);
        let change = now - self.last.replace(now).unwrap_or(now);
        let turn = Vec2::new((change.x + PI).rem_euclid(TAU) - PI, change.y);
        self.lag = (self.lag * SETTLING - turn * 0.2).cap_magnitude(MOST_LAG);
        self.pace = self.pace * SETTLING + f32::from(change.z > 0.0) * (1.0 - SETTLING);
        self.kick *= SETTLING;
        let (sin, cos) = libm::sincosf(now.z / STRIDE * TAU);
        let bob = Vec3::new(sin, -cos.abs(), 0.0) * 0.004 * self.pace * sway;
        let (lag, kick) = (self.lag * sway, self.kick * recoil);
        let offset = Pose::from_parts(
            (bob - Vec3::z() * kick * 0.02).into(),
            Rotation::from_euler_angles(lag.y - kick * 0.06, lag.x, 0.0),
        );
        self.offsets = [self.offsets[1], offset];
    }
}
