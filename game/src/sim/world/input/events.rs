use super::play_settings::PlaySettings;
use crate::prelude::*;
use spellcraft::action::Action;
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputEvent {
    Press(Action),
    Release(Action),
    /// Mouse movement in pixels, to the right and down.
    Turn(Vec2),
    /// Where a stick is, up to 1 to the right and ahead.
    Walk(Vec2),
    /// The free cursor, from the middle of the view: y is 1 at the top, and x has the same scale.
    Point(Vec2),
}

impl InputEvent {
    /// The cursor at a pixel of a view of some size.
    pub fn point(pixel: Vec2, size: Vec2) -> Self {
        Self::Point(Vec2::new(2.0 * pixel.x - size.x, size.y - 2.0 * pixel.y) / size.y.max(1.0))
    }
}

/// The one input layer, written by the window or by a rehearsal and read by scripts.
#[derive(Debug, Default)]
pub struct Input {
    waiting: VecDeque<InputEvent>,
    held: Vec<Action>,
    pressed: Option<Action>,
    turn: Vec2,
    cursor: Vec2,
    walk: Vec2,
    /// The settings that say which actions toggle, while any do.
    toggling: Option<PlaySettings>,
    /// From a replay: the yaw and pitch of each tick to come, and the speed of the game.
    pub(crate) views: VecDeque<[f32; 2]>,
    pub(crate) pace: Option<f32>,
}

impl Input {
    pub fn send(&mut self, event: InputEvent) {
        self.waiting.push_back(event);
    }

    /// Takes in events up to the next press or release. However slow the frame, a tap is then
    /// seen for a tick, with the cursor where it was at the time.
    pub fn begin_tick(&mut self, toggling: Option<PlaySettings>) {
        self.toggling = toggling;
        self.pressed = None;
        self.turn = Vec2::zeros();
        while let Some(event) = self.waiting.pop_front() {
            match event {
                InputEvent::Turn(by) => self.turn += by,
                InputEvent::Point(at) => self.cursor = at,
                InputEvent::Walk(stick) => self.walk = stick,
                InputEvent::Press(action) if self.toggles(action) && self.held(action) => return self.unlatch(action),
                InputEvent::Release(action) if self.toggles(action) => {}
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

    fn toggles(&self, action: Action) -> bool {
        self.toggling.is_some_and(|settings| settings.toggles(action))
    }

    /// Ends a toggled action that has nothing left to hold, so that the next press starts it again.
    pub fn unlatch(&mut self, action: Action) {
        if self.toggles(action) {
            self.let_go(action);
        }
    }

    /// At once, where a release waits for a tick of its own.
    pub(crate) fn let_go(&mut self, action: Action) {
        self.held.retain(|&held| held != action);
    }

    pub(crate) fn all_held(&self) -> &[Action] {
        &self.held
    }

    pub(crate) fn stick(&self) -> Vec2 {
        self.walk
    }

    /// Where the keys and the stick would go, up to 1 to the right and ahead.
    pub fn walk(&self) -> Vec2 {
        let axis = |more, less| f32::from(self.held(more)) - f32::from(self.held(less));
        (self.walk + Vec2::new(axis(Action::Right, Action::Left), axis(Action::Forward, Action::Back)))
            .cap_magnitude(1.0)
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

    /// The mouse's movement that no tick has taken in yet.
    pub(crate) fn turn_to_come(&self) -> Vec2 {
        self.waiting.iter().filter_map(|event| if let InputEvent::Turn(by) = event { Some(by) } else { None }).sum()
    }

    pub fn cursor(&self) -> Vec2 {
        self.cursor
    }
}
