//! Opens a saved spell as a graph, finding places for the nodes that have none.

use super::{Graph, NodeId, Outlet, OutputPin};
use crate::library::{in_order, Node, Problem, SavedSpell};
use crate::words::Vocabulary;

/// From one node to the next, and from one stage's row to the next.
const COLUMN: f32 = 190.0;
const ROW: f32 = 175.0;
/// A long stage goes on in a new row, after this many nodes or more.
const FEWEST_COLUMNS: f32 = 4.0;

impl Graph {
    pub const STRIDE: f32 = COLUMN;

    pub fn of_saved(spell: &SavedSpell, words: &Vocabulary) -> Result<Self, Problem> {
        // About as wide as it is tall, so that a large spell can be seen whole.
        let columns = (in_order(&spell.nodes).count() as f32).sqrt().ceil().max(FEWEST_COLUMNS);
        let mut layout = Layout { graph: Self::default(), words, row: 0.0, columns };
        layout.graph.move_to(Self::START, spell.start.unwrap_or_default());
        layout.chain(&spell.nodes, Some(OutputPin(Self::START, Outlet::Next)), 1.0)?;
        for chain in &spell.loose {
            layout.row += 1.0;
            layout.chain(chain, None, 0.0)?;
        }
        Ok(layout.graph)
    }
}

struct Layout<'a> {
    graph: Graph,
    words: &'a Vocabulary,
    row: f32,
    columns: f32,
}

impl Layout<'_> {
    fn chain(&mut self, nodes: &[Node], mut from: Option<OutputPin>, mut column: f32) -> Result<(), Problem> {
        for node in nodes {
            if column >= self.columns || from.is_some_and(|from| from.1 == Outlet::Child && column > self.columns - 2.0)
            {
                (self.row, column) = (self.row + 1.0, 0.3);
            }
            let id: NodeId =
                self.graph.add(node.clone(), node.at.unwrap_or([column * COLUMN, self.row * ROW]), self.words)?;
            from.map_or(Ok(()), |from| self.graph.connect(from, id))?;
            column += 1.0;
            from = Some(self.graph.main_pin(id));
            if let Some(child) = &node.then {
                self.chain(child, from, column)?;
                (from, column) = (Some(OutputPin(id, Outlet::Next)), self.columns);
            }
        }
        Ok(())
    }
}
