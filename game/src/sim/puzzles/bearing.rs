//! Which things put their weight on a sensor.

use crate::prelude::*;
use crate::sim::world::{Rig, Touch, World};
use fyrox::fxhash::FxHashMap;

/// How near counts as touching, in metres.
const TOUCH: f32 = 0.05;
/// A thing feels for its support with this share of its box, so that what is only beside it is not felt.
const FOOTPRINT: f32 = 0.9;
/// A wall that is higher than this above the sensor's own body is a shelf over it, in metres.
const SHELF: f32 = 0.15;
/// A thing that comes down faster than this is falling, in m/s.
const FALLING: f32 = 1.0;

/// Geometry decides, and not physics' contacts: the wizard floats, and a pinned thing has none with a floor.
pub(super) struct Bearing<'a> {
    world: &'a World<'a>,
    sensor: Handle<Node>,
    half_extents: Vec3,
    known: FxHashMap<Handle<Node>, bool>,
}

impl<'a> Bearing<'a> {
    pub fn on(sensor: Handle<Node>, half_extents: Vec3, world: &'a World) -> Self {
        Self { world, sensor, half_extents, known: FxHashMap::default() }
    }

    /// Whether a thing rests on the ground, directly, on other things that do, or by what is glued to it.
    pub fn bears(&mut self, node: Handle<Node>) -> bool {
        if let Some(&bears) = self.known.get(&node) {
            return bears;
        }
        // No answer may rest on itself.
        self.known.insert(node, false);
        let things = self.world.things();
        let is_held_up = things.influence_on(node).lift.is_some()
            || things.rigged(node, Rig::Thrust).is_some()
            || things.assembly(node).any(|member| self.world.level.players.is_carried(member));
        let bears = !is_held_up
            && (self.rests(node)
                || (!things.is_moored(node) && things.assembly(node).any(|other| other != node && self.rests(other))));
        self.known.insert(node, bears);
        bears
    }

    fn rests(&mut self, node: Handle<Node>) -> bool {
        let is_falling = self.world.things().velocity(node).y < -FALLING;
        let support = self.support_of(node, if is_falling { self.half_extents.y * 2.0 } else { TOUCH });
        let Some(support) =
            support.filter(|support| support.distance <= TOUCH || self.will_land(node, support.distance))
        else {
            return false;
        };
        match support.thing.filter(|&thing| self.world.thing(thing).is_some_and(|thing| thing.is_loose)) {
            Some(below) => self.bears(below),
            None => !self.is_shelf(support),
        }
    }

    /// Whether a thing that falls through the box will still be in it after a drop. It counts already, since pars are timed by that.
    fn will_land(&self, node: Handle<Node>, drop: f32) -> bool {
        let (things, velocity) = (self.world.things(), self.world.things().velocity(node));
        let landing = things.centre(node) + velocity * drop / (-velocity.y).max(FALLING);
        let own = self.world.pose(self.sensor).inverse_transform_point(&landing.into());
        things.influence_on(node).tether.is_none() && own.coords.abs() <= self.half_extents
    }

    /// What is within `reach` under a thing, with the gap between the two as its distance.
    fn support_of(&self, node: Handle<Node>, reach: f32) -> Option<Touch> {
        let things = self.world.things();
        let (centre, half_extents) = (things.centre(node), things.get(node)?.half_extents());
        let is_below = |other: Handle<Node>| {
            things.assembly(node).all(|own| own != other)
                && !self.world.level.players.is_carried(other)
                && things.foot(other).y < things.foot(node).y.max(centre.y - half_extents.min())
        };
        let at = Pose::from_parts(centre.into(), self.world.pose(node).rotation);
        let slack = (centre.y - things.foot(node).y) * (1.0 - FOOTPRINT);
        let touch =
            self.world.physics().sweep_box(half_extents * FOOTPRINT, at, -Vec3::y(), slack + reach, |other| {
                other.is_none_or(is_below)
            })?;
        Some(Touch { distance: touch.distance - slack, ..touch })
    }

    fn is_shelf(&self, support: Touch) -> bool {
        let physics = self.world.physics();
        let own = physics
            .solids_along(support.point, -Vec3::y(), self.half_extents.y * 2.0)
            .find(|touch| touch.body == self.sensor);
        support.body != self.sensor && own.is_some_and(|own| own.distance > SHELF)
    }
}
