//! What the game needs of Fyrox 1.0.1 and does not get as it stands, each with its reason.

mod added_scripts;
mod checked_files;
mod clipboard;
mod dialogs;
mod fonts;
mod framed;
mod glow_batch;
mod half_turns;
#[cfg(target_arch = "wasm32")]
pub(crate) mod host;
mod merged;
pub mod prelude;
mod scene_tree;
mod shared_textures;
mod sleep;
mod still_batch;
mod transient;
mod vsync;
mod warm;
mod wheel;

pub use added_scripts::inherit_past_added_scripts;
pub(crate) use checked_files::CheckedFiles;
pub use clipboard::Clipboard;
pub use dialogs::Dialogs;
pub use fonts::rescale_fonts;
pub use framed::Framed;
pub use glow_batch::{GlowBatch, LooseSprite};
pub use half_turns::mend_half_turns;
pub(crate) use half_turns::mend_step;
pub use scene_tree::check_scene_tree;
pub use shared_textures::share_textures;
pub(crate) use sleep::let_sleep;
pub use still_batch::StillBatch;
pub use transient::Transient;
pub use vsync::set_vsync;
pub use warm::KeepWarm;
pub(crate) use wheel::{notches, WheelMender};

use fyrox::{asset::manager::ResourceManager, graph::SceneGraph, scene::graph::Graph};
use prelude::*;
use std::{
    io::{self, Read},
    path::{Path, PathBuf},
};

/// Where a node is now. The engine refreshes global transforms before the physics step, so the
/// stored one is a tick behind for anything that rides on a body.
pub fn pose(graph: &Graph, node: Handle<Node>) -> Pose {
    let mut position = Vec3::zeros();
    let mut rotation = Rotation::identity();
    let mut next = node;
    while let Ok(node) = graph.try_get_node(next) {
        position = (node.local_transform().matrix() * position.push(1.0)).xyz();
        rotation = **node.local_transform().rotation() * rotation;
        next = node.parent();
    }
    Pose::from_parts(position.into(), rotation)
}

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

/// The prefabs in a folder, by path. The web has no folders to list, so this asks the registry.
pub fn prefabs_under(resources: &ResourceManager, folder: &str) -> Vec<PathBuf> {
    let state = resources.state();
    let registry = state.resource_registry.lock();
    let is_prefab = |path: &&PathBuf| path.starts_with(Path::new(folder)) && path.extension() == Some("rgs".as_ref());
    let mut paths: Vec<_> = registry.inner().values().filter(is_prefab).cloned().collect();
    paths.sort();
    paths
}

/// Moves to the folder that holds the game's `data/`: the program's own, or else the nearest at or
/// above this one. The engine's paths are relative, and where it finds no `data/` it makes an empty one.
pub fn find_data() -> Result<(), String> {
    let (program, here) = (std::env::current_exe().unwrap_or_default(), std::env::current_dir().unwrap_or_default());
    let root = program.parent().into_iter().chain(here.ancestors()).find(|folder| folder.join("data/spells").is_dir());
    let root = root.ok_or(
        "the game's data folder is neither beside the program nor here. If it came in a zip, unpack all of it first",
    )?;
    std::env::set_current_dir(root).map_err(|error| error.to_string())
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

/// A rotation whose forward is `direction`. nalgebra's gives NaN when that is straight up or down.
pub fn facing(direction: Vec3) -> Rotation {
    let forward = direction.try_normalize(1e-6).unwrap_or_else(Vec3::z);
    if forward.y.abs() > 0.9999 {
        return Rotation::face_towards(&forward, &(-Vec3::z() * forward.y));
    }
    // A yaw and a pitch from their half angles. Every missile asks each tick, and going by a matrix is slow.
    let flat = forward.xz().norm();
    let (yaw_sin, yaw_cos) =
        if forward.z >= 0.0 { (forward.x, flat + forward.z) } else { (flat - forward.z, forward.x) };
    let (pitch_sin, pitch_cos) = (-forward.y, 1.0 + flat);
    Rotation::new_normalize(
        [yaw_cos * pitch_sin, yaw_sin * pitch_cos, -yaw_sin * pitch_sin, yaw_cos * pitch_cos].into(),
    )
}

/// The share of the way to a target covered in `dt`, when closing at `rate` a second.
pub fn ease(rate: f32, dt: f32) -> f32 {
    1.0 - (-rate * dt).exp()
}

/// Setting visibility makes the engine walk the node's descendants, even if nothing changed.
pub fn set_visible(node: &mut Node, is_visible: bool) {
    if node.visibility() != is_visible {
        node.set_visibility(is_visible);
    }
}

/// Reads text in the encoding that its byte-order mark names, or UTF-8, up to `limit` bytes.
pub fn read_text(bytes: impl Read, limit: usize) -> io::Result<String> {
    let mut text = Vec::new();
    encoding_rs_io::DecodeReaderBytes::new(bytes).take(limit as u64 + 1).read_to_end(&mut text)?;
    if text.len() > limit {
        return Err(io::Error::other(format!("it is larger than the limit of {} MB", limit >> 20)));
    }
    String::from_utf8(text).map_err(|error| io::Error::other(format!("it is not saved as UTF-8: {error}")))
}
