//! Named spells, and the files that hold them.

mod file;
mod idle;
mod limits;
mod merge;
mod node;
mod problem;

pub use file::{FORMAT, MOST_BYTES};
pub use idle::Idle;
pub use limits::{DEEPEST_TRIGGER, LONGEST_NAME, MOST_SPELLS};
pub use node::{in_order, Amount, Node, SavedSpell, Subject};
pub use problem::{quoted, Cause, Exclusive, Problem};

use std::{collections::HashMap, sync::Arc};

/// How many number keys can hold a spell.
pub const KEYS: usize = 9;

/// Spells in the order of saving. Names are matched whatever their letter case.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Library {
    /// Shared, so that a copy for undo is cheap.
    spells: Vec<Arc<SavedSpell>>,
    places: HashMap<String, usize>,
}

fn key(name: &str) -> String {
    name.trim().to_lowercase()
}

/// As much of a name as leaves room for a number.
fn stem_of(name: &str) -> String {
    name.chars().take(LONGEST_NAME - 5).collect()
}

pub fn same_name(one: &str, other: &str) -> bool {
    key(one) == key(other)
}

impl Library {
    pub fn spells(&self) -> impl ExactSizeIterator<Item = &SavedSpell> {
        self.spells.iter().map(Arc::as_ref)
    }

    pub fn place_of(&self, name: &str) -> Option<usize> {
        self.places.get(&key(name)).copied()
    }

    pub fn at(&self, place: usize) -> Option<&SavedSpell> {
        self.spells.get(place).map(Arc::as_ref)
    }

    pub fn get(&self, name: &str) -> Option<&SavedSpell> {
        self.at(self.place_of(name)?)
    }

    /// Adds a spell, or replaces the one with its name.
    pub fn save(&mut self, mut spell: SavedSpell) -> Result<(), Problem> {
        spell.name = checked(&spell.name)?;
        match self.place_of(&spell.name) {
            Some(place) => self.spells[place] = spell.into(),
            None if self.spells.len() >= MOST_SPELLS => {
                return Err(Problem::of_spell(&spell.name, Cause::LibraryIsFull));
            }
            None => {
                self.places.insert(key(&spell.name), self.spells.len());
                self.spells.push(spell.into());
            }
        }
        Ok(())
    }

    /// References follow the new name.
    pub fn rename(&mut self, old: &str, new: &str) -> Result<(), Problem> {
        let new = checked(new)?;
        let place = self.place_of(old).ok_or_else(|| Cause::NoSuchSpell { name: old.into(), near: None })?;
        if self.place_of(&new).is_some_and(|other| other != place) {
            return Err(Problem::of_spell(&new, Cause::NameIsTaken));
        }
        for spell in self.spells.iter_mut().filter(|spell| spell.references().any(|name| same_name(name, old))) {
            Arc::make_mut(spell).redirect(&|name| same_name(name, old).then(|| new.clone()));
        }
        Arc::make_mut(&mut self.spells[place]).name = new;
        self.index();
        Ok(())
    }

    pub fn remove(&mut self, name: &str) {
        self.spells.retain(|spell| !same_name(&spell.name, name));
        self.index();
    }

    /// The names of the other spells that refer to one.
    pub fn users_of(&self, name: &str) -> Vec<&str> {
        let users = self
            .spells()
            .filter(|spell| !same_name(&spell.name, name) && spell.references().any(|other| same_name(other, name)));
        users.map(|spell| spell.name.as_str()).collect()
    }

    /// A spell followed by all that it refers to, however indirectly: what must be shared for it to work.
    pub fn bundle(&self, spell: SavedSpell) -> Result<Self, Problem> {
        let mut bundle = Self::default();
        bundle.save(spell)?;
        let mut next = 0;
        while let Some(spell) = bundle.spells.get(next).cloned() {
            for wanted in spell.references().filter_map(|name| self.get(name)) {
                if bundle.get(&wanted.name).is_none() {
                    bundle.save(wanted.clone())?;
                }
            }
            next += 1;
        }
        Ok(bundle)
    }

    /// `name`, or it with the lowest number that makes it new here and `allowed`.
    pub fn free_name(&self, name: &str, allowed: impl Fn(&str) -> bool) -> String {
        let stem = stem_of(name);
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        std::iter::once(name.to_owned())
            .chain(numbered)
            .find(|name| self.get(name).is_none() && allowed(name))
            .unwrap_or_default()
    }

    fn index(&mut self) {
        self.places = self.spells.iter().enumerate().map(|(place, spell)| (key(&spell.name), place)).collect();
    }
}

impl SavedSpell {
    /// Whether the two have the same nodes, wherever those are on the canvas.
    pub fn casts_as(&self, other: &Self) -> bool {
        is_same_chain(&self.nodes, &other.nodes)
    }

    /// The same, with the loose nodes too.
    pub fn has_nodes_of(&self, other: &Self) -> bool {
        self.casts_as(other)
            && self.loose.len() == other.loose.len()
            && self.loose.iter().zip(&other.loose).all(|(own, theirs)| is_same_chain(own, theirs))
    }
}

fn is_same_chain(one: &[Node], other: &[Node]) -> bool {
    let essence = |node: &'_ Node| {
        (
            key(node.label()),
            std::mem::discriminant(&node.subject),
            node.amount,
            node.levels,
            node.then.as_ref().map(Vec::len),
        )
    };
    in_order(one).map(essence).eq(in_order(other).map(essence))
}

fn checked(name: &str) -> Result<String, Problem> {
    match name.trim() {
        "" => Err(Cause::NoName.into()),
        name if name.chars().count() > LONGEST_NAME => Err(Problem::of_spell(name, Cause::LongName)),
        name => Ok(name.to_owned()),
    }
}
