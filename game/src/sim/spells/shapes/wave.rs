use crate::sim::spells::prelude::*;
use crate::sim::{
    spells::Row,
    world::{laws::marks, motion},
};

/// A sphere that grows, and hits each thing that it reaches once.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4895453c-958f-4c61-95b3-36779be707ee")]
#[visit(optional)]
pub struct Wave {
    /// Its id, name and icon.
    pub card: PartCard,
    /// How far it reaches in metres, by size level.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub radius: Table,
    /// How long it takes to get there, in seconds. Under 0.2, it misses what its parent hit.
    #[reflect(min_value = 0.05, max_value = 5.0)]
    pub seconds: Field<f32>,
    /// It appears at the aimed point, up to this many metres off. At 0 it starts from the caster, and spares them.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub aim_distance: Field<f32>,
    /// How fast it throws a light thing outward, in m/s.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub blast: Field<f32>,
    /// Things heavier than this many kilograms are thrown less.
    #[reflect(min_value = 0.1, max_value = 1000.0)]
    pub light_mass: Field<f32>,
    /// Its speed when it is given a path, in m/s.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub path_speed: Field<f32>,
    /// The sprites that it leaves on the walls and the floor that it reaches.
    pub mark: Field<Option<ModelResource>>,
}

impl Shape for Wave {
    fn seconds(&self, _: PartLevel) -> f32 {
        *self.seconds
    }

    fn is_spreading(&self, _: &Flight) -> bool {
        true
    }

    fn begin(&self, flight: &mut Flight, world: &World) {
        if *self.aim_distance > 0.0 {
            flight.go_to_aim(*self.aim_distance, world);
        } else if flight.origin.aim.is_some() && !flight.memory.is_placed {
            flight.position = world.things().centre(flight.caster());
        }
        flight.extent = Vec3::zeros();
        flight.set_off_on_path(*self.path_speed);
    }

    fn advance(&self, flight: &mut Flight, world: &mut World, hits: &mut Vec<Hit>) -> GameResult {
        let radius = self.radius.at(flight.levels().size).max(0.01) * (flight.age / flight.life).min(1.0).sqrt();
        flight.extent = flight.sized(Vec3::repeat(radius));
        flight.drift(world, hits, |flight| flight.hits_within(flight.extent, world));
        if flight.age >= flight.life {
            marks::leave(world, self.mark.as_ref(), flight.position, Vec3::zeros(), flight.extent.min());
        }
        Ok(())
    }

    fn strike(&self, flight: &Flight, hits: &[Hit], world: &mut World) -> GameResult {
        let speed = *self.blast * flight.modifiers().force * flight.boost.strength;
        for (target, outward) in hits.iter().filter_map(|hit| hit.target.zip(hit.facing)).filter(|_| speed > 0.0) {
            let lightness = motion::lightness(world, target, *self.light_mass);
            motion::throw(world, target, (outward + Vec3::y() * 0.5) * speed * lightness)?;
        }
        Ok(())
    }
}
