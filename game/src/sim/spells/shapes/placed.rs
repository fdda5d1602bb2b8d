//! What the shapes that fill a space have in common: where they appear, and how a path moves them.

use crate::sim::spells::hit::CLEARANCE;
use crate::sim::spells::prelude::*;
use crate::sim::world::motion::movers;

/// A moving space is tested at least this often along its way, in metres, so that it skips nothing.
const STRIDE: f32 = 0.25;
const MOST_STRIDES: f32 = 8.0;
/// How far down a shape looks for the ground, in metres.
pub(super) const DEEPEST_GROUND: f32 = 30.0;

impl Flight {
    /// A first stage goes to the point under the crosshair, within `reach`, where it can hurt the caster.
    pub(super) fn go_to_aim(&mut self, reach: f32, world: &World) {
        if self.origin.aim.is_some() && !self.memory.is_placed {
            let counts = |thing| thing != Some(self.caster()) && self.memory.filters.passes(thing, world);
            let touch = world.physics().ray(self.position, self.heading(), reach, counts);
            let touch = self.wards(world).or_solid(touch, self.position, self.heading(), reach);
            self.position =
                touch.map_or(self.position + self.heading() * reach, |touch| touch.point + touch.normal * CLEARANCE);
            self.spares_caster = false;
        }
    }

    /// A shape that stays put moves only if it has a path.
    pub(super) fn set_off_on_path(&mut self, speed: f32) {
        if self.source.stage.path.is_some() {
            self.set_off(speed);
        }
    }

    /// Moves a shape that lies on a surface along with that. Its course's Y axis is the surface's normal.
    pub(super) fn ride(&mut self, world: &World) {
        if let Some(mover) = movers::under(world, self.position, self.course * Vec3::y()) {
            self.position += world.things().velocity_at(mover.body, self.position) * world.dt();
            self.course = Rotation::from_scaled_axis(world.things().spin(mover.body) * world.dt()) * self.course;
        }
    }

    /// Moves it by one tick, calling `test` along the way. At a wall it stops, or bounces.
    pub(super) fn drift(&mut self, world: &World, hits: &mut Vec<Hit>, mut test: impl FnMut(&Self) -> Vec<Hit>) {
        let strides = (self.velocity.norm() * world.dt() / STRIDE).ceil().clamp(1.0, MOST_STRIDES);
        for _ in 0..strides as usize {
            let step = self.velocity * world.dt() / strides;
            match self.wall_along(self.position, step, step.norm() + CLEARANCE, world).filter(|_| step != Vec3::zeros())
            {
                None => self.position += step,
                Some(wall) => {
                    hits.push(Hit::of(wall, step.normalize()));
                    self.position = wall.point + wall.normal * CLEARANCE;
                    match self.modifiers().ricochet {
                        true => self.bounce(wall.normal),
                        false => self.velocity = Vec3::zeros(),
                    }
                }
            }
            let found = test(self);
            self.struck.extend(found.iter().filter_map(|hit| hit.target));
            hits.extend(found);
        }
    }

    /// Hits on the things within the ball, stretched to `extent`, around it.
    pub(super) fn hits_within(&self, extent: Vec3, world: &World) -> Vec<Hit> {
        let is_inside =
            |point: Vec3| (self.rotation.inverse() * (point - self.position)).component_div(&extent).norm() <= 1.0;
        let touches = world.physics().things_within(self.position, extent.max()).into_iter();
        touches
            .filter(|touch| is_inside(touch.point) && self.can_reach(touch.body, self.position, world))
            .map(|touch| Hit::of(touch, -touch.normal))
            .collect()
    }
}
