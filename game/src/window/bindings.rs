use crate::sim::world::Action;
use fyrox::{event::MouseButton, keyboard::KeyCode};
use gilrs::Button;
use serde::{Deserialize, Serialize};
use spellcraft::glyph::Glyph;
use spellcraft::tr;
use std::collections::BTreeMap;
use Control::{Key, Mouse, Pad};

/// A key by its place on the keyboard, whatever its letter, or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Control {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(Button),
}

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
                Some(tr!("bindings-held-letter-key"))
            }
            Key(Escape | F3) | Pad(Button::Start | Button::East) => Some(tr!("bindings-one-fixed-job")),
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
            Mouse(MouseButton::Other(number)) => return tr!("bindings-button", number),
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
        Action::Undo => (Key(KeyU), Some(Button::DPadLeft)),
        Action::Command => (Key(KeyR), Some(Button::DPadRight)),
        Action::Restart => (Key(KeyT), Some(Button::RightThumb)),
        Action::Clip => (Key(KeyP), None),
        Action::Build => (Key(KeyG), None),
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
pub struct Bindings(BTreeMap<Device, BTreeMap<Action, Control>>);

impl Bindings {
    pub fn of(&self, action: Action, device: Device) -> Option<Control> {
        let changed = self.0.get(&device);
        // Settings of release 1704fd1 may have given an immediate action's key another job, and a step must not undo a cast.
        let is_taken =
            |control: &Control| changed.is_some_and(|changed| changed.values().any(|taken| taken == control));
        let usual = || usual(action, device).filter(|control| !action.is_immediate() || !is_taken(control));
        changed.and_then(|changed| changed.get(&action).copied()).or_else(usual)
    }

    pub fn bind(&mut self, action: Action, control: Control) {
        // These would give way otherwise.
        let kept: Vec<_> = self.actions_of(control).filter(|other| other.is_immediate()).collect();
        let changed = self.0.entry(control.device()).or_default();
        changed.extend(kept.into_iter().chain([action]).map(|action| (action, control)));
    }

    /// More than one is a conflict. They all happen.
    pub fn actions_of(&self, control: Control) -> impl Iterator<Item = Action> + '_ {
        Action::all().filter(move |&action| self.of(action, control.device()) == Some(control))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_has_a_key_and_no_control_has_two_actions() {
        let bindings = Bindings::default();
        for action in Action::all() {
            let key = bindings.of(action, Device::Keyboard).unwrap();
            for control in std::iter::once(key).chain(bindings.of(action, Device::Gamepad)) {
                assert_eq!(
                    (bindings.actions_of(control).collect::<Vec<_>>(), control.objection()),
                    (vec![action], None)
                );
            }
        }
    }
}
