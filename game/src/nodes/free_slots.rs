//! The engine hands bodies and joints to physics in the order of their slots in the graph, and gives a new node the slot that
//! was freed last. So a node that takes a free slot changes how later things move.

use crate::prelude::*;
use fyrox::scene::{base::BaseBuilder, graph::Graph, pivot::PivotBuilder};

/// The nodes that keep a graph's free slots from being taken.
#[derive(Default)]
#[must_use]
pub(crate) struct FreeSlots(Vec<Handle<Node>>);

impl FreeSlots {
    pub fn plug(graph: &mut Graph) -> Self {
        let free = graph.node_count()..graph.capacity();
        Self(free.map(|_| PivotBuilder::new(BaseBuilder::new()).build(graph).to_base()).collect())
    }

    /// Frees them again, to be taken in the order that they had.
    pub fn open(self, graph: &mut Graph) {
        self.0.into_iter().rev().for_each(|plug| graph.remove_node(plug));
    }
}
