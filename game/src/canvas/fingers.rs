//! What fingers do on the canvas. Points are in the widget's units.

use super::{
    board::{Gesture, ZOOMS},
    boxes::{HEADER, ROW},
    Board, CanvasSpot,
};
use crate::gui::TARGET;
use crate::prelude::*;
use fyrox::gui::message::MouseButton;
use spellcraft::graph::OutputPin;

/// From this zoom, a field is as high as a finger needs.
const FIELD_ZOOM: f32 = TARGET / ROW;
const MOST_ZOOM: f32 = 3.2;

impl Board {
    /// As the mouse would find it, but the nearest pin has a finger's reach, and a field that is too small is its node's body.
    pub(super) fn spot_under_finger(&self, point: Vec2) -> Option<CanvasSpot> {
        let exact = self.boxes().rev().find_map(|frame| frame.spot_at(point, 0.0));
        let pins = self.boxes().flat_map(|frame| {
            let outputs = frame
                .outputs()
                .into_iter()
                .map(move |(outlet, at)| (CanvasSpot::Output(OutputPin(frame.id, outlet)), at));
            outputs.chain(frame.input().map(|at| (CanvasSpot::Input(frame.id), at)))
        });
        let reach = (TARGET / 2.0 / self.zoom).min(HEADER * 1.6);
        let near = pins.map(|(pin, at)| (pin, (at - point).norm())).filter(|&(_, gap)| gap <= reach);
        near.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(pin, _)| pin).or(exact.map(|spot| match spot {
            CanvasSpot::Field(id, ..) if self.zoom < FIELD_ZOOM => CanvasSpot::Body(id),
            spot => spot,
        }))
    }

    pub(crate) fn put_finger_down(&mut self, at: Vec2, is_first: bool) {
        self.finish_typing();
        (self.cursor, self.has_keys, self.is_touched, self.is_tap) = (at, true, true, is_first);
        // The first finger of a pinch has meant nothing by what it landed on.
        self.escape();
        match self.spot_at(self.to_graph(at)) {
            _ if !is_first => {}
            Some(_) => self.press(),
            None => self.gesture = Gesture::Panning { pressed: at, centre: self.centre },
        }
    }

    pub(crate) fn move_fingers(&mut self, before: &[Vec2], now: &[Vec2]) {
        self.is_tap = false;
        if let ([one, other, ..], [first, second, ..]) = (before, now) {
            let (anchor, spread) =
                (self.to_graph((one + other) / 2.0), (first - second).norm() / (one - other).norm().max(1.0));
            self.zoom = (self.zoom * spread).clamp(*ZOOMS.start(), MOST_ZOOM);
            self.centre += anchor - self.to_graph((first + second) / 2.0);
        } else if let [only] = now {
            self.cursor = *only;
            self.drag();
        }
    }

    /// Unless it `counts`, whatever it was doing is undone.
    pub(crate) fn lift_finger(&mut self, counts: bool) {
        let under = self.boxes().rev().find_map(|frame| frame.spot_at(self.to_graph(self.cursor), 0.0));
        match (&self.gesture, under) {
            _ if !counts => _ = self.escape(),
            (Gesture::Panning { .. }, _) => {
                self.selected.retain(|_| !self.is_tap);
                self.release(MouseButton::Middle);
            }
            // A tap near a pin is meant for the node, and must not pull its wire out.
            (Gesture::Wiring { .. }, Some(spot)) if self.is_tap => {
                self.escape();
                self.selected = [spot.node()].into();
            }
            (Gesture::Wiring { was_plugged: true, .. }, None) if self.is_tap => _ = self.escape(),
            (Gesture::Moving { .. }, Some(CanvasSpot::Field(id, ..))) if self.is_tap => {
                self.release(MouseButton::Left);
                let middle = self.frame_of(id).map(|frame| frame.at + frame.size() / 2.0);
                (self.zoom, self.centre) = (FIELD_ZOOM, middle.unwrap_or(self.centre));
            }
            _ => self.release(MouseButton::Left),
        }
    }
}
