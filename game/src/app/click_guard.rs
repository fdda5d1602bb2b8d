//! Keeps the second half of a double click from the screen that the first half has opened.

use super::Application;
use crate::{engine::prelude::*, screens::Screen, world::World};

/// Half a second, which is the longest double click that systems allow by default.
const DOUBLE_CLICK_TICKS: u32 = 30;
/// In the display's units: how far apart the two halves may land.
const DOUBLE_CLICK_REACH: f32 = 30.0;

/// All that decides what a click would do. A change in any of it is a change of screen.
#[derive(Clone, Copy, Default, PartialEq)]
struct View {
    screen: Screen,
    has_question: bool,
    has_levels: bool,
    is_binding: bool,
    is_dead: bool,
    is_reading: bool,
    /// Without one the mouse turns the view, and is nowhere.
    has_cursor: bool,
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
        (self.last, self.before) = (None, None);
    }
}

impl Application {
    /// Call each tick, and before asking about a click.
    pub(super) fn follow_view(&mut self, world: &World) {
        let player = &world.session.level.player;
        let view = View {
            screen: self.current,
            has_question: self.question.is_some(),
            has_levels: self.levels.rows.is_some(),
            is_binding: self.input.listening.is_some(),
            is_dead: player.death.is_some(),
            is_reading: player.open_book.is_some(),
            has_cursor: self.is_touched() || self.has_cursor(world),
        };
        let guard = &mut self.input.guard;
        let old = std::mem::replace(&mut guard.view, view);
        // A first finger brings a cursor, but no other screen.
        if (View { has_cursor: view.has_cursor, ..old }) == view {
            return;
        }
        if let Some(click) = guard.last.take().or(guard.before) {
            let at = click.at.filter(|_| old.has_cursor && view.has_cursor);
            guard.before = Some(RecentClick { at, ticks_left: DOUBLE_CLICK_TICKS });
        }
        self.input.fingers.forget_taps();
    }

    /// Whether a click or a tap at a pixel would count for nothing now.
    pub fn is_second_click(&self, at: Vec2) -> bool {
        let reach = DOUBLE_CLICK_REACH * self.input.fingers.density;
        self.input.guard.before.is_some_and(|first| first.at.is_none_or(|first| (first - at).norm() <= reach))
    }

    /// Whether there is anywhere that it would. A program that works the screens waits for this to end.
    pub fn awaits_second_click(&self) -> bool {
        self.input.guard.before.is_some()
    }

    /// Call when a button or a finger goes down. Returns whether that counts.
    pub(super) fn admit_click(&mut self, at: Vec2, world: &World) -> bool {
        self.follow_view(world);
        let counts = !self.is_second_click(at);
        if counts {
            self.input.guard.note(at);
        }
        counts
    }
}
