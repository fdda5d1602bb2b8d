use crate::canvas::Board;
use crate::sim::world::World;
use spellcraft::{graph::Compiler, library::same_name, spell::Spell};

/// The wand's spell, as the library has it.
#[derive(Default)]
pub struct Wielded {
    /// Each name that it has had since the editor opened, since a renaming can be undone.
    names: Vec<String>,
    pub is_draft: bool,
    pub at_first: Option<(String, Option<Spell>)>,
}

impl Wielded {
    pub fn of(world: &World, board: &Board) -> Self {
        let Some((name, spell)) = &world.player().equipped else { return Self::default() };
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
    pub fn now(&self, board: &Board) -> Option<(String, Option<Spell>)> {
        let desk = board.bench.desk();
        self.names.iter().rev().find_map(|name| match desk.library.get(name) {
            _ if self.is_draft && same_name(name, &desk.name) && !desk.draft().nodes.is_empty() => {
                Some((name.clone(), board.bench.verdict().spell.clone()))
            }
            saved => Some((saved?.name.clone(), Compiler::new(board.bench.words(), &desk.library).saved(name).spell)),
        })
    }
}
