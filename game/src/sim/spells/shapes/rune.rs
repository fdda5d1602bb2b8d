use super::placed::DEEPEST_GROUND;
use crate::nodes::facing;
use crate::sim::spells::prelude::*;
use crate::sim::spells::{hit::CLEARANCE, Row};

/// How far from its surface it feels a thing, how far back a child looks for one, and how far down for a floor, in metres.
const DEPTH: f32 = 0.12;
const JUST_LEFT: f32 = 0.5;

/// Lies on a floor, a wall or a ceiling until a thing touches it.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d04f6b92-2e7a-48c1-85d9-a1c3e76b50f8")]
#[visit(optional)]
pub(crate) struct Rune {
    /// Its id, name and icon. Draw its look in X and Z.
    pub card: PartCard,
    /// In metres, by size level.
    #[reflect(min_value = 0.05, max_value = 10.0)]
    pub radius: Table,
    /// How long it waits, in seconds.
    #[reflect(min_value = 0.05, max_value = 600.0)]
    pub seconds: Field<f32>,
    /// It appears on the aimed surface, up to this many metres off, or else on the floor below there.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub aim_distance: Field<f32>,
    /// Its speed when it is given a path, in m/s.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub path_speed: Field<f32>,
}

/// Its surface's normal is the Y axis of its course.
fn lie(flight: &Flight) -> Pose {
    Pose::from_parts(flight.position.into(), flight.course)
}

impl Shape for Rune {
    fn hits_once(&self) -> bool {
        true
    }

    fn seconds(&self, _: PartLevel) -> f32 {
        *self.seconds
    }

    fn begin(&self, flight: &mut Flight, world: &World) {
        let (physics, heading) = (world.physics(), flight.heading());
        let is_aimed = flight.origin.aim.is_some() && !flight.memory.is_placed;
        let (way, reach) = if is_aimed { (heading, *self.aim_distance) } else { (-heading, JUST_LEFT) };
        let above = flight.position + heading * reach * f32::from(is_aimed);
        let wall_along =
            |from, way, reach| flight.wards(world).or_solid(physics.wall_along(from, way, reach), from, way, reach);
        let surface = wall_along(flight.position, way, reach).or_else(|| wall_along(above, -Vec3::y(), DEEPEST_GROUND));
        let (point, normal) = surface.map_or((above, Vec3::y()), |surface| (surface.point, surface.normal));
        let along = (heading - normal * heading.dot(&normal)).try_normalize(1e-3).unwrap_or(facing(normal) * Vec3::y());
        (flight.position, flight.course) = (point + normal * CLEARANCE, Rotation::face_towards(&along, &normal));
        flight.rotation = flight.course;
        flight.set_off_on_path(*self.path_speed);
        // Its children start out of the surface.
        flight.rotation = facing(normal);
        let radius = self.radius.at(flight.levels().size).max(0.05);
        flight.extent = flight.sized(Vec3::new(radius, DEPTH, radius));
        flight.spares_caster &= !is_aimed;
    }

    fn advance(&self, flight: &mut Flight, world: &mut World, hits: &mut Vec<Hit>) -> GameResult {
        flight.ride(world);
        let normal = flight.course * Vec3::y();
        flight.drift(world, hits, |flight| {
            let touches = |&thing: &Handle<Node>| {
                let offset =
                    lie(flight).inverse_transform_point(&world.things().nearest_point(thing, flight.position).into());
                let share = offset.coords.component_div(&flight.extent);
                share.xz().norm() <= 1.0 && share.y.abs() <= 1.0 && flight.can_reach(thing, flight.position, world)
            };
            let near = world
                .physics()
                .things_within(flight.position, flight.extent.norm())
                .into_iter()
                .map(|touch| touch.body);
            near.filter(touches).map(|thing| Hit { facing: Some(normal), ..Hit::on(thing, world) }).collect()
        });
        if !flight.struck.is_empty() && !flight.modifiers().piercing {
            flight.end();
        }
        Ok(())
    }

    fn look_pose(&self, flight: &Flight) -> (Pose, Vec3) {
        (lie(flight), flight.extent.xxz())
    }

    fn bulk(&self, flight: &Flight) -> (Pose, Vec3) {
        (lie(flight), flight.extent)
    }
}
