//! Growing and shrinking.

use super::{
    hand::{hold, let_go},
    joints,
};
use crate::nodes;
use crate::prelude::*;
use crate::sim::world::{context::World, player::PlayerId};

pub const SIZES: std::ops::RangeInclusive<f32> = 0.1..=8.0;

/// Size changes by at most this factor a second, so that physics can make room as a thing grows.
const CHANGE_PER_SECOND: f32 = 12.0;

/// In one tick, since physics finds all of a resized thing's contacts afresh. The rest wait their turn.
const MOST_RESIZINGS: usize = 32;

/// Moves a thing's size a step toward `wanted`. Growth stops where space ends, and waits while things are in a crush.
pub(crate) fn resize_toward(world: &mut World, node: Handle<Node>, wanted: f32) -> GameResult {
    let wanted = wanted.clamp(*SIZES.start(), *SIZES.end());
    let Some(size) =
        world.thing(node).filter(|thing| thing.is_loose).map(|thing| thing.size).filter(|&size| size != wanted)
    else {
        return Ok(());
    };
    let level = &world.level;
    let must_wait = level.load.resizings >= MOST_RESIZINGS || (wanted > size && level.is_crushed());
    if must_wait && !level.players.is_wizard(node) {
        return Ok(());
    }
    let_go(world, node)?;
    let step = libm::powf(CHANGE_PER_SECOND, world.dt());
    let next = wanted.clamp(size / step, size * step);
    if next > size && !world.physics().has_room(node, next / size) {
        return Ok(());
    }
    world.level.load.resizings += 1;
    let loosed = joints::spread(world, node, next / size)?;
    set_size(world, node, next)?;
    if next == wanted && !world.is_wizard(node) && !world.things().is_moored(node) {
        renew_contacts(world, node)?;
    }
    joints::rebind(world, loosed)
}

/// Physics keeps a contact's points until the bodies slide by a millimetre, whatever becomes of their shapes.
/// A thing that had shrunk would hover on the corners that it used to have.
fn renew_contacts(world: &mut World, node: Handle<Node>) -> GameResult {
    const SLIDE: f32 = 0.0015;
    let slid = Pose::translation(SLIDE, 0.0, SLIDE) * world.pose(node);
    nodes::place(&mut world.scene.graph, node, slid)
}

pub(crate) fn set_size(world: &mut World, node: Handle<Node>, size: f32) -> GameResult {
    let Some(thing) = world.level.things.get_mut(&node) else {
        return Ok(());
    };
    thing.size = size;
    thing.build.apply(&mut world.scene.graph, node, size)
}

/// Brings a book to the wizard's hand, rid of whatever would tear it away again.
pub(crate) fn call_back(world: &mut World, id: PlayerId, book: Handle<Node>) -> GameResult {
    if let Some(thing) = world.thing_mut(book) {
        thing.statuses.clear();
    }
    set_size(world, book, 1.0)?;
    hold(world, id, book)
}
