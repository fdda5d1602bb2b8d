//! Keeps a file that lost something on loading from being written over unasked.
//!
//! A plugin cannot cancel a save, and Play saves without a message. So such a scene is given another path.

use crate::open_scene::{original_of, INCOMPLETE};
use crate::widgets;
use designer::files;
use fyrox::gui::{
    message::UiMessage,
    messagebox::{MessageBoxMessage, MessageBoxResult},
    UiNode,
};
use fyroxed_base::{message::Message, Editor};
use marginalia::{check, prelude::*, sim::gameplay::Loader};
use std::fs;
use std::path::{Path, PathBuf};

/// More would not fit in a message box. Level check lists them all.
const MOST_NAMED: usize = 3;

#[derive(Default)]
pub struct Incomplete {
    /// The files that are being opened, each with what it has lost.
    opening: Vec<(PathBuf, String)>,
    /// Where each such scene is saved, and what it has lost.
    copies: Vec<(PathBuf, String)>,
    /// Each open question, and the copy that it is about.
    questions: Vec<(Handle<UiNode>, PathBuf)>,
}

/// What opening a file loses, in a few lines.
fn losses_of(file: &Path, loader: &Loader) -> Option<String> {
    let losses = file.is_file().then(|| check::losses(file, loader)).filter(|losses| !losses.is_empty())?;
    let more = (losses.len() > MOST_NAMED).then(|| format!("and {} more", losses.len() - MOST_NAMED));
    Some(losses.into_iter().take(MOST_NAMED).chain(more).collect::<Vec<_>>().join("\n"))
}

impl Incomplete {
    /// Call before the editor handles a message.
    pub fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        self.divert(editor);
        match message {
            Message::AddScene { path, .. } => {
                self.opening.extend(losses_of(path, &Loader::of(&editor.engine)).map(|lost| (path.clone(), lost)));
            }
            Message::SaveScene { path, .. } => {
                let Some((copy, lost)) = self.copies.iter().find(|(copy, _)| copy == path) else { return };
                let original = original_of(copy).display();
                let text = format!(
                    "The scene is saved as {}, since part of {original} did not load:\n\n{lost}\n\n\
                     Write over {original} too? That part is then gone for good.",
                    copy.display()
                );
                let question = widgets::ask(&text, editor.engine.user_interfaces.first_mut());
                self.questions.push((question, copy.clone()));
            }
            _ => {}
        }
    }

    /// Gives each scene that has just opened incomplete a path of its own. Level check opens, and says so.
    pub fn divert(&mut self, editor: &mut Editor) {
        for (original, lost) in std::mem::take(&mut self.opening) {
            let Some(entry) = editor.scenes.iter_mut().filter(|entry| entry.path.as_ref() == Some(&original)).last()
            else {
                continue;
            };
            let folders = (1..).map(|number: u32| Path::new(INCOMPLETE).join(number.to_string()));
            let mut copies = folders.map(|folder| folder.join(&original));
            let is_free = |copy: &PathBuf| !copy.exists() && self.copies.iter().all(|(taken, _)| taken != copy);
            // With no path at all, the editor asks where to save.
            entry.path = copies
                .find(is_free)
                .filter(|copy| {
                    copy.starts_with(INCOMPLETE) && original.components().all(|part| part.as_os_str() != "..")
                })
                .filter(|copy| copy.parent().is_some_and(|folder| fs::create_dir_all(folder).is_ok()));
            self.copies.extend(entry.path.clone().map(|copy| (copy, lost)));
            editor.message_sender.send(Message::ForceSync);
        }
    }

    /// Returns whether a file has been written over.
    pub fn on_ui_message(&mut self, message: &UiMessage, editor: &mut Editor) -> bool {
        let Some(MessageBoxMessage::Close(answer)) = message.data() else { return false };
        let asked = self.questions.extract_if(.., |(question, _)| *question == message.destination()).next();
        let Some((_, copy)) = asked.filter(|_| *answer == MessageBoxResult::Yes) else { return false };
        let original = original_of(&copy);
        let saved = fs::read(&copy).map_err(|error| format!("{} cannot be read: {error}", copy.display()));
        if let Err(problem) = saved.and_then(|bytes| files::write(original, &bytes)) {
            widgets::alert(&problem, editor.engine.user_interfaces.first_mut());
            return false;
        }
        _ = files::remove(&copy);
        for entry in editor.scenes.iter_mut().filter(|entry| entry.path.as_ref() == Some(&copy)) {
            entry.path = Some(original.into());
        }
        self.copies.retain(|(own, _)| *own != copy);
        editor.message_sender.send(Message::ForceSync);
        true
    }
}
