use super::Control;
use crate::gui;
use crate::prelude::*;
use crate::sim::world::InputEvent;
use fyrox::event::{DeviceEvent, ElementState, Event, Touch, WindowEvent};
use fyrox::keyboard::{Key, KeyCode, PhysicalKey};
use fyrox::window::{CursorGrabMode, Window};

/// What the player asked of the game through the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowRequest {
    Input(InputEvent),
    /// It has gone down. With it comes the letter that this keyboard has there, if any.
    Down(Control, Option<char>),
    Up(Control),
    /// A gamepad's left and right sticks, up to 1 to the right and up.
    Sticks([Vec2; 2]),
    /// Notches, positive away from the player.
    Wheel(f32),
    Touch(Touch),
    Escape,
    /// The window lost the focus, or the browser took the mouse back.
    Leave,
}

/// Turns the window's events into actions, and captures the mouse for looking around.
#[derive(Debug, Default)]
pub struct Controls {
    wants_pointer: bool,
    has_pointer: bool,
}

impl Controls {
    pub fn has_pointer(&self) -> bool {
        self.has_pointer
    }

    /// Call each tick, with whether the mouse should be captured.
    pub fn steer_pointer(&mut self, window: &Window, wanted: bool) -> Option<WindowRequest> {
        // A browser may grant the mouse after the game has stopped wanting it.
        let is_late = cfg!(target_arch = "wasm32") && !wanted && is_grab_granted();
        if std::mem::replace(&mut self.wants_pointer, wanted) != wanted || is_late {
            grab(window, wanted);
        }
        // A browser keeps Esc for itself, so losing the lock is the only sign of it.
        let had_pointer = std::mem::replace(&mut self.has_pointer, wanted && is_grab_granted());
        (wanted && had_pointer && !self.has_pointer).then_some(WindowRequest::Leave)
    }

    pub fn translate(&self, event: &Event<()>, window: &Window) -> Option<WindowRequest> {
        let input = match event {
            Event::DeviceEvent { event: DeviceEvent::MouseMotion { delta }, .. } if self.has_pointer => {
                // In the screen's own pixels in every browser, so the display's scale has no say.
                InputEvent::Turn(Vec2::new(delta.0 as f32, delta.1 as f32))
            }
            // A browser gives no other notice of a reload.
            Event::LoopExiting | Event::Suspended => return Some(WindowRequest::Leave),
            Event::WindowEvent { event, .. } => match event {
                WindowEvent::Focused(false) | WindowEvent::Occluded(true) => return Some(WindowRequest::Leave),
                WindowEvent::Touch(touch) => return Some(WindowRequest::Touch(*touch)),
                WindowEvent::MouseWheel { delta, .. } => {
                    return Some(WindowRequest::Wheel(gui::notches(*delta, window.scale_factor())))
                }
                // The cursor is still pinned where the window was.
                WindowEvent::Focused(true) | WindowEvent::Resized(_) | WindowEvent::Moved(_)
                    if self.wants_pointer && cfg!(windows) =>
                {
                    grab(window, true);
                    return None;
                }
                WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                    let PhysicalKey::Code(key) = event.physical_key else {
                        return None;
                    };
                    if event.state.is_pressed() && (event.repeat || *is_synthetic) {
                        return None;
                    }
                    if key == KeyCode::Escape {
                        return event.state.is_pressed().then_some(WindowRequest::Escape);
                    }
                    let letter = if let Key::Character(text) = &event.logical_key { text.chars().next() } else { None };
                    let key = if key == KeyCode::ShiftRight { KeyCode::ShiftLeft } else { key };
                    return Some(button(Control::Key(key), event.state, letter));
                }
                // The click that wins the mouse back does nothing else.
                WindowEvent::MouseInput { state: ElementState::Pressed, .. }
                    if self.wants_pointer && !self.has_pointer =>
                {
                    grab(window, true);
                    return None;
                }
                WindowEvent::MouseInput { state, button: pressed, .. } => {
                    return Some(button(Control::Mouse(*pressed), *state, None))
                }
                WindowEvent::CursorMoved { position, .. } if !self.has_pointer => {
                    let size = window.inner_size().cast::<f32>();
                    InputEvent::point(
                        Vec2::new(position.x as f32, position.y as f32),
                        Vec2::new(size.width, size.height),
                    )
                }
                _ => return None,
            },
            _ => return None,
        };
        Some(WindowRequest::Input(input))
    }
}

fn button(control: Control, state: ElementState, letter: Option<char>) -> WindowRequest {
    if state.is_pressed() {
        WindowRequest::Down(control, letter)
    } else {
        WindowRequest::Up(control)
    }
}

/// Failures are let pass: no platform has every mode, and mouse look works without a grab.
fn grab(window: &Window, is_grabbed: bool) {
    window.set_cursor_visible(!is_grabbed || cfg!(target_arch = "wasm32"));
    // Windows locks the cursor wherever it is, and a click there would go to another window.
    if cfg!(windows) || !is_grabbed {
        _ = window.set_cursor_grab(CursorGrabMode::None);
        let size = window.inner_size();
        _ = window.set_cursor_position(fyrox::dpi::PhysicalPosition::new(size.width / 2, size.height / 2));
    }
    if is_grabbed {
        _ = window
            .set_cursor_grab(CursorGrabMode::Locked)
            .or_else(|_| window.set_cursor_grab(CursorGrabMode::Confined));
    }
}

/// winit reports success even when the browser refuses, so the page is asked.
#[cfg(target_arch = "wasm32")]
fn is_grab_granted() -> bool {
    web_sys::window().and_then(|window| window.document()?.pointer_lock_element()).is_some()
}

#[cfg(not(target_arch = "wasm32"))]
fn is_grab_granted() -> bool {
    true
}
