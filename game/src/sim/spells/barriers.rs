//! What a shape meets besides walls and things: another cast's ward, or a portal.

use super::Flight;
use crate::prelude::*;
use crate::sim::world::{laws::portals, Portal, Touch, World};
use spellcraft::spell::Element;
use std::{f32::consts::PI, sync::atomic::Ordering};

/// A tick's step is lengthened by this factor and these metres, since a fall may yet add to it.
const FORESIGHT: (f32, f32) = (1.2, 0.05);

/// A ray goes through at most this many portals, since two can face each other.
const MOST_PASSAGES: usize = 8;

/// A straight part of a ray. Each but the last ends at a portal.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    /// Where it starts. It runs along Z.
    pub at: Pose,
    /// How far the ray has gone before it, in metres.
    pub behind: f32,
    pub length: f32,
    /// The wall or the ward that ends it.
    pub wall: Option<Touch>,
}

impl Stretch {
    pub fn heading(&self) -> Vec3 {
        self.at.rotation * Vec3::z()
    }

    pub fn point_at(&self, distance: f32) -> Vec3 {
        self.at.translation.vector + self.heading() * distance
    }
}

impl Flight {
    /// The way that a ray takes from it, through portals and up to a wall. It has at least one stretch.
    pub(super) fn ray(&self, length: f32, world: &World) -> Vec<Stretch> {
        // One that has opened a portal where it ends would go on through that, and open another.
        let has_built = self.has_met_wall && self.source.cast.has_opened_portal.load(Ordering::Relaxed);
        let can_pass = !has_built && self.source.element != Some(Element::Arcane);
        let (mut stretches, mut at, mut behind) = (Vec::new(), self.pose(), 0.0);
        loop {
            let (from, heading) = (at.translation.vector, at.rotation * Vec3::z());
            let wall = self.wall_along(from, heading, length - behind, world);
            let open = wall.map_or(length - behind, |wall| wall.distance);
            let pairs = portals::pairs(world).filter(|_| can_pass && stretches.len() < MOST_PASSAGES);
            let entered = pairs.filter_map(|(entry, exit)| {
                let offset = entry.entered_by(from, heading * open)?;
                Some(((entry.point + offset - from).norm(), entry, exit, offset))
            });
            let Some((distance, entry, exit, offset)) = entered.min_by(|a, b| a.0.total_cmp(&b.0)) else {
                stretches.push(Stretch { at, behind, length: open, wall });
                return stretches;
            };
            stretches.push(Stretch { at, behind, length: distance, wall: None });
            at = Pose::from_parts(way_out(&entry, &exit, offset, world).into(), entry.turn_to(&exit) * at.rotation);
            behind += distance;
        }
    }
}

/// Call before a shape's own tick.
pub(super) fn meet(flight: &mut Flight, world: &mut World) -> GameResult {
    let level = &world.level;
    let is_needed = !level.magic.wards.is_empty() || !level.portals.is_empty();
    let Some(heading) = is_needed.then(|| flight.velocity.try_normalize(1e-4)).flatten() else { return Ok(()) };
    let length = flight.velocity.norm() * world.dt() * FORESIGHT.0 + FORESIGHT.1;
    meet_ward(flight, heading, length, world);
    meet_portal(flight, heading * length, world)
}

/// One that does not turn shapes back is a wall, which the shape deals with itself.
fn meet_ward(flight: &mut Flight, heading: Vec3, length: f32, world: &mut World) {
    let Some((touch, ward)) = flight.wards(world).along(flight.position, heading, length) else { return };
    if ward.turns_back {
        flight.swing(Rotation::from_scaled_axis(crate::nodes::facing(heading) * Vec3::y() * PI));
        // It may be inside by now, and must be free to leave.
        (flight.origin.point, flight.spares_caster) = (flight.position, false);
        flight.struck.clear();
    }
    let sound = world.level.tuning.mechanics.ward_sound.clone_inner();
    world.sounds().play(&sound, touch.point, 1.0);
}

fn meet_portal(flight: &mut Flight, step: Vec3, world: &mut World) -> GameResult {
    let pair = &world.level.portals;
    let entered =
        pair.iter().enumerate().find_map(|(nth, entry)| Some((nth, entry, entry.entered_by(flight.position, step)?)));
    let Some((nth, entry, offset)) = entered else { return Ok(()) };
    if flight.source.element == Some(Element::Arcane) {
        let point = entry.point;
        return portals::close_at(world, point);
    }
    let Some(exit) = pair.get(1 - nth) else { return Ok(()) };
    flight.position = way_out(entry, exit, offset, world);
    flight.swing(entry.turn_to(exit));
    Ok(())
}

/// Where a shape comes out that went in at an offset from the middle.
fn way_out(entry: &Portal, exit: &Portal, offset: Vec3, world: &World) -> Vec3 {
    let middle = exit.point + exit.normal * FORESIGHT.1;
    let beside = middle + entry.turn_to(exit) * offset * exit.radius / entry.radius;
    // Part of a portal can be below a floor.
    world.physics().wall_between(middle, beside).map_or(beside, |_| middle)
}
