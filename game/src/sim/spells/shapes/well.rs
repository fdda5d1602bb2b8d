use crate::nodes::ease;
use crate::sim::spells::prelude::*;
use crate::sim::{spells::Row, world::motion};

/// How quickly things near the core lose their speed, per second, so that they gather and do not smash.
const CORE_DRAG: f32 = 6.0;

/// Drifts from the wand and pulls every loose thing, the wizard too. It hits those that reach its core.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d2e2a976-3bb1-48ca-90b3-6abc0d754235")]
#[visit(optional)]
pub struct Well {
    /// Its id, name and icon.
    pub card: PartCard,
    /// How far it pulls from in metres, by size level.
    #[reflect(min_value = 0.1, max_value = 30.0)]
    pub reach: Table,
    /// The radius of its core, in metres.
    #[reflect(min_value = 0.05, max_value = 5.0)]
    pub core: Field<f32>,
    /// Its pull near the core, in m/s each second. It falls to half at the edge.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub pull: Field<f32>,
    /// In m/s.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub speed: Field<f32>,
    /// How long it lasts, in seconds.
    #[reflect(min_value = 0.05, max_value = 60.0)]
    pub seconds: Field<f32>,
    /// How long it spares the caster, in seconds.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub grace_seconds: Field<f32>,
}

impl Shape for Well {
    fn seconds(&self, _: PartLevel) -> f32 {
        *self.seconds
    }

    fn mobility(&self) -> Mobility {
        Mobility::Travels
    }

    fn begin(&self, flight: &mut Flight, _: &World) {
        flight.extent = flight.sized(Vec3::repeat(self.core.max(0.05)));
        flight.spares_caster = true;
        flight.set_off(*self.speed);
    }

    fn advance(&self, flight: &mut Flight, world: &mut World, hits: &mut Vec<Hit>) -> GameResult {
        flight.spares_caster = flight.age < *self.grace_seconds
            || (flight.spares_caster && flight.origin.aim.is_none() && flight.is_in_caster(Mobility::Travels, world));
        flight.drift(world, hits, |flight| flight.hits_within(flight.extent, world));

        let reach = flight.sized(Vec3::repeat(self.reach.at(flight.levels().size))).max().max(0.1);
        let pull = *self.pull * flight.modifiers().force * flight.boost.strength * world.dt();
        let mut near = world.physics().things_within(flight.position, reach);
        near.retain(|touch| !flight.spares(touch.body) && flight.can_see(touch.body, flight.position, world));
        flight.memory.filters.keep_nearest(&mut near, |touch| touch.thing, (flight.position, &mut 0), world);
        for touch in near {
            // The normal is a unit vector even at no distance at all.
            let inward = touch.normal * pull * (1.0 - 0.5 * touch.distance / reach);
            let nearness = (1.0 - touch.distance / (flight.extent.max() * 4.0)).max(0.15);
            let braking =
                (flight.velocity - world.things().velocity(touch.body)) * ease(CORE_DRAG * nearness, world.dt());
            motion::throw(world, touch.body, inward + braking)?;
        }
        Ok(())
    }
}
