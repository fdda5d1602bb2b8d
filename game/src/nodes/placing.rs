//! Posing, placing and copying nodes.

use super::{half_turns, pose};
use crate::prelude::*;
use fyrox::scene::{graph::Graph, rigidbody::RigidBody};

/// Puts a node at a place in the world, whatever its parent.
pub fn place(graph: &mut Graph, node: Handle<Node>, at: Pose) -> GameResult {
    let parent = graph.try_get_node(node)?.parent();
    let rotation = pose(graph, parent).rotation.inverse() * half_turns::survivable(at.rotation);
    graph[node].local_transform_mut().set_rotation(rotation);
    graph.set_global_position(node, at.translation.vector);
    Ok(())
}

/// Copies a node with its descendants to the top of the graph. The engine's `copy_node_inplace`
/// copies descendants twice, so this goes by way of a second graph.
pub fn copy_subtree(graph: &mut Graph, node: Handle<Node>) -> Handle<Node> {
    let copy = |from: &Graph, node: Handle<Node>, to: &mut Graph| {
        from.copy_node(node, to, false, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {}).0
    };
    let mut spare = Graph::new();
    let halfway = copy(graph, node, &mut spare);
    copy(&spare, halfway, graph)
}

/// Instantiates a prefab. The engine's own call panics on one that failed to load.
pub fn spawn(prefab: &ModelResource, scene: &mut Scene, at: Pose) -> Result<Handle<Node>, GameError> {
    if !prefab.is_ok() {
        return Err(GameError::str(format!("a prefab did not load: {}", prefab.summary())));
    }
    let root = prefab.instantiate(scene);
    place(&mut scene.graph, root, at)?;
    Ok(root)
}

/// Setting visibility makes the engine walk the node's descendants, even if nothing changed.
pub fn set_visible(node: &mut Node, is_visible: bool) {
    if node.visibility() != is_visible {
        node.set_visibility(is_visible);
    }
}

/// The search that `half_turns.rs` describes also reads a body's rotation back after a step, and a thing that lies upside down is at a half turn.
/// Left wrong, the result would go to physics in the next tick, and the thing would leap.
pub(crate) fn mend_step(graph: &mut Graph, node: Handle<Node>, before: Rotation, dt: f32) -> GameResult {
    /// How near a half turn the search can fail, as a quaternion's real part, and what counts as failing, in radians.
    const NEAR: f32 = 0.01;
    const SLACK: f32 = 0.003;
    let body = graph.try_get_of_type::<RigidBody>(node)?;
    let expected = Rotation::from_scaled_axis(body.ang_vel() * dt) * before;
    if expected.w.abs() >= NEAR {
        return Ok(());
    }
    let now = pose(graph, node);
    let error = (expected.to_rotation_matrix().matrix() - now.rotation.to_rotation_matrix().matrix()).norm();
    let has_failed = error > SLACK + body.ang_vel().norm() * dt;
    let Some(axis) = expected.axis().filter(|_| has_failed) else { return Ok(()) };
    // Back from the half turn, by enough for the engine to pass it on to physics.
    let rotation = Rotation::new_normalize(*(Rotation::from_axis_angle(&axis, -SLACK) * expected));
    place(graph, node, Pose { rotation, ..now })
}

/// A prefab that never arrives, for where one is needed and nothing is to show.
pub(crate) fn no_prefab() -> ModelResource {
    ModelResource::new_pending(Default::default(), Default::default())
}
