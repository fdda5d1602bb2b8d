//! Keeps the second half of a double click from the screen that the first half has opened.

use crate::prelude::*;
use crate::screens::Screen;

/// Half a second, which is the longest double click that systems allow by default.
const DOUBLE_CLICK_TICKS: u32 = 30;
/// In the display's units: how far apart the two halves may land.
const DOUBLE_CLICK_REACH: f32 = 30.0;

/// All that decides what a click would do. A change in any of it is a change of screen.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct View {
    pub screen: Screen,
    pub has_question: bool,
    pub is_binding: bool,
    pub is_dead: bool,
    pub is_reading: bool,
    /// Without one the mouse turns the view, and is nowhere.
    pub has_cursor: bool,
}

#[derive(Clone, Copy)]
struct RecentClick {
    /// In pixels. With none, it counts as near to everything.
    at: Option<Vec2>,
    ticks_left: u32,
}

#[derive(Default)]
pub struct ClickGuard {
    view: View,
    /// The last click on this screen, and the one that was made just before this screen came.
    last: Option<RecentClick>,
    before: Option<RecentClick>,
}

impl ClickGuard {
    pub fn tick(&mut self) {
        for click in [&mut self.last, &mut self.before] {
            *click =
                click.and_then(|click| Some(RecentClick { ticks_left: click.ticks_left.checked_sub(1)?, ..click }));
        }
    }

    /// Call when a button or a finger goes down or comes up.
    pub fn note(&mut self, at: Vec2) {
        self.last = Some(RecentClick { at: Some(at), ticks_left: DOUBLE_CLICK_TICKS });
    }

    /// For a key, which shows that the next click is meant.
    pub fn forget(&mut self) {
        self.last = None;
        self.before = None;
    }

    /// Call each tick, and before asking about a click. Returns whether the screen has changed.
    pub fn follow(&mut self, view: View) -> bool {
        let old = std::mem::replace(&mut self.view, view);
        // A first finger brings a cursor, but no other screen.
        if (View { has_cursor: view.has_cursor, ..old }) == view {
            return false;
        }
        if let Some(click) = self.last.take().or(self.before) {
            let at = click.at.filter(|_| old.has_cursor && view.has_cursor);
            self.before = Some(RecentClick { at, ticks_left: DOUBLE_CLICK_TICKS });
        }
        true
    }

    /// Whether a click or a tap at a pixel would count for nothing now. `density` is the pixels in one of the display's units.
    pub fn is_second_click(&self, at: Vec2, density: f32) -> bool {
        let reach = DOUBLE_CLICK_REACH * density;
        self.before.is_some_and(|first| first.at.is_none_or(|first| (first - at).norm() <= reach))
    }

    /// Whether there is anywhere that it would.
    pub fn awaits_second_click(&self) -> bool {
        self.before.is_some()
    }
}
