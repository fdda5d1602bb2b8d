//! The player's drafts and the levels that friends have built, each a text in the store.

use super::context::Context;
use crate::levels::{Level, DRAFT};
use crate::saves::Store;
use crate::sim::commands::Command;
use spellcraft::blueprint::Stored;
use std::collections::{BTreeMap, BTreeSet};
use std::io;

const KINDS: [&str; 2] = [DRAFT, "built-"];
/// A save that has failed is tried again this often.
const RETRY_TICKS: u32 = 300;

fn name_of(key: &str) -> String {
    format!("{key}.json")
}

/// By chance, so that two windows never choose the same.
pub(super) fn new_draft_key() -> String {
    format!("{DRAFT}{:016x}", fyrox::rand::random::<u64>())
}

#[derive(Default)]
pub(super) struct BuiltLevels {
    /// Each by its key. One that cannot be read is left in the store, and has the reason here.
    pub all: BTreeMap<String, Result<Stored, String>>,
    /// Each one's text, as this window last read or wrote it.
    seen: BTreeMap<String, String>,
    unsaved: BTreeSet<String>,
    /// Why they cannot be saved, for as long as that lasts.
    pub trouble: Option<String>,
    ticks: u32,
}

impl BuiltLevels {
    pub fn get(&self, key: &str) -> Option<&Stored> {
        self.all.get(key)?.as_ref().ok()
    }

    /// Takes in those that this window has not yet seen.
    pub fn read(&mut self, store: &dyn Store, cx: &mut Context) {
        // A store that cannot be read at all has a warning of its own.
        for name in store.names().unwrap_or_default() {
            let key = name.strip_suffix(".json").filter(|key| KINDS.iter().any(|kind| key.starts_with(kind)));
            let Some(key) = key.filter(|key| !self.all.contains_key(*key)) else { continue };
            let text = store.read(&name).map(Option::unwrap_or_default).map_err(|error| error.to_string());
            self.all.insert(key.into(), text.clone().and_then(|text| Stored::read(&text)));
            self.seen.insert(key.into(), text.unwrap_or_default());
            self.register(key, cx);
        }
    }

    /// Has the game's list of levels follow one. A draft that cannot be played is in no list.
    pub fn register(&self, key: &str, cx: &mut Context) {
        let level = self.get(key).filter(|stored| stored.blueprint.objection_to_playing().is_none()).map(|stored| {
            let own =
                if key.starts_with(DRAFT) { stored.wins.prove(&stored.blueprint) } else { stored.blueprint.clone() };
            Level::built(key, own.into(), stored.picture().as_deref()).into()
        });
        cx.sim.send(Command::SetLevel(key.into(), level));
    }

    pub fn add(&mut self, key: &str, stored: Stored) {
        self.all.insert(key.into(), Ok(stored));
        self.change(key, |_| {});
    }

    /// It is saved in the same tick.
    pub fn change<T>(&mut self, key: &str, change: impl FnOnce(&mut Stored) -> T) -> Option<T> {
        let stored = self.all.get_mut(key)?.as_mut().ok()?;
        stored.changed = web_time::UNIX_EPOCH.elapsed().map_or(0, |age| age.as_secs());
        self.unsaved.insert(key.into());
        self.ticks = RETRY_TICKS;
        Some(change(stored))
    }

    /// Call at the end of each tick.
    pub fn save(&mut self, store: &dyn Store) {
        self.ticks += u32::from(!self.unsaved.is_empty());
        if self.ticks >= RETRY_TICKS {
            self.ticks = 0;
            self.trouble =
                self.unsaved.clone().iter().try_for_each(|key| self.write(key, store)).err().map(|own| own.to_string());
        }
    }

    fn write(&mut self, key: &str, store: &dyn Store) -> io::Result<()> {
        if let Some(text) = self.get(key).map(Stored::write) {
            let _lock = store.lock()?;
            // What another window has made of this draft becomes a draft of its own.
            let theirs =
                store.read(&name_of(key))?.filter(|own| key.starts_with(DRAFT) && self.seen.get(key) != Some(own));
            theirs.map_or(Ok(()), |theirs| store.write(&name_of(&new_draft_key()), &theirs))?;
            store.write(&name_of(key), &text)?;
            self.seen.insert(key.into(), text);
        }
        self.unsaved.remove(key);
        Ok(())
    }

    pub fn remove(&mut self, key: &str, store: &dyn Store, cx: &mut Context) -> io::Result<()> {
        store.remove(&name_of(key))?;
        self.all.remove(key);
        self.register(key, cx);
        Ok(())
    }
}
