use super::Archive;
use spellcraft::tower::{TowerState, Travels};

/// In ticks: how often to look for a change, how long one may go on before it is saved all the
/// same, and how soon a failed save is tried again.
const LOOK_EVERY: u32 = 6;
const LONGEST_WAIT: u32 = 90;
const RETRY_EVERY: u32 = 300;

/// Saves the tower being played after each change, once the change has come to rest.
#[derive(Default)]
pub struct Keeper {
    pub archive: Archive,
    /// Why the last save failed, if it did.
    pub trouble: Option<String>,
    /// The store's [late failure](super::Store::late_failure), when it was last asked.
    late_failure: Option<String>,
    /// Whether the store has moved the tower to a new slot, and no caller has been told.
    has_moved: bool,
    kept: Option<TowerState>,
    /// As it was at the last look, if that was not as it is kept.
    changing: Option<TowerState>,
    /// Since it was last as it is kept, or a save was tried.
    ticks: u32,
    is_in_background: bool,
    /// Whether the travels have changed since a save last began.
    has_travelled: bool,
    /// As another thread is saving it.
    on_its_way: Option<TowerState>,
}

impl Keeper {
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

    /// Has the next save hold these beside the tower.
    pub fn follow(&mut self, travels: &Travels) {
        if *self.archive.travels != *travels {
            (self.archive.travels, self.has_travelled) = (travels.clone().into(), true);
        }
    }

    /// Returns whether the tower had to move to a new slot, here and below.
    pub fn look(&mut self, tower: &TowerState) -> bool {
        if self.on_its_way.is_some() {
            return !self.archive.is_writing() && self.finish();
        }
        let is_kept = self.kept.as_ref() == Some(tower) && !self.has_travelled;
        if !is_kept && self.changing.as_ref() != Some(tower) && self.ticks < LONGEST_WAIT {
            self.changing = Some(tower.clone());
        } else if !is_kept && self.is_in_background && self.archive.begin_save(tower) {
            (self.ticks, self.changing, self.on_its_way) = (0, None, Some(tower.clone()));
            self.has_travelled = false;
        } else {
            return self.keep(tower);
        }
        false
    }

    /// Saves now, if anything has changed.
    pub fn keep(&mut self, tower: &TowerState) -> bool {
        self.follow_store();
        let has_moved = self.finish() | std::mem::take(&mut self.has_moved);
        (self.ticks, self.changing) = (0, None);
        if !std::mem::take(&mut self.has_travelled) && self.kept.as_ref() == Some(tower) {
            return has_moved;
        }
        let result = self.archive.save(tower);
        self.note(tower.clone(), result) || has_moved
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

    fn note(&mut self, tower: TowerState, result: std::io::Result<bool>) -> bool {
        self.kept = result.is_ok().then_some(tower);
        self.trouble = result.as_ref().err().map(ToString::to_string).or_else(|| self.late_failure.clone());
        result.unwrap_or(false)
    }
}
