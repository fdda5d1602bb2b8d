//! Playing by touch. One pixel is one of the display's units.

use crate::Seat;
use fyrox::event::{DeviceId, Touch, TouchPhase};
use fyrox::gui::{button::Button, scroll_bar::ScrollBar, scroll_viewer::ScrollViewer, text_box::TextBox, UiNode};
use marginalia::{prelude::*, WindowRequest};

impl Seat {
    pub fn finger(&mut self, id: u64, phase: TouchPhase, at: Vec2) {
        if phase == TouchPhase::Started {
            self.wait_to_click(at);
        }
        let location = (f64::from(at.x), f64::from(at.y)).into();
        let touch = Touch { device_id: DeviceId::dummy(), phase, location, force: None, id };
        let result = self.screens.answer(WindowRequest::Touch(touch), &mut self.ui, self.simulation.sim().unwrap());
        self.note(result);
        self.wait(3);
    }

    /// It stops before it lifts, so that no list glides on.
    pub fn swipe(&mut self, from: Vec2, to: Vec2) {
        self.finger(9, TouchPhase::Started, from);
        (1..=4)
            .filter(|_| from != to)
            .for_each(|step| self.finger(9, TouchPhase::Moved, from.lerp(&to, step as f32 / 4.0)));
        self.wait(if from == to { 0 } else { 12 });
        self.finger(9, TouchPhase::Ended, to);
        self.wait(3);
    }

    /// Taps what [`Self::find`] finds, after dragging its list until it shows.
    #[track_caller]
    pub fn poke(&mut self, called: &str) {
        self.let_layout_settle();
        for _ in 0..30 {
            let (at, list) = (self.find(called), self.list_round(self.called(called)).map(|list| list.screen_bounds()));
            match list.filter(|list| !list.deflate(0.0, 8.0).contains(at)) {
                Some(list) => {
                    self.swipe(list.center(), list.center() - Vec2::y() * (at.y - list.center().y).clamp(-120.0, 120.0))
                }
                None => return self.swipe(at, at),
            }
        }
        panic!("{called:?} cannot be dragged into view");
    }

    pub(crate) fn list_round(&self, widget: &UiNode) -> Option<&UiNode> {
        self.ui.find_up(widget.handle(), &mut |above| above.cast::<ScrollViewer>().is_some()).map(|(_, list)| list)
    }

    /// The buttons and boxes that show, but are under 44 pixels a side, are cut off or lie on another.
    pub fn hard_to_tap(&self) -> Vec<String> {
        let is_target = |widget: &&UiNode| {
            (widget.cast::<Button>().is_some() || widget.cast::<TextBox>().is_some())
                && self.ui.find_up(widget.handle(), &mut |above| above.cast::<ScrollBar>().is_some()).is_none()
        };
        let is_hard = |widget: &&UiNode| {
            let own = widget.screen_bounds();
            let seen = own.clip_by(widget.clip_bounds()).unwrap_or_default();
            let top = self.ui.hit_test(own.center() + Vec2::new(1.3, 0.4));
            let is_behind_a_box =
                self.ui.find_up(top, &mut |above| ["question", "popup"].contains(&above.name())).is_some();
            let is_covered = !is_behind_a_box && !self.ui.has_descendant_or_equal(top, widget.handle());
            match self.list_round(widget) {
                Some(list) => {
                    own.size.min() < 44.0 || own.right_top_corner().x > list.screen_bounds().right_top_corner().x
                }
                None => seen.size.min() < 44.0 || is_covered,
            }
        };
        let hard = self.showing().filter(is_target).filter(is_hard);
        hard.map(|widget| format!("{} at {:?}", widget.name(), widget.screen_bounds())).collect()
    }
}
