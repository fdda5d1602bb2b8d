use super::{Control, WindowRequest};
use crate::prelude::*;
use fyrox::core::log::Log;
use gilrs::{Axis, EventType, GamepadId, Gilrs};

/// A stick at rest wanders this far.
const DEAD_ZONE: f32 = 0.12;

/// Every gamepad, as one. The engine knows of none.
pub struct Gamepads {
    all: Gilrs,
    /// The last to be touched. Its sticks count.
    active: Option<GamepadId>,
}

impl Gamepads {
    pub fn find() -> Option<Self> {
        let all = Gilrs::new().inspect_err(|error| Log::warn(format!("Gamepads cannot be used: {error}"))).ok()?;
        Some(Self { all, active: None })
    }

    /// Call each tick.
    pub fn poll(&mut self) -> Vec<WindowRequest> {
        let mut requests = Vec::new();
        while let Some(gilrs::Event { id, event, .. }) = self.all.next_event() {
            match event {
                EventType::ButtonPressed(button, _) => requests.push(WindowRequest::Down(Control::Pad(button), None)),
                EventType::ButtonReleased(button, _) => requests.push(WindowRequest::Up(Control::Pad(button))),
                EventType::Disconnected if self.active == Some(id) => requests.push(WindowRequest::Leave),
                EventType::AxisChanged(..) => {}
                _ => continue,
            }
            self.active = Some(id);
        }
        let pad = self.active.and_then(|id| self.all.connected_gamepad(id));
        let stick = |(x, y)| {
            let tilt = pad.map_or(Vec2::zeros(), |pad| Vec2::new(pad.value(x), pad.value(y))).cap_magnitude(1.0);
            if tilt.norm() > DEAD_ZONE {
                tilt
            } else {
                Vec2::zeros()
            }
        };
        requests.push(WindowRequest::Sticks(
            [(Axis::LeftStickX, Axis::LeftStickY), (Axis::RightStickX, Axis::RightStickY)].map(stick),
        ));
        requests
    }
}
