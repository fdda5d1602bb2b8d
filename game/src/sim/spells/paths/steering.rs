//! What all paths have in common.

use crate::nodes::facing;
use crate::sim::spells::prelude::*;
use crate::sim::spells::Rules;
use std::f32::consts::PI;

/// How many shapes search the level in one tick. The rest wait, so that a swarm born together does not think together.
pub const SEARCHES_A_TICK: usize = 160;
/// Turn rates are for this speed, in m/s. A faster shape turns faster, and so draws the same figure.
const USUAL_SPEED: f32 = 10.0;

/// Turns a flight for the tick that led up to its age. With no path it goes straight.
pub fn steer(
    flight: &mut Flight,
    path: Option<&dyn Steering>,
    mobility: Mobility,
    rules: &Rules,
    searches_left: &mut usize,
    world: &World,
) {
    if flight.memory.is_still || (flight.velocity == Vec3::zeros() && !path.is_some_and(Steering::is_relentless)) {
        return;
    }
    if let Some(path) = path {
        let tempo = (flight.pace / USUAL_SPEED).max(1.0);
        let (before, now) = ((flight.age - world.dt()).max(0.0) * tempo, flight.age * tempo);
        flight.velocity = path.velocity(flight, Leg { before, now, tempo, rules, searches_left }, world);
    }
    let outlook = path.filter(|_| mobility != Mobility::Travels).and_then(|path| path.outlook(flight, world));
    if let Some(way) = outlook.or((flight.velocity.norm_squared() > 1e-8).then_some(flight.velocity)) {
        flight.rotation = facing(way);
    }
}

/// A flight's velocity, turned toward a point by about `angle` at most.
pub(super) fn turned_toward(flight: &Flight, point: Vec3, angle: f32) -> Vec3 {
    let (offset, velocity) = (point - flight.position, flight.velocity);
    let (gap, speed) = (offset.norm(), velocity.norm());
    if gap <= 1e-3 {
        return velocity;
    }
    // Sharper when near, or it would orbit what it seeks.
    let (sin, cos) = libm::sincosf((angle * (1.0 + 2.0 / gap.max(0.1))).min(PI));
    if velocity.dot(&offset) >= cos * speed * gap {
        return offset * (speed / gap);
    }
    let axis = velocity.cross(&offset).try_normalize(1e-6).unwrap_or_else(|| flight.course * Vec3::y());
    velocity * cos + axis.cross(&velocity) * sin + axis * axis.dot(&velocity) * (1.0 - cos)
}
