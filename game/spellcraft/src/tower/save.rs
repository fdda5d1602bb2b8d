//! The text of a save. It is the same on every platform, and the same when exported.

use super::{migrations, shared_page::check_parts, TowerState, Travels};
use crate::{graph::Graph, versioned::Format, words::Vocabulary};
use serde::{Deserialize, Serialize};

/// docs/code.md says how to add a format.
const SAVE: Format = Format::new("a saved tower", MOST_SAVE_BYTES, migrations::ALL);
pub const SAVE_FORMAT: u32 = SAVE.number();
pub const MOST_SAVE_BYTES: usize = 16 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save<F, T, V> {
    format: F,
    tower: T,
    travels: V,
}

impl TowerState {
    /// Leaves out the save's levels.
    pub fn read(text: &str) -> Result<Self, String> {
        Self::read_with_travels(text).map(|(tower, _)| tower)
    }

    pub fn read_with_travels(text: &str) -> Result<(Self, Travels), String> {
        let Save::<f64, Self, Travels> { tower, travels, .. } = SAVE.read(text)?;
        check_parts(&tower.parts)?;
        if let Some(draft) = &tower.draft {
            Graph::of_saved(&draft.spell, &Vocabulary::default()).map_err(|reason| format!("its draft: {reason}"))?;
        }
        travels.check().map(|()| (tower, travels))
    }

    /// A save in which no level has been visited.
    pub fn write(&self) -> Result<String, String> {
        self.write_with(&Travels::default())
    }

    /// Fails if the text would not read back, so that a good save is never replaced by a bad one.
    pub fn write_with(&self, travels: &Travels) -> Result<String, String> {
        let text = serde_json::to_string(&Save { format: SAVE_FORMAT, tower: self, travels });
        let text = text.map_err(|error| error.to_string())? + "\n";
        Self::read(&text).map(|_| text)
    }
}
