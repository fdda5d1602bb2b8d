//! The book in the wizard's hand.

use super::{
    pinning::unrig,
    velocity::{body_mut, note_jump, set_velocity},
};
use crate::{
    engine::{self, prelude::*},
    world::context::World,
};
use fyrox::scene::{collider::Collider, rigidbody::RigidBodyType};

/// How far in front of the eye a book leaves the hand, in metres at normal size.
const DROP_DISTANCE: f32 = 0.8;

/// The book in the wizard's hand, or else the last that was.
pub(crate) fn own_book(world: &World) -> Option<Handle<Node>> {
    world.session.level.last_book.filter(|&book| world.thing(book).is_some())
}

/// Puts a book in the wizard's hand, in place of any other.
pub fn hold(world: &mut World, node: Handle<Node>) -> GameResult {
    put_down(world)?;
    let hand = world.require("hand", world.session.level.player.hand)?;
    unrig(world, node)?;
    set_held(world, node, true, hand)?;
    world.scene.graph[node].local_transform_mut().set_position(Vec3::zeros()).set_rotation(Rotation::identity());
    world.session.level.player.carried.take_if(|carried| *carried == node);
    (world.session.level.player.held_book, world.session.level.last_book) = (Some(node), Some(node));
    Ok(())
}

/// Lets go of the held book on purpose.
pub(crate) fn put_down(world: &mut World) -> GameResult {
    world.session.level.player.held_book.map_or(Ok(()), |book| let_go(world, book))?;
    world.session.level.has_book_strayed = false;
    Ok(())
}

/// Drops a thing in front of the wizard, if it is in their hand.
pub fn let_go(world: &mut World, node: Handle<Node>) -> GameResult {
    if world.session.level.player.held_book.take_if(|held| *held == node).is_none() {
        return Ok(());
    }
    world.session.level.has_book_strayed = true;
    let at = drop_pose(world, node);
    set_held(world, node, false, world.scene.graph.get_root())?;
    engine::place(&mut world.scene.graph, node, at)?;
    note_jump(world, node);
    set_velocity(world, node, world.things().velocity(world.session.level.player.body))
}

/// Where a thing would be if it left the hand now: ahead, but short of any wall.
pub(crate) fn drop_pose(world: &World, node: Handle<Node>) -> Pose {
    let player = &world.session.level.player;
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
