//! Paths. Each is a turn given to a shape's velocity, so it adds to a fall or a bounce.

use super::{Flight, Rules};
use crate::{
    engine::{facing, prelude::*},
    world::{Thing, World},
};
use spellcraft::spell::Path;
use std::f32::consts::{FRAC_PI_2, PI};

/// How often a homing shape looks for a better target, in seconds.
const RETHINK_SECONDS: f32 = 0.25;
/// How many shapes look in one tick. The rest wait, so that a swarm born together does not think together.
pub const CHOICES_A_TICK: usize = 160;
/// Turn rates are for this speed, in m/s. A faster shape turns faster, and so draws the same figure.
const USUAL_SPEED: f32 = 10.0;

/// Turns a flight for the `dt` seconds that led up to its age.
pub fn steer(flight: &mut Flight, rules: &Rules, dt: f32, choices_left: &mut usize, world: &World) {
    if flight.velocity == Vec3::zeros() {
        return;
    }
    let tempo = (flight.pace / USUAL_SPEED).max(1.0);
    let (before, now) = ((flight.age - dt).max(0.0) * tempo, flight.age * tempo);
    let (left, up, ahead, course) = (Vec3::x(), Vec3::y(), Vec3::z(), flight.course);
    let turned = |axis: Vec3, angle: &dyn Fn(f32) -> f32| {
        Rotation::from_scaled_axis(course * axis * (angle(now) - angle(before))) * flight.velocity
    };
    flight.velocity = match flight.source.stage.path {
        Path::Straight => flight.velocity,
        Path::Curve => turned(up, &|time| -rules.bend_rate.to_radians() * time),
        Path::Upwards => turned(left, &|time| -(rules.bend_rate.to_radians() * 1.5 * time).min(FRAC_PI_2)),
        // The first leg is half a leg, so that it weaves about its course and not beside it.
        Path::ZigZag => turned(up, &|time| {
            f32::from(time > 0.0)
                * (PI * time / rules.zig_seconds.max(0.02)).cos().signum()
                * rules.zig_angle.to_radians()
        }),
        Path::Boomerang => {
            let round_trip = rules.boomerang_seconds.max(0.1).min(flight.life * tempo * 0.9);
            let shape = |time: f32| {
                let phase = PI * (time / round_trip).min(1.0);
                ahead * phase.cos() + left * 0.3 * (2.0 * phase).sin()
            };
            flight.velocity + course * (shape(now) - shape(before)) * flight.pace
        }
        Path::Homing => homed(flight, rules, now - before, choices_left, world),
    };
    if flight.velocity.norm() > 1e-4 {
        flight.rotation = facing(flight.velocity);
    }
}

fn homed(flight: &mut Flight, rules: &Rules, dt: f32, choices_left: &mut usize, world: &World) -> Vec3 {
    let place_of = |flight: &Flight| {
        Some(world.thing(flight.quarry.0.filter(|quarry| !flight.struck.contains(quarry))?)?.last_seen)
    };
    let mut place = place_of(flight);
    if place.is_none() && flight.quarry.0.is_some() {
        flight.quarry = (None, f32::MIN);
    }
    if flight.age - flight.quarry.1 >= RETHINK_SECONDS && *choices_left > 0 {
        *choices_left -= 1;
        flight.quarry = (choose_quarry(flight, *rules.homing_reach, world), flight.age);
        place = place_of(flight);
    }
    let Some(offset) = place.map(|place| place - flight.position) else {
        return flight.velocity;
    };
    // Sharper when near, or it would orbit what it seeks.
    let most = rules.homing_rate.to_radians() * dt * (1.0 + 2.0 / offset.norm().max(0.1));
    let axis = flight.velocity.cross(&offset).try_normalize(1e-6).unwrap_or_else(|| flight.course * Vec3::y());
    let angle = flight.velocity.angle(&offset).min(most) * f32::from(offset.norm() > 1e-3);
    Rotation::from_scaled_axis(axis * angle) * flight.velocity
}

/// The nearest dummy that it can see, or else the nearest prop ahead.
fn choose_quarry(flight: &Flight, reach: f32, world: &World) -> Option<Handle<Node>> {
    /// Sight costs rays, so only this many of the best are tried.
    const MOST_TRIED: usize = 8;
    let best = |dummies: bool| {
        let is_fair = move |&(node, thing): &(Handle<Node>, &Thing)| {
            let is_ahead = (thing.last_seen - flight.position).dot(&flight.velocity) > 0.0;
            (dummies || is_ahead)
                && !thing.is_held
                && thing.health > 0.0
                && node != flight.caster()
                && flight.can_hit(node)
        };
        let mut tried =
            world.nearest_loose(flight.position, reach, dummies).filter(is_fair).map(|(node, _)| node).take(MOST_TRIED);
        tried.find(|&node| flight.can_reach(node, flight.position, world))
    };
    best(true).or_else(|| best(false))
}
