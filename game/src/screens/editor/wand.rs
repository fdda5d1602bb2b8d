//! What leaving the editor does to the wand.

use super::{Editor, Exit};
use crate::{
    canvas::Board,
    engine::prelude::*,
    screens::text::with_key,
    spells::SpellManager,
    widgets::Click,
    wizard,
    world::{Action, TowerState, World},
};
use fyrox::gui::UserInterface;
use spellcraft::{
    library::{quoted, same_name},
    spell::Spell,
};

/// The draft's spell, or why the wand cannot take it.
fn castable(board: &Board) -> Result<Spell, &'static str> {
    let spell =
        board.bench.verdict().spell.clone().ok_or("The draft has an error, so the wand keeps its last spell.")?;
    match board.first_locked().map(|(word, _)| board.barred.contains(&word.id)) {
        None => Ok(spell),
        Some(true) => Err("The draft has a part that this trial does not allow, so the wand keeps its last spell."),
        Some(false) => Err("The draft has a part that you have not discovered, so the wand keeps its last spell."),
    }
}

impl Editor {
    pub fn exit_by(&self, click: &Click) -> Option<Exit> {
        click.pick([(&self.widgets.resume, Exit::Confirm), (&self.widgets.equip, Exit::Equip)])
    }

    /// For where no game runs, so that there is no wand to equip and no world for the glass.
    pub fn hide_wand(&self, ui: &UserInterface) {
        let editor = &self.widgets;
        for widget in [**editor.resume, *editor.shelf.keys, editor.shelf.keys_title, *editor.glass] {
            widget.show(ui, false);
        }
    }

    fn is_meant_for_wand(&self, board: &Board, exit: Exit) -> bool {
        let draft = board.bench.desk().draft();
        let is_meant =
            !draft.casts_as(&self.as_opened) || exit == Exit::Equip || (exit == Exit::Confirm && self.is_chosen);
        is_meant && !draft.nodes.is_empty()
    }

    /// The buttons say what they will do.
    pub fn refresh_exits(&self, ui: &UserInterface, world: &World) -> GameResult {
        let (board, player) = (self.board(ui)?, &world.session.level.player);
        let spell = castable(board).ok().filter(|_| self.is_meant_for_wand(board, Exit::Equip));
        let equips = spell.is_some() && self.is_meant_for_wand(board, Exit::Confirm);
        let in_wand = player.equipped.as_ref().filter(|_| player.held_book.is_none()).map(|equipped| &equipped.1);
        self.widgets.equip.show(ui, !equips && spell.is_some() && spell.as_ref() != in_wand);
        let deed = if equips { "Equip and close" } else { "Close" };
        self.widgets.resume.label.set(ui, &with_key(deed, world.shortcut(world.label(Action::Editor))));
        Ok(())
    }

    pub fn keep_in(&self, board: &Board, tower: &mut TowerState) {
        board.bench.keep_in(tower);
        if self.wielded.at_first.is_some() {
            tower.equipped = self.wielded.now(board).map(|(name, _)| name);
        }
    }

    /// Keeps the library, and brings the wand up to date with it.
    pub fn close(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let board = self.board_mut(ui)?;
        board.finish_typing();
        board.escape();
        // The key that closes it is still on its way to the canvas.
        (board.has_keys, board.is_typing_beside) = (false, false);
        self.keep_in(board, &mut world.session.tower);
        let name = board.bench.desk().name.trim().to_owned();
        match self.is_meant_for_wand(board, self.exit).then(|| castable(board)) {
            Some(Ok(spell)) => wizard::equip(world, name, spell)?,
            Some(Err(reason)) => {
                world.hint(reason);
                self.follow_library(board, &name, world);
            }
            None => self.follow_library(board, "", world),
        }
        SpellManager::end_orphaned_toggles(world)
    }

    /// `unfinished` names a draft that the wand has turned down.
    fn follow_library(&self, board: &Board, unfinished: &str, world: &mut World) {
        let now = self.wielded.now(board);
        let Some((old, _)) = self.wielded.at_first.as_ref().filter(|_| now != self.wielded.at_first) else { return };
        world.session.level.player.equipped = match now {
            Some((name, _)) if self.wielded.is_draft && same_name(&name, unfinished) => return,
            Some((name, Some(spell))) => Some((name, spell)),
            other => {
                let fate = if other.is_some() { "has an error now" } else { "is no longer in the library" };
                world.hint(format!("{} {fate}, so the wand is empty.", quoted(old)));
                world.session.tower.equipped = None;
                None
            }
        };
    }
}
