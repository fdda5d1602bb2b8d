use super::Archive;
use spellcraft::tower::Tower;
use std::sync::Arc;

/// In ticks: how often to look for a change, how long one may go on before it is saved all the
/// same, and how soon a failed save is tried again.
const LOOK_EVERY: u32 = 6;
const LONGEST_WAIT: u32 = 90;
const RETRY_EVERY: u32 = 300;

/// Saves the tower being played after each change, once the change has come to rest.
#[derive(Default)]
pub struct Autosave {
    pub archive: Archive,
    /// Why the last save failed, if it did.
    pub trouble: Option<String>,
    /// The store's [late failure](super::Store::late_failure), when it was last asked.
    late_failure: Option<String>,
    /// Whether the store has moved the tower to a new slot, and no caller has been told.
    has_moved: bool,
    kept: Option<Arc<Tower>>,
    /// As it was at the last look, if that was not as it is kept.
    changing: Option<Arc<Tower>>,
    /// Since it was last as it is kept, or a save was tried.
    ticks: u32,
    is_in_background: bool,

    /// As another thread is saving it.
    on_its_way: Option<Arc<Tower>>,
}

impl Autosave {
    /// Has the saves that [`Self::look`] starts written by another thread, so that no tick waits for the disk.
    pub fn work_in_background(&mut self) {
        self.is_in_background = true;
    }

    /// Call each tick. If it is time for a look, [`Self::look`] should follow.
    pub fn is_due(&mut self) -> bool {
        self.follow_store();
        self.ticks += 1;
        // A store that fails late takes each save, and tries again by itself.
        let is_waiting_to_retry = self.trouble != self.late_failure && self.on_its_way.is_none();
        self.ticks.is_multiple_of(if is_waiting_to_retry { RETRY_EVERY } else { LOOK_EVERY })
    }

    /// Returns whether the tower had to move to a new slot, here and below.
    pub fn look(&mut self, tower: &Tower) -> bool {
        if self.on_its_way.is_some() {
            return !self.archive.is_writing() && self.finish();
        }
        if self.kept.as_deref() == Some(tower) {
            return self.keep(tower);
        }
        let rested = self.changing.take().filter(|before| **before == *tower);
        let is_due = rested.is_some() || self.ticks >= LONGEST_WAIT;
        let copy = rested.unwrap_or_else(|| tower.clone().into());
        if !is_due {
            self.changing = Some(copy);
        } else if self.is_in_background && self.archive.begin_save(copy.clone()) {
            self.ticks = 0;
            self.on_its_way = Some(copy);
        } else {
            return self.keep(tower);
        }
        false
    }

    /// Saves now, if anything has changed.
    pub fn keep(&mut self, tower: &Tower) -> bool {
        self.follow_store();
        let has_moved = self.finish() | std::mem::take(&mut self.has_moved);
        (self.ticks, self.changing) = (0, None);
        if self.kept.as_deref() == Some(tower) {
            return has_moved;
        }
        let result = self.archive.save(tower);
        self.note(tower.clone().into(), result) || has_moved
    }

    /// For when another tower is entered.
    pub fn forget(&mut self) {
        (self.kept, self.changing, self.on_its_way) = (None, None, None);
        self.has_moved = false;
    }

    /// Takes in what the store has found since its calls returned.
    fn follow_store(&mut self) {
        self.has_moved |= self.archive.follow_moves();
        let before = std::mem::replace(&mut self.late_failure, self.archive.store().late_failure());
        if self.trouble.is_none() || self.trouble == before {
            self.trouble.clone_from(&self.late_failure);
        }
    }

    fn finish(&mut self) -> bool {
        self.on_its_way.take().zip(self.archive.finish()).is_some_and(|(tower, result)| self.note(tower, result))
    }

    fn note(&mut self, tower: Arc<Tower>, result: std::io::Result<bool>) -> bool {
        self.kept = result.is_ok().then_some(tower);
        self.trouble = result.as_ref().err().map(ToString::to_string).or_else(|| self.late_failure.clone());
        result.unwrap_or(false)
    }
}
