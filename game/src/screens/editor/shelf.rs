//! The library beside the canvas.

use super::Editor;
use crate::{
    canvas::Board,
    engine::prelude::*,
    screens::{click::Click, panel::Panel},
};
use spellcraft::{
    graph::{Desk, KEYS},
    library::{quoted, same_name, SavedSpell},
    words::Vocabulary,
};

impl Editor {
    pub(super) fn refresh_shelf(&mut self, screen: &mut Panel) -> GameResult {
        let desk = screen.board()?.bench.desk();
        let is_opened = |name: &str| desk.opened.as_ref().is_some_and(|opened| same_name(opened, name));
        let spells: Vec<_> = desk
            .library
            .spells()
            .map(|spell| (spell.name.clone(), desk.key_of(&spell.name), is_opened(&spell.name)))
            .collect();
        let (name, own_key) = (desk.name.clone(), desk.opened.as_ref().and_then(|opened| desk.key_of(opened)));

        // While it has the focus, the box leads and the desk follows.
        let mut shelf = screen.child("shelf")?;
        if !shelf.is_focused("spell-name")? {
            shelf.set_typed("spell-name", &name)?;
        }
        shelf.child("keys")?.rows(0..KEYS, |mut button, key| {
            button.set_text("label", &(key + 1).to_string())?;
            button.shown_if("picked", own_key == Some(key)).map(|_| ())
        })?;
        shelf.child("spells")?.rows(spells, |mut row, (name, key, is_opened)| {
            row.set_text("name", &name)?;
            row.set_text("key", &key.map_or(String::new(), |key| (key + 1).to_string()))?;
            row.shown_if("picked", is_opened).map(|_| ())
        })
    }

    /// The text of the name box has changed.
    pub(super) fn retitle(&mut self, mut screen: Panel, name: &str) -> GameResult {
        let bench = &mut screen.board_mut()?.bench;
        let retitled = bench.amend(|desk, _| {
            name.clone_into(&mut desk.name);
            Ok(())
        });
        retitled.map_err(GameError::str)
    }

    pub(super) fn click_shelf(&mut self, board: &mut Board, click: &Click) {
        let warned_of = self.warned_of.take();
        match click.name.as_str() {
            "new" => _ = self.switch(board, |desk, words| desk.begin(&SavedSpell::default(), words)),
            "spell" => {
                let name = board.bench.desk().library.at(click.row).map(|spell| spell.name.clone()).unwrap_or_default();
                self.switch(board, |desk, words| desk.load(&name, words));
            }
            "rename" => {
                let old = board.bench.desk().opened.clone().unwrap_or_default();
                if board.change(|desk, _| desk.rename()).is_some() {
                    self.wielded.follow_renaming(&old, board.bench.desk().name.trim());
                    self.say("Renamed. References, keys and the wand follow.");
                }
            }
            "slot" => _ = board.change(|desk, _| desk.toggle_key(click.row)),
            "delete" => {
                let desk = board.bench.desk();
                let users: Vec<_> =
                    desk.opened.iter().flat_map(|name| desk.library.users_of(name)).map(quoted).collect();
                if !users.is_empty() && warned_of != desk.opened {
                    self.warned_of.clone_from(&desk.opened);
                    self.notice = Some((
                        super::shortened(format!(
                            "Press Delete again to confirm. This would break {}.",
                            users.join(", ")
                        )),
                        true,
                    ));
                } else if board
                    .replace(|desk, words| desk.delete().and_then(|()| desk.begin(&SavedSpell::default(), words)))
                    .is_some()
                {
                    self.say("Deleted from the library. Undo brings it back.");
                }
            }
            _ => {}
        }
    }

    pub(super) fn save(&mut self, board: &mut Board) {
        self.is_chosen = true;
        match board.change(|desk, _| desk.save()) {
            Some(true) => self.say("Saved over another spell with that name. Undo brings that one back."),
            Some(false) => self.say("Saved."),
            None => {}
        }
    }

    /// Puts another spell on the canvas, and any unsaved work in the library.
    pub(super) fn switch<T>(
        &mut self,
        board: &mut Board,
        change: impl FnOnce(&mut Desk, &Vocabulary) -> Result<T, String>,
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
            self.say(format!("Your draft is in the library, as {}.", quoted(&name)));
        }
        Some(result)
    }
}
