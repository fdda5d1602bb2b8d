//! What the proving glass has seen each node do.

use super::board::{Board, NodeCount};
use spellcraft::graph::{Graph, NodeOutcome};

/// How long a node stays lit after it has acted.
pub(super) const LIT_TICKS: u32 = 18;

impl Board {
    pub(crate) fn has_tallies(&self) -> bool {
        !self.tallies.is_empty()
    }

    /// Call each tick, with the outcomes of the cast that is going on and of the last whole one, in the order of writing.
    pub(crate) fn tally(&mut self, now: Vec<NodeOutcome>, last: Vec<NodeOutcome>) {
        let (old, mut last) = (std::mem::take(&mut self.tallies), last.into_iter());
        for (id, NodeOutcome { count, .. }) in self.graph().downstream(Graph::START).into_iter().skip(1).zip(now) {
            let (before, lit_ticks) = old.get(&id).map_or((0, 0), |old| (old.count, old.lit_ticks));
            let excuse = last.next().and_then(|last| last.excuse).filter(|_| count == 0);
            let lit_ticks = if count > before { LIT_TICKS } else { lit_ticks.saturating_sub(1) };
            self.tallies.insert(id, NodeCount { count, lit_ticks, excuse });
        }
    }

    /// How often a node has acted in the glass's present cast, and why it did not in the last.
    pub fn tally_of(&self, id: spellcraft::graph::NodeId) -> Option<(u32, Option<&str>)> {
        self.tallies.get(&id).map(|tally| (tally.count, tally.excuse.as_deref()))
    }
}
