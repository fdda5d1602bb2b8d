//! The text of a save. It is the same on every platform, and the same when exported.

use super::{shared_page::check_parts, TowerState};
use crate::{graph::Graph, versioned::Format, words::Vocabulary};
use serde::{Deserialize, Serialize};

/// docs/code.md says how to add a format.
const SAVE: Format = Format::new("a saved tower", MOST_SAVE_BYTES, &[]);
pub const SAVE_FORMAT: u32 = SAVE.number();
pub const MOST_SAVE_BYTES: usize = 16 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save<F, T> {
    format: F,
    tower: T,
}

impl TowerState {
    pub fn read(text: &str) -> Result<Self, String> {
        let Save::<f64, Self> { tower, .. } = SAVE.read(text)?;
        check_parts(&tower.parts)?;
        if let Some(draft) = &tower.draft {
            Graph::of_saved(&draft.spell, &Vocabulary::default()).map_err(|reason| format!("its draft: {reason}"))?;
        }
        Ok(tower)
    }

    /// Fails if the text would not read back, so that a good save is never replaced by a bad one.
    pub fn write(&self) -> Result<String, String> {
        let text = serde_json::to_string(&Save { format: SAVE_FORMAT, tower: self });
        let text = text.map_err(|error| error.to_string())? + "\n";
        Self::read(&text).map(|_| text)
    }
}
