//! What the script of a path, a modifier or a trigger does.

use super::KeywordCard;
use crate::prelude::*;
use crate::sim::{
    spells::{memory::TriggerState, Flight, HasCard, Hit, Origin, Rules},
    world::World,
};
use spellcraft::words::{Mobility, ModifierFacts, TriggerFacts};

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

pub(crate) trait Steering: HasCard<KeywordCard> + Send {
    /// Comes before the shape's own start.
    fn prepare(&self, _: &mut Flight, _: &World) {}

    /// Follows the shape's own start.
    fn begin(&self, _: &mut Flight, _: &World) {}

    /// Whether it moves even a shape that has stopped.
    fn is_relentless(&self) -> bool {
        false
    }

    /// The way that a shape which does not travel by itself should point, if not along its way.
    fn outlook(&self, _: &Flight, _: &World) -> Option<Vec3> {
        None
    }

    /// A moving shape's velocity after a leg. Turning the present one lets a path add to a fall or a bounce.
    fn velocity(&self, flight: &mut Flight, leg: Leg, world: &World) -> Vec3;
}

pub(crate) trait Modification: HasCard<KeywordCard> + Send {
    fn facts(&self) -> ModifierFacts {
        ModifierFacts::default()
    }

    /// The axes of the `nth` of a fan of `count`, in place of the usual.
    fn spread(&self, _: Rotation, _nth: u32, _count: u32) -> Option<Rotation> {
        None
    }

    /// Follows the start of each of the stage's shapes.
    fn begin(&self, _: &mut Flight) {}

    /// Changes where and how a stage starts.
    fn aim(&self, _amount: f32, _: &mut Origin) {}

    /// Follows each tick of each of the stage's shapes, before its hits land.
    fn advance(&self, _amount: f32, _: &mut Flight, _: Mobility, _: &mut World, _: &mut Vec<Hit>) -> GameResult {
        Ok(())
    }
}

pub(crate) trait Watch: HasCard<KeywordCard> + Send {
    fn facts(&self) -> TriggerFacts;

    /// Whether the player sets it off.
    fn awaits_command(&self) -> bool {
        false
    }

    /// Follows each tick of each of the stage's shapes, and says where children start.
    fn watch(&self, amount: f32, _: &mut TriggerState, _: &mut Flight, _: &World) -> Vec<Origin>;
}
