//! What leaving the editor does to the wand.

use super::{Editor, Exit};
use crate::canvas::Board;
use crate::prelude::*;
use crate::screens::text::with_key;
use crate::sim::{
    commands::Command,
    world::{Action, World},
};
use crate::widgets::Click;
use fyrox::gui::UserInterface;
use spellcraft::library::{quoted, same_name};
use spellcraft::spell::Spell;

/// The draft's spell, or why the wand cannot take it.
fn castable(board: &Board) -> Result<Spell, &'static str> {
    let spell = board.bench.verdict().spell.clone().ok_or(tr!("editor-draft-error-wand"))?;
    match board.first_locked().map(|(word, _)| board.barred.contains(&word.id)) {
        None => Ok(spell),
        Some(true) => Err(tr!("editor-draft-part-trial")),
        Some(false) => Err(tr!("editor-draft-part-not")),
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
        let (board, player) = (self.board(ui)?, world.player());
        let spell = castable(board).ok().filter(|_| self.is_meant_for_wand(board, Exit::Equip));
        let equips = spell.is_some() && self.is_meant_for_wand(board, Exit::Confirm);
        let in_wand = player.equipped.as_ref().filter(|_| player.held_book.is_none()).map(|equipped| &equipped.1);
        self.widgets.equip.show(ui, !equips && spell.is_some() && spell.as_ref() != in_wand);
        let deed = if equips { tr!("editor-equip-close") } else { tr!("editor-close") };
        self.widgets.resume.label.set(ui, &with_key(deed, world.shortcut(Action::Editor)));
        Ok(())
    }

    /// The command that puts its work in the tower.
    pub fn keep(&self, board: &Board, world: &World) -> Command {
        let equipped = match self.wielded.at_first {
            Some(_) => self.wielded.now(board).map(|(name, _)| name),
            None => world.tower().equipped.clone(),
        };
        Command::KeepSpells { desk: board.bench.desk().clone().into(), equipped }
    }

    /// Returns the commands that keep the library and bring the wand up to date, and what to tell the player of that.
    pub fn close(&mut self, ui: &mut UserInterface, world: &World) -> Result<(Vec<Command>, Vec<String>), GameError> {
        let board = self.board_mut(ui)?;
        board.finish_typing();
        board.escape();
        // The key that closes it is still on its way to the canvas.
        board.has_keys = false;
        board.is_typing_beside = false;
        let name = board.bench.desk().name.trim().to_owned();
        let (mut commands, mut hints) = (vec![self.keep(board, world)], Vec::new());
        commands.extend(match self.is_meant_for_wand(board, self.exit).then(|| castable(board)) {
            Some(Ok(spell)) => Some(Command::Equip(name, spell)),
            Some(Err(reason)) => {
                hints.push(reason.into());
                self.follow_library(board, &name, &mut hints)
            }
            None => self.follow_library(board, "", &mut hints),
        });
        commands.push(Command::EndOrphanedToggles);
        Ok((commands, hints))
    }

    /// `unfinished` names a draft that the wand has turned down.
    fn follow_library(&self, board: &Board, unfinished: &str, hints: &mut Vec<String>) -> Option<Command> {
        let now = self.wielded.now(board);
        let (old, _) = self.wielded.at_first.as_ref().filter(|_| now != self.wielded.at_first)?;
        match now {
            Some((name, _)) if self.wielded.is_draft && same_name(&name, unfinished) => None,
            Some((name, Some(spell))) => Some(Command::Rewire(Some((name, spell)))),
            other => {
                hints.push(match other {
                    Some(_) => tr!("editor-error-now-wand", name = quoted(old)),
                    None => tr!("editor-no-longer-library", name = quoted(old)),
                });
                Some(Command::Rewire(None))
            }
        }
    }
}
