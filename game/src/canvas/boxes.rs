//! Where nodes, their fields and their wires are on the graph.

use super::Board;
use crate::prelude::*;
use spellcraft::graph::{Graph, NodeId, Outlet, OutputPin, Placed};
use spellcraft::words::Dial;

pub const WIDTH: f32 = 156.0;
pub const HEADER: f32 = 30.0;
pub const ROW: f32 = 22.0;
/// From a node's edge to its fields.
pub const INSET: f32 = 8.0;
/// How near the cursor must be to a pin, in the widget's units.
const PIN_REACH: f32 = 13.0;

const CURVE_STEPS: u8 = 24;

/// One node's box.
pub struct Frame<'a> {
    pub id: NodeId,
    pub placed: &'a Placed,
    pub at: Vec2,
    pub slots: Vec<Slot>,
}

/// A field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// A choice of another word of the same category, or of another saved spell.
    Kind,
    /// A choice between one size and three.
    Axes,
    /// The amount, or one of its three axes.
    Amount(Option<usize>),
    Level(Dial),
}

/// What is at a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CanvasSpot {
    Input(NodeId),
    Output(OutputPin),
    /// With how far across the field the point is, from 0 to 1.
    Field(NodeId, Slot, f32),
    Body(NodeId),
}

impl CanvasSpot {
    pub fn node(self) -> NodeId {
        match self {
            Self::Input(id) | Self::Output(OutputPin(id, _)) | Self::Field(id, ..) | Self::Body(id) => id,
        }
    }
}

impl Frame<'_> {
    pub fn size(&self) -> Vec2 {
        let rows = self.slots.len() + if self.placed.is_trigger { 2 } else { 0 };
        Vec2::new(WIDTH, HEADER + rows as f32 * ROW + if rows > 0 { INSET } else { 0.0 })
    }

    /// The top left corner of a row's field.
    pub fn row(&self, row: usize) -> Vec2 {
        self.at + Vec2::new(INSET, HEADER + INSET / 2.0 + row as f32 * ROW)
    }

    pub fn input(&self) -> Option<Vec2> {
        (self.id != Graph::START).then(|| self.at + Vec2::y() * HEADER / 2.0)
    }

    pub fn outputs(&self) -> Vec<(Outlet, Vec2)> {
        let beside_row = |row| Vec2::new(self.at.x + WIDTH, self.row(self.slots.len() + row).y + ROW / 2.0);
        match self.placed.is_trigger {
            true => vec![(Outlet::Child, beside_row(0)), (Outlet::Next, beside_row(1))],
            false => vec![(Outlet::Next, self.at + Vec2::new(WIDTH, HEADER / 2.0))],
        }
    }

    pub fn overlaps(&self, low: Vec2, high: Vec2) -> bool {
        self.at <= high && self.at + self.size() >= low
    }

    pub(super) fn spot_at(&self, point: Vec2, reach: f32) -> Option<CanvasSpot> {
        if self.input().is_some_and(|pin| (pin - point).norm() <= reach) {
            return Some(CanvasSpot::Input(self.id));
        }
        if let Some((outlet, _)) = self.outputs().into_iter().find(|(_, pin)| (pin - point).norm() <= reach) {
            return Some(CanvasSpot::Output(OutputPin(self.id, outlet)));
        }
        let within = (point - self.row(0)).component_div(&Vec2::new(WIDTH - INSET * 2.0, ROW));
        let field = self.slots.get(within.y as usize).filter(|_| within.y >= 0.0 && (0.0..1.0).contains(&within.x));
        self.overlaps(point, point)
            .then(|| field.map_or(CanvasSpot::Body(self.id), |&slot| CanvasSpot::Field(self.id, slot, within.x)))
    }
}

/// Points along the curve from an output to an input.
pub fn curve(from: Vec2, to: Vec2) -> Vec<Vec2> {
    let bezier = |[start, first, second, end]: [Vec2; 4]| {
        (0..=CURVE_STEPS).map(move |step| {
            let after = f32::from(step) / f32::from(CURVE_STEPS);
            let before = 1.0 - after;
            start * before.powi(3) + (first * before + second * after) * 3.0 * before * after + end * after.powi(3)
        })
    };
    if to.x > from.x - WIDTH / 2.0 {
        let handle = Vec2::x() * ((to - from).norm() * 0.5).clamp(10.0, 130.0);
        return bezier([from, from + handle, to - handle, to]).collect();
    }
    // One that runs back goes round, just above its target, and not across the nodes between.
    let [out, back] = [from, to].map(|end| Vec2::new(end.x, to.y - HEADER * 1.1));
    let bulge = |a: Vec2, b: Vec2| Vec2::x() * (20.0 + (a.y - b.y).abs() * 0.15).min(60.0);
    let (right, left) = (bulge(from, out), bulge(back, to));
    bezier([from, from + right, out + right, out])
        .chain(bezier([out, out, back, back]))
        .chain(bezier([back, back - left, to - left, to]))
        .collect()
}

impl Board {
    pub(super) fn frame_of(&self, id: NodeId) -> Option<Frame<'_>> {
        let placed = self.graph().get(id)?;
        Some(Frame {
            id,
            placed,
            at: placed.at.into(),
            slots: placed.node.as_ref().map(|node| self.slots_of(node)).unwrap_or_default(),
        })
    }

    /// From the back to the front.
    pub(super) fn boxes(&self) -> impl DoubleEndedIterator<Item = Frame<'_>> {
        self.graph().nodes().filter_map(|(id, _)| self.frame_of(id))
    }

    pub(super) fn spot_at(&self, point: Vec2) -> Option<CanvasSpot> {
        if self.is_touched {
            return self.spot_under_finger(point);
        }
        self.boxes().rev().find_map(|frame| frame.spot_at(point, (PIN_REACH / self.zoom).min(HEADER * 0.7)))
    }

    /// Where a spot is on the graph: the inverse of finding the spot under the cursor.
    pub fn point_of(&self, spot: CanvasSpot) -> Option<Vec2> {
        let frame = self.frame_of(spot.node())?;
        match spot {
            CanvasSpot::Input(_) => frame.input(),
            CanvasSpot::Output(pin) => {
                frame.outputs().into_iter().find(|output| output.0 == pin.1).map(|output| output.1)
            }
            CanvasSpot::Field(_, slot, share) => Some(
                frame.row(frame.slots.iter().position(|&other| other == slot)?)
                    + Vec2::new(share * (WIDTH - INSET * 2.0), ROW / 2.0),
            ),
            CanvasSpot::Body(_) => Some(frame.at + Vec2::new(WIDTH, HEADER) / 2.0),
        }
    }

    pub(super) fn ends_of(&self, from: OutputPin, to: NodeId) -> Option<(Vec2, Vec2)> {
        self.point_of(CanvasSpot::Output(from)).zip(self.point_of(CanvasSpot::Input(to)))
    }

    /// The wire that an unwired node lies on, by its output.
    pub(super) fn wire_under(&self, id: NodeId) -> Option<OutputPin> {
        let frame = self.frame_of(id).filter(|_| self.graph().is_unwired(id))?;
        let middle = frame.at + frame.size() / 2.0;
        let crossings = self.graph().wires().filter_map(|(from, to)| {
            let (start, end) = self.ends_of(from, to)?;
            let inside = curve(start, end).into_iter().filter(|&point| frame.overlaps(point, point));
            Some((inside.map(|point| (point - middle).norm()).reduce(f32::min)?, from))
        });
        crossings.min_by(|a, b| a.0.total_cmp(&b.0)).map(|crossing| crossing.1)
    }
}
