//! What the script of a path or of a modifier does.

use super::KeywordCard;
use crate::{
    engine::prelude::*,
    spells::{Flight, Hit, Origin, Rules},
    world::World,
};
use spellcraft::{spell::Path, words::Modifier};

/// One tick of one shape's way.
pub(crate) struct Leg<'a> {
    /// The shape's age before and after it. A fast shape's runs faster, by `tempo`, so that it draws the same figure.
    pub before: f32,
    pub now: f32,
    pub tempo: f32,
    pub rules: &'a Rules,
    /// How many more shapes may search the level in this tick.
    pub searches_left: &'a mut usize,
}

impl Leg<'_> {
    /// A flight's velocity, turned about an axis of its course by as much as `angle` grows over the leg.
    pub fn turned(&self, flight: &Flight, axis: Vec3, angle: impl Fn(f32) -> f32) -> Vec3 {
        Rotation::from_scaled_axis(flight.course * axis * (angle(self.now) - angle(self.before))) * flight.velocity
    }
}

pub(crate) trait Steering: Send {
    fn card(&self) -> &KeywordCard;

    /// Only for those that `spellcraft` has a name for.
    fn built_in(&self) -> Option<Path> {
        None
    }

    /// A moving shape's velocity after a leg. Turning the present one lets a path add to a fall or a bounce.
    fn velocity(&self, flight: &mut Flight, leg: Leg, world: &World) -> Vec3;
}

pub(crate) trait Modification: Send {
    fn card(&self) -> &KeywordCard;

    /// The editor warns of it where this one would be idle: `Delay` nowhere, `Ghost` with no shape to steer, `Trail` with no motion.
    fn is_idle_as(&self) -> Modifier {
        Modifier::Ghost
    }

    /// Changes where and how a stage starts.
    fn aim(&self, _amount: f32, _: &mut Origin) {}

    /// Follows each tick of each of the stage's shapes, before its hits land.
    fn advance(&self, _amount: f32, _: &mut Flight, _: &mut World, _: &mut Vec<Hit>) -> GameResult {
        Ok(())
    }
}
