//! What a player keeps and shares: a tower, its save, and a page as text.

mod chart;
mod journal_entry;
mod migrations;
mod riddle_record;
mod save;
mod saved_magic;
mod scores;
mod seed;
mod shared_page;
pub mod snapshot;
mod values;
mod visits;

pub use chart::Chart;
pub use journal_entry::JournalEntry;
pub use riddle_record::{RiddleRecord, RiddleScore};
pub use save::{MOST_SAVE_BYTES, SAVE_FORMAT};
pub use scores::{Attempt, Bests, FriendsScore, Measure, Score};
pub use seed::{known_edition, Seed, NEWEST_EDITION};
pub use shared_page::SharedPage;
pub use visits::{fit_visits, FoundNote, UndoPoint, Visit};

use crate::glyph::{Glyph, Page, STARTING_GLYPHS};
use crate::language::named;
use crate::library::{in_order, Library, SavedSpell, Subject, KEYS};
use crate::net::Candidate;
use crate::spell::{PartId, Spell};
use crate::words::Vocabulary;
use serde::{Deserialize, Serialize};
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

/// The spell editor's canvas, as it was left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    pub spell: SavedSpell,
    /// The saved spell that it was opened from.
    pub opened: Option<String>,
}

/// All that a save holds. It has no handle into a scene, so it survives death and a designer's edits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tower {
    pub seed: u64,
    /// The way in which its net reads.
    pub edition: u32,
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
    pub draft: Option<Draft>,
    /// The name of the spell in the wand: the draft, or a saved one.
    pub equipped: Option<String>,
    /// How often the wizard has died of each cause, by its id.
    pub deaths: BTreeMap<String, u32>,
    /// Whether the first hints have been followed to their end, or skipped.
    pub is_guided: bool,
    /// Whether the wizard has walked out of the tower's door.
    pub is_free: bool,
    /// The key of the level that the wizard is in. With none, it is the one that the game starts in.
    #[serde(default)]
    pub level: Option<String>,
    /// By each level's key. A removed pack's stay, for when it is installed again.
    #[serde(default)]
    pub visits: BTreeMap<String, Visit>,
    /// Places in the journal, which only grows.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub stars: BTreeSet<usize>,
    /// In the order of their story.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<FoundNote>,
}

impl Tower {
    pub fn new(seed: u64, mode: Mode) -> Self {
        Self {
            seed,
            edition: 1,
            mode,
            parts: Vec::new(),
            glyphs: STARTING_GLYPHS,
            discoveries: BTreeSet::new(),
            journal: Vec::new(),
            books: BTreeMap::new(),
            seals: BTreeSet::new(),
            library: Library::default(),
            keys: Default::default(),
            draft: None,
            equipped: None,
            deaths: BTreeMap::new(),
            is_guided: false,
            is_free: false,
            level: None,
            visits: BTreeMap::new(),
            stars: BTreeSet::new(),
            notes: Vec::new(),
        }
    }

    pub fn full_seed(&self) -> Seed {
        Seed::new(self.seed, self.edition)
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

    /// How many of its own parts have been discovered. A pack's do not count.
    pub fn parts_found(&self) -> usize {
        self.parts.iter().filter(|part| self.discoveries.contains(&part.id)).count()
    }

    /// The first part of a spell that has yet to be discovered.
    pub fn first_unknown<'a>(&self, spell: &'a Spell) -> Option<&'a PartId> {
        spell.parts().map(|part| &part.id).find(|id| !self.knows(id))
    }

    /// The parts of a release that this tower's net does not choose among.
    pub fn parts_to_accept<'a>(&'a self, released: &'a [Candidate]) -> impl Iterator<Item = &'a Candidate> {
        released.iter().filter(|part| !self.parts.iter().any(|own| own.id == part.id))
    }

    /// The ids that its net or its spells use, and that a release does not have. They stay in the save.
    pub fn parts_missing_from(&self, words: &Vocabulary) -> BTreeSet<PartId> {
        let spells = self.library.spells().chain(self.draft.iter().map(|draft| &draft.spell));
        let nodes = spells.flat_map(|spell| in_order(&spell.nodes)).filter_map(|node| match &node.subject {
            Subject::Part(id) => Some(id),
            Subject::Ref(_) => None,
        });
        self.parts.iter().map(|part| &part.id).chain(nodes).filter(|id| words.get(id).is_none()).cloned().collect()
    }

    /// Keeps a page that was cast, once.
    pub fn record(&mut self, entry: JournalEntry) {
        journal_entry::keep_once(&mut self.journal, entry);
    }
}

/// What follows "You died of". An effect's harm has the effect's id for its cause.
pub fn cause_in_words(id: &str) -> &str {
    Some(named("cause", id)).filter(|&words| words != id).unwrap_or_else(|| named("part", id))
}
