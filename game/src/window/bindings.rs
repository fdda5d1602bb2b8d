use crate::world::Action;
use fyrox::{event::MouseButton, keyboard::KeyCode};
use spellcraft::glyph::Glyph;

/// A key by its place on the keyboard, whatever its letter, or a mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(KeyCode),
    Mouse(MouseButton),
}

use Control::{Key, Mouse};

/// Where an action has two controls, the first is the one shown on screen.
const BINDINGS: &[(Control, &str, Action)] = &[
    (Key(KeyCode::KeyW), "W", Action::Forward),
    (Key(KeyCode::KeyS), "S", Action::Back),
    (Key(KeyCode::KeyA), "A", Action::Left),
    (Key(KeyCode::KeyD), "D", Action::Right),
    (Key(KeyCode::Space), "Space", Action::Jump),
    (Key(KeyCode::ShiftLeft), "Shift", Action::Run),
    (Key(KeyCode::ShiftRight), "Shift", Action::Run),
    (Mouse(MouseButton::Left), "Click", Action::Cast),
    (Mouse(MouseButton::Right), "Right button", Action::Carry),
    (Key(KeyCode::KeyE), "E", Action::Open),
    (Key(KeyCode::KeyF), "F", Action::Take),
    (Key(KeyCode::Enter), "Enter", Action::Wake),
    (Key(KeyCode::KeyH), "H", Action::Skip),
    (Key(KeyCode::Tab), "Tab", Action::Editor),
    (Key(KeyCode::KeyQ), "Q", Action::Journal),
    (Key(KeyCode::BracketRight), "]", Action::NextSpell),
    (Key(KeyCode::BracketLeft), "[", Action::PreviousSpell),
    (Key(KeyCode::Digit1), "1", Action::Choose(0)),
    (Key(KeyCode::Digit2), "2", Action::Choose(1)),
    (Key(KeyCode::Digit3), "3", Action::Choose(2)),
    (Key(KeyCode::Digit4), "4", Action::Choose(3)),
    (Key(KeyCode::Digit5), "5", Action::Choose(4)),
    (Key(KeyCode::Digit6), "6", Action::Choose(5)),
    (Key(KeyCode::Digit7), "7", Action::Choose(6)),
    (Key(KeyCode::Digit8), "8", Action::Choose(7)),
    (Key(KeyCode::Digit9), "9", Action::Choose(8)),
    (Key(KeyCode::KeyZ), "Z", Action::Draw(Glyph::Ember)),
    (Key(KeyCode::KeyX), "X", Action::Draw(Glyph::Tide)),
    (Key(KeyCode::KeyC), "C", Action::Draw(Glyph::Gale)),
    (Key(KeyCode::KeyV), "V", Action::Draw(Glyph::Root)),
    (Key(KeyCode::KeyB), "B", Action::Draw(Glyph::Moon)),
    (Key(KeyCode::KeyN), "N", Action::Draw(Glyph::Eye)),
    (Key(KeyCode::KeyM), "M", Action::Draw(Glyph::Thorn)),
    (Key(KeyCode::KeyJ), "J", Action::Draw(Glyph::Key)),
    (Key(KeyCode::KeyK), "K", Action::Draw(Glyph::Coil)),
    (Key(KeyCode::KeyL), "L", Action::Draw(Glyph::Crown)),
];

pub fn action_of(control: Control) -> Option<Action> {
    BINDINGS.iter().find(|binding| binding.0 == control).map(|binding| binding.2)
}

/// The name of an action's control, for prompts.
pub fn label(action: Action) -> &'static str {
    BINDINGS.iter().find(|binding| binding.2 == action).map_or("", |binding| binding.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_has_a_control_and_no_control_has_two_actions() {
        for action in Action::all() {
            assert_ne!(label(action), "", "{action} is not bound");
        }
        for &(control, _, action) in BINDINGS {
            assert_eq!(action_of(control), Some(action));
        }
    }
}
