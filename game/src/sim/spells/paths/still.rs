use crate::sim::spells::prelude::*;

/// Keeps a shape where it starts.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a94b3e60-57d8-4c2f-8e71-f60c9d25b4a3")]
#[visit(optional)]
pub(crate) struct Still {
    /// Its id, name and icon.
    pub card: KeywordCard,
}

impl Steering for Still {
    fn begin(&self, flight: &mut Flight, _: &World) {
        (flight.velocity, flight.memory.is_still) = (Vec3::zeros(), true);
    }

    fn velocity(&self, _: &mut Flight, _: Leg, _: &World) -> Vec3 {
        Vec3::zeros()
    }
}
