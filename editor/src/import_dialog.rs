//! Import a model: asks for the file, makes its prefab and puts one in the open level.

use crate::{open_scene::OpenScene, widgets};
use designer::bodies::Role;
use designer::import::{import, model_of, Options};
use fyrox::core::futures::executor::block_on;
use fyrox::gui::{
    file_browser::{FileSelectorBuilder, FileSelectorMessage, FileType, PathFilter},
    message::UiMessage,
    messagebox::{MessageBoxMessage, MessageBoxResult},
    widget::WidgetBuilder,
    window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    UiNode,
};
use fyrox::resource::model::Model;
use fyroxed_base::scene::{commands::graph::AddModelCommand, GameScene};
use fyroxed_base::Editor;
use marginalia::{levels::is_level, prelude::*, sim::gameplay::Loader};
use spellcraft::pack::id_of;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct ImportDialog {
    /// The window that shows, and what the model is to be.
    asking: Option<(Handle<UiNode>, Role)>,
    folder: Option<PathBuf>,
    /// The question whether a model is a new version of a prefab's, with the model, its role and that prefab.
    doubt: Option<(Handle<UiNode>, PathBuf, Role, PathBuf)>,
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
        let is_from = |widget: Handle<UiNode>| widget == message.destination();
        if let Some(FileSelectorMessage::Commit(source)) = message.data() {
            let Some((_, role)) = self.asking.take_if(|asking| is_from(asking.0)) else { return };
            self.folder = source.parent().map(Path::to_owned);
            match prefabs_for(source, role)
                .take_while(|prefab| prefab.exists())
                .find(|prefab| model_of(prefab).exists())
            {
                None => finish(source, role, None, editor),
                Some(earlier) => {
                    let text = format!(
                        "Is this a new version of {}?\n\nYes changes it in every level. No makes another prefab.",
                        earlier.display()
                    );
                    self.doubt = Some((
                        widgets::ask(&text, editor.engine.user_interfaces.first_mut()),
                        source.clone(),
                        role,
                        earlier,
                    ));
                }
            }
        } else if let Some(MessageBoxMessage::Close(answer @ (MessageBoxResult::Yes | MessageBoxResult::No))) =
            message.data()
        {
            let Some((_, source, role, earlier)) = self.doubt.take_if(|doubt| is_from(doubt.0)) else { return };
            finish(&source, role, (*answer == MessageBoxResult::Yes).then_some(earlier), editor);
        }
    }
}

/// The names that a model's prefab may have, best first.
fn prefabs_for(source: &Path, role: Role) -> impl Iterator<Item = PathBuf> {
    let folder = if matches!(role, Role::Prop(_)) { "data/props" } else { "data/fixtures" };
    let name = Some(id_of(&source.file_stem().unwrap_or_default().to_string_lossy())).filter(|name| !name.is_empty());
    let stem = format!("{folder}/{}", name.as_deref().unwrap_or("model"));
    (1..).map(move |nth| PathBuf::from(if nth == 1 { format!("{stem}.rgs") } else { format!("{stem}-{nth}.rgs") }))
}

/// With no `earlier` prefab, it gets a free name.
fn finish(source: &Path, role: Role, earlier: Option<PathBuf>, editor: &mut Editor) {
    let prefab = earlier.or_else(|| prefabs_for(source, role).find(|prefab| !prefab.exists())).unwrap_or_default();
    let outcome =
        bring_in(source, role, prefab, editor).unwrap_or_else(|problem| format!("Nothing was imported.\n{problem}"));
    widgets::alert(&outcome, editor.engine.user_interfaces.first_mut());
}

fn bring_in(source: &Path, role: Role, prefab: PathBuf, editor: &mut Editor) -> Result<String, String> {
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
