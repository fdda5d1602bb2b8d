//! What the mouse does on the canvas.

use super::{
    board::{Gesture, ZOOMS},
    boxes::{HEADER, WIDTH},
    fields::rounded,
    Board, CanvasSpot, LooseEnd, Offer, Request, Slot,
};
use crate::prelude::*;
use fyrox::gui::message::{ButtonState, KeyboardModifiers, MouseButton, OsEvent};
use spellcraft::graph::{Graph, NodeId, OutputPin};
use spellcraft::library::Node;

/// A press that moves less than this, in the widget's units, is a click.
const SLOP: f32 = 4.0;
/// A drag of this length takes an amount over its whole range.
const SCRUB_LENGTH: f32 = 220.0;
const ZOOM_PER_NOTCH: f32 = 1.15;

/// Puts a node on the wire from `pin`, and moves what follows along to make room.
pub fn splice(graph: &mut Graph, pin: OutputPin, id: NodeId) -> Result<(), spellcraft::library::Problem> {
    let place = |graph: &Graph, id| graph.get(id).map_or(Vec2::zeros(), |placed| placed.at.into());
    if let Some(next) = graph.target_of(pin) {
        let gap = place(graph, next) - place(graph, id);
        if gap.x > -WIDTH && gap.x < Graph::STRIDE && gap.y.abs() < HEADER * 4.0 {
            for later in graph.downstream(next) {
                graph.move_to(later, (place(graph, later) + Vec2::x() * (Graph::STRIDE - gap.x)).into());
            }
        }
    }
    graph.insert(pin, id)
}

impl Board {
    pub(super) fn handle(&mut self, event: &OsEvent, cursor: Vec2, is_over: bool, modifiers: KeyboardModifiers) {
        // A finger's cursor is put away after each tap, and its node is still the one to be told about.
        (self.cursor, self.modifiers) = (if self.is_touched && !is_over { self.cursor } else { cursor }, modifiers);
        match *event {
            OsEvent::MouseInput { button, state: ButtonState::Pressed } => {
                self.is_left_down |= button == MouseButton::Left;
                self.has_keys = is_over;
                self.finish_typing();
                match button {
                    _ if !is_over || !matches!(self.gesture, Gesture::Idle) => {}
                    MouseButton::Left => self.press(),
                    _ => self.gesture = Gesture::Panning { pressed: cursor, centre: self.centre },
                }
            }
            OsEvent::MouseInput { button, state: ButtonState::Released } => {
                self.is_left_down &= button != MouseButton::Left;
                if (button == MouseButton::Left) != matches!(self.gesture, Gesture::Panning { .. }) {
                    self.release(button);
                }
            }
            OsEvent::CursorMoved { .. } => self.drag(),
            OsEvent::MouseWheel(_, notches) if is_over && notches.is_finite() => {
                let anchor = self.to_graph(cursor);
                self.zoom = (self.zoom * libm::powf(ZOOM_PER_NOTCH, notches.clamp(-3.0, 3.0)))
                    .clamp(*ZOOMS.start(), *ZOOMS.end());
                self.centre += anchor - self.to_graph(cursor);
            }
            OsEvent::KeyboardInput { button, state: ButtonState::Pressed, ref text }
                if self.has_keys || self.is_typing_beside =>
            {
                self.key(button, text)
            }
            _ => {}
        }
    }

    /// Takes a node that is being dragged from the palette.
    pub fn carry(&mut self, node: Node) {
        if self.is_left_down {
            self.gesture = Gesture::Carrying(node);
        }
    }

    /// Abandons whatever is half done. Returns whether anything was.
    pub fn escape(&mut self) -> bool {
        let was_busy = !matches!(std::mem::take(&mut self.gesture), Gesture::Idle);
        if was_busy {
            self.bench.cancel();
        }
        was_busy
    }

    pub(super) fn offer(&mut self, wire: Option<LooseEnd>) {
        let at = self.to_graph(self.cursor.sup(&Vec2::zeros()).inf(&self.size));
        self.requests.push(Request::Offer(Offer { at, wire }));
        self.has_keys = false;
    }

    pub(super) fn press(&mut self) {
        self.bench.settle();
        let (pressed, adds) = (self.cursor, self.modifiers.shift || self.modifiers.control);
        self.gesture = match self.spot_at(self.to_graph(pressed)) {
            None => {
                self.selected.retain(|_| adds);
                Gesture::Boxing { corner: self.to_graph(pressed), kept: self.selected.clone() }
            }
            Some(CanvasSpot::Output(pin)) => Gesture::Wiring { end: LooseEnd::From(pin), was_plugged: false },
            Some(CanvasSpot::Input(id)) => match self.graph().source_of(id) {
                None => Gesture::Wiring { end: LooseEnd::To(id), was_plugged: false },
                Some(pin) => {
                    self.amend(|desk, _| {
                        desk.graph.unplug(id);
                        Ok(())
                    });
                    Gesture::Wiring { end: LooseEnd::From(pin), was_plugged: true }
                }
            },
            Some(CanvasSpot::Field(id, Slot::Amount(axis), _)) => Gesture::Scrubbing {
                pressed,
                id,
                axis,
                from: self.amount_of(id, axis).map_or(0.0, |amount| amount.0),
                has_moved: false,
            },
            Some(CanvasSpot::Field(id, slot, share)) => {
                self.click_field(id, slot, share);
                Gesture::Idle
            }
            Some(CanvasSpot::Body(id)) if adds && self.selected.remove(&id) => Gesture::Idle,
            Some(CanvasSpot::Body(grabbed)) => {
                if !adds && !self.selected.contains(&grabbed) {
                    self.selected.clear();
                }
                self.selected.insert(grabbed);
                let from = self
                    .boxes()
                    .filter(|frame| self.selected.contains(&frame.id))
                    .map(|frame| (frame.id, frame.at))
                    .collect();
                Gesture::Moving { pressed, grabbed, from, has_moved: false }
            }
        };
    }

    pub(super) fn drag(&mut self) {
        let (mut gesture, cursor, zoom) = (std::mem::take(&mut self.gesture), self.cursor, self.zoom);
        match &mut gesture {
            Gesture::Panning { pressed, centre } => self.centre = *centre - (cursor - *pressed) / zoom,
            Gesture::Boxing { corner, kept } => {
                let here = self.to_graph(cursor);
                let boxed = self
                    .boxes()
                    .filter(|frame| frame.overlaps(corner.inf(&here), corner.sup(&here)))
                    .map(|frame| frame.id);
                self.selected = boxed.chain(kept.iter().copied()).collect();
            }
            Gesture::Moving { pressed, from, has_moved, .. } if *has_moved || (cursor - *pressed).norm() > SLOP => {
                *has_moved = true;
                self.amend(|desk, _| {
                    from.iter().for_each(|&(id, at)| {
                        desk.graph.move_to(id, (at + (cursor - *pressed) / zoom).map(f32::round).into())
                    });
                    Ok(())
                });
            }
            Gesture::Scrubbing { pressed, id, axis, from, has_moved }
                if *has_moved || (cursor - *pressed).norm() > SLOP =>
            {
                *has_moved = true;
                let span =
                    self.amount_of(*id, *axis).map_or(0.0, |(_, amounts)| amounts.range.end() - amounts.range.start());
                let fineness = if self.modifiers.shift { 0.1 } else { 1.0 };
                self.set_amount(*id, *axis, rounded(*from + (cursor.x - pressed.x) / SCRUB_LENGTH * span * fineness));
            }
            _ => {}
        }
        self.gesture = gesture;
    }

    pub(super) fn release(&mut self, button: MouseButton) {
        let (point, is_inside) = (self.to_graph(self.cursor), self.cursor >= Vec2::zeros() && self.cursor <= self.size);
        match std::mem::take(&mut self.gesture) {
            Gesture::Panning { pressed, .. }
                if button == MouseButton::Right && (self.cursor - pressed).norm() <= SLOP =>
            {
                self.offer(None)
            }
            Gesture::Moving { grabbed, has_moved: false, .. } if !self.modifiers.shift && !self.modifiers.control => {
                self.selected = [grabbed].into()
            }
            Gesture::Moving { grabbed, from, has_moved: true, .. } if from.len() == 1 => self.drop_on_wire(grabbed),
            Gesture::Wiring { end, was_plugged } => match (end, self.spot_at(point)) {
                (LooseEnd::From(pin), Some(spot)) if spot.node() != pin.0 => self.wire(pin, spot.node()),
                (LooseEnd::To(id), Some(CanvasSpot::Output(pin))) if pin.0 != id => self.wire(pin, id),
                (LooseEnd::To(id), Some(spot)) if spot.node() != id => {
                    self.wire(self.graph().main_pin(spot.node()), id)
                }
                // A wire that was pulled out and dropped is just gone.
                (_, None) if is_inside && !was_plugged => self.offer(Some(end)),
                _ => {}
            },
            Gesture::Scrubbing { id, axis, has_moved: false, .. } => {
                self.gesture = Gesture::Typing { id, axis, text: None }
            }
            Gesture::Carrying(node) if is_inside => {
                self.bench.settle();
                let at = point - Vec2::new(WIDTH, HEADER) / 2.0;
                self.selected = self.amend(|desk, words| desk.graph.add(node, at.into(), words)).into_iter().collect();
                if let Some(id) = self.selected.first().copied() {
                    self.drop_on_wire(id);
                }
                self.has_keys = true;
            }
            _ => {}
        }
        self.bench.settle();
    }

    fn wire(&mut self, from: OutputPin, to: NodeId) {
        if self.amend(|desk, _| desk.graph.connect(from, to)).is_none() {
            self.bench.cancel();
        }
    }

    fn drop_on_wire(&mut self, id: NodeId) {
        if let Some(pin) = self.wire_under(id) {
            self.amend(|desk, _| splice(&mut desk.graph, pin, id));
        }
    }
}
