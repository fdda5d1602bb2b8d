use super::{click_guard::ClickGuard, fingers::Fingers};
use crate::{
    engine::prelude::*,
    widgets::Clicks,
    window::{Bindings, Control, Device},
};
use fyrox::{fxhash::FxHashMap, keyboard::KeyCode};
use spellcraft::action::Intent;

/// What the application remembers of keys, buttons and sticks, on their way to the game or to a screen.
#[derive(Default)]
pub struct InputRouter {
    /// The last to be used. Prompts name its controls.
    pub device: Device,
    pub sticks: [Vec2; 2],
    /// What this keyboard has on the letter keys, as far as they have been pressed.
    pub letters: FxHashMap<KeyCode, char>,
    /// What the prompts were last made for.
    pub labelled: Option<(Device, Bindings)>,
    /// The binding that the next press sets.
    pub listening: Option<(Intent, Device)>,
    /// Notches of the wheel that have not yet added up to one.
    pub wheel: f32,
    pub clicks: Clicks,
    pub guard: ClickGuard,
    pub fingers: Fingers,
    /// The box that a phone's keyboard was opened for. With none, it was for an amount.
    #[cfg(target_arch = "wasm32")]
    pub typing_into: Option<crate::widgets::Entry>,
    /// Whether the window's latest event is to be kept from the screens.
    pub has_kept_event: bool,
}

impl InputRouter {
    pub fn label(&self, control: Control) -> String {
        let letter = if let Control::Key(key) = control { self.letters.get(&key) } else { None };
        letter.map_or_else(|| control.label(), char::to_string)
    }
}
