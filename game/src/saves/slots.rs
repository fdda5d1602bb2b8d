//! The texts that a store holds for each tower.
//!
//! One rule keeps them safe: a slot is only written over while it holds what this game last read
//! from it or wrote to it. That spares a damaged save, a newer one, and another window's.
//!
//! A browser writes later, so `executor-wasm/page/slots.js` knows these names, and applies the rule again then.

use super::Store;
use spellcraft::tower::Tower;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use web_time::{Duration, SystemTime, UNIX_EPOCH};

const LAST_PLAYED: &str = "last-played.txt";
/// The minute at which each slot was last saved. It is beside the saves, whose format it leaves alone.
const TIMES: &str = "played.json";

/// Stands for the slot of the last deleted tower.
pub(super) const DELETED: &str = "deleted";

/// A slot, and the text that it is known to hold.
pub(super) type Claim = (u32, String);

pub(super) fn file(slot: impl std::fmt::Display) -> String {
    format!("tower-{slot}.json")
}

pub(super) fn backup(slot: impl std::fmt::Display) -> String {
    format!("tower-{slot}.backup.json")
}

pub(super) fn all(store: &dyn Store) -> io::Result<BTreeSet<u32>> {
    let slot_of = |name: &String| {
        let slot: u32 = name.strip_prefix("tower-")?.split('.').next()?.parse().ok()?;
        [file(slot), backup(slot)].iter().any(|own| own.eq_ignore_ascii_case(name)).then_some(slot)
    };
    Ok(store.names()?.iter().filter_map(slot_of).collect())
}

pub(super) fn free(store: &dyn Store) -> io::Result<u32> {
    let slots = all(store)?;
    let lowest_free = || (1..u32::MAX).find(|slot| !slots.contains(slot)).unwrap_or(0);
    Ok(slots.last().and_then(|last| last.checked_add(1)).unwrap_or_else(lowest_free))
}

pub(super) fn last_played(store: &dyn Store) -> Option<u32> {
    store.read(LAST_PLAYED).ok()??.trim().parse().ok()
}

fn times(store: &dyn Store) -> BTreeMap<u32, u64> {
    store.read(TIMES).ok().flatten().and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

fn this_minute() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |age| age.as_secs() / 60)
}

pub(super) fn since_played(store: &dyn Store, slot: u32) -> Option<Duration> {
    times(store).get(&slot).map(|&minute| Duration::from_secs(this_minute().saturating_sub(minute) * 60))
}

/// A save is worth more than the copy before it, and than a deleted tower.
fn write_making_room(store: &dyn Store, slot: u32, text: &str) -> io::Result<()> {
    for spare in [backup(slot), backup(DELETED), file(DELETED)] {
        match store.write(&file(slot), text) {
            Err(error) if error.kind() == io::ErrorKind::StorageFull => store.remove(&spare)?,
            result => return result,
        }
    }
    store.write(&file(slot), text)
}

/// Saves into the claimed slot, or into a new one if that has been changed from outside.
pub(super) fn save(store: &dyn Store, claim: Option<&Claim>, tower: &Tower) -> io::Result<Claim> {
    let (text, _lock) = (tower.write().map_err(io::Error::other)?, store.lock()?);
    let own = claim.filter(|(slot, known)| store.read(&file(slot)).is_ok_and(|now| now.as_ref() == Some(known)));
    let slot = own.map_or_else(|| free(store), |own| Ok(own.0))?;
    if own.is_none_or(|own| own.1 != text) {
        write_making_room(store, slot, &text)?;
        // The tower is safe by now, so nothing from here on can fail the save.
        _ = own.map(|(_, good)| store.write(&backup(slot), good));
    }
    if last_played(store) != Some(slot) {
        _ = store.write(LAST_PLAYED, &slot.to_string());
    }
    let (mut times, now) = (times(store), this_minute());
    if times.insert(slot, now) != Some(now) {
        _ = serde_json::to_string(&times).map(|text| store.write(TIMES, &text));
    }
    Ok((slot, text))
}
