use crate::sim::spells::prelude::*;
use std::f32::consts::PI;

/// Brings a shape back, in the SpellManager's Boomerang Seconds.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "8276717d-1d65-4c6d-9392-508b38ea5277")]
#[visit(optional)]
pub(crate) struct Boomerang {
    /// Its id, name and icon.
    pub card: KeywordCard,
}

impl Steering for Boomerang {
    fn velocity(&self, flight: &mut Flight, leg: Leg, _: &World) -> Vec3 {
        let round_trip = leg.rules.boomerang_seconds.max(0.1).min(flight.life * leg.tempo * 0.9);
        let shape = |time: f32| {
            let phase = PI * (time / round_trip).min(1.0);
            Vec3::z() * libm::cosf(phase) + Vec3::x() * 0.3 * libm::sinf(2.0 * phase)
        };
        flight.velocity + flight.course * (shape(leg.now) - shape(leg.before)) * flight.pace
    }
}
