//! The player's towers, each in a numbered slot.

use super::{
    slots::{self, backup, file, Claim, DELETED},
    Store, Throwaway,
};
use spellcraft::tower::Tower;
use spellcraft::tr;
use std::{io, rc::Rc, sync::Arc, thread, time::Duration};

/// A slot as it was found.
#[derive(Clone, Debug)]
pub struct Listing {
    pub slot: u32,
    /// The save or, if that cannot be read, its last good copy.
    pub tower: Option<Tower>,
    /// Why the save cannot be read.
    pub problem: Option<String>,
    /// The save as it is, readable or not.
    pub text: Option<String>,
}

pub struct Archive {
    store: Rc<dyn Store>,
    /// The slot being played. With none, the next save takes a new one.
    open: Option<Claim>,

    /// A save that another thread is writing.
    writing: Option<thread::JoinHandle<io::Result<Claim>>>,
}

impl Default for Archive {
    fn default() -> Self {
        Self::new(Rc::new(Throwaway::default()))
    }
}

impl Archive {
    pub fn new(store: Rc<dyn Store>) -> Self {
        Self { store, open: None, writing: None }
    }

    pub fn store(&self) -> &dyn Store {
        &*self.store
    }

    pub fn open_slot(&self) -> Option<u32> {
        self.open.as_ref().map(|open| open.0)
    }

    /// Every tower: the last played, and then the newest first.
    pub fn list(&self) -> io::Result<Vec<Listing>> {
        let last = slots::last_played(self.store());
        let mut listings: Vec<_> = slots::all(self.store())?.into_iter().rev().map(|slot| self.find(slot)).collect();
        listings.sort_by_key(|listing| Some(listing.slot) != last);
        Ok(listings)
    }

    pub(crate) fn since_played(&self, slot: u32) -> Option<Duration> {
        slots::since_played(self.store(), slot)
    }

    /// Returns a slot's tower, which later saves go to. A last good copy goes on in a new slot.
    pub fn resume(&mut self, slot: u32) -> Result<Tower, String> {
        self.finish();
        self.follow_moves();
        let Listing { tower, problem, text, .. } = self.find(slot);
        let tower = tower.ok_or_else(|| problem.clone().unwrap_or_default())?;

        self.open = text.filter(|_| problem.is_none()).map(|text| (slot, text));
        Ok(tower)
    }

    /// Sends later saves to a new slot.
    pub fn leave(&mut self) {
        self.finish();
        self.open = None;
    }

    /// Returns whether the slot had been changed from outside, so that the tower moved to a new one.
    pub fn save(&mut self, tower: &Tower) -> io::Result<bool> {
        self.finish();
        slots::save(self.store(), self.open.as_ref(), tower).map(|claim| self.take_over(claim))
    }

    /// Starts a save on another thread. Returns false if this store has no use for one.
    pub(super) fn begin_save(&mut self, tower: Arc<Tower>) -> bool {
        self.finish();
        let open = self.open.clone();
        self.writing = self.store.for_thread().and_then(|store| {
            thread::Builder::new().name("save".into()).spawn(move || slots::save(&*store, open.as_ref(), &tower)).ok()
        });
        self.writing.is_some()
    }

    pub(super) fn is_writing(&self) -> bool {
        self.writing.as_ref().is_some_and(|writing| !writing.is_finished())
    }

    /// Waits for the save that was begun, if one was, and returns what [`Self::save`] would have.
    pub(super) fn finish(&mut self) -> Option<io::Result<bool>> {
        let written =
            self.writing.take()?.join().unwrap_or_else(|_| Err(io::Error::other(tr!("saves-writing-cut-off"))));
        Some(written.map(|claim| self.take_over(claim)))
    }

    /// Returns whether the store has put the tower being played in another slot.
    pub(super) fn follow_moves(&mut self) -> bool {
        let before = self.open_slot();
        while let Some([from, to]) = self.store.take_moved_slot() {
            if let Some((slot, _)) = self.open.as_mut().filter(|(slot, _)| *slot == from) {
                *slot = to;
            }
        }
        self.open_slot() != before
    }

    fn take_over(&mut self, claim: Claim) -> bool {
        let slot = claim.0;
        self.open.replace(claim).is_some_and(|old| old.0 != slot)
    }

    /// Where there is room, the tower is kept until the next is deleted, or a save needs that room.
    pub fn delete(&mut self, slot: u32) -> io::Result<()> {
        self.finish();
        let (store, listing) = (self.store.clone(), self.find(slot));
        let _lock = store.lock()?;
        let good_copy = store.read(&backup(slot)).ok().flatten().filter(|_| listing.problem.is_some());
        store.remove(&backup(slot))?;
        self.keep_as_deleted(listing.text.as_deref(), good_copy.as_deref())?;
        self.open.take_if(|open| open.0 == slot);
        store.remove(&file(slot))?;
        // In a full store, only now is there room.
        if !self.has_deleted() {
            self.keep_as_deleted(listing.text.as_deref(), good_copy.as_deref())?;
        }
        Ok(())
    }

    /// Deletes the tower being played, which may be newer than its slot, or have none.
    pub(crate) fn delete_open(&mut self, tower: &Tower) -> io::Result<()> {
        self.finish();
        self.open_slot().map_or(Ok(()), |slot| self.delete(slot))?;
        if let (Ok(_lock), Ok(text)) = (self.store.lock(), tower.write()) {
            self.keep_as_deleted(Some(&text), None)?;
        }
        Ok(())
    }

    fn keep_as_deleted(&self, save: Option<&str>, good_copy: Option<&str>) -> io::Result<()> {
        for (name, text) in [(file(DELETED), save), (backup(DELETED), good_copy)] {
            self.store.remove(&name)?;
            _ = text.map(|text| self.store.write(&name, text));
        }
        Ok(())
    }

    pub(crate) fn has_deleted(&self) -> bool {
        [file(DELETED), backup(DELETED)].iter().any(|name| matches!(self.store.read(name), Ok(Some(_))))
    }

    /// Brings back the last deleted tower, and returns its new slot.
    pub(crate) fn undelete(&mut self) -> io::Result<u32> {
        self.finish();
        let (_lock, slot) = (self.store.lock()?, slots::free(self.store())?);
        for (from, to) in [(file(DELETED), file(slot)), (backup(DELETED), backup(slot))] {
            self.store.read(&from)?.map_or(Ok(()), |text| self.store.write(&to, &text))?;
            self.store.remove(&from)?;
        }
        Ok(slot)
    }

    pub(crate) fn find(&self, slot: u32) -> Listing {
        let read = |name: String| {
            self.store.read(&name).map_err(|error| error.to_string())?.ok_or_else(|| tr!("saves-missing").to_owned())
        };
        let text = read(file(slot));
        let saved = text.clone().and_then(|text| Ok(Tower::read(&text)?));
        let problem = saved.as_ref().err().cloned();
        let tower = saved.ok().or_else(|| Tower::read(&read(backup(slot)).ok()?).ok());
        Listing { slot, problem, tower, text: text.ok() }
    }
}
