use crate::sim::spells::prelude::*;
use std::f32::consts::FRAC_PI_2;

/// Bends a shape up until it climbs, by the SpellManager's Bend Rate.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "fd6c103b-7c69-4d8d-82d3-ca908043d773")]
#[visit(optional)]
pub(crate) struct Upwards {
    /// Its id, name and icon.
    pub card: KeywordCard,
}

impl Steering for Upwards {
    fn velocity(&self, flight: &mut Flight, leg: Leg, _: &World) -> Vec3 {
        leg.turned(flight, Vec3::x(), |time| -(leg.rules.bend_rate.to_radians() * 1.5 * time).min(FRAC_PI_2))
    }
}
