//! Saving and deleting, which ask first if the library would lose a spell.

use super::{Editor, LibraryChange};
use crate::canvas::Board;
use crate::prelude::*;
use fyrox::gui::UserInterface;
use spellcraft::library::{quoted, Library, SavedSpell};

const MOST_NAMED: usize = 4;

/// A paragraph on the spells that refer to one. `fate` has their names and their number. It is empty if there are none.
fn fate_of_users(library: &Library, name: &str, fate: fn(String, usize) -> String) -> String {
    let users = library.users_of(name);
    let mut named: Vec<_> = users.iter().take(MOST_NAMED).map(|user| quoted(user)).collect();
    named.extend((users.len() > MOST_NAMED).then(|| tr!("editor-more", count = users.len() - MOST_NAMED)));
    if named.is_empty() {
        String::new()
    } else {
        format!("\n\n{}", fate(listed(&named), users.len()))
    }
}

impl Editor {
    pub(super) fn ask_to_save(&mut self, board: &mut Board) {
        let desk = board.bench.desk();
        let Some(other) = desk.in_the_way() else { return self.save(board) };
        let users =
            fate_of_users(&desk.library, &other.name, |names, count| tr!("editor-users-replaced", names, count));
        let text = tr!("editor-library-another-spell", name = quoted(&other.name), users);
        self.question = Some((LibraryChange::Replace, text));
    }

    pub(super) fn ask_to_delete(&mut self, board: &mut Board) {
        let desk = board.bench.desk();
        let Some(name) = &desk.opened else { return self.delete(board) };
        let users = fate_of_users(&desk.library, name, |names, count| tr!("editor-users-broken", names, count));
        self.question = Some((LibraryChange::Delete, tr!("editor-delete-library", name = quoted(name), users)));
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
            self.say(tr!("editor-saved"));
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
            self.say(tr!("editor-deleted-library-undo"));
        }
    }
}
