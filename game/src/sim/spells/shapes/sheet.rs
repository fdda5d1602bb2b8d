use super::placed::DEEPEST_GROUND;
use crate::nodes::facing;
use crate::sim::spells::prelude::*;
use crate::sim::spells::Row;

/// How thick a standing sheet is, and how high above a lying one a thing may be and still be on it, in metres.
const DEPTH: f32 = 0.3;

/// A shape that is snapped to the ground and stays: a disc lying on it, or a wall standing on it.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "ee0aa602-0e28-4033-b615-6f55bf360521")]
#[visit(optional)]
pub struct Sheet {
    /// Its id, name and icon.
    pub card: PartCard,
    /// Half its width in metres, by size level.
    #[reflect(min_value = 0.1, max_value = 30.0)]
    pub half_width: Table,
    /// In metres, by size level. At 0 it is a disc, and hits each thing once. A wall hits at each new touch.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub height: Table,
    /// How long it lasts, in seconds.
    #[reflect(min_value = 0.05, max_value = 60.0)]
    pub seconds: Field<f32>,
    /// It appears at the aimed point, up to this many metres off.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub aim_distance: Field<f32>,
    /// Its speed when it is given a path, in m/s.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub path_speed: Field<f32>,
}

impl Sheet {
    fn is_wall(&self, flight: &Flight) -> bool {
        self.height.at(flight.levels().size) > 0.0
    }

    /// Its position is kept a little above the ground, so that a path can slide it along.
    fn foot(flight: &Flight) -> Pose {
        Pose::from_parts((flight.position - Vec3::y() * DEPTH).into(), level(flight))
    }

    fn touching(&self, flight: &Flight, world: &World) -> Vec<Handle<Node>> {
        let middle = Self::foot(flight) * Pose::from(Vec3::y() * flight.extent.y);
        let mut things = world.physics().things_in_box(middle, flight.extent);
        things.retain(|&thing| {
            let offset =
                middle.inverse_transform_point(&world.things().nearest_point(thing, flight.position).into()).coords;
            self.is_wall(flight) || offset.component_div(&flight.extent).xz().norm() <= 1.0
        });
        things
    }
}

/// The flight's heading, made level.
fn level(flight: &Flight) -> Rotation {
    let flat = |axis: Vec3| Vec3::new(axis.x, 0.0, axis.z).try_normalize(1e-3);
    facing(flat(flight.heading()).or(flat(flight.rotation * Vec3::y())).unwrap_or_default())
}

impl Shape for Sheet {
    fn seconds(&self, _: PartLevel) -> f32 {
        *self.seconds
    }

    fn begin(&self, flight: &mut Flight, world: &World) {
        flight.go_to_aim(*self.aim_distance, world);
        let ground = world.physics().wall_along(flight.position, -Vec3::y(), DEEPEST_GROUND);
        flight.position = ground.map_or(flight.position, |ground| ground.point) + Vec3::y() * DEPTH;
        flight.rotation = level(flight);
        flight.course = flight.rotation;
        let (half_width, height) =
            (self.half_width.at(flight.levels().size).max(0.05), self.height.at(flight.levels().size));
        flight.extent = flight.sized(if self.is_wall(flight) {
            Vec3::new(half_width, height / 2.0, DEPTH / 2.0)
        } else {
            Vec3::new(half_width, DEPTH, half_width)
        });
        flight.set_off_on_path(*self.path_speed);
    }

    fn advance(&self, flight: &mut Flight, world: &mut World, hits: &mut Vec<Hit>) -> GameResult {
        if self.is_wall(flight) && !flight.struck.is_empty() {
            // A little wider, so that a thing at the very edge is not hit again and again.
            let still_near = world.physics().things_in_box(
                Self::foot(flight) * Pose::from(Vec3::y() * flight.extent.y),
                flight.extent.add_scalar(DEPTH),
            );
            flight.struck.retain(|thing| still_near.contains(thing));
        }
        flight.drift(world, hits, |flight| {
            let reached = self
                .touching(flight, world)
                .into_iter()
                .filter(|&thing| flight.can_reach(thing, flight.position, world));
            let hit = |thing| {
                let (ahead, side) = (level(flight) * Vec3::z(), world.things().centre(thing) - flight.position);
                let facing = if self.is_wall(flight) { ahead * side.dot(&ahead).signum() } else { Vec3::y() };
                Hit { facing: Some(facing), ..Hit::on(thing, world) }
            };
            reached.map(hit).collect()
        });
        Ok(())
    }

    fn bulk(&self, flight: &Flight) -> (Pose, Vec3) {
        (Self::foot(flight) * Pose::from(Vec3::y() * flight.extent.y), flight.extent)
    }

    fn look_pose(&self, flight: &Flight) -> (Pose, Vec3) {
        // Sprites take the least of the three sizes, which would be its thickness.
        let size =
            if self.is_wall(flight) { flight.extent.xyy() } else { Vec3::new(flight.extent.x, 1.0, flight.extent.z) };
        (Self::foot(flight) * Pose::from(Vec3::y() * if self.is_wall(flight) { flight.extent.y } else { 0.03 }), size)
    }
}
