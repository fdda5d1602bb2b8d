//! Gives a book the lab's page.

use crate::{edit_script::edit_script, open_scene::OpenScene};
use fyroxed_base::{message::Message, Editor};
use marginalia::sim::books::{GivenMark, Spellbook};
use spellcraft::glyph::Page;

/// Returns what to tell the designer.
pub fn into_selection(page: &Page, editor: &Editor) -> &'static str {
    let write = |book: &mut Spellbook| *book.marks = GivenMark::all_of(page);
    let command = OpenScene::of(editor)
        .and_then(|scene| scene.selected.iter().find_map(|&node| edit_script("Write Book", scene.graph, node, write)));
    command.map_or("Select a spellbook in the World Viewer first.", |command| {
        editor.message_sender.send(Message::DoCommand(command));
        "Written. Give the SpellManager a seed, or the page will cast something else in each tower."
    })
}
