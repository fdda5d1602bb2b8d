//! What a save keeps of a riddle. It is outside the level's world, so no undo or restart takes a page back.

use super::{journal_entry::keep_once, JournalEntry};
use serde::{Deserialize, Serialize};

/// Less is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RiddleScore {
    /// How many different pages had been cast at the first win.
    pub pages: usize,
    /// On the winning page.
    pub marks: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RiddleRecord {
    /// Each once, in the order of their first casts.
    pub pages: Vec<JournalEntry>,
    /// The place among them of the one that was cast last.
    last: usize,
    pub best: Option<RiddleScore>,
}

impl RiddleRecord {
    pub fn last(&self) -> Option<&JournalEntry> {
        self.pages.get(self.last)
    }

    pub fn record(&mut self, entry: JournalEntry) {
        self.last = keep_once(&mut self.pages, entry);
    }

    /// As it would be if the last page won. Pages that follow the first win cost nothing, so a shorter answer can be sought.
    pub fn score(&self) -> RiddleScore {
        RiddleScore {
            pages: self.best.map_or(self.pages.len(), |best| best.pages),
            marks: self.last().map_or(0, |entry| entry.page.marks().len()),
        }
    }

    pub fn win(&mut self) {
        self.best = self.best.into_iter().chain([self.score()]).min_by_key(|score| score.marks);
    }
}
