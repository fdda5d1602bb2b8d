//! Saving and deleting, which ask first if the library would lose a spell.

use super::{Editor, LibraryChange};
use crate::canvas::Board;
use crate::prelude::*;
use fyrox::gui::UserInterface;
use spellcraft::library::{quoted, Library, SavedSpell};

const MOST_NAMED: usize = 4;

/// A paragraph on the spells that refer to one, and what becomes of them. It is empty if there are none.
fn fate_of_users(library: &Library, name: &str, fate: &str) -> String {
    let users = library.users_of(name);
    let mut named: Vec<_> = users.iter().take(MOST_NAMED).map(|user| quoted(user)).collect();
    named.extend((users.len() > MOST_NAMED).then(|| format!("{} more", users.len() - MOST_NAMED)));
    match named.split_last() {
        None => String::new(),
        Some((only, [])) => format!("\n\n{only} uses it, and {fate}."),
        Some((last, others)) => format!("\n\n{} and {last} use it, and {fate}.", others.join(", ")),
    }
}

impl Editor {
    pub(super) fn ask_to_save(&mut self, board: &mut Board) {
        let desk = board.bench.desk();
        let Some(other) = desk.in_the_way() else { return self.save(board) };
        let users = fate_of_users(&desk.library, &other.name, "would cast this one in its place");
        let text =
            format!("The library has another spell called {}. Replace it with this one?{users}", quoted(&other.name));
        self.question = Some((LibraryChange::Replace, text));
    }

    pub(super) fn ask_to_delete(&mut self, board: &mut Board) {
        let desk = board.bench.desk();
        let Some(name) = &desk.opened else { return self.delete(board) };
        let users = fate_of_users(&desk.library, name, "cannot be cast without it");
        self.question = Some((LibraryChange::Delete, format!("Delete {} from the library?{users}", quoted(name))));
    }

    /// Call once the player has agreed to it.
    pub fn change_library(&mut self, change: LibraryChange, ui: &mut UserInterface) -> GameResult {
        let board = self.board_mut(ui)?;
        match change {
            LibraryChange::Replace => self.save(board),
            LibraryChange::Delete => self.delete(board),
        }
        self.widgets.canvas.take_keys(ui)
    }

    fn save(&mut self, board: &mut Board) {
        self.is_chosen = true;
        if board.change(|desk, _| desk.save()).is_some() {
            self.say("Saved.");
        }
    }

    /// Work that was never saved is no part of the spell, and stays on the canvas.
    fn delete(&mut self, board: &mut Board) {
        let keeps_draft = board.bench.desk().has_unsaved_nodes(board.bench.words());
        let deleted = board.replace(|desk, words| {
            desk.delete()?;
            if keeps_draft {
                return Ok(());
            }
            desk.begin(&SavedSpell::default(), words)
        });
        if deleted.is_some() {
            self.say("Deleted from the library. Undo brings it back.");
        }
    }
}
