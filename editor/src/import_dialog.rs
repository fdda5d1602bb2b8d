//! Import: asks for the file. A model becomes a prefab, and one is put in the open level.

use crate::{open_scene::OpenScene, size_dialog::SizeDialog, widgets};
use designer::import::{import, model_of, Options};
use designer::{bodies::Role, files, pictures};
use fyrox::core::{futures::executor::block_on, log::Log};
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
use marginalia::{
    assets::{samples_kept, SOUNDS},
    levels::is_level,
    prelude::*,
    sim::gameplay::Loader,
};
use spellcraft::pack::id_of;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct ImportDialog {
    /// The window that shows, and what the model is to be. With no role, it asks for a picture or a sound.
    asking: Option<(Handle<UiNode>, Option<Role>)>,
    /// The question of a model's size, with the model, its role and its prefab.
    sizing: Option<(SizeDialog, PathBuf, Role, PathBuf)>,
    folder: Option<PathBuf>,
    /// The question whether a model is a new version of a prefab's, with the model, its role and that prefab.
    doubt: Option<(Handle<UiNode>, PathBuf, Role, PathBuf)>,
}

impl ImportDialog {
    pub fn open(&mut self, role: Option<Role>, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let groups: &[(&str, &[&str])] = match role {
            Some(_) => &[("Model", &["glb", "gltf", "fbx"])],
            None => &[("Picture", &pictures::KINDS), ("Sound", &SOUNDS)],
        };
        let kinds = groups.iter().flat_map(|&(name, kinds)| {
            kinds.iter().map(move |&kind| FileType::new_extension(kind).with_description(name))
        });
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(520.0).with_height(460.0))
            .with_title(WindowTitle::text("Import"))
            .with_remove_on_close(true)
            .open(false);
        let selector = FileSelectorBuilder::new(window)
            .with_filter(kinds.fold(PathFilter::new(), PathFilter::with_file_type))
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
            let Some(role) = role else { return report(copy_in(source, editor), editor) };
            match prefabs_for(source, role)
                .take_while(|prefab| prefab.exists())
                .find(|prefab| model_of(prefab).exists())
            {
                None => self.finish(source, role, None, editor),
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
            self.finish(&source, role, (*answer == MessageBoxResult::Yes).then_some(earlier), editor);
        } else if let Some(scale) = self.sizing.as_ref().and_then(|sizing| sizing.0.choice(message, editor)) {
            let Some((_, source, role, prefab)) = self.sizing.take() else { return };
            let options = Options { role: Some(role), scale: Some(scale), starts_over: true, fit: None };
            let imported = import(&source, &prefab, options, &Loader::of(&editor.engine));
            report(imported.map(|imported| announce(&prefab, true, imported.notes, editor)), editor);
        }
    }

    /// With no `earlier` prefab, it gets a free name.
    fn finish(&mut self, source: &Path, role: Role, earlier: Option<PathBuf>, editor: &mut Editor) {
        let prefab = earlier.or_else(|| prefabs_for(source, role).find(|prefab| !prefab.exists())).unwrap_or_default();
        if editor.scenes.iter().any(|entry| entry.path.as_ref() == Some(&prefab)) {
            return report(Err(format!("Close {} first.", prefab.display())), editor);
        }
        let (is_new, options) = (!prefab.exists(), Options { role: Some(role), ..Options::default() });
        let imported = import(source, &prefab, options, &Loader::of(&editor.engine));
        let doubtful = imported.as_ref().ok().filter(|imported| !imported.doubts.is_empty());
        match doubtful.and_then(|imported| SizeDialog::open(&prefab, imported, editor).map_err(Log::err).ok()) {
            Some(dialog) => self.sizing = Some((dialog, source.into(), role, prefab)),
            None => report(imported.map(|imported| announce(&prefab, is_new, imported.notes, editor)), editor),
        }
    }
}

fn report(outcome: Result<String, String>, editor: &mut Editor) {
    let text = outcome.unwrap_or_else(|problem| format!("Nothing was imported.\n{problem}"));
    widgets::alert(&text, editor.engine.user_interfaces.first_mut());
}

/// A picture becomes a PNG, and a sound stays as it is.
fn copy_in(source: &Path, editor: &Editor) -> Result<String, String> {
    let kind = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let (folder, kind) = if pictures::is_picture(source) { ("data/pictures", "png") } else { ("data/sounds", &*kind) };
    let to = names_for(source, folder, kind).find(|file| !file.exists()).unwrap_or_default();
    let notes = if pictures::is_picture(source) {
        pictures::import(source, &to)?
    } else {
        let bytes = fs::read(source).map_err(|error| format!("{} cannot be read: {error}", source.display()))?;
        samples_kept(&bytes, None).map_err(|problem| format!("{}: {problem}", source.display()))?;
        files::write(&to, &bytes).map(|()| Vec::new())?
    };
    editor.engine.resource_manager.update_or_load_registry();
    Ok(format!("Imported as {}.\n{}", to.display(), notes.join("\n")))
}

/// The names that an imported file may have, best first.
fn names_for(source: &Path, folder: &str, kind: &str) -> impl Iterator<Item = PathBuf> {
    let name = Some(id_of(&source.file_stem().unwrap_or_default().to_string_lossy())).filter(|name| !name.is_empty());
    let (stem, kind) = (format!("{folder}/{}", name.as_deref().unwrap_or("model")), kind.to_owned());
    (1..)
        .map(move |nth| PathBuf::from(if nth == 1 { format!("{stem}.{kind}") } else { format!("{stem}-{nth}.{kind}") }))
}

fn prefabs_for(source: &Path, role: Role) -> impl Iterator<Item = PathBuf> {
    names_for(source, if matches!(role, Role::Prop(_)) { "data/props" } else { "data/fixtures" }, "rgs")
}

/// Puts an instance of a new prefab in the open level. Returns what to tell the designer.
fn announce(prefab: &Path, is_new: bool, notes: Vec<String>, editor: &mut Editor) -> String {
    let loader = Loader::of(&editor.engine);
    let is_in_level = OpenScene::of(editor).is_some_and(|scene| scene.path.is_none_or(is_level));
    let open = editor.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>();
    let placed = open.filter(|_| is_new && is_in_level).zip(block_on(loader.resources.request::<Model>(prefab)).ok());
    let outlook = placed.map_or("", |(open, model)| {
        let scene = &mut editor.engine.scenes[open.scene];
        let instance = model.instantiate(scene);
        scene.graph.link_nodes(instance, open.scene_content_root);
        editor.message_sender.do_command(AddModelCommand::new(scene.graph.take_reserve_sub_graph(instance)));
        " One stands at the level's origin."
    });
    format!("Imported as {}.{outlook}\n{}", prefab.display(), notes.join("\n"))
}
