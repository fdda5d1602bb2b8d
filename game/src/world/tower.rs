use serde::{Deserialize, Serialize};
use spellcraft::{
    glyph::{Glyph, Page, STARTING_GLYPHS},
    graph::KEYS,
    library::Library,
    net::Candidate,
    spell::{PartId, Spell},
};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Parts and glyphs have to be found.
    #[default]
    Apprentice,
    /// Everything is known.
    Archmage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JournalEntry {
    pub page: Page,
    pub parts: Vec<PartId>,
}

/// All that outlives the scene. It holds no handle, so it survives death and a designer's edits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TowerState {
    pub seed: u64,
    pub mode: Mode,
    /// The parts that this tower's net chooses among, fixed at its founding.
    pub parts: Vec<Candidate>,
    /// How many glyphs are known, counted from the first.
    pub glyphs: usize,
    pub discoveries: BTreeSet<PartId>,
    pub journal: Vec<JournalEntry>,
    /// Each book's marks, by the book's id.
    pub books: BTreeMap<String, Page>,
    /// The ids of the seals that have been broken.
    pub seals: BTreeSet<String>,
    pub library: Library,
    /// The name of the spell on each number key.
    pub keys: [Option<String>; KEYS],
    /// How often the wizard has died of each cause.
    pub deaths: BTreeMap<String, u32>,
    /// Whether the first hints have been followed to their end, or skipped.
    pub is_guided: bool,
    /// Whether the wizard has walked out of the tower's door.
    pub is_free: bool,
}

impl TowerState {
    pub fn new(seed: u64, mode: Mode) -> Self {
        Self {
            seed,
            mode,
            parts: Vec::new(),
            glyphs: STARTING_GLYPHS,
            discoveries: BTreeSet::new(),
            journal: Vec::new(),
            books: BTreeMap::new(),
            seals: BTreeSet::new(),
            library: Library::default(),
            keys: Default::default(),
            deaths: BTreeMap::new(),
            is_guided: false,
            is_free: false,
        }
    }

    pub fn known_glyphs(&self) -> &'static [Glyph] {
        match self.mode {
            Mode::Apprentice => &Glyph::ALL[..self.glyphs.min(Glyph::ALL.len())],
            Mode::Archmage => Glyph::ALL,
        }
    }

    pub fn knows(&self, part: &str) -> bool {
        self.mode == Mode::Archmage || self.discoveries.contains(part)
    }

    /// The first part of a spell that has yet to be discovered.
    pub fn first_unknown<'a>(&self, spell: &'a Spell) -> Option<&'a PartId> {
        spell.parts().map(|part| &part.id).find(|id| !self.knows(id))
    }

    /// Keeps a page that was cast, once.
    pub fn record(&mut self, entry: JournalEntry) {
        let sorted = |page: &Page| {
            let mut marks = page.marks().to_vec();
            marks.sort();
            marks
        };
        let marks = sorted(&entry.page);
        if !self.journal.iter().any(|kept| kept.parts == entry.parts && sorted(&kept.page) == marks) {
            self.journal.push(entry);
        }
    }
}
