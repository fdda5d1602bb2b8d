//! Putting a library on the canvas.

use super::{wielded::Wielded, Editor, Exit};
use crate::canvas::Board;
use crate::prelude::*;
use crate::sim::{
    spells::{Catalogue, SpellManager},
    world::World,
};
use fyrox::gui::UserInterface;
use spellcraft::library::{Library, SavedSpell};
use spellcraft::words::Word;
use spellcraft::workbench::Workbench;

impl Editor {
    /// Opens on a spell from the journal, on the equipped one, or on the draft as it was left.
    pub fn open(&mut self, ui: &mut UserInterface, world: &World, spell: Option<SavedSpell>) -> GameResult {
        let (tower, catalogue) = (world.tower(), SpellManager::of(world)?.catalogue());
        let is_new = !std::mem::replace(&mut self.has_opened, true);
        self.exit = Exit::Back;
        self.glass.layout = world.examination().map(|examination| examination.layout);
        self.examples = world.examples().to_vec();
        let board = self.furnish(ui, catalogue)?;
        if is_new {
            board.bench = Workbench::of_tower(catalogue.words().clone(), tower).map_err(GameError::user)?;
            board.frame_readably();
        }
        let is_barred = |word: &&Word| world.trial().is_some_and(|trial| trial.bars(word));
        board.barred = catalogue.words().words().iter().filter(is_barred).map(|word| word.id.clone()).collect();
        let unknown = catalogue.entries().map(|entry| entry.id.clone()).filter(|id| !world.knows(id));
        board.locked = unknown.chain(board.barred.iter().cloned()).collect();

        let desk = board.bench.desk();
        let equipped = world.player().equipped.as_ref().map(|equipped| &equipped.0);
        let equipped = equipped.filter(|&name| {
            *name != desk.name && desk.library.get(name).is_some() && !desk.has_unsaved_nodes(board.bench.words())
        });
        if let Some(name) = equipped.filter(|_| spell.is_none()) {
            board.replace(|desk, words| desk.load(name, words));
        }
        (self.wielded, self.as_opened, self.is_chosen) = (Wielded::of(world, board), board.bench.desk().draft(), false);
        // A trial that bars the draft opens on a clean canvas, with the draft in the library.
        if spell.is_none() && board.first_locked().is_some_and(|(word, _)| board.barred.contains(&word.id)) {
            self.switch(board, |desk, words| desk.begin(&SavedSpell::default(), words));
        }
        if spell.as_ref().and_then(|spell| self.switch(board, |desk, words| desk.begin(spell, words))).is_some() {
            // It was asked for by name, so any way out equips it.
            (self.from_page, self.as_opened) = (Some(board.bench.desk().draft()), SavedSpell::default());
        }
        self.widgets.canvas.take_keys(ui)
    }

    /// Opens on the first of a file's spells, with nothing locked.
    pub fn open_file(&mut self, ui: &mut UserInterface, catalogue: &Catalogue, library: Library) -> GameResult {
        let (first, board) = (library.at(0).map(|spell| spell.name.clone()), self.furnish(ui, catalogue)?);
        board.bench = Workbench::new(catalogue.words().clone(), library, Default::default());
        board.replace(|desk, words| first.map_or(Ok(()), |name| desk.load(&name, words)));
        Ok(())
    }

    fn furnish<'a>(&mut self, ui: &'a mut UserInterface, catalogue: &Catalogue) -> Result<&'a mut Board, GameError> {
        let mut icons = self.widgets.icons.pictures(ui);
        icons.extend(
            catalogue.words().words().iter().filter_map(|word| Some((word.id.clone(), catalogue.icon(&word.id)?))),
        );
        (self.popup, self.notice, self.locks) = (None, None, None);
        let board = self.board_mut(ui)?;
        board.icons = icons;
        Ok(board)
    }
}
