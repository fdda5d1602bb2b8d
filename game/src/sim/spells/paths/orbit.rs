use crate::nodes::facing;
use crate::sim::spells::prelude::*;

/// It keeps this far from a wall, and is put straight back on its circle from farther off than that, in metres.
const WALL_GAP: f32 = 0.15;
const LEAP: f32 = 1.5;

/// Carries a shape round the caster or, as a child, round what its parent hit. Its amount is the radius.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5c18d7f3-e0b9-4a65-b3d2-84a7c6f19e0b")]
#[visit(optional)]
pub(crate) struct Orbit {
    /// Its id, name, icon and amounts.
    pub card: KeywordCard,
    /// However fast the shape, it goes round no faster than this, in degrees a second.
    #[reflect(min_value = 0.0, max_value = 2000.0)]
    #[default(720.0.into())]
    pub fastest: Field<f32>,
}

/// Its place when it is toward a level direction from the hub: on its circle, or short of a wall.
fn station(flight: &Flight, outward: Vec3, world: &World) -> Vec3 {
    let hub = flight.memory.hub.1 + Vec3::y() * flight.memory.hub.2;
    let wall = (!flight.modifiers().ghost).then(|| world.physics().wall_along(hub, outward, radius(flight) + WALL_GAP));
    hub + outward * wall.flatten().map_or(radius(flight), |wall| (wall.distance - WALL_GAP).max(wall.distance / 2.0))
}

fn radius(flight: &Flight) -> f32 {
    flight.source.stage.path.as_ref().and_then(|path| path.amount).unwrap_or(2.0).max(0.1)
}

/// Its course points from the hub to it.
fn outward(flight: &Flight) -> Vec3 {
    flight.course * Vec3::z()
}

fn level(direction: Vec3) -> Rotation {
    facing(Vec3::new(direction.x, 0.0, direction.z))
}

impl Steering for Orbit {
    fn prepare(&self, flight: &mut Flight, world: &World) {
        let hub = if flight.origin.aim.is_some() { Some(flight.caster()) } else { flight.origin.parent_target };
        let hub = hub.filter(|&hub| world.thing(hub).is_some());
        flight.memory.hub = (hub, hub.map_or(flight.position, |hub| world.things().centre(hub)), 0.0);
        flight.rotation = level(flight.heading());
        (flight.position, flight.memory.is_placed) = (station(flight, flight.heading(), world), true);
        // Or it would be lobbed.
        flight.origin.aim = flight.origin.aim.map(|_| 0.0);
    }

    fn begin(&self, flight: &mut Flight, _: &World) {
        // A shape that has dropped to the floor stays at that height.
        flight.memory.hub.2 = flight.position.y - flight.memory.hub.1.y;
        flight.course = level(flight.position - flight.memory.hub.1);
    }

    fn is_relentless(&self) -> bool {
        true
    }

    fn outlook(&self, flight: &Flight, _: &World) -> Option<Vec3> {
        Some(outward(flight))
    }

    fn velocity(&self, flight: &mut Flight, _: Leg, world: &World) -> Vec3 {
        if let Some(hub) = flight.memory.hub.0.filter(|&hub| world.thing(hub).is_some()) {
            flight.memory.hub.1 = world.things().centre(hub);
        }
        let rate = (flight.pace / radius(flight)).min(self.fastest.to_radians());
        flight.course = Rotation::from_axis_angle(&Vec3::y_axis(), -rate * world.dt()) * level(outward(flight));
        let goal = station(flight, outward(flight), world);
        if (goal - flight.position).norm() > LEAP + rate * radius(flight) * world.dt() {
            flight.position = goal;
        }
        (goal - flight.position) / world.dt()
    }
}
