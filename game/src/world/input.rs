use crate::engine::prelude::*;
use spellcraft::{glyph::Glyph, graph::KEYS};
use std::{collections::VecDeque, fmt, str::FromStr};
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

/// What the player can ask for. Gameplay never sees a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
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

impl FromStr for Action {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::all().find(|action| action.to_string().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let known: Vec<_> = Self::all().map(|action| action.to_string()).collect();
            format!("there is no action {name:?}; the actions are {}", known.join(", "))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputEvent {
    Press(Action),
    Release(Action),
    /// Mouse movement in pixels, to the right and down.
    Turn(Vec2),
    /// The free cursor, from the middle of the view: y is 1 at the top, and x has the same scale.
    Point(Vec2),
}

/// The one input layer, written by the window or by a rehearsal and read by scripts.
#[derive(Debug, Default)]
pub struct Input {
    waiting: VecDeque<InputEvent>,
    held: Vec<Action>,
    pressed: Option<Action>,
    turn: Vec2,
    cursor: Vec2,
}

impl Input {
    pub fn send(&mut self, event: InputEvent) {
        self.waiting.push_back(event);
    }

    /// Takes in events up to the next press or release. However slow the frame, a tap is then
    /// seen for a tick, with the cursor where it was at the time.
    pub fn begin_tick(&mut self) {
        self.pressed = None;
        self.turn = Vec2::zeros();
        while let Some(event) = self.waiting.pop_front() {
            match event {
                InputEvent::Turn(by) => self.turn += by,
                InputEvent::Point(at) => self.cursor = at,
                InputEvent::Press(action) if !self.held(action) => {
                    self.held.push(action);
                    self.pressed = Some(action);
                    return;
                }
                InputEvent::Release(action) if self.held(action) => {
                    self.held.retain(|&held| held != action);
                    return;
                }
                InputEvent::Press(_) | InputEvent::Release(_) => {}
            }
        }
    }

    pub fn release_all(&mut self) {
        *self = Self { cursor: self.cursor, ..Self::default() };
    }

    pub fn held(&self, action: Action) -> bool {
        self.held.contains(&action)
    }

    /// The action that went down in this tick.
    pub fn pressed(&self) -> Option<Action> {
        self.pressed
    }

    pub fn turn(&self) -> Vec2 {
        self.turn
    }

    pub fn cursor(&self) -> Vec2 {
        self.cursor
    }
}
