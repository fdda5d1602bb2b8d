use super::steering::turned_toward;
use crate::sim::spells::prelude::*;

/// Steers a shape toward its caster's line of sight.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d846ca28-a326-48b7-b5ad-51c468dd8344")]
#[visit(optional)]
pub(crate) struct Guided {
    /// Its id, name and icon.
    pub card: KeywordCard,
    /// How fast it can turn, in degrees a second.
    #[reflect(min_value = 0.0, max_value = 2000.0)]
    #[default(200.0.into())]
    pub rate: Field<f32>,
    /// It makes for the point this many metres farther off than itself.
    #[reflect(min_value = 0.1, max_value = 30.0)]
    #[default(3.0.into())]
    pub lead: Field<f32>,
}

impl Steering for Guided {
    fn velocity(&self, flight: &mut Flight, leg: Leg, world: &World) -> Vec3 {
        let player = world.players().of_caster(flight.caster());
        let (eye, sight) = (world.things().centre(player.eye), player.view() * Vec3::z());
        let goal = eye + sight * ((flight.position - eye).norm() + *self.lead);
        turned_toward(flight, goal, self.rate.to_radians() * (leg.now - leg.before))
    }
}
