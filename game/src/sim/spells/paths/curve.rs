use crate::sim::spells::prelude::*;

/// Bends a shape to its right, at the SpellManager's Bend Rate.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "1789c3f3-a540-4b9f-ad1d-059a80ada561")]
#[visit(optional)]
pub(crate) struct Curve {
    /// Its id, name and icon.
    pub card: KeywordCard,
}

impl Steering for Curve {
    fn velocity(&self, flight: &mut Flight, leg: Leg, _: &World) -> Vec3 {
        leg.turned(flight, Vec3::y(), |time| -leg.rules.bend_rate.to_radians() * time)
    }
}
