//! The engine hands a touchpad's pixels to the screens as notches, dozens of times too many.

use fyrox::event::{Event, MouseScrollDelta, WindowEvent};
use fyrox::gui::{message::OsEvent, UserInterface};

/// In the display's own units, whatever its scale.
const PIXELS_A_NOTCH: f64 = 40.0;

/// How far a wheel or a touchpad has turned, positive away from the player.
pub(crate) fn notches(delta: MouseScrollDelta, scale: f64) -> f32 {
    match delta {
        MouseScrollDelta::LineDelta(_, notches) => notches,
        MouseScrollDelta::PixelDelta(pixels) => (pixels.y / scale / PIXELS_A_NOTCH) as f32,
    }
}

/// Gives the screens a swipe as notches. Returns whether it was one, which the engine must then not pass on.
pub(crate) fn mend_wheel(event: &Event<()>, scale: f64, ui: &mut UserInterface) -> bool {
    let Event::WindowEvent {
        event: WindowEvent::MouseWheel { delta: delta @ MouseScrollDelta::PixelDelta(_), .. },
        ..
    } = event
    else {
        return false;
    };
    ui.process_os_event(&OsEvent::MouseWheel(0.0, notches(*delta, scale)));
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swipe_is_as_many_notches_at_any_scale() {
        let swipe = |pixels: f64| MouseScrollDelta::PixelDelta((0.0, pixels).into());
        assert_eq!(
            [
                notches(swipe(80.0), 1.0),
                notches(swipe(160.0), 2.0),
                notches(MouseScrollDelta::LineDelta(0.0, 2.0), 2.0)
            ],
            [2.0; 3]
        );
    }
}
