//! The text of a save. It is the same on every platform, and the same when exported.

use super::{known_edition, migrations, shared_page::check_parts, Tower};
use crate::graph::Graph;
use crate::versioned::{Format, ReadError};
use crate::words::Vocabulary;
use serde::{Deserialize, Serialize};

/// docs/code.md says how to add a format.
const SAVE: Format = Format::new("a saved tower", MOST_SAVE_BYTES, migrations::ALL);
pub const SAVE_FORMAT: u32 = SAVE.number();
pub const MOST_SAVE_BYTES: usize = 16 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveFile<F, T> {
    format: F,
    tower: T,
}

impl Tower {
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let SaveFile::<f64, Self> { tower, .. } = SAVE.read(text)?;
        tower.check().map_err(ReadError::Invalid)?;
        Ok(tower)
    }

    /// Fails if the text would not read back, so that a good save is never replaced by a bad one.
    pub fn write(&self) -> Result<String, String> {
        let text = serde_json::to_string(&SaveFile { format: SAVE_FORMAT, tower: self });
        let text = text.map_err(|error| error.to_string())? + "\n";
        Self::read(&text)?;
        Ok(text)
    }

    fn check(&self) -> Result<(), String> {
        check_parts(&self.parts)?;
        known_edition(self.edition.into())?;
        if let Some(draft) = &self.draft {
            // Whether it fits on the canvas does not depend on what its words mean.
            Graph::of_saved(&draft.spell, &Vocabulary::default()).map_err(|reason| format!("its draft: {reason}"))?;
        }
        self.visits
            .values()
            .try_for_each(|visit| visit.check())
            .map_err(|problem| format!("a level's world: {problem}"))
    }
}
