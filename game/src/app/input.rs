//! From keys, buttons and sticks to actions. On a screen or a page, a gamepad steers a cursor.

use super::{
    click_guard::{ClickGuard, View},
    context::Context,
    fingers::Fingers,
};
use crate::canvas::Board;
use crate::prelude::*;
use crate::screens::Screen;
use crate::sim::{
    commands::Command,
    world::{Action, Clock, InputEvent},
};
use crate::widgets::{Clicks, Entry};
use crate::window::{Bindings, Control, Device};
use fyrox::fxhash::FxHashMap;
use fyrox::gui::message::{self, ButtonState, OsEvent};
use fyrox::keyboard::KeyCode;
use gilrs::Button;

/// At full tilt, each second: the mouse's pixels of turn, the share of the view's height that the
/// cursor crosses, and notches of the wheel.
const TURN_RATE: f32 = 1400.0;

const CURSOR_RATE: f32 = 0.9;

const WHEEL_RATE: f32 = 12.0;

/// A small tilt is finer than it is in proportion.
fn eased(stick: Vec2) -> Vec2 {
    stick * stick.norm() * Clock::TICK_SECONDS
}

/// What a key, a button or a finger comes to, where the screen decides what that does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Impulse {
    Input(InputEvent),
    Escape,
    Leave,
    Menu,
    Paste,
    ToggleFigures,
}

/// What the application remembers of keys, buttons, sticks and fingers, on their way to the game or to a screen.
#[derive(Default)]
pub(super) struct InputRouter {
    /// The last to be used. Prompts name its controls.
    pub device: Device,
    pub sticks: [Vec2; 2],
    /// The binding that the next press sets.
    pub listening: Option<(Action, Device)>,
    pub clicks: Clicks,
    pub guard: ClickGuard,
    pub fingers: Fingers,
    /// The box that a phone's keyboard was opened for. With none, it was for an amount.
    #[cfg(target_arch = "wasm32")]
    pub typing_into: Option<Entry>,
    /// Whether the window's latest event is to be kept from the screens.
    pub has_kept_event: bool,
    /// What this keyboard has on the letter keys, as far as they have been pressed.
    letters: FxHashMap<KeyCode, char>,
    /// What the prompts were last made for.
    labelled: Option<(Device, Bindings)>,
    /// Notches of the wheel that have not yet added up to one.
    wheel: f32,
}

impl InputRouter {
    pub fn label(&self, control: Control) -> String {
        let letter = if let Control::Key(key) = control { self.letters.get(&key) } else { None };
        letter.map_or_else(|| named("key", &control.label()).into(), char::to_string)
    }

    /// Call when the language has changed.
    pub fn forget_labels(&mut self) {
        self.labelled = None;
    }

    fn use_device(&mut self, device: Device) {
        self.device = device;
        self.fingers.are_in_use = false;
    }

    /// Call each tick.
    pub fn follow_view(&mut self, cx: &Context) {
        let view = View {
            screen: cx.screen(),
            has_question: cx.messages.question.is_some(),
            is_binding: self.listening.is_some(),
            is_dead: cx.sim.player().death.is_some(),
            is_reading: cx.sim.player().open_book.is_some(),
            has_cursor: self.fingers.have_screens || cx.has_cursor(),
        };
        if self.guard.follow(view) {
            self.fingers.forget_taps();
        }
    }

    /// Call when a button or a finger goes down. Returns whether that counts.
    pub fn admit_click(&mut self, at: Vec2, cx: &Context) -> bool {
        self.follow_view(cx);
        let counts = !self.guard.is_second_click(at, self.fingers.density);
        if counts {
            self.guard.note(at);
        }
        counts
    }

    pub fn press(
        &mut self,
        control: Control,
        letter: Option<char>,
        bindings: &mut Bindings,
        cx: &mut Context,
    ) -> Vec<Impulse> {
        let is_mouse = matches!(control, Control::Mouse(_));
        // The mouse takes over as it lets go. New prompts move the buttons, which would lose its click.
        if !is_mouse {
            self.use_device(control.device());
        }
        let letter = letter.filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_uppercase());
        if let (Control::Key(key), Some(letter)) = (control, letter) {
            if self.letters.insert(key, letter) != Some(letter) {
                self.labelled = None;
            }
        }
        if !control.clicks() {
            self.guard.forget();
        } else if !self.admit_click(cx.ui.cursor_position(), cx) {
            self.has_kept_event = is_mouse;
            return Vec::new();
        }
        if let Some((action, device)) = self.listening.take() {
            match control.objection() {
                // A press on the other device only ends the wait.
                _ if control.device() != device => {}
                Some(objection) => cx.messages.say(Err(objection.into())),
                None => bindings.bind(action, control),
            }
            // Or the button under the cursor would take it for a click.
            self.has_kept_event = is_mouse;
            return Vec::new();
        }
        let is_v = letter.map_or(control == Control::Key(KeyCode::KeyV), |letter| letter == 'V');
        let keys = cx.ui.keyboard_modifiers();
        let takes_links = matches!(cx.screen(), Screen::Title | Screen::Paused | Screen::Levels | Screen::Drafts);
        match control {
            _ if is_v
                && (keys.control || keys.system)
                && !keys.alt
                && (takes_links || Entry::focused(cx.ui).is_some()) =>
            {
                // The engine's text boxes know neither Cmd nor links.
                self.has_kept_event = true;
                vec![Impulse::Paste]
            }
            Control::Key(KeyCode::F3) => vec![Impulse::ToggleFigures],
            Control::Pad(Button::Start) => vec![Impulse::Escape],
            Control::Pad(Button::East) if cx.has_cursor() => vec![Impulse::Escape],
            _ => self.operate(control, ButtonState::Pressed, bindings, cx),
        }
    }

    pub fn operate(
        &mut self,
        control: Control,
        state: ButtonState,
        bindings: &Bindings,
        cx: &mut Context,
    ) -> Vec<Impulse> {
        let (is_mouse, is_released) = (matches!(control, Control::Mouse(_)), state == ButtonState::Released);
        if is_mouse && is_released {
            self.use_device(control.device());
            self.fingers.have_screens = false;
        }
        if control.clicks() && is_released {
            self.guard.note(cx.ui.cursor_position());
        }
        let mut actions: Vec<_> = bindings.actions_of(control).collect();
        let is_click = control == Control::Pad(Button::South);
        if is_click && (cx.has_cursor() || is_released) {
            cx.ui.process_os_event(&OsEvent::MouseInput { button: message::MouseButton::Left, state });
            // A release goes to both, since the press may have been on either side of a page's opening.
            actions.retain(|action| is_released || action.is_immediate());
            actions.push(Action::Cast);
        }
        // A screen keeps its clicks and its typing, whatever they are bound to.
        let keys = cx.ui.keyboard_modifiers();
        let is_typed = control.types()
            && match cx.screen() {
                Screen::Editor => {
                    keys.control || keys.system || cx.screens.editor.board(cx.ui).is_ok_and(Board::is_typing)
                }
                Screen::Title => cx.seed_box().is_focused(cx.ui),
                Screen::Building | Screen::Card => keys.control || keys.system || Entry::focused(cx.ui).is_some(),
                Screen::Journal => cx.screens.journal.is_typing(cx.ui),
                _ => false,
            };
        if cx.screen() != Screen::Playing && (is_click || is_typed || is_mouse) {
            return Vec::new();
        }
        let event = if is_released { InputEvent::Release } else { InputEvent::Press };
        actions.into_iter().map(|action| Impulse::Input(event(action))).collect()
    }

    /// In play, the wheel chooses a spell.
    pub fn turn_wheel(&mut self, notches: f32, cx: &Context) -> Vec<Impulse> {
        self.wheel += notches * f32::from(cx.screen() == Screen::Playing);
        if self.wheel.abs() < 1.0 {
            return Vec::new();
        }
        let action = if std::mem::take(&mut self.wheel) < 0.0 { Action::NextSpell } else { Action::PreviousSpell };
        vec![Impulse::Input(InputEvent::Press(action)), Impulse::Input(InputEvent::Release(action))]
    }

    /// Call each tick.
    pub fn steer(&mut self, bindings: &Bindings, cx: &mut Context) {
        let [left, right] = self.sticks;
        if self.sticks != [Vec2::zeros(); 2] {
            self.use_device(Device::Gamepad);
        }
        let (has_cursor, is_pad) = (cx.has_cursor(), self.device == Device::Gamepad && !self.fingers.are_in_use);
        if !has_cursor {
            // In hundredths, so that a thumb's tremor does not fill a replay.
            let tilt = (left + self.fingers.tilt()).map(|tilt| (tilt * 100.0).round() / 100.0);
            cx.sim.send(Command::Input(InputEvent::Walk(tilt)));
            cx.sim.send(Command::Input(InputEvent::Turn(eased(Vec2::new(right.x, -right.y)) * TURN_RATE)));
        } else if is_pad {
            let (size, from) = (cx.ui.screen_size(), cx.ui.cursor_position());
            let from = if from == Vec2::zeros() { size / 2.0 } else { from };
            let position =
                (from + eased(Vec2::new(left.x, -left.y)) * CURSOR_RATE * size.y).inf(&size).sup(&Vec2::repeat(1.0));
            if position != cx.ui.cursor_position() {
                cx.ui.process_os_event(&OsEvent::CursorMoved { position });
            }
            if right.y != 0.0 {
                cx.ui.process_os_event(&OsEvent::MouseWheel(0.0, eased(right).y * WHEEL_RATE));
            }
            if cx.screen() == Screen::Playing {
                cx.sim.send(Command::Input(InputEvent::point(position, size)));
            }
        }
        let at = cx.ui.cursor_position() / cx.screens.scale;
        let cursor = cx.screens.overlay.pad_cursor;
        if cursor.show(cx.ui, has_cursor && is_pad) {
            cursor.place(cx.ui, at - cursor.size(cx.ui) / 2.0);
        }
        self.label_controls(bindings, cx);
    }

    /// Tells the world what hints should call each control.
    fn label_controls(&mut self, bindings: &Bindings, cx: &mut Context) {
        if self.fingers.are_in_use {
            let labels = Action::all().filter_map(|action| Some((action, cx.screens.thumbs.label(cx.ui, action)?)));
            cx.sim.send(Command::Label(labels.collect()));
            self.labelled = None;
        } else if self.labelled.as_ref().is_none_or(|labelled| (labelled.0, &labelled.1) != (self.device, bindings)) {
            let labels =
                Action::all().filter_map(|action| Some((action, self.label(bindings.of(action, self.device)?))));
            cx.sim.send(Command::Label(labels.collect()));
            self.labelled = Some((self.device, bindings.clone()));
        }
    }
}
