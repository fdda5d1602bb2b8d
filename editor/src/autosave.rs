//! Keeps a copy of each scene with unsaved changes, and offers it back after a crash.

use crate::widgets;
use designer::files::{self, remove};
use fyrox::core::{futures::executor::block_on, log::Log};
use fyrox::gui::{
    message::UiMessage,
    messagebox::{MessageBoxMessage, MessageBoxResult},
    UiNode, UserInterface,
};
use fyroxed_base::message::Message;
use fyroxed_base::scene::{container::EditorSceneEntry, GameScene};
use fyroxed_base::ui_scene::UiScene;
use fyroxed_base::Editor;
use marginalia::{assets::write_scene, prelude::*, sim::gameplay::Loader};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Beside `data/`. Each run has a folder in it, so that none writes over what another has left, and each copy has its scene's path below that.
const FOLDER: &str = "autosave";
/// Where a scene that has never been saved goes, below that.
const UNSAVED: &str = "unsaved";
/// Copying a large scene takes a moment, so it is not done at every change.
const SHORTEST_GAP: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Autosave {
    /// The scenes that have changed since they were last copied.
    changed: HashSet<Uuid>,
    /// The copy of each open scene that has one.
    copies: HashMap<Uuid, PathBuf>,
    /// The scenes that the designer has asked to have saved, until they are.
    saving: HashSet<Uuid>,
    run: Uuid,
    last: Option<Instant>,
    /// The copies that an earlier run has left, until the designer has answered.
    left: Vec<PathBuf>,
    question: Handle<UiNode>,
    /// The copies that are being opened, each with its scene's path.
    opening: Vec<(PathBuf, PathBuf)>,
}

fn copy_of(entry: &EditorSceneEntry, run: Uuid) -> PathBuf {
    let kind = if entry.controller.downcast_ref::<UiScene>().is_some() { "ui" } else { "rgs" };
    let own = entry.path.as_deref().and_then(|path| files::asset_path(path).ok());
    Path::new(FOLDER).join(run.to_string()).join(own.unwrap_or_else(|| format!("{UNSAVED}/{}.{kind}", entry.id).into()))
}

fn original_of(copy: &Path) -> &Path {
    let mut parts = copy.components();
    parts.nth(1);
    parts.as_path()
}

fn is_unsaved(id: Uuid, editor: &Editor) -> bool {
    editor.scenes.entry_by_scene_id(id).is_some_and(|entry| entry.has_unsaved_changes)
}

impl Autosave {
    /// Asks about any copies that are still there, since closing the editor leaves none.
    pub fn start(editor: &mut Editor) -> Self {
        let files =
            walkdir::WalkDir::new(FOLDER).sort_by_file_name().into_iter().flatten().map(walkdir::DirEntry::into_path);
        let left: Vec<_> =
            files.filter(|file| file.extension().is_some_and(|kind| kind == "rgs" || kind == "ui")).collect();
        let name = |copy: &PathBuf| match original_of(copy) {
            original if original.starts_with(UNSAVED) => "a scene that was never saved".into(),
            original => original.display().to_string(),
        };
        let names: Vec<_> = left.iter().map(name).collect();
        let text = format!("The editor stopped with unsaved changes to {}.\n\nOpen them? Nothing is written over until you save. No throws them away.", names.join(", "));
        let question =
            if left.is_empty() { Handle::NONE } else { widgets::ask(&text, editor.engine.user_interfaces.first_mut()) };
        Self { left, question, run: Uuid::new_v4(), ..Self::default() }
    }

    pub fn on_ui_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        let Some(MessageBoxMessage::Close(answer)) = message.data().filter(|_| message.destination() == self.question)
        else {
            return;
        };
        for copy in std::mem::take(&mut self.left) {
            let result = match answer {
                MessageBoxResult::Yes => self.recover(&copy, editor),
                MessageBoxResult::No => remove(&copy).map_err(|error| error.to_string()),
                // Unanswered, it is asked about at the next start.
                _ => Ok(()),
            };
            result.unwrap_or_else(|problem| {
                widgets::alert(
                    &format!("{} is kept: {problem}", copy.display()),
                    editor.engine.user_interfaces.first_mut(),
                )
            });
        }
    }

    /// Opens a copy as its scene, in place of the saved one.
    fn recover(&mut self, copy: &Path, editor: &Editor) -> Result<(), String> {
        let (engine, path) = (&editor.engine, original_of(copy).to_owned());
        let opened = if copy.extension() == Some("ui".as_ref()) {
            let (widgets, types) = (engine.widget_constructors.clone(), engine.dyn_type_constructors.clone());
            let ui = block_on(UserInterface::load_from_file(copy, widgets, types, engine.resource_manager.clone()));
            Message::AddUiScene { ui: ui.map_err(|error| error.to_string())?.0, path: path.clone() }
        } else {
            Message::AddScene { scene: block_on(Loader::of(engine).scene(copy))?, path: path.clone() }
        };
        let saved =
            editor.scenes.iter().filter(|entry| entry.path.as_ref() == Some(&path) && !entry.has_unsaved_changes);
        saved.for_each(|entry| editor.message_sender.send(Message::CloseScene(entry.id)));
        editor.message_sender.send(opened);
        editor.message_sender.send(Message::ForceSync);
        self.opening.push((copy.into(), path));
        Ok(())
    }

    pub fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            Message::DoCommand(_) | Message::UndoCurrentSceneCommand | Message::RedoCurrentSceneCommand => {
                self.changed.insert(editor.scenes.current_scene_entry_ref().id);
            }
            Message::SaveScene { id, .. } => _ = self.saving.insert(*id),
            // The editor closes a scene even if saving it has failed. Its copy is then left for the next start.
            Message::CloseScene(id) if self.saving.remove(id) && is_unsaved(*id, editor) => {
                self.copy(*id, editor).unwrap_or_else(Log::err);
                self.copies.remove(id);
            }
            // The designer has been asked, and has let the changes go.
            Message::Exit { force: true } => self.copies.drain().for_each(|(_, copy)| _ = remove(&copy)),
            _ => {}
        }
    }

    /// Call after the editor has handled a frame's messages.
    pub fn update(&mut self, editor: &mut Editor) {
        for (copy, path) in self
            .opening
            .extract_if(.., |(_, path)| editor.scenes.iter().any(|entry| entry.path.as_ref() == Some(path)))
            .collect::<Vec<_>>()
        {
            if let Some(entry) = editor.scenes.iter_mut().filter(|entry| entry.path.as_ref() == Some(&path)).last() {
                entry.has_unsaved_changes = true;
                entry.path.take_if(|path| path.starts_with(UNSAVED));
                self.copies.insert(entry.id, copy);
                editor.message_sender.send(Message::SetCurrentScene(entry.id));
            }
        }
        self.copies.extract_if(|id, _| !is_unsaved(*id, editor)).for_each(|(_, copy)| _ = remove(&copy));
        self.changed.retain(|id| is_unsaved(*id, editor));
        self.saving.retain(|id| is_unsaved(*id, editor));
        if self.last.is_none_or(|last| last.elapsed() > SHORTEST_GAP) {
            self.copy_all(editor);
        }
    }

    /// Whether a change has yet to be copied.
    pub fn is_behind(&self) -> bool {
        !self.changed.is_empty()
    }

    pub fn copy_all(&mut self, editor: &mut Editor) {
        self.last = self.is_behind().then(Instant::now).or(self.last);
        for id in std::mem::take(&mut self.changed) {
            self.copy(id, editor).unwrap_or_else(|problem| Log::err(format!("Autosave: {problem}")));
        }
    }

    fn copy(&mut self, id: Uuid, editor: &mut Editor) -> Result<(), String> {
        let Some(entry) = editor.scenes.entry_by_scene_id_mut(id) else { return Ok(()) };
        let copy = self.copies.entry(id).or_insert_with(|| copy_of(entry, self.run));
        if let Some(scene) = entry.controller.downcast_ref::<GameScene>() {
            return files::write(copy, write_scene(scene.make_purified_scene(&mut editor.engine))?.as_bytes());
        }
        let (Some(screen), mut visitor) = (entry.controller.downcast_mut::<UiScene>(), Visitor::new()) else {
            return Ok(());
        };
        screen.ui.visit("Ui", &mut visitor).map_err(|error| error.to_string())?;
        files::write(copy, visitor.save_ascii_to_string().as_bytes())
    }
}
