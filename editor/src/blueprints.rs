//! Opening a blueprint from the clipboard as a level, and copying the open level as one.

use crate::{open_scene::open_level, widgets};
use designer::blueprints::{from_scene, to_scene};
use fyroxed_base::{message::Message, Editor};
use marginalia::platform::Clipboard;
use marginalia::screens::{blueprint_in, blueprint_link};
use marginalia::sim::gameplay::Loader;
use std::path::PathBuf;

/// `to` is a name that no level has.
pub fn paste(to: PathBuf, editor: &Editor) -> Result<(), String> {
    let mut clipboard = Clipboard::default();
    clipboard.ask(editor.engine.user_interfaces.first());
    let read = clipboard.take_pasted().and_then(Result::ok).and_then(|text| blueprint_in(&text));
    let blueprint = read.ok_or("Copy a blueprint's link or code first. The clipboard has none.")?;
    let written = blueprint.and_then(|blueprint| to_scene(&blueprint, &to, &Loader::of(&editor.engine)));
    written.map_err(|problem| format!("The blueprint cannot be opened: {problem}."))?;
    editor.message_sender.send(Message::LoadScene(to));
    Ok(())
}

/// Call once the level is saved.
pub fn copy(editor: &mut Editor) -> Result<(), String> {
    let read = from_scene(&open_level(editor)?, &Loader::of(&editor.engine));
    let blueprint = read.map_err(|problems| format!("Nothing was copied.\n{problems}"))?;
    let (code, ui) = (blueprint_link(None, &blueprint)?, editor.engine.user_interfaces.first_mut());
    let proof = if blueprint.proofs.is_empty() { " It has no replay, so it opens as not proved." } else { "" };
    let said = format!("Copied a code of {} letters, which a player can paste on the title screen.{proof}", code.len());
    Clipboard::default().copy(ui, code)?;
    widgets::alert(&said, ui);
    Ok(())
}
