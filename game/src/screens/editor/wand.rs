//! What leaving the editor does to the wand.

use super::Editor;
use crate::{
    canvas::Board,
    engine::prelude::*,
    screens::panel::Panel,
    spells::SpellManager,
    wizard,
    world::{Action, TowerState, World},
};
use spellcraft::{
    graph::Compiler,
    library::{quoted, same_name},
    spell::Spell,
};

/// How the player is leaving.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Exit {
    /// Equips only a draft that has been worked on.
    #[default]
    Back,
    /// Also one that has only been chosen.
    Confirm,
    Equip,
}

/// The wand's spell, as the library has it.
#[derive(Default)]
pub struct Wielded {
    /// Each name that it has had since the editor opened, since a renaming can be undone.
    names: Vec<String>,
    is_draft: bool,
    at_first: Option<(String, Option<Spell>)>,
}

impl Wielded {
    pub fn of(world: &World, board: &Board) -> Self {
        let Some((name, spell)) = &world.session.player.equipped else { return Self::default() };
        let is_draft = same_name(name, &board.bench.desk().name) && board.bench.verdict().spell.as_ref() == Some(spell);
        let wielded = Self { names: vec![name.clone()], is_draft, at_first: None };
        Self { at_first: wielded.now(board), ..wielded }
    }

    pub fn follow_renaming(&mut self, old: &str, new: &str) {
        if self.names.iter().any(|name| same_name(name, old)) {
            self.names.push(new.into());
        }
    }

    /// The draft has been put aside under a name.
    pub fn follow_shelving(&mut self, old: &str, new: &str) {
        if self.is_draft {
            self.follow_renaming(old, new);
        }
    }

    /// Its name, and what it casts unless it has an error. None if it is gone.
    fn now(&self, board: &Board) -> Option<(String, Option<Spell>)> {
        let desk = board.bench.desk();
        self.names.iter().rev().find_map(|name| match desk.library.get(name) {
            _ if self.is_draft && same_name(name, &desk.name) && !desk.draft().nodes.is_empty() => {
                Some((name.clone(), board.bench.verdict().spell.clone()))
            }
            saved => Some((saved?.name.clone(), Compiler::new(board.bench.words(), &desk.library).saved(name).spell)),
        })
    }
}

/// The draft's spell, or why the wand cannot take it.
fn castable(board: &Board) -> Result<Spell, &'static str> {
    let spell =
        board.bench.verdict().spell.clone().ok_or("The draft has an error, so the wand keeps its last spell.")?;
    let is_locked = spell.parts().any(|part| board.locked.contains(&part.id));
    (!is_locked)
        .then_some(spell)
        .ok_or("The draft has a part that you have not discovered, so the wand keeps its last spell.")
}

impl Editor {
    fn is_meant_for_wand(&self, board: &Board, exit: Exit) -> bool {
        let draft = board.bench.desk().draft();
        let is_meant =
            !draft.casts_as(&self.as_opened) || exit == Exit::Equip || (exit == Exit::Confirm && self.is_chosen);
        is_meant && !draft.nodes.is_empty()
    }

    /// The buttons say what they will do.
    pub fn refresh_exits(&self, screen: &mut Panel, world: &World) -> GameResult {
        let (board, player) = (screen.board()?, &world.session.player);
        let spell = castable(board).ok().filter(|_| self.is_meant_for_wand(board, Exit::Equip));
        let equips = spell.is_some() && self.is_meant_for_wand(board, Exit::Confirm);
        let in_wand = player.equipped.as_ref().filter(|_| player.held_book.is_none()).map(|equipped| &equipped.1);
        screen.shown_if("equip", !equips && spell.is_some() && spell.as_ref() != in_wand)?;
        let deed = if equips { "Equip and close" } else { "Close" };
        screen.child("resume")?.set_text("label", &format!("{deed}  ({})", world.label(Action::Editor)))
    }

    pub fn keep_in(&self, board: &Board, tower: &mut TowerState) {
        board.bench.keep_in(tower);
        if self.wielded.at_first.is_some() {
            tower.equipped = self.wielded.now(board).map(|(name, _)| name);
        }
    }

    /// Keeps the library, and brings the wand up to date with it.
    pub fn close(&mut self, mut screen: Panel, world: &mut World) -> GameResult {
        let board = screen.board_mut()?;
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
        world.session.player.equipped = match now {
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
