//! The answer to what the player last did on a screen, and the question that comes before a loss.

use crate::levels::Pack;
use crate::screens::{capitalised, LibraryChange};
use crate::sim::world::Arrival;
use spellcraft::glyph::Page;
use std::path::PathBuf;

/// A way out of the tower being played.
pub(super) enum Departure {
    Stored(u32),
    /// For one that has no slot yet.
    New(Arrival),
    Quit,
}

/// What waits for the player's yes, since it would lose their work.
pub(super) enum PendingAction {
    /// With no slot, the tower being played.
    DeleteTower(Option<u32>),
    Abandon(Departure),
    ResetSettings,
    UpgradeTower,
    Overwrite(Page),
    ChangeLibrary(LibraryChange),
    /// In place of a newer version, or of a namesake.
    Install(Box<Pack>),
    RemovePack(String),
    /// A draft or a built level, by its key.
    RemoveBuilt(String),
    KeepReplay(Vec<PathBuf>),
}

pub(super) struct Question {
    pub action: PendingAction,
    pub text: String,
    /// The label of the button that goes ahead.
    pub yes: &'static str,
}

#[derive(Default)]
pub(super) struct Messages {
    pub answer: Option<Result<String, String>>,
    pub question: Option<Question>,
}

impl Messages {
    /// Shows the answer to what was just done, or its refusal.
    pub fn say(&mut self, answer: Result<String, String>) {
        self.answer = Some(answer.map_err(|refusal| capitalised(&refusal)));
    }

    pub fn ask(&mut self, action: PendingAction, text: impl Into<String>, yes: &'static str) {
        self.question = Some(Question { action, text: text.into(), yes });
    }
}
