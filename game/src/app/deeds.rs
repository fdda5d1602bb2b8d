//! What the player is asked about first, since it would lose their work.

use crate::{levels::Pack, screens::LibraryChange, world::Arrival};
use spellcraft::{glyph::Page, tower::Travels};

/// A way out of the tower being played.
pub(super) enum Departure {
    Stored(u32),
    /// For one that has no slot yet.
    New(Arrival, Box<Travels>),
    Quit,
}

pub(super) enum Deed {
    /// With no slot, the tower being played.
    DeleteTower(Option<u32>),
    Abandon(Departure),
    ResetSettings,
    Overwrite(Page),
    ChangeLibrary(LibraryChange),
    /// In place of a newer version, or of a namesake.
    Install(Box<Pack>),
    RemovePack(String),
    KeepReplay(Vec<std::path::PathBuf>),
}

pub(super) struct Question {
    pub deed: Deed,
    pub text: String,
    /// The label of the button that goes ahead.
    pub yes: &'static str,
}
