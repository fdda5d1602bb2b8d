//! The game's actions, by the names that settings and rehearsals give them.

use crate::{glyph::Glyph, library::KEYS};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

/// What the player can ask for. Gameplay never sees a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, AsRefStr, EnumIter, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Forward,
    Back,
    Left,
    Right,
    Jump,
    Run,
    /// On a page: drag a mark.
    Cast,
    /// On a page: erase a mark.
    Carry,
    Open,
    Take,
    Wake,
    /// Ends the first hints.
    Skip,
    Editor,
    Journal,
    NextSpell,
    PreviousSpell,
    /// The saved spell on a number key, counted from 0.
    #[strum(disabled)]
    Choose(usize),
    #[strum(disabled)]
    Draw(Glyph),
    /// Takes the world back to before the last cast.
    Undo,
    /// Sets off the shapes that wait for it.
    Command,
    /// Begins a trial again.
    Restart,
    /// Saves the last seconds as a GIF.
    Clip,
    /// Plays a draft, and goes back to building it.
    Build,
}

impl Action {
    /// In the order in which the settings list them.
    pub fn all() -> impl Iterator<Item = Self> {
        let plain = |is_immediate| Self::iter().filter(move |action| action.is_immediate() == is_immediate);
        let numbered = Glyph::ALL.iter().copied().map(Self::Draw).chain((0..KEYS).map(Self::Choose));
        plain(true).chain(plain(false)).chain(numbered)
    }

    /// Whether a replay may hold it down. A page and the choice of spell are left out: a replay has what the wand cast,
    /// which is the same in any tower.
    pub fn is_recorded(self) -> bool {
        use Action::*;
        matches!(self, Forward | Back | Left | Right | Jump | Run | Cast | Carry | Open)
    }

    /// Whether it acts as it is pressed. Any other waits for a tick of its own, and can be held.
    pub fn is_immediate(self) -> bool {
        matches!(self, Self::Undo | Self::Command | Self::Restart | Self::Clip | Self::Build)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Draw(glyph) => write!(formatter, "glyph-{}", glyph.index()),
            Self::Choose(key) => write!(formatter, "spell-{}", key + 1),
            plain => formatter.write_str(plain.as_ref()),
        }
    }
}

impl From<Action> for String {
    fn from(action: Action) -> Self {
        action.to_string()
    }
}

impl TryFrom<String> for Action {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

impl FromStr for Action {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::all().find(|action| action.to_string().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let known: Vec<_> = Self::all().map(|action| action.to_string()).collect();
            format!("there is no action {name:?}; the actions are {}", known.join(", "))
        })
    }
}
