use fyrox::scene::graph::Graph;
use fyroxed_base::{scene::GameScene, Editor};
use marginalia::{levels::is_level, prelude::*};
use std::path::{Path, PathBuf};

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

/// The file of the level that is open.
pub fn open_level(editor: &Editor) -> Result<PathBuf, String> {
    let path = OpenScene::of(editor).ok_or("Open a level first.")?.path.ok_or("Save the level first.")?;
    is_level(path).then(|| path.into()).ok_or_else(|| "This is a prefab. Open a level.".into())
}

impl<'a> OpenScene<'a> {
    /// The first node with a script.
    pub fn find<T: ScriptTrait>(&self) -> Option<(Handle<Node>, &'a T)> {
        self.graph.traverse_iter(self.root).find_map(|(handle, node)| Some((handle, node.try_get_script()?)))
    }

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
