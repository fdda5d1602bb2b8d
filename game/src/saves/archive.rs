//! The player's towers, each in a numbered slot.
//!
//! One rule keeps them safe: a slot is only written over while it holds what this game last read
//! from it or wrote to it. That spares a damaged save, a newer one, and another window's.

use super::{Store, Throwaway};
use spellcraft::tower::TowerState;
use std::{collections::BTreeSet, io, rc::Rc};

const LAST_PLAYED: &str = "last-played.txt";

fn file(slot: u32) -> String {
    format!("tower-{slot}.json")
}

fn backup(slot: u32) -> String {
    format!("tower-{slot}.backup.json")
}

/// A slot as it was found.
#[derive(Clone, Debug)]
pub struct Listing {
    pub slot: u32,
    /// The save or, if that cannot be read, its last good copy.
    pub tower: Option<TowerState>,
    /// Why the save cannot be read.
    pub problem: Option<String>,
    /// The save as it is, readable or not.
    pub text: Option<String>,
}

pub struct Archive {
    store: Rc<dyn Store>,
    /// The slot being played, and what it holds. With none, the next save takes a new one.
    open: Option<(u32, String)>,
}

impl Default for Archive {
    fn default() -> Self {
        Self::new(Rc::new(Throwaway::default()))
    }
}

impl Archive {
    pub fn new(store: Rc<dyn Store>) -> Self {
        Self { store, open: None }
    }

    pub fn store(&self) -> &dyn Store {
        &*self.store
    }

    pub fn open_slot(&self) -> Option<u32> {
        self.open.as_ref().map(|open| open.0)
    }

    /// Every tower: the last played, and then the newest first.
    pub fn list(&self) -> io::Result<Vec<Listing>> {
        let last = self.store.read(LAST_PLAYED).ok().flatten().and_then(|slot| slot.trim().parse().ok());
        let mut listings: Vec<_> = self.slots()?.into_iter().rev().map(|slot| self.find(slot)).collect();
        listings.sort_by_key(|listing| Some(listing.slot) != last);
        Ok(listings)
    }

    /// Returns a slot's tower, which later saves go to. A last good copy goes on in a new slot.
    pub fn resume(&mut self, slot: u32) -> Result<TowerState, String> {
        let Listing { tower, problem, text, .. } = self.find(slot);
        let tower = tower.ok_or_else(|| problem.clone().unwrap_or_default())?;
        self.open = text.filter(|_| problem.is_none()).map(|text| (slot, text));
        Ok(tower)
    }

    /// Sends later saves to a new slot.
    pub fn leave(&mut self) {
        self.open = None;
    }

    /// Returns whether the slot had been changed from outside, so that the tower moved to a new one.
    pub fn save(&mut self, tower: &TowerState) -> io::Result<bool> {
        let (text, _lock) = (tower.write().map_err(io::Error::other)?, self.store.lock()?);
        let holds =
            |(slot, known): &&(u32, String)| self.store.read(&file(*slot)).is_ok_and(|now| now.as_ref() == Some(known));
        let own = self.open.as_ref().filter(holds);
        let (slot, has_moved) =
            (own.map_or_else(|| self.free_slot(), |own| Ok(own.0))?, self.open.is_some() && own.is_none());
        if own.is_none_or(|own| own.1 != text) {
            own.map_or(Ok(()), |(_, good)| self.store.write(&backup(slot), good))?;
            self.store.write(&file(slot), &text)?;
        }
        self.open = Some((slot, text));
        if self.store.read(LAST_PLAYED).ok().flatten() != Some(slot.to_string()) {
            self.store.write(LAST_PLAYED, &slot.to_string())?;
        }
        Ok(has_moved)
    }

    pub fn delete(&mut self, slot: u32) -> io::Result<()> {
        let _lock = self.store.lock()?;
        self.store.remove(&backup(slot))?;
        self.store.remove(&file(slot))
    }

    fn slots(&self) -> io::Result<BTreeSet<u32>> {
        let slot_of = |name: &String| {
            let slot = name.strip_prefix("tower-")?.split('.').next()?.parse().ok()?;
            [file(slot), backup(slot)].iter().any(|own| own.eq_ignore_ascii_case(name)).then_some(slot)
        };
        Ok(self.store.names()?.iter().filter_map(slot_of).collect())
    }

    fn free_slot(&self) -> io::Result<u32> {
        let slots = self.slots()?;
        let lowest_free = || (1..u32::MAX).find(|slot| !slots.contains(slot)).unwrap_or(0);
        Ok(slots.last().and_then(|last| last.checked_add(1)).unwrap_or_else(lowest_free))
    }

    fn find(&self, slot: u32) -> Listing {
        let read = |name: String| {
            self.store.read(&name).map_err(|error| error.to_string())?.ok_or_else(|| "it is missing".to_owned())
        };
        let text = read(file(slot));
        let tower = text.clone().and_then(|text| TowerState::read(&text));
        Listing {
            slot,
            problem: tower.as_ref().err().cloned(),
            tower: tower.or_else(|_| TowerState::read(&read(backup(slot))?)).ok(),
            text: text.ok(),
        }
    }
}
