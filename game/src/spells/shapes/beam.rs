use super::Shape;
use crate::{
    engine::prelude::*,
    spells::{Flight, Hit, PartCard, Row, Table},
    world::World,
};
use spellcraft::spell::Level;

/// A ray from the wand that hits everything along it, up to a wall.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "da4ca269-c1d7-4cc8-848d-ddd749281b9f")]
#[visit(optional)]
pub struct Beam {
    /// Its id, name and icon.
    pub card: PartCard,
    /// In metres, by size level.
    #[reflect(min_value = 0.01, max_value = 2.0)]
    pub radius: Table,
    /// In metres.
    #[reflect(min_value = 0.1, max_value = 100.0)]
    pub length: Field<f32>,
    /// How long it lasts, in seconds.
    #[reflect(min_value = 0.05, max_value = 60.0)]
    pub seconds: Field<f32>,
    /// Its speed when it is given a path, in m/s.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub path_speed: Field<f32>,
}

impl ScriptTrait for Beam {}

impl Beam {
    fn full_extent(&self, flight: &Flight) -> Vec3 {
        let radius = self.radius.at(flight.levels().size);
        flight.sized(Vec3::new(radius, radius, *self.length))
    }

    fn things_along(flight: &Flight, world: &World) -> Vec<Hit> {
        let (axis, girth) = (flight.heading(), Vec3::new(flight.extent.x, flight.extent.y, flight.extent.xy().min()));
        let mut hits: Vec<Hit> = Vec::new();
        let mut passed = Vec::new();
        while let Some(touch) = world.physics().sweep_stretched(girth, flight.pose(), axis, flight.extent.z, |thing| {
            thing.is_some_and(|thing| flight.can_hit(thing) && !passed.contains(&thing))
        }) {
            passed.push(touch.body);
            let point = flight.position
                + axis * (world.things().centre(touch.body) - flight.position).dot(&axis).clamp(0.0, flight.extent.z);
            if flight.can_reach(touch.body, flight.position + axis * touch.distance.min(flight.extent.z - 0.01), world)
            {
                // The point is inside the target, where there is no surface to bounce off.
                hits.push(Hit { target: touch.thing, point, normal: Vec3::zeros(), facing: Some(axis) });
            }
        }
        hits
    }
}

impl Shape for Beam {
    fn card(&self) -> &PartCard {
        &self.card
    }

    fn leaves_wand(&self) -> bool {
        true
    }

    fn seconds(&self, _: Level) -> f32 {
        *self.seconds
    }

    fn begin(&self, flight: &mut Flight, _: &World) {
        flight.extent = self.full_extent(flight);
        flight.set_off_on_path(*self.path_speed);
    }

    fn advance(&self, flight: &mut Flight, world: &mut World, hits: &mut Vec<Hit>) -> GameResult {
        let wall = flight.wall_along(flight.position, flight.heading(), self.full_extent(flight).z, world);
        flight.extent.z = wall.map_or(self.full_extent(flight).z, |wall| wall.distance);
        flight.drift(world, hits, |flight| Self::things_along(flight, world));
        if let Some(wall) = wall.filter(|_| !flight.has_met_wall) {
            flight.has_met_wall = true;
            hits.push(Hit::of(wall, flight.heading()));
        }
        Ok(())
    }

    fn element_pose(&self, flight: &Flight) -> (Pose, Vec3) {
        let half = flight.extent.component_mul(&Vec3::new(2.0, 2.0, 0.6));
        (flight.pose() * Pose::from(Vec3::z() * flight.extent.z / 2.0), half)
    }
}
