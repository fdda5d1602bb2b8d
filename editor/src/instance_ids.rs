//! Saves know a node by its id, and the engine gives every instance and every copy the id of its original.

use fyrox::fxhash::{FxHashMap, FxHashSet};
use fyroxed_base::{plugin::EditorPlugin, scene::GameScene, Editor};
use marginalia::{levels::is_level, prelude::*, sim::world};
use std::path::Path;

/// Gives each node that the designer adds an id of its own.
#[derive(Default)]
pub struct InstanceIds {
    /// The nodes that each open scene has had. One that an undo brings back keeps its id.
    known: FxHashMap<Handle<Scene>, FxHashSet<Handle<Node>>>,
}

impl InstanceIds {
    /// Call when a scene has been opened, and after each change to it.
    pub fn follow(&mut self, handle: Handle<Scene>, scene: &mut Scene, path: Option<&Path>) {
        let known = self.known.entry(handle).or_insert_with(|| {
            if path.is_none_or(is_level) {
                world::unshare_ids(scene);
            }
            scene.graph.pair_iter().map(|(node, _)| node).collect()
        });
        for (_, node) in scene.graph.pair_iter_mut().filter(|(node, _)| known.insert(*node)) {
            world::give_new_id(node);
        }
    }

    fn follow_open_scene(&mut self, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_ref();
        let Some(open) = entry.controller.downcast_ref::<GameScene>() else { return };
        if let Ok(scene) = editor.engine.scenes.try_get_mut(open.scene) {
            self.follow(open.scene, scene, entry.path.as_deref());
        }
    }
}

impl EditorPlugin for InstanceIds {
    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.follow_open_scene(editor);
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.follow_open_scene(editor);
    }
}
