use fyrox::scene::graph::Graph;
use fyroxed_base::{scene::GameScene, Editor};
use marginalia::prelude::*;
use std::path::Path;

/// The scene that is open, as the designer sees it.
pub struct OpenScene<'a> {
    pub graph: &'a Graph,
    pub root: Handle<Node>,
    /// The file that it was opened from.
    pub path: Option<&'a Path>,
    pub selected: &'a [Handle<Node>],
}

/// Beside `data/`. A scene that did not load whole is saved in a numbered folder here, under its own path.
pub const INCOMPLETE: &str = "incomplete";

/// The file that a scene was opened from, by the one that it is saved in.
pub fn original_of(path: &Path) -> &Path {
    let Ok(numbered) = path.strip_prefix(INCOMPLETE) else { return path };
    let mut parts = numbered.components();
    parts.next();
    parts.as_path()
}

impl<'a> OpenScene<'a> {
    pub fn of(editor: &'a Editor) -> Option<Self> {
        let entry = editor.scenes.current_scene_entry_ref();
        let scene = entry.controller.downcast_ref::<GameScene>()?;
        Some(Self {
            graph: &editor.engine.scenes.try_get(scene.scene).ok()?.graph,
            root: scene.scene_content_root,
            path: entry.path.as_deref().map(original_of),
            selected: entry.selection.as_graph().map_or(&[], |selection| selection.nodes()),
        })
    }
}
