//! Looks round things.

use crate::prelude::*;
use crate::sim::world::{context::World, things::Thing};
use spellcraft::spell::PartId;

/// In metres, so that a flash shows on a goblet.
const SMALLEST_FLASH: f32 = 0.25;

/// An aura is at least this large, in metres, so that it shows on a goblet.
const SMALLEST_AURA: f32 = 0.25;

/// Shows a look around a thing for a moment.
pub fn flash_on(world: &mut World, prefab: Option<&ModelResource>, node: Handle<Node>) -> GameResult {
    let Some(prefab) = prefab else { return Ok(()) };
    let (at, size) = (Pose::from(world.things().centre(node)), flash_size(world, node));
    let wearer = wearer(world, node);
    world.sights().flash_worn(prefab, at, Vec3::repeat(size), wearer)
}

/// A wizard wears no coat, which would hide the page in their hand.
fn wearer(world: &World, node: Handle<Node>) -> Handle<Node> {
    let is_bare = world.is_wizard(node) || world.thing(node).is_some_and(|thing| thing.is_held);
    if is_bare {
        Handle::NONE
    } else {
        node
    }
}

pub(crate) fn flash_size(world: &World, node: Handle<Node>) -> f32 {
    world.thing(node).map_or(0.0, |thing| thing.radius()).max(SMALLEST_FLASH)
}

/// Brings a thing's auras to where it is now.
pub(super) fn carry_auras(world: &mut World, node: Handle<Node>) {
    let Some(thing) = world.thing(node).filter(|thing| !thing.auras.is_empty()) else { return };
    let (size, auras): (_, Vec<_>) =
        (thing.radius().max(SMALLEST_AURA), thing.auras.iter().map(|aura| aura.1).collect());
    let at = Pose::from(world.things().centre(node));
    let wearer = wearer(world, node);
    for aura in auras {
        world.sights().move_look(aura, at, Vec3::repeat(size));
        world.level.looks.put_on(aura, wearer);
    }
}

/// Whether a thing has the aura of every effect that has one, and no other.
fn wears_them_all(thing: &Thing, most: usize) -> bool {
    let shown = || thing.statuses.in_force().filter(|status| status.aura.is_ok());
    thing.auras.len() <= most
        && shown().all(|status| thing.auras.iter().any(|(id, _)| *id == status.id))
        && thing.auras.iter().all(|(id, _)| thing.statuses.in_force().any(|status| *id == status.id))
}

/// Keeps an aura on a thing for each of its newest effects that has one.
pub(super) fn wear_auras(world: &mut World, node: Handle<Node>) -> GameResult {
    let most = *world.level.tuning.mechanics.most_auras as usize;
    if let Some(thing) = world.thing(node).filter(|thing| wears_them_all(thing, most)) {
        // What physics moves has them carried after its step.
        if !(thing.is_loose && !thing.is_held && world.things().is_awake(node)) {
            carry_auras(world, node);
        }
        return Ok(());
    }
    let at = Pose::from(world.things().centre(node));
    let Some(thing) = world.thing_mut(node) else {
        return Ok(());
    };
    let (size, mut auras) = (Vec3::repeat(thing.radius().max(SMALLEST_AURA)), std::mem::take(&mut thing.auras));
    let mut shown: Vec<_> = thing.statuses.in_force().filter(|status| status.aura.is_ok()).collect();
    // A state stays in view, since it decides what the elements do.
    shown.sort_by_key(|status| status.state.is_some());
    let mut wanted: Vec<(PartId, ModelResource)> = Vec::new();
    for status in shown.into_iter().rev() {
        if wanted.len() < most && wanted.iter().all(|(id, _)| *id != status.id) {
            wanted.push((status.id.clone(), status.aura.clone()));
        }
    }
    for (_, ended) in auras.extract_if(.., |(id, _)| !wanted.iter().any(|wanted| wanted.0 == *id)) {
        world.sights().release(ended);
    }
    let mut result = Ok(());
    for (id, aura) in wanted {
        if auras.iter().all(|worn| worn.0 != id) {
            result = result.and(world.sights().show(&aura, None, at, size).map(|look| auras.push((id, look))));
        }
    }
    if let Some(thing) = world.thing_mut(node) {
        thing.auras = std::mem::take(&mut auras);
    }
    carry_auras(world, node);
    result
}
