//! From keys, buttons and sticks to actions. On a screen or a page, a gamepad steers a cursor.

use super::Application;
use crate::{
    canvas::Board,
    engine::prelude::*,
    screens::{ScoresRequest, Screen},
    trials,
    widgets::Entry,
    window::{Control, Device, WindowRequest},
    world::{Action, Clock, InputEvent, World},
};
use fyrox::{
    gui::{
        message::{self, ButtonState, OsEvent},
        UserInterface,
    },
    keyboard::KeyCode,
};
use gilrs::Button;
use spellcraft::action::{Intent, Order};
use strum::IntoEnumIterator;

/// At full tilt, each second: the mouse's pixels of turn, the share of the view's height that the
/// cursor crosses, and notches of the wheel.
const TURN_RATE: f32 = 1400.0;

const CURSOR_RATE: f32 = 0.9;

const WHEEL_RATE: f32 = 12.0;

/// A small tilt is finer than it is in proportion.
fn eased(stick: Vec2) -> Vec2 {
    stick * stick.norm() * Clock::TICK_SECONDS
}

impl Application {
    pub(super) fn has_cursor(&self, world: &World) -> bool {
        self.current != Screen::Playing || (!world.session.level.player.is_free() && world.session.screening.is_none())
    }

    pub(super) fn press(
        &mut self,
        control: Control,
        letter: Option<char>,
        ui: &mut UserInterface,
        world: &mut World,
    ) -> GameResult {
        // The mouse takes over as it lets go. New prompts move the buttons, which would lose its click.
        if !matches!(control, Control::Mouse(_)) {
            (self.input.device, self.input.fingers.are_in_use) = (control.device(), false);
        }
        if let (Control::Key(key), Some(letter)) = (control, letter.filter(char::is_ascii_alphabetic)) {
            if self.input.letters.insert(key, letter.to_ascii_uppercase()) != Some(letter.to_ascii_uppercase()) {
                self.input.labelled = None;
            }
        }
        if !control.clicks() {
            self.input.guard.forget();
        } else if !self.admit_click(ui.cursor_position(), world) {
            self.input.has_kept_event = matches!(control, Control::Mouse(_));
            return Ok(());
        }
        if let Some(binding) = self.input.listening.take() {
            self.bind(binding, control);
            // Or the button under the cursor would take it for a click.
            self.input.has_kept_event = matches!(control, Control::Mouse(_));
            return Ok(());
        }
        let is_v = letter
            .filter(char::is_ascii_alphabetic)
            .map_or(control == Control::Key(KeyCode::KeyV), |letter| letter.eq_ignore_ascii_case(&'v'));
        let keys = ui.keyboard_modifiers();
        match control {
            _ if is_v && (keys.control || keys.system) && !keys.alt && Entry::focused(ui).is_some() => {
                self.paste_into_box(ui)
            }
            Control::Key(KeyCode::F3) => self.shows_figures = !self.shows_figures,
            Control::Pad(Button::Start) => return self.answer(WindowRequest::Escape, ui, world),
            Control::Pad(Button::East) if self.has_cursor(world) => {
                return self.answer(WindowRequest::Escape, ui, world)
            }
            _ => return self.operate(control, ButtonState::Pressed, ui, world),
        }
        Ok(())
    }

    pub(super) fn operate(
        &mut self,
        control: Control,
        state: ButtonState,
        ui: &mut UserInterface,
        world: &mut World,
    ) -> GameResult {
        if matches!((control, state), (Control::Mouse(_), ButtonState::Released)) {
            self.input.device = control.device();
            (self.input.fingers.are_in_use, self.input.fingers.have_screens) = (false, false);
        }
        if control.clicks() && state == ButtonState::Released {
            self.input.guard.note(ui.cursor_position());
        }
        let mut actions: Vec<_> = self.settings.bindings.actions_of(control).collect();
        let is_click = control == Control::Pad(Button::South);
        if is_click && (self.has_cursor(world) || state == ButtonState::Released) {
            ui.process_os_event(&OsEvent::MouseInput { button: message::MouseButton::Left, state });
            // A release goes to both, since the press may have been on either side of a page's opening.
            actions.retain(|_| state == ButtonState::Released);
            actions.push(Action::Cast);
        }
        // A screen keeps its clicks and its typing, whatever they are bound to.
        let modifiers = ui.keyboard_modifiers();
        let is_typed = control.types()
            && match self.current {
                Screen::Editor => {
                    modifiers.control || modifiers.system || self.screens.editor.board(ui).is_ok_and(Board::is_typing)
                }
                Screen::Title => self.seed_box().is_focused(ui),
                Screen::Journal => self.screens.journal.is_typing(ui),
                _ => false,
            };
        let is_kept = match self.current {
            Screen::Playing => false,
            _ => is_click || is_typed || matches!(control, Control::Mouse(_)),
        };
        if state == ButtonState::Pressed && self.question.is_none() && !is_kept {
            for intent in self.settings.bindings.intents_of(control).collect::<Vec<_>>() {
                if let Intent::Order(order) = intent {
                    self.obey(order, ui, world)?;
                }
            }
        }
        let event = if state == ButtonState::Pressed { InputEvent::Press } else { InputEvent::Release };
        actions
            .into_iter()
            .filter(|_| !is_kept)
            .try_for_each(|action| self.answer(WindowRequest::Input(event(action)), ui, world))
    }

    pub(super) fn obey(&mut self, order: Order, ui: &mut UserInterface, world: &mut World) -> GameResult {
        match order {
            _ if self.current != Screen::Playing && !self.scores.is_open => {}
            Order::Clip => return self.save_clip(world),
            Order::Restart if self.scores.is_open => return self.manage_scores(ScoresRequest::Again, ui, world),
            Order::Restart if world.session.screening.is_some() => trials::stop_watching(world),
            _ if self.scores.is_open || world.session.screening.is_some() => {}
            _ => world.order(order),
        }
        Ok(())
    }

    /// Call each tick.
    pub(super) fn steer(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let [left, right] = self.input.sticks;
        let is_tilted = self.input.sticks != [Vec2::zeros(); 2];
        if is_tilted {
            (self.input.device, self.input.fingers.are_in_use) = (Device::Gamepad, false);
        }
        let (has_cursor, is_pad) =
            (self.has_cursor(world), self.input.device == Device::Gamepad && !self.input.fingers.are_in_use);
        if !has_cursor {
            // In hundredths, so that a thumb's tremor does not fill a replay.
            let tilt = (left + self.input.fingers.tilt()).map(|tilt| (tilt * 100.0).round() / 100.0);
            world.session.controls().send(InputEvent::Walk(tilt));
            world.session.controls().send(InputEvent::Turn(eased(Vec2::new(right.x, -right.y)) * TURN_RATE));
        } else if is_pad {
            let (size, from) = (ui.screen_size(), ui.cursor_position());
            let from = if from == Vec2::zeros() { size / 2.0 } else { from };
            let position =
                (from + eased(Vec2::new(left.x, -left.y)) * CURSOR_RATE * size.y).inf(&size).sup(&Vec2::repeat(1.0));
            if position != ui.cursor_position() {
                ui.process_os_event(&OsEvent::CursorMoved { position });
            }
            if right.y != 0.0 {
                ui.process_os_event(&OsEvent::MouseWheel(0.0, eased(right).y * WHEEL_RATE));
            }
            self.answer(WindowRequest::Input(InputEvent::point(position, size)), ui, world)?;
        }
        let at = ui.cursor_position() / self.screens.scale;
        let cursor = self.screens.overlay.pad_cursor;
        if cursor.show(ui, has_cursor && is_pad) {
            cursor.place(ui, at - cursor.size(ui) / 2.0);
        }

        self.label_controls(ui, world);
        Ok(())
    }

    /// Tells the world what hints should call each control.
    fn label_controls(&mut self, ui: &UserInterface, world: &mut World) {
        let (device, bindings) = (self.input.device, &self.settings.bindings);
        if self.input.fingers.are_in_use {
            let label = |intent| self.screens.thumbs.label(ui, intent);
            world.session.labels = Action::all().filter_map(|action| Some((action, label(action.into())?))).collect();
            world.session.order_labels =
                Order::iter().filter_map(|order| Some((order, label(order.into())?))).collect();
            self.input.labelled = None;
        } else if self.input.labelled.as_ref().is_none_or(|labelled| (labelled.0, &labelled.1) != (device, bindings)) {
            let label = |action| Some((action, self.input.label(bindings.of(action, device)?)));
            world.session.labels = Action::all().filter_map(label).collect();
            let label = |order| Some((order, self.input.label(bindings.of(order, device)?)));
            world.session.order_labels = Order::iter().filter_map(label).collect();
            self.input.labelled = Some((device, bindings.clone()));
        }
    }
}
