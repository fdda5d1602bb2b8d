//! The library beside the canvas.

use super::Editor;
use crate::canvas::Board;
use crate::prelude::*;
use crate::widgets::Click;
use fyrox::gui::UserInterface;
use spellcraft::library::{quoted, same_name, SavedSpell, KEYS};
use spellcraft::words::Vocabulary;
use spellcraft::workbench::Desk;
use std::sync::Arc;

const LOCKED_OPACITY: f32 = 0.55;

/// A number is a place in its list.
pub(super) enum ShelfCommand {
    New,
    Open(usize),
    Rename,
    ToggleKey(usize),
    Delete,
}

impl Editor {
    pub(super) fn refresh_shelf(&mut self, ui: &mut UserInterface) -> GameResult {
        let board = self.board(ui)?;
        let desk = board.bench.desk();
        self.locks.take_if(|(library, _)| !Arc::ptr_eq(library, &desk.library));
        let (_, locks) = self.locks.get_or_insert_with(|| (desk.library.clone(), board.locked_spells()));
        let is_opened = |name: &str| desk.opened.as_ref().is_some_and(|opened| same_name(opened, name));
        // The player's own come first, the newest at the top, or the examples would push them out of view.
        let is_example =
            |&place: &usize| desk.library.at(place).is_some_and(|spell| self.examples.contains(&spell.name));
        let (examples, own): (Vec<_>, Vec<_>) = (0..desk.library.spells().len()).partition(is_example);
        let order: Vec<_> = own.into_iter().rev().chain(examples).collect();
        let spells: Vec<_> = order
            .iter()
            .filter_map(|&place| desk.library.at(place).zip(locks.get(place)))
            .map(|(spell, &is_locked)| {
                (spell.name.clone(), desk.key_of(&spell.name), is_opened(&spell.name), is_locked)
            })
            .collect();
        let (name, own_key) = (desk.name.clone(), desk.opened.as_ref().and_then(|opened| desk.key_of(opened)));

        self.listed = order;
        // While it has the focus, the box leads and the desk follows.
        let shelf = &mut self.widgets.shelf;
        if !shelf.spell_name.is_focused(ui) {
            shelf.spell_name.set(ui, translated("spell", &name));
        }
        shelf.keys.fill(ui, 0..KEYS, |ui, button, key| {
            button.label.set(ui, &(key + 1).to_string());
            button.picked.show(ui, own_key == Some(key));
        });
        shelf.spells.fill(ui, spells, |ui, row, (name, key, is_opened, is_locked)| {
            row.lock.show(ui, is_locked);
            for label in [row.name, row.key] {
                label.set_opacity(ui, if is_locked { LOCKED_OPACITY } else { 1.0 });
            }
            row.name.set(ui, translated("spell", &name));
            row.key.set(ui, &key.map_or(String::new(), |key| (key + 1).to_string()));
            row.picked.show(ui, is_opened);
        });
        Ok(())
    }

    /// The text of the name box has changed.
    pub(super) fn retitle(&mut self, ui: &mut UserInterface, name: &str) -> GameResult {
        let bench = &mut self.board_mut(ui)?.bench;
        let retitled = bench.amend(|desk, _| {
            // An example shows its name in the player's language, and keeps its own.
            if name != translated("spell", &desk.name) {
                name.clone_into(&mut desk.name);
            }
            Ok(())
        });
        retitled.map_err(GameError::user)
    }

    pub(super) fn shelf_command(&self, click: &Click) -> Option<ShelfCommand> {
        use ShelfCommand::*;
        let shelf = &self.widgets.shelf;
        click
            .pick([(&self.widgets.new, New), (&shelf.rename, Rename), (&shelf.delete, Delete)])
            .or_else(|| shelf.spells.find(|place, row| click.pick([(row, Open(*self.listed.get(place)?))])))
            .or_else(|| shelf.keys.find(|key, button| click.pick([(button, ToggleKey(key))])))
    }

    pub(super) fn use_shelf(&mut self, board: &mut Board, command: ShelfCommand) {
        match command {
            ShelfCommand::New => _ = self.switch(board, |desk, words| desk.begin(&SavedSpell::default(), words)),
            ShelfCommand::Open(place) => {
                let name = board.bench.desk().library.at(place).map(|spell| spell.name.clone()).unwrap_or_default();
                self.switch(board, |desk, words| desk.load(&name, words));
            }
            ShelfCommand::Rename => {
                let old = board.bench.desk().opened.clone().unwrap_or_default();
                if board.change(|desk, _| desk.rename()).is_some() {
                    self.wielded.follow_renaming(&old, board.bench.desk().name.trim());
                    self.say(tr!("editor-renamed-references-keys"));
                }
            }
            ShelfCommand::ToggleKey(key) => _ = board.change(|desk, _| desk.toggle_key(key)),
            ShelfCommand::Delete => self.ask_to_delete(board),
        }
    }

    /// Puts another spell on the canvas, and any unsaved work in the library.
    pub(super) fn switch<T>(
        &mut self,
        board: &mut Board,
        change: impl FnOnce(&mut Desk, &Vocabulary) -> Result<T, spellcraft::library::Problem>,
    ) -> Option<T> {
        let draft = board.bench.desk().draft();
        let is_work = !self.from_page.as_ref().is_some_and(|page| page.has_nodes_of(&draft) && page.name == draft.name);
        let (shelved, result) = board.replace(|desk, words| {
            let shelved = if is_work { desk.shelve(words)? } else { None };
            Ok((shelved, change(desk, words)?))
        })?;
        (self.notice, self.as_opened, self.is_chosen) = (None, board.bench.desk().draft(), true);
        if let Some(name) = shelved {
            self.wielded.follow_shelving(&draft.name, &name);
            self.say(tr!("editor-draft-library", name = quoted(&name)));
        }
        Some(result)
    }
}
