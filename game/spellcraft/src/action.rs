//! The game's actions, by the names that settings and rehearsals give them.

use crate::{glyph::Glyph, graph::KEYS};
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
}

impl Action {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter().chain(Glyph::ALL.iter().copied().map(Self::Draw)).chain((0..KEYS).map(Self::Choose))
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

/// What the player asks of the game as a whole, where an [`Action`] is asked of the wizard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, AsRefStr, EnumIter)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Order {
    /// Takes the world back to before the last cast.
    Undo,
    /// Sets off the shapes that wait for it.
    Command,
    /// Begins a trial again.
    Restart,
    /// Saves the last seconds as a GIF.
    Clip,
}

/// Whatever a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[non_exhaustive]
pub enum Intent {
    Action(Action),
    Order(Order),
}

impl Intent {
    pub fn all() -> impl Iterator<Item = Self> {
        Order::iter().map(Self::Order).chain(Action::all().map(Self::Action))
    }
}

impl From<Action> for Intent {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl From<Order> for Intent {
    fn from(order: Order) -> Self {
        Self::Order(order)
    }
}

impl From<Intent> for String {
    fn from(intent: Intent) -> Self {
        match intent {
            Intent::Action(action) => action.into(),
            Intent::Order(order) => order.as_ref().into(),
        }
    }
}

impl TryFrom<String> for Intent {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let orders: Vec<_> = Order::iter().map(|order| order.as_ref().to_owned()).collect();
        match Order::iter().find(|order| order.as_ref().eq_ignore_ascii_case(name.trim())) {
            Some(order) => Ok(order.into()),
            None => name.parse().map(Self::Action).map_err(|problem| format!("{problem}, {}", orders.join(", "))),
        }
    }
}
