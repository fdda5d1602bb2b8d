//! The window on desktop and the canvas on the web: keys, the mouse, gamepads and the display.

mod bindings;
mod controls;
mod display;
mod gamepad;
mod input_method;
mod pacer;
mod quality;

pub use bindings::{Bindings, Control, Device};
pub use controls::{Controls, WindowRequest};
pub use display::Display;
pub use gamepad::Gamepads;
pub(crate) use input_method::InputMethod;
pub use quality::Quality;
