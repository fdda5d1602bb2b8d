//! Which part of the graph is in view.

use super::board::{Board, Framing, ZOOMS};
use crate::prelude::*;
use spellcraft::graph::Graph;

/// A spell opens no smaller than this, so that its nodes can be read.
const READABLE_ZOOM: f32 = 0.65;

impl Board {
    pub fn to_view(&self, point: Vec2) -> Vec2 {
        (point - self.centre) * self.zoom + self.size / 2.0
    }

    pub fn to_graph(&self, point: Vec2) -> Vec2 {
        (point - self.size / 2.0) / self.zoom + self.centre
    }

    pub fn frame_all(&mut self) {
        self.frame(Framing::Whole);
    }

    /// Frames it all if it can then be read, and otherwise its start.
    pub(crate) fn frame_readably(&mut self) {
        self.frame(Framing::Readable(Graph::START));
    }

    /// How many nodes are out of view.
    pub(crate) fn unseen_nodes(&self) -> usize {
        let (low, high) = (self.to_graph(Vec2::zeros()), self.to_graph(self.size));
        self.boxes().filter(|frame| !frame.overlaps(low, high)).count()
    }

    pub(super) fn frame(&mut self, framing: Framing) {
        self.wants_framing = Some(framing);
        let corners: Vec<_> = self.boxes().flat_map(|frame| [frame.at, frame.at + frame.size()]).collect();
        let (low, high) =
            corners.iter().fold((Vec2::repeat(f32::MAX), Vec2::repeat(f32::MIN)), |(low, high), corner| {
                (low.inf(corner), high.sup(corner))
            });
        // Room for the nodes that are likely to come next.
        let high = high.sup(&(low + Vec2::new(Graph::STRIDE * 3.8, 160.0)));
        self.centre = (low + high) / 2.0;
        self.zoom = self.size.component_div(&(high - low).add_scalar(70.0)).min().clamp(*ZOOMS.start(), 1.0);
        if let (Framing::Readable(id), true) = (framing, self.zoom < READABLE_ZOOM) {
            let (at, reach) = (
                self.graph().get(id).map_or(low, |placed| placed.at.into()),
                (self.size / 2.0 / READABLE_ZOOM).add_scalar(-35.0),
            );
            (self.zoom, self.centre) = (READABLE_ZOOM, at.inf(&(high - reach)).sup(&(low + reach)));
        }
    }
}
