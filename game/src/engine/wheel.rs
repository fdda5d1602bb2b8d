//! The engine hands a touchpad's pixels to the screens as notches, dozens of times too many.

use super::prelude::*;
use fyrox::{
    event::{Event, MouseScrollDelta, WindowEvent},
    gui::{message::OsEvent, UserInterface},
};

/// In the display's own units, whatever its scale.
const PIXELS_A_NOTCH: f64 = 40.0;

/// How far a wheel or a touchpad has turned, positive away from the player.
pub(crate) fn notches(delta: MouseScrollDelta, scale: f64) -> f32 {
    match delta {
        MouseScrollDelta::LineDelta(_, notches) => notches,
        MouseScrollDelta::PixelDelta(pixels) => (pixels.y / scale / PIXELS_A_NOTCH) as f32,
    }
}

/// A plugin sees an event first but cannot stop it, so an empty interface stands in for that one event.
#[derive(Default)]
pub(crate) struct WheelMender {
    spare: Option<UserInterface>,
    is_standing_in: bool,
}

impl WheelMender {
    /// Call first at each event of the window.
    pub fn put_back(&mut self, ui: &mut UserInterface) {
        if let (true, Some(spare)) = (std::mem::take(&mut self.is_standing_in), &mut self.spare) {
            std::mem::swap(ui, spare);
        }
    }

    /// Call last.
    pub fn mend(&mut self, event: &Event<()>, scale: f64, ui: &mut UserInterface) {
        if let Event::WindowEvent {
            event: WindowEvent::MouseWheel { delta: delta @ MouseScrollDelta::PixelDelta(_), .. },
            ..
        } = event
        {
            ui.process_os_event(&OsEvent::MouseWheel(0.0, notches(*delta, scale)));
            std::mem::swap(ui, self.spare.get_or_insert_with(|| UserInterface::new(Vec2::zeros())));
            self.is_standing_in = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{
        event::{DeviceId, TouchPhase},
        window::WindowId,
    };

    #[test]
    fn a_swipe_is_as_many_notches_at_any_scale_and_the_engine_cannot_repeat_it() {
        let swipe = |pixels: f64| MouseScrollDelta::PixelDelta((0.0, pixels).into());
        assert_eq!(
            [
                notches(swipe(80.0), 1.0),
                notches(swipe(160.0), 2.0),
                notches(MouseScrollDelta::LineDelta(0.0, 2.0), 2.0)
            ],
            [2.0; 3]
        );

        let event =
            WindowEvent::MouseWheel { device_id: DeviceId::dummy(), delta: swipe(80.0), phase: TouchPhase::Moved };
        let (mut mender, mut ui) = (WheelMender::default(), UserInterface::new(Vec2::repeat(100.0)));
        mender.mend(&Event::WindowEvent { window_id: WindowId::dummy(), event }, 1.0, &mut ui);
        assert_eq!(ui.screen_size(), Vec2::zeros());
        (0..2).for_each(|_| mender.put_back(&mut ui));
        assert_eq!(ui.screen_size(), Vec2::repeat(100.0));
    }
}
