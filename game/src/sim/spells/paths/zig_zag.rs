use crate::sim::spells::prelude::*;
use std::f32::consts::PI;

/// Darts a shape left and right, by the SpellManager's Zig Angle and Zig Seconds.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "730b935d-f507-420c-a637-b9c7dc124679")]
#[visit(optional)]
pub(crate) struct ZigZag {
    /// Its id, name and icon.
    pub card: KeywordCard,
}

impl Steering for ZigZag {
    fn velocity(&self, flight: &mut Flight, leg: Leg, _: &World) -> Vec3 {
        // The first dart is half as long, so that it weaves about its course and not beside it.
        leg.turned(flight, Vec3::y(), |time| {
            f32::from(time > 0.0)
                * libm::cosf(PI * time / leg.rules.zig_seconds.max(0.02)).signum()
                * leg.rules.zig_angle.to_radians()
        })
    }
}
