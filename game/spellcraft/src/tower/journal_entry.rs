use crate::{glyph::Page, spell::PartId};
use serde::{Deserialize, Serialize};

/// A page, and what it cast.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JournalEntry {
    pub page: Page,
    pub parts: Vec<PartId>,
}

/// Adds an entry unless the journal has it, and returns its place.
pub(super) fn keep_once(journal: &mut Vec<JournalEntry>, entry: JournalEntry) -> usize {
    journal.iter().position(|kept| kept.parts == entry.parts && kept.page.is_like(&entry.page)).unwrap_or_else(|| {
        journal.push(entry);
        journal.len() - 1
    })
}
