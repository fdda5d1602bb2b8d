use crate::sim::spells::prelude::*;
use crate::sim::spells::{barriers::Stretch, Row};

/// A ray from the wand that hits everything along it, through portals and up to a wall.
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

impl Beam {
    fn full_extent(&self, flight: &Flight) -> Vec3 {
        let radius = self.radius.at(flight.levels().size);
        flight.sized(Vec3::new(radius, radius, *self.length))
    }

    /// Adds the things along one stretch to those that the earlier ones have hit.
    fn hit_along(stretch: Stretch, flight: &Flight, world: &World, hits: &mut Vec<Hit>) {
        let (axis, girth) = (stretch.heading(), Vec3::new(flight.extent.x, flight.extent.y, flight.extent.xy().min()));
        let mut passed: Vec<_> = hits.iter().filter_map(|hit| hit.target).collect();
        while let Some(touch) = world.physics().sweep_stretched(girth, stretch.at, axis, stretch.length, |thing| {
            thing.is_some_and(|thing| flight.can_hit(thing) && !passed.contains(&thing))
        }) {
            passed.push(touch.body);
            let abreast = (world.things().centre(touch.body) - stretch.point_at(0.0)).dot(&axis);
            let point = stretch.point_at(abreast.clamp(0.0, stretch.length));
            if flight.can_reach(touch.body, stretch.point_at(touch.distance.min(stretch.length - 0.01)), world) {
                // The point is inside the target, where there is no surface to bounce off.
                hits.push(Hit { target: touch.thing, point, normal: Vec3::zeros(), facing: Some(axis) });
            }
        }
    }
}

impl Shape for Beam {
    fn leaves_wand(&self) -> bool {
        true
    }

    fn seconds(&self, _: PartLevel) -> f32 {
        *self.seconds
    }

    fn begin(&self, flight: &mut Flight, _: &World) {
        flight.extent = self.full_extent(flight);
        flight.set_off_on_path(*self.path_speed);
    }

    fn advance(&self, flight: &mut Flight, world: &mut World, hits: &mut Vec<Hit>) -> GameResult {
        let ray = flight.ray(self.full_extent(flight).z, world);
        let (first, beyond, last) = (ray[0], &ray[1..], ray[ray.len() - 1]);
        flight.extent.z = first.length;
        flight.drift(world, hits, |flight| {
            let mut found = Vec::new();
            for &stretch in [Stretch { at: flight.pose(), ..first }].iter().chain(beyond) {
                Self::hit_along(stretch, flight, world, &mut found);
            }
            found
        });
        let girth = flight.extent.xy();
        flight.reach_beyond(beyond.iter().map(|stretch| (stretch.at, girth.push(stretch.length))).collect());
        if let Some(wall) = last.wall.filter(|_| !flight.has_met_wall) {
            flight.has_met_wall = true;
            hits.push(Hit::of(wall, last.heading()));
        }
        Ok(())
    }

    fn element_pose(&self, flight: &Flight) -> (Pose, Vec3) {
        let half = flight.extent.component_mul(&Vec3::new(2.0, 2.0, 0.6));
        (flight.pose() * Pose::from(Vec3::z() * flight.extent.z / 2.0), half)
    }
}
