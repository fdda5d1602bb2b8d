//! The free camera of a replay, and the figure that stands for its wizard.

use crate::nodes;
use crate::prelude::*;
use crate::sim::{
    wizard::Eyes,
    world::{Action, Player, Transition, World},
};
use fyrox::scene::camera::{Camera, Projection};

/// In metres.
const WALL_GAP: f32 = 0.3;
/// In radians.
const STEEPEST: f32 = 1.5;

/// Call each tick. Outside a replay it does nothing.
pub(super) fn follow(world: &mut World, camera: Handle<Node>, figure: Handle<Node>, speed: f32) -> GameResult {
    let is_starting_again = world.level.transitions.has(Transition::Tidy);
    let Some(playback) = world.session.mode.playback().filter(|_| !is_starting_again) else { return Ok(()) };
    playback.input.begin_tick(None);
    if world.is_unseen() {
        world.scene.graph.try_get_mut_of_type::<Camera>(world.level.players.local.eye)?.set_enabled(false);
        return Ok(());
    }
    let Some(playback) = world.playback() else { return Ok(()) };
    let (input, start) = (&playback.input, world.pose(camera));
    let (position, [yaw, pitch]) = playback.camera.unwrap_or_else(|| {
        let mut watcher = Player::default();
        watcher.turn_toward(start.rotation * Vec3::z(), 1.0);
        (start.translation.vector, [watcher.yaw, watcher.pitch])
    });
    let turn = Eyes::turn_for(world, input.turn());
    let watcher = Player { yaw: yaw + turn.x, pitch: (pitch + turn.y).clamp(-STEEPEST, STEEPEST), ..Player::default() };
    let wish = watcher.view() * Vec3::new(-input.walk().x, 0.0, input.walk().y)
        + Vec3::y() * f32::from(input.held(Action::Jump));
    let stride = wish * speed * (1.0 + f32::from(input.held(Action::Run))) * world.session.clock.real_dt();
    // An axis at a time, so that it slides along a wall.
    let slide = |from: Vec3, axis: usize| {
        let step = Vec3::ith(axis, stride[axis]);
        let is_blocked =
            step.try_normalize(1e-6).is_some_and(|way| world.physics().wall_along(from, way, WALL_GAP).is_some());
        if is_blocked {
            from
        } else {
            from + step
        }
    };
    let position = (0..3).fold(position, slide);
    if let Some(playback) = world.session.mode.playback() {
        playback.camera = Some((position, [watcher.yaw, watcher.pitch]));
    }

    let player = &world.level.players.local;
    let stance = Pose::from_parts(world.pose(player.body).translation, player.heading());
    let (eye, field_of_view) = (player.eye, player.field_of_view);
    let (camera, figure) = (world.require("Camera", camera)?, world.require("Figure", figure)?);
    let graph = &mut world.scene.graph;
    graph[figure].set_enabled(true);
    graph[camera].set_enabled(true);
    nodes::place(graph, figure, stance)?;
    nodes::place(graph, camera, Pose::from_parts(position.into(), watcher.view()))?;
    graph.try_get_mut_of_type::<Camera>(eye)?.set_enabled(false);
    let lens = graph.try_get_mut_of_type::<Camera>(camera)?;

    if let Projection::Perspective(lens) = lens.projection_mut() {
        lens.fov = field_of_view;
    }
    Ok(())
}
