//! The builder's camera.

use crate::prelude::*;
use crate::sim::{
    building::Block,
    world::{Action, Clock},
};

/// In radians.
const STEEPEST: f32 = 1.5;
/// In metres.
const WALL_GAP: f32 = 0.4;
const NEAREST: f32 = 0.1;

#[derive(Default)]
pub(crate) struct FreeCamera {
    position: Vec3,
    yaw: f32,
    pitch: f32,
    held: Vec<Action>,
}

impl FreeCamera {
    /// Above and behind a wizard, looking down the room.
    pub(super) fn behind(start: Vec3) -> Self {
        Self { position: start + Vec3::new(1.4, 3.4, -2.4), yaw: -0.08, pitch: 0.38, held: Vec::new() }
    }

    pub(super) fn eye(&self) -> Pose {
        let turn =
            Rotation::from_scaled_axis(Vec3::y() * self.yaw) * Rotation::from_scaled_axis(Vec3::x() * self.pitch);
        Pose::from_parts(self.position.into(), turn)
    }

    pub fn hold(&mut self, action: Action, is_down: bool) {
        self.held.retain(|own| *own != action);
        self.held.extend(is_down.then_some(action));
    }

    pub fn let_go(&mut self) {
        self.held.clear();
    }

    /// To the right and down, in radians.
    pub fn turn(&mut self, by: Vec2) {
        (self.yaw, self.pitch) = (self.yaw - by.x, (self.pitch + by.y).clamp(-STEEPEST, STEEPEST));
    }

    pub fn advance(&mut self, metres: f32) {
        self.position += self.eye().rotation * Vec3::z() * metres;
    }

    /// Call each tick. `tilt` is a stick's, to the right and ahead.
    pub(super) fn fly(&mut self, tilt: Vec2, speed: f32, room: Option<Block>) {
        use Action::*;
        let axis = |more, less| f32::from(self.held.contains(&more)) - f32::from(self.held.contains(&less));
        // A gamepad's stick has the cursor, so its triggers fly.
        let ahead = Vec3::new(axis(Left, Right) - tilt.x, 0.0, axis(Forward, Back) + axis(Cast, Carry) + tilt.y);
        self.position += (self.eye().rotation * ahead + Vec3::y() * axis(Jump, Run)) * speed * Clock::TICK_SECONDS;
        if let Some(Block { at, half }) = room {
            let [least, most] = [-1.0, 1.0].map(|side| at.translation.vector + half.add_scalar(-WALL_GAP) * side);
            self.position = self.position.sup(&Vec3::new(least.x, least.y.max(WALL_GAP), least.z)).inf(&most);
        }
    }
}

/// Between the room and the pixels of the window.
#[derive(Clone, Copy)]
pub(super) struct Lens {
    pub eye: Pose,
    pub window: Vec2,
    /// From the view's middle to its top, as a slope.
    pub half_height: f32,
}

impl Lens {
    fn focal_length(self) -> f32 {
        self.window.y / 2.0 / self.half_height
    }

    /// Its start and its direction.
    pub fn ray(self, pixel: Vec2) -> (Vec3, Vec3) {
        (
            self.eye.translation.vector,
            self.eye.rotation * (self.window / 2.0 - pixel).push(self.focal_length()).normalize(),
        )
    }

    fn project(self, local: Vec3) -> Vec2 {
        self.window / 2.0 - local.xy() * self.focal_length() / local.z
    }

    /// None behind the eye.
    pub fn pixel(self, point: Vec3) -> Option<Vec2> {
        let local = self.eye.inverse_transform_point(&point.into()).coords;
        (local.z >= NEAREST).then(|| self.project(local))
    }

    /// The part of a line that is before the eye.
    pub fn line(self, ends: [Vec3; 2]) -> Option<[Vec2; 2]> {
        let [one, other] = ends.map(|end| self.eye.inverse_transform_point(&end.into()).coords);
        let crossing = || one.lerp(&other, (NEAREST - one.z) / (other.z - one.z));
        (one.z.max(other.z) > NEAREST)
            .then(|| [one, other].map(|end| self.project(if end.z < NEAREST { crossing() } else { end })))
    }
}
