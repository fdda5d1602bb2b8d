use crate::nodes;
use crate::prelude::*;
use crate::sim::world::{PlayerId, World};
use fyrox::scene::{camera::Camera, sound::listener::Listener};

/// Puts another player's wizard in the level, until it is next tidied, undone or left.
pub fn add_guest(world: &mut World, at: Pose) -> Result<PlayerId, GameError> {
    let prefab = world.scene.graph.try_get_node(world.player().body)?.resource();
    let body = nodes::spawn(&prefab.ok_or_else(|| GameError::str("the wizard is no prefab"))?, world.scene, at)?;
    for node in world.scene.graph.traverse_handle_iter(body).collect::<Vec<_>>() {
        let node = &mut world.scene.graph[node];
        if let Some(camera) = node.cast_mut::<Camera>() {
            camera.set_enabled(false);
        } else if node.cast::<Listener>().is_some() {
            node.set_enabled(false);
        }
    }
    Ok(world.level.players.add(body))
}
