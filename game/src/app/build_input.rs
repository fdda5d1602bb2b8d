//! Keys, buttons and sticks while a level is being built. Fingers are in `touch.rs`.

use super::{context::Context, input::InputRouter};
use crate::prelude::*;
use crate::screens::{BuildRequest, Builder, Screen};
use crate::sim::world::{Clock, InputEvent};
use crate::widgets::Entry;
use crate::window::{Control, Device, WindowRequest};
use fyrox::event::MouseButton;
use fyrox::gui::widget::WidgetMessage;

/// How far a notch of the wheel flies, in metres, and how fast a stick at full tilt turns the view, in radians a second.
const NOTCH: f32 = 0.6;
const TURN_RATE: f32 = 2.2;

fn is_building(cx: &Context) -> bool {
    cx.screen() == Screen::Building && cx.messages.question.is_none()
}

/// Whether a pixel shows the room that is being built.
pub(super) fn is_over_room(at: Vec2, cx: &Context) -> bool {
    is_building(cx) && cx.screens.builder.panels.shows_room(cx.ui, at)
}

/// Call when a button or a finger goes down over the room.
pub(super) fn press(at: Vec2, only_looks: bool, cx: &mut Context) {
    // Or the keys that fly would go on typing.
    cx.ui.send(cx.ui.root(), WidgetMessage::Focus);
    cx.messages.answer = None;
    cx.screens.builder.bench.iter_mut().for_each(|bench| bench.pointer.press(at, only_looks));
}

/// Call with each of the window's events that counts, before it is turned into actions.
pub(super) fn on_window(request: WindowRequest, cx: &mut Context) -> Option<BuildRequest> {
    let at = cx.ui.cursor_position();
    let (is_over_room, has_keys) = (is_over_room(at, cx), is_building(cx) && Entry::focused(cx.ui).is_none());
    let points = |control: Control| control.clicks() || control == Control::Mouse(MouseButton::Right);
    let bench = cx.screens.builder.bench.as_mut()?;
    match request {
        WindowRequest::Down(control, _) if points(control) && is_over_room => press(at, !control.clicks(), cx),
        WindowRequest::Down(Control::Key(key), letter) if has_keys => {
            return Builder::request_of_key(key, letter, cx.ui)
        }
        WindowRequest::Up(control) if points(control) => {
            bench.pointer.shift(at, is_over_room, cx.ui.screen_size());
            bench.pointer.release(is_over_room);
        }
        WindowRequest::Wheel(notches) if is_over_room => bench.flight.advance(notches * NOTCH),
        WindowRequest::Leave => {
            bench.flight.let_go();
            bench.pointer.release(false);
        }
        _ => {}
    }
    None
}

pub(super) fn on_action(event: InputEvent, cx: &mut Context) -> Option<BuildRequest> {
    let flight = &mut cx.screens.builder.bench.as_mut()?.flight;
    match event {
        InputEvent::Press(action) => {
            flight.hold(action, true);
            return Builder::request_of_action(action);
        }
        InputEvent::Release(action) => flight.hold(action, false),
        _ => {}
    }
    None
}

/// Call each tick.
pub(super) fn steer(input: &InputRouter, cx: &mut Context) {
    let at = cx.ui.cursor_position();
    let (is_over_room, has_keys) = (is_over_room(at, cx), is_building(cx) && Entry::focused(cx.ui).is_none());
    let (Some(bench), held) = (&mut cx.screens.builder.bench, cx.ui.keyboard_modifiers()) else { return };
    if !has_keys || held.control || held.system {
        bench.flight.let_go();
    }
    if !input.fingers.are_in_use {
        bench.pointer.shift(at, is_over_room, cx.ui.screen_size());
    }
    if input.device == Device::Gamepad && is_over_room {
        let stick = input.sticks[1];
        bench.flight.turn(Vec2::new(stick.x, -stick.y) * stick.norm() * TURN_RATE * Clock::TICK_SECONDS);
    }
}
