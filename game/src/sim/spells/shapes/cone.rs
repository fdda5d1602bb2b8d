use crate::sim::spells::prelude::*;
use crate::sim::spells::{barriers::Stretch, Row};

/// A cone that spreads from the wand, and hits each thing in it once. It goes through a portal that its axis enters.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "584a9dd6-8b22-4a84-ad53-6f73cf7e9f3b")]
#[visit(optional)]
pub struct Cone {
    /// Its id, name and icon.
    pub card: PartCard,
    /// In metres, by size level.
    #[reflect(min_value = 0.1, max_value = 30.0)]
    pub length: Table,
    /// From its axis to its side, in degrees.
    #[reflect(min_value = 1.0, max_value = 80.0)]
    pub half_angle: Field<f32>,
    /// How long it lasts, in seconds.
    #[reflect(min_value = 0.05, max_value = 60.0)]
    pub seconds: Field<f32>,
    /// Its speed when it is given a path, in m/s.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub path_speed: Field<f32>,
}

/// The things in the part of it that starts at `start`, once it has spread for `behind` metres.
fn things_inside(flight: &Flight, start: Pose, behind: f32, world: &World) -> Vec<Hit> {
    let (from, heading) = (start.translation.vector, start.rotation * Vec3::z());
    let apex = from - heading * behind;
    let is_inside = |point: Vec3| {
        let own = start.rotation.inverse() * (point - apex);
        let share = own.component_div(&flight.extent);
        own.z >= behind && share.z <= 1.0 && share.xy().norm() <= share.z
    };
    let touches = world.physics().things_within(from, flight.extent.norm()).into_iter().filter(|touch| {
        let along = (world.things().centre(touch.body) - apex).dot(&heading).min(flight.extent.z).max(behind);
        (is_inside(world.things().nearest_point(touch.body, apex + heading * along)) || is_inside(touch.point))
            && flight.can_reach(touch.body, from, world)
    });
    touches.map(|touch| Hit::of(touch, -touch.normal)).collect()
}

impl Shape for Cone {
    fn leaves_wand(&self) -> bool {
        true
    }

    fn seconds(&self, _: PartLevel) -> f32 {
        *self.seconds
    }

    fn is_spreading(&self, _: &Flight) -> bool {
        true
    }

    fn begin(&self, flight: &mut Flight, _: &World) {
        flight.extent = Vec3::zeros();
        flight.set_off_on_path(*self.path_speed);
    }

    fn advance(&self, flight: &mut Flight, world: &mut World, hits: &mut Vec<Hit>) -> GameResult {
        let length = self.length.at(flight.levels().size).max(0.1) * (flight.age / flight.life).min(1.0).sqrt();
        let mouth = length * libm::tanf(self.half_angle.clamp(1.0, 80.0).to_radians());
        flight.extent = flight.sized(Vec3::new(mouth, mouth, length));
        let has_portals = !world.level.portals.is_empty();
        let beyond = if has_portals { flight.ray(flight.extent.z, world).split_off(1) } else { Vec::new() };
        flight.drift(world, hits, |flight| {
            let mut found = things_inside(flight, flight.pose(), 0.0, world);
            for hit in beyond.iter().flat_map(|stretch| things_inside(flight, stretch.at, stretch.behind, world)) {
                if found.iter().all(|earlier| earlier.target != hit.target) {
                    found.push(hit);
                }
            }
            found
        });
        let extent = flight.extent;
        let rest = |stretch: &Stretch| (stretch.at, extent - Vec3::z() * stretch.behind);
        flight.reach_beyond(beyond.iter().map(rest).collect());
        Ok(())
    }

    fn element_pose(&self, flight: &Flight) -> (Pose, Vec3) {
        (
            flight.pose() * Pose::from(Vec3::z() * flight.extent.z * 0.6),
            flight.extent.component_mul(&Vec3::new(0.55, 0.55, 0.5)),
        )
    }
}
