use crate::world::Action;
use fyrox::{event::MouseButton, keyboard::KeyCode};
use gilrs::Button;
use serde::{Deserialize, Serialize};
use spellcraft::{
    action::{Intent, Order},
    glyph::Glyph,
};
use std::collections::BTreeMap;

/// A key by its place on the keyboard, whatever its letter, or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Control {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(Button),
}

use Control::{Key, Mouse, Pad};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Device {
    /// With the mouse.
    #[default]
    Keyboard,
    Gamepad,
}

impl Control {
    pub fn device(self) -> Device {
        if matches!(self, Pad(_)) {
            Device::Gamepad
        } else {
            Device::Keyboard
        }
    }

    /// Why it cannot be bound, if it cannot.
    pub fn objection(self) -> Option<&'static str> {
        use KeyCode::*;
        match self {
            Key(ControlLeft | ControlRight | SuperLeft | SuperRight | AltLeft | AltRight) => {
                Some("Held with a letter, that key belongs to the system or the browser.")
            }
            Key(Escape | F3) | Pad(Button::Start | Button::East) => Some("That one has a fixed job."),
            _ => None,
        }
    }

    /// Whether it presses a screen's buttons.
    pub fn clicks(self) -> bool {
        matches!(self, Mouse(MouseButton::Left) | Pad(Button::South))
    }

    /// Whether a text box would take it for typing.
    pub fn types(self) -> bool {
        matches!(self, Key(key) if self.label().len() == 1 || matches!(key, KeyCode::Space | KeyCode::Backspace | KeyCode::ShiftLeft))
    }

    /// Its name on a US keyboard or an Xbox pad.
    pub fn label(self) -> String {
        use KeyCode::*;
        let name = match self {
            Mouse(MouseButton::Left) => "Click",
            Mouse(MouseButton::Other(number)) => return format!("Button {number}"),
            Mouse(button) => return format!("{button:?} button"),
            Key(ShiftLeft) => "Shift",
            Key(BracketLeft) => "[",
            Key(BracketRight) => "]",
            Key(Semicolon) => ";",
            Key(Quote) => "'",
            Key(Comma) => ",",
            Key(Period) => ".",
            Key(Slash) => "/",
            Key(Backslash) => "\\",
            Key(Backquote) => "`",
            Key(Minus) => "-",
            Key(Equal) => "=",
            Key(key) => {
                return format!("{key:?}")
                    .trim_start_matches("Key")
                    .trim_start_matches("Digit")
                    .replace("Numpad", "Num ")
            }
            Pad(Button::South) => "A",
            Pad(Button::East) => "B",
            Pad(Button::West) => "X",
            Pad(Button::North) => "Y",
            Pad(Button::LeftTrigger) => "LB",
            Pad(Button::RightTrigger) => "RB",
            Pad(Button::LeftTrigger2) => "LT",
            Pad(Button::RightTrigger2) => "RT",
            Pad(Button::LeftThumb) => "L3",
            Pad(Button::RightThumb) => "R3",
            Pad(Button::Select) => "View",
            Pad(button) => return format!("{button:?}").replace("DPad", "Pad "),
        };
        name.into()
    }
}

fn usual(action: Action, device: Device) -> Option<Control> {
    use KeyCode::*;
    const DIGITS: [KeyCode; 9] = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    const GLYPHS: [KeyCode; Glyph::ALL.len()] = [KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, KeyJ, KeyK, KeyL];
    let (key, button) = match action {
        Action::Forward => (Key(KeyW), None),
        Action::Back => (Key(KeyS), None),
        Action::Left => (Key(KeyA), None),
        Action::Right => (Key(KeyD), None),
        Action::Jump => (Key(Space), Some(Button::South)),
        Action::Run => (Key(ShiftLeft), Some(Button::LeftThumb)),
        Action::Cast => (Mouse(MouseButton::Left), Some(Button::RightTrigger2)),
        Action::Carry => (Mouse(MouseButton::Right), Some(Button::LeftTrigger2)),
        Action::Open => (Key(KeyE), Some(Button::West)),
        Action::Take => (Key(KeyF), Some(Button::North)),
        Action::Wake => (Key(Enter), None),
        Action::Skip => (Key(KeyH), Some(Button::DPadDown)),
        Action::Editor => (Key(Tab), Some(Button::DPadUp)),
        Action::Journal => (Key(KeyQ), Some(Button::Select)),
        Action::NextSpell => (Key(BracketRight), Some(Button::RightTrigger)),
        Action::PreviousSpell => (Key(BracketLeft), Some(Button::LeftTrigger)),
        Action::Choose(key) => (Key(*DIGITS.get(key)?), None),
        Action::Draw(glyph) => (Key(GLYPHS[glyph.index()]), None),
    };
    if device == Device::Keyboard {
        Some(key)
    } else {
        button.map(Pad)
    }
}

/// One control on each device for each action. Only the player's changes are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Device, BTreeMap<Intent, Control>>);

impl Bindings {
    pub fn of(&self, intent: impl Into<Intent>, device: Device) -> Option<Control> {
        let (intent, changed) = (intent.into(), self.0.get(&device));
        changed.and_then(|changed| changed.get(&intent).copied()).or_else(|| match intent {
            Intent::Action(action) => usual(action, device),
            // Settings from before there were orders may have given their keys other jobs, and a step must not undo a cast.
            Intent::Order(order) => {
                let (key, button) = match order {
                    Order::Command => (KeyCode::KeyR, Some(Button::DPadRight)),
                    Order::Restart => (KeyCode::KeyT, Some(Button::RightThumb)),
                    Order::Clip => (KeyCode::KeyP, None),
                    _ => (KeyCode::KeyU, Some(Button::DPadLeft)),
                };
                (if device == Device::Keyboard { Some(Key(key)) } else { button.map(Pad) })
                    .filter(|usual| changed.is_none_or(|changed| changed.values().all(|taken| taken != usual)))
            }
            _ => None,
        })
    }

    pub fn bind(&mut self, intent: impl Into<Intent>, control: Control) {
        // An order would give way otherwise.
        let orders: Vec<_> = self.intents_of(control).filter(|other| matches!(other, Intent::Order(_))).collect();
        let changed = self.0.entry(control.device()).or_default();
        changed.extend(orders.into_iter().chain([intent.into()]).map(|intent| (intent, control)));
    }

    /// More than one is a conflict. They all happen.
    pub fn actions_of(&self, control: Control) -> impl Iterator<Item = Action> + '_ {
        Action::all().filter(move |&action| self.of(action, control.device()) == Some(control))
    }

    /// The same, with the orders.
    pub(crate) fn intents_of(&self, control: Control) -> impl Iterator<Item = Intent> + '_ {
        Intent::all().filter(move |&intent| self.of(intent, control.device()) == Some(control))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_has_a_key_and_no_control_has_two_actions() {
        let bindings = Bindings::default();
        for action in Intent::all() {
            let key = bindings.of(action, Device::Keyboard).unwrap();
            for control in std::iter::once(key).chain(bindings.of(action, Device::Gamepad)) {
                assert_eq!(
                    (bindings.intents_of(control).collect::<Vec<_>>(), control.objection()),
                    (vec![action], None)
                );
            }
        }
    }
}
