use fyrox::scene::graph::Graph;
use fyroxed_base::{scene::GameScene, Editor};
use marginalia::engine::prelude::*;
use std::path::Path;

/// The scene that is open, as the designer sees it.
pub struct OpenScene<'a> {
    pub graph: &'a Graph,
    pub root: Handle<Node>,
    pub path: Option<&'a Path>,
    pub selected: &'a [Handle<Node>],
}

impl<'a> OpenScene<'a> {
    pub fn of(editor: &'a Editor) -> Option<Self> {
        let entry = editor.scenes.current_scene_entry_ref();
        let scene = entry.controller.downcast_ref::<GameScene>()?;
        Some(Self {
            graph: &editor.engine.scenes.try_get(scene.scene).ok()?.graph,
            root: scene.scene_content_root,
            path: entry.path.as_deref(),
            selected: entry.selection.as_graph().map_or(&[], |selection| selection.nodes()),
        })
    }
}
