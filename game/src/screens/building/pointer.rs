//! A mouse, a gamepad's cursor or a finger over the room: whether it taps or drags.

use crate::prelude::*;

/// How far a tap may wander, as a share of the window's height.
const SLOP: f32 = 0.02;

struct HeldPress {
    began: Vec2,
    /// The right button only ever looks.
    only_looks: bool,
    has_moved: bool,
}

#[derive(Default)]
pub(crate) struct Pointer {
    /// In pixels. None while it is over a panel, or no finger is down.
    pub(super) at: Option<Vec2>,
    grip: Option<HeldPress>,
    dragged: Vec2,
    /// Where a drag began, until that has been asked.
    drag_start: Option<Vec2>,
    /// Where it was let go, and whether it had been dragged.
    released: Option<(Vec2, bool)>,
}

impl Pointer {
    pub fn press(&mut self, at: Vec2, only_looks: bool) {
        (self.at, self.grip) = (Some(at), Some(HeldPress { began: at, only_looks, has_moved: false }));
    }

    /// `is_over_room` counts only while nothing is pressed.
    pub fn shift(&mut self, to: Vec2, is_over_room: bool, window: Vec2) {
        if let Some((grip, from)) = self.grip.as_mut().zip(self.at) {
            if !grip.has_moved && (to - grip.began).norm() > SLOP * window.y {
                (grip.has_moved, self.drag_start) = (true, Some(grip.began).filter(|_| !grip.only_looks));
            }
            self.dragged += (to - from) * f32::from(grip.has_moved || grip.only_looks);
        }
        self.at = (is_over_room || self.grip.is_some()).then_some(to);
    }

    /// Unless it `counts`, it does nothing more.
    pub fn release(&mut self, counts: bool) {
        let grip = self.grip.take().filter(|grip| counts && !grip.only_looks);
        self.released = self.at.take().zip(grip.map(|grip| grip.has_moved)).or(self.released);
    }

    /// The pixels by which it turns the view. While a thing is held, a drag moves that instead.
    pub(super) fn take_look(&mut self, holds_thing: bool) -> Vec2 {
        std::mem::take(&mut self.dragged)
            * f32::from(!holds_thing || self.grip.as_ref().is_some_and(|grip| grip.only_looks))
    }

    pub(super) fn take_drag_start(&mut self) -> Option<Vec2> {
        self.drag_start.take()
    }

    pub(super) fn take_release(&mut self) -> Option<(Vec2, bool)> {
        self.released.take()
    }
}
