//! The book in the wizard's hand.

use super::{
    pinning::unrig,
    velocity::{body_mut, note_jump, set_velocity},
};
use crate::nodes;
use crate::prelude::*;
use crate::sim::world::{context::World, player::PlayerId};
use fyrox::scene::{collider::Collider, rigidbody::RigidBodyType};

/// How far in front of the eye a book leaves the hand, in metres at normal size.
const DROP_DISTANCE: f32 = 0.8;

/// Puts a book in the wizard's hand, in place of any other.
pub fn hold(world: &mut World, id: PlayerId, node: Handle<Node>) -> GameResult {
    put_down(world, id)?;
    let_go(world, node)?;
    let hand = world.require("hand", world.level.players[id].hand)?;
    unrig(world, node)?;
    set_held(world, node, true, hand)?;
    world.scene.graph[node].local_transform_mut().set_position(Vec3::zeros()).set_rotation(Rotation::identity());
    world.level.players.drop_carried(node);
    world.level.players[id].held_book = Some(node);
    world.level.players[id].last_book = Some(node);
    Ok(())
}

/// Lets go of the held book on purpose.
pub(crate) fn put_down(world: &mut World, id: PlayerId) -> GameResult {
    world.level.players[id].held_book.map_or(Ok(()), |book| let_go(world, book))?;
    world.level.players[id].has_book_strayed = false;
    Ok(())
}

/// Drops a thing in front of the wizard, if it is in their hand.
pub fn let_go(world: &mut World, node: Handle<Node>) -> GameResult {
    let Some(id) = world.level.players.find(|player| player.held_book == Some(node)) else { return Ok(()) };
    world.level.players[id].held_book = None;
    world.level.players[id].has_book_strayed = true;
    let at = drop_pose(world, node);
    set_held(world, node, false, world.scene.graph.get_root())?;
    nodes::place(&mut world.scene.graph, node, at)?;
    note_jump(world, node);
    set_velocity(world, node, world.things().velocity(world.level.players[id].body))
}

/// Where a thing would be if it left the hand now: ahead, but short of any wall.
pub(crate) fn drop_pose(world: &World, node: Handle<Node>) -> Pose {
    let player = &world.level.players[world.owner_of(node)];
    let eye = world.pose(player.eye).translation.vector;
    let ahead = player.heading() * Vec3::new(0.0, -0.3, 1.0).normalize();
    let radius = world.thing(node).map_or(0.0, |thing| thing.radius());
    let reach = DROP_DISTANCE * world.thing(player.body).map_or(1.0, |wizard| wizard.size);
    let blocked = world.physics().sweep(radius, eye, ahead, reach, |thing| thing != Some(player.body));
    Pose::from_parts((eye + ahead * blocked.map_or(reach, |touch| touch.distance)).into(), player.heading())
}

/// A held body is static and has no colliders, so that the hand alone moves it.
pub(crate) fn set_held(world: &mut World, node: Handle<Node>, is_held: bool, parent: Handle<Node>) -> GameResult {
    body_mut(world, node)?.set_body_type(if is_held { RigidBodyType::Static } else { RigidBodyType::Dynamic });
    for child in world.scene.graph[node].children().to_vec() {
        if let Some(collider) = world.scene.graph[child].cast_mut::<Collider>() {
            collider.set_enabled(!is_held);
        }
    }
    world.scene.graph.link_nodes(node, parent);
    if let Some(thing) = world.thing_mut(node) {
        thing.is_held = is_held;
    }
    Ok(())
}
