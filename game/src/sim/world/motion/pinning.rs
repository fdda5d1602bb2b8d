//! Holding a thing still, and letting it go.

use super::{
    joints,
    velocity::{body_mut, set_spin, set_velocity},
};
use crate::prelude::*;
use crate::sim::world::{context::World, things::Rig};
use fyrox::scene::rigidbody::RigidBodyType;
use spellcraft::spell::PartId;

/// Holds a thing for as long as it bears an effect, with a velocity stored up.
pub(crate) fn pin(world: &mut World, node: Handle<Node>, effect: PartId, stored: Vec3) -> GameResult {
    for member in world.things().assembly(node).collect::<Vec<_>>() {
        set_velocity(world, member, Vec3::zeros())?;
        set_spin(world, member, Vec3::zeros())?;
    }
    let Some(thing) = world.thing_mut(node).filter(|thing| thing.is_loose) else { return Ok(()) };
    thing.rigging.set(Rig::Pin, effect, stored);
    body_mut(world, node)?.set_body_type(RigidBodyType::Static);
    Ok(())
}

/// Returns the velocity that it had stored, if it was pinned.
pub(crate) fn unpin(world: &mut World, node: Handle<Node>) -> Result<Option<Vec3>, GameError> {
    let Some(thing) = world.thing_mut(node).filter(|thing| thing.rigging.has(Rig::Pin)) else { return Ok(None) };
    let stored = thing.rigging.push(Rig::Pin);
    thing.rigging.remove(Rig::Pin);
    body_mut(world, node)?.set_body_type(RigidBodyType::Dynamic);
    for member in world.things().assembly(node).collect::<Vec<_>>() {
        body_mut(world, member)?.wake_up();
    }
    Ok(stored)
}

/// Ends a thing's joints and rigs, and the effects that keep them, with no jolt. What is conjured stays so.
pub(crate) fn unrig(world: &mut World, node: Handle<Node>) -> GameResult {
    let Some(thing) = world.thing_mut(node).filter(|thing| !thing.rigging.is_empty()) else { return Ok(()) };
    thing.statuses.end(|status| thing.rigging.of_effect(&status.id).is_some_and(|(rig, _)| rig != Rig::Conjured));
    unpin(world, node)?;
    joints::cut(world, node)?;
    if let Some(thing) = world.thing_mut(node) {
        thing.rigging.rigs.retain(|own| own.0 == Rig::Conjured);
    }
    Ok(())
}
