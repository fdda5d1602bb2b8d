//! Import a model: asks for the file, makes its prefab and puts one in the open level.

use crate::{open_scene::OpenScene, widgets};
use designer::{
    bodies::Role,
    import::{import, model_of, Options},
};
use fyrox::{
    core::futures::executor::block_on,
    gui::{
        file_browser::{FileSelectorBuilder, FileSelectorMessage, FileType, PathFilter},
        message::UiMessage,
        widget::WidgetBuilder,
        window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
        UiNode,
    },
    resource::model::Model,
};
use fyroxed_base::{
    scene::{commands::graph::AddModelCommand, GameScene},
    Editor,
};
use marginalia::{engine::prelude::*, gameplay::Loader, levels::is_level};
use spellcraft::pack::id_of;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct ImportDialog {
    /// The window that shows, and what the model is to be.
    asking: Option<(Handle<UiNode>, Role)>,
    folder: Option<PathBuf>,
}

impl ImportDialog {
    pub fn open(&mut self, role: Role, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let kinds = ["glb", "gltf", "fbx"].map(|kind| FileType::new_extension(kind).with_description("Model"));
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(520.0).with_height(460.0))
            .with_title(WindowTitle::text("Import a model"))
            .with_remove_on_close(true)
            .open(false);
        let selector = FileSelectorBuilder::new(window)
            .with_filter(kinds.into_iter().fold(PathFilter::new(), PathFilter::with_file_type))
            .with_path(self.folder.clone().or(std::env::current_dir().ok()).unwrap_or_default())
            .build(&mut ui.build_ctx());
        ui.send(selector, WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content: true });
        ui.send(selector, FileSelectorMessage::FocusCurrentPath);
        self.asking = Some((selector.to_base(), role));
    }

    pub fn on_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        let Some(FileSelectorMessage::Commit(source)) = message.data() else { return };
        let Some((_, role)) = self.asking.take_if(|(selector, _)| *selector == message.destination()) else { return };
        self.folder = source.parent().map(Path::to_owned);
        let outcome =
            bring_in(source, role, editor).unwrap_or_else(|problem| format!("Nothing was imported.\n{problem}"));
        widgets::alert(&outcome, editor.engine.user_interfaces.first_mut());
    }
}

fn bring_in(source: &Path, role: Role, editor: &mut Editor) -> Result<String, String> {
    let folder = if matches!(role, Role::Prop(_)) { "data/props" } else { "data/fixtures" };
    let name = id_of(&source.file_stem().unwrap_or_default().to_string_lossy());
    // A name of the game's own is passed over. One from an earlier import is brought up to date.
    let mut prefabs = ["", "my-"].map(|start| PathBuf::from(format!("{folder}/{start}{name}.rgs"))).into_iter();
    let prefab = prefabs
        .find(|prefab| !prefab.exists() || model_of(prefab).exists())
        .ok_or("Its name is taken. Rename the model.")?;
    if editor.scenes.iter().any(|entry| entry.path.as_ref() == Some(&prefab)) {
        return Err(format!("Close {} first.", prefab.display()));
    }
    let (loader, is_new, mut options) = (Loader::of(&editor.engine), !prefab.exists(), Options::default());
    options.role = Some(role);
    let notes = import(source, &prefab, options, &loader)?;
    let is_in_level = OpenScene::of(editor).is_some_and(|scene| scene.path.is_none_or(is_level));
    let open = editor.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>();
    let placed = open.filter(|_| is_new && is_in_level).zip(block_on(loader.resources.request::<Model>(&prefab)).ok());
    let outlook = placed.map_or("", |(open, model)| {
        let scene = &mut editor.engine.scenes[open.scene];
        let instance = model.instantiate(scene);
        scene.graph.link_nodes(instance, open.scene_content_root);
        editor.message_sender.do_command(AddModelCommand::new(scene.graph.take_reserve_sub_graph(instance)));
        " One stands at the level's origin."
    });
    Ok(format!("Imported as {}.{outlook}\n{}", prefab.display(), notes.join("\n")))
}
