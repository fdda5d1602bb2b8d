//! Scrolling a list with a finger. The engine knows only the wheel and the bar.

use crate::prelude::*;
use fyrox::gui::{scroll_bar::ScrollBarMessage, scroll_viewer::ScrollViewer, UiNode, UserInterface};

/// The share of its speed that a list keeps in each tick after the finger has left it.
const GLIDE: f32 = 0.94;
/// In the screens' units a tick.
const SLOWEST: f32 = 0.5;
const FASTEST: f32 = 60.0;

#[derive(Clone, Copy)]
pub(crate) struct Scroll {
    bar: Handle<UiNode>,
    /// The bar has its new value only once the messages have been read, and a finger moves oftener than that.
    offset: f32,
    at_last_tick: f32,
    most: f32,
    speed: f32,
}

impl Scroll {
    /// Of the list that a widget is in.
    pub fn round(widget: Handle<UiNode>, ui: &UserInterface) -> Option<Self> {
        let (_, viewer) = ui.find_up(widget, &mut |above| above.cast::<ScrollViewer>().is_some())?;
        let bar = ui.try_get(viewer.cast::<ScrollViewer>()?.v_scroll_bar).ok()?;
        Some(Self { bar: bar.handle, offset: *bar.value, at_last_tick: *bar.value, most: *bar.max, speed: 0.0 })
    }

    /// `down` is in the screens' units.
    pub fn drag(&mut self, down: f32, ui: &UserInterface) {
        self.offset = (self.offset - down).min(self.most).max(0.0);
        ui.send(self.bar, ScrollBarMessage::Value(self.offset));
    }

    pub fn rewind(self, ui: &UserInterface) {
        ui.send(self.bar, ScrollBarMessage::Value(0.0));
    }

    /// Call each tick while the finger is on it.
    pub fn feel_speed(&mut self) {
        let step = std::mem::replace(&mut self.at_last_tick, self.offset) - self.offset;
        self.speed += (step.clamp(-FASTEST, FASTEST) - self.speed) * 0.4;
    }

    /// Call each tick afterwards. Returns whether it still moves.
    pub fn glide(&mut self, ui: &UserInterface) -> bool {
        self.speed *= GLIDE;
        let is_moving = self.speed.abs() > SLOWEST;
        if is_moving {
            self.drag(self.speed, ui);
        }
        is_moving
    }
}
