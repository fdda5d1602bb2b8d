//! A blueprint: a small level as data, which names only the game's own prefabs and so is safe to open from anyone.

mod draft;
mod editing;
mod level;
mod palette;
mod stored;
mod validity;

pub use draft::LevelDraft;
pub use level::{
    Blueprint, BlueprintCard, Kind, LevelRules, PlacedThing, Proof, Value, AIM, FORBID, GOAL, LAYOUTS, MOST_BYTES,
    START,
};
pub use palette::{BuildPalette, Inlet, PaletteEntry, Room, Setting, Unwired};
pub use stored::{Stored, Wins};
