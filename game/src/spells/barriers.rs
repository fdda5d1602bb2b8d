//! What a moving shape meets before its own tick: another cast's ward, or a portal.

use super::Flight;
use crate::{
    engine::prelude::*,
    world::{laws::portals, World},
};
use spellcraft::spell::Element;
use std::f32::consts::PI;

/// A tick's step is lengthened by this factor and these metres, since a fall may yet add to it.
const FORESIGHT: (f32, f32) = (1.2, 0.05);

pub(super) fn meet(flight: &mut Flight, world: &mut World) -> GameResult {
    let level = &world.session.level;
    let is_needed = !level.wards.is_empty() || !level.portals.is_empty();
    let Some(heading) = is_needed.then(|| flight.velocity.try_normalize(1e-4)).flatten() else { return Ok(()) };
    let length = flight.velocity.norm() * world.dt() * FORESIGHT.0 + FORESIGHT.1;
    meet_ward(flight, heading, length, world);
    meet_portal(flight, heading * length, world)
}

/// One that does not turn shapes back is a wall, which the shape deals with itself.
fn meet_ward(flight: &mut Flight, heading: Vec3, length: f32, world: &mut World) {
    let Some((touch, ward)) = flight.ward_along(flight.position, heading, length, world) else { return };
    if ward.turns_back {
        flight.swing(Rotation::from_scaled_axis(crate::engine::facing(heading) * Vec3::y() * PI));
        // It may be inside by now, and must be free to leave.
        (flight.origin.point, flight.spares_caster) = (flight.position, false);
        flight.struck.clear();
    }
    let sound = world.session.level.mechanics.ward_sound.clone_inner();
    world.sounds().play(&sound, touch.point, 1.0);
}

fn meet_portal(flight: &mut Flight, step: Vec3, world: &mut World) -> GameResult {
    let pair = &world.session.level.portals;
    let entered =
        pair.iter().enumerate().find_map(|(nth, entry)| Some((nth, entry, entry.entered_by(flight.position, step)?)));
    let Some((nth, entry, offset)) = entered else { return Ok(()) };
    if flight.source.element == Some(Element::Arcane) {
        let point = entry.point;
        return portals::close_at(world, point);
    }
    let Some(exit) = pair.get(1 - nth) else { return Ok(()) };
    let (turn, middle) = (entry.turn_to(exit), exit.point + exit.normal * FORESIGHT.1);
    let beside = middle + turn * offset * exit.radius / entry.radius;
    // Part of a portal can be below a floor.
    flight.position = if world.physics().wall_between(middle, beside).is_none() { beside } else { middle };
    flight.swing(turn);
    Ok(())
}
