use super::Archive;
use spellcraft::tower::TowerState;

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
    kept: Option<TowerState>,
    /// As it was at the last look, if that was not as it is kept.
    changing: Option<TowerState>,
    /// Since it was last as it is kept, or a save was tried.
    ticks: u32,
}

impl Keeper {
    /// Call each tick. If it is time for a look, [`Self::look`] should follow.
    pub fn is_due(&mut self) -> bool {
        self.ticks += 1;
        self.ticks.is_multiple_of(if self.trouble.is_some() { RETRY_EVERY } else { LOOK_EVERY })
    }

    /// Returns whether the tower had to move to a new slot, here and below.
    pub fn look(&mut self, tower: &TowerState) -> bool {
        if self.kept.as_ref() == Some(tower) || self.changing.as_ref() == Some(tower) || self.ticks >= LONGEST_WAIT {
            return self.keep(tower);
        }
        self.changing = Some(tower.clone());
        false
    }

    /// Saves now, if anything has changed.
    pub fn keep(&mut self, tower: &TowerState) -> bool {
        (self.ticks, self.changing) = (0, None);
        if self.kept.as_ref() == Some(tower) {
            return false;
        }
        let result = self.archive.save(tower);
        (self.kept, self.trouble) =
            (result.is_ok().then(|| tower.clone()), result.as_ref().err().map(ToString::to_string));
        result.unwrap_or(false)
    }

    /// For when another tower is entered.
    pub fn forget(&mut self) {
        (self.kept, self.changing) = (None, None);
    }
}
