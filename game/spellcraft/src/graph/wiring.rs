//! Nodes on a canvas, and the wires between them.

use super::MOST_NODES;
use crate::library::{Cause, Node, Problem, SavedSpell, Subject};
use crate::words::{Meaning, Vocabulary};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outlet {
    /// A trigger's first output: the stage that it starts.
    Child,
    /// Carries on the same stage.
    Next,
}

/// An output of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OutputPin(pub NodeId, pub Outlet);

#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    /// Without `then` and `at`, which the wires and the position stand for. Start has none.
    pub node: Option<Node>,
    pub at: [f32; 2],
    pub is_trigger: bool,
}

/// Each output and each input takes one wire, and wires form no loop, so a graph is always a set of trees.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    nodes: BTreeMap<NodeId, Placed>,
    wires: BTreeMap<OutputPin, NodeId>,
}

impl Default for Graph {
    fn default() -> Self {
        Self {
            nodes: [(Self::START, Placed { node: None, at: [0.0; 2], is_trigger: false })].into(),
            wires: BTreeMap::new(),
        }
    }
}

impl Graph {
    pub const START: NodeId = NodeId(0);
    /// Room for a spell at its limit, and as much again lying loose.
    pub const CAPACITY: usize = MOST_NODES * 2;

    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = (NodeId, &Placed)> {
        self.nodes.iter().map(|(&id, placed)| (id, placed))
    }

    pub fn get(&self, id: NodeId) -> Option<&Placed> {
        self.nodes.get(&id)
    }

    pub fn node_mut(&mut self, id: NodeId) -> Option<&mut Node> {
        self.nodes.get_mut(&id)?.node.as_mut()
    }

    pub fn wires(&self) -> impl Iterator<Item = (OutputPin, NodeId)> + '_ {
        self.wires.iter().map(|(&from, &to)| (from, to))
    }

    pub fn target_of(&self, pin: OutputPin) -> Option<NodeId> {
        self.wires.get(&pin).copied()
    }

    pub fn source_of(&self, id: NodeId) -> Option<OutputPin> {
        self.wires().find(|&(_, to)| to == id).map(|(from, _)| from)
    }

    /// The output by which a chain goes on.
    pub fn main_pin(&self, id: NodeId) -> OutputPin {
        OutputPin(id, if self.get(id).is_some_and(|placed| placed.is_trigger) { Outlet::Child } else { Outlet::Next })
    }

    pub fn add(&mut self, node: Node, at: [f32; 2], words: &Vocabulary) -> Result<NodeId, Problem> {
        let is_trigger = node.then.is_some()
            || matches!(&node.subject, Subject::Part(id) if words.get(id).is_some_and(|word| matches!(word.meaning, Meaning::Trigger(_))));
        self.place(Placed { node: Some(Node { then: None, at: None, ..node }), at, is_trigger })
    }

    fn place(&mut self, placed: Placed) -> Result<NodeId, Problem> {
        if self.nodes.len() > Self::CAPACITY {
            return Err(Cause::CanvasIsFull { most: Self::CAPACITY }.into());
        }
        let id = NodeId(self.nodes.last_key_value().map_or(0, |(last, _)| last.0) + 1);
        self.nodes.insert(id, placed);
        Ok(id)
    }

    pub fn move_to(&mut self, id: NodeId, at: [f32; 2]) {
        if let Some(placed) = self.nodes.get_mut(&id) {
            placed.at = at;
        }
    }

    /// Replaces any wire that either end had.
    pub fn connect(&mut self, from: OutputPin, to: NodeId) -> Result<(), Problem> {
        let has_outlet = self.get(from.0).is_some_and(|placed| placed.is_trigger || from.1 == Outlet::Next);
        if !has_outlet || to == Self::START || self.get(to).is_none() {
            return Err(Cause::BadWire.into());
        }
        if self.downstream(to).contains(&from.0) {
            return Err(Cause::Loop.into());
        }
        self.unplug(to);
        self.wires.insert(from, to);
        Ok(())
    }

    /// Removes the wire into a node.
    pub fn unplug(&mut self, id: NodeId) {
        self.wires.retain(|_, to| *to != id);
    }

    pub fn is_unwired(&self, id: NodeId) -> bool {
        id != Self::START && self.wires().all(|(from, to)| from.0 != id && to != id)
    }

    /// Puts an unwired node after an output, ahead of whatever that led to.
    pub fn insert(&mut self, from: OutputPin, id: NodeId) -> Result<(), Problem> {
        let after = self.target_of(from);
        self.connect(from, id)?;
        after.map_or(Ok(()), |after| self.connect(self.main_pin(id), after))
    }

    /// Removes a node and closes the chain over the gap. Start stays.
    pub fn remove(&mut self, id: NodeId) {
        if id == Self::START || self.nodes.remove(&id).is_none() {
            return;
        }
        let [child, next] = [Outlet::Child, Outlet::Next].map(|outlet| self.wires.remove(&OutputPin(id, outlet)));
        let source = self.source_of(id);
        self.unplug(id);
        if let (Some(source), Some(after)) = (source, next.or(child)) {
            self.wires.insert(source, after);
        }
    }

    /// Copies nodes with the wires among them, and returns the copies.
    pub fn duplicate(&mut self, ids: &BTreeSet<NodeId>, offset: [f32; 2]) -> Result<BTreeSet<NodeId>, Problem> {
        let mut copies = BTreeMap::new();
        for &id in ids.iter().filter(|&&id| id != Self::START) {
            if let Some(placed) = self.get(id).cloned() {
                copies.insert(
                    id,
                    self.place(Placed { at: [placed.at[0] + offset[0], placed.at[1] + offset[1]], ..placed })?,
                );
            }
        }
        let wires: Vec<_> = self
            .wires()
            .filter_map(|(from, to)| Some((OutputPin(*copies.get(&from.0)?, from.1), *copies.get(&to)?)))
            .collect();
        self.wires.extend(wires);
        Ok(copies.into_values().collect())
    }

    /// A node and all that it leads to, in the order in which a file writes them.
    pub fn downstream(&self, id: NodeId) -> Vec<NodeId> {
        let (mut found, mut waiting) = (Vec::new(), vec![id]);
        while let Some(id) = waiting.pop() {
            found.push(id);
            waiting.extend(
                [Outlet::Next, Outlet::Child].into_iter().filter_map(|outlet| self.target_of(OutputPin(id, outlet))),
            );
        }
        found
    }

    /// Node `n` of the saved spell is `downstream(START)[n]`.
    pub fn to_saved(&self, name: &str) -> SavedSpell {
        let fed: BTreeSet<_> = self.wires.values().chain([&Self::START]).collect();
        SavedSpell {
            name: name.into(),
            nodes: self.chain(self.target_of(OutputPin(Self::START, Outlet::Next))),
            start: self.get(Self::START).map(|start| start.at),
            loose: self.nodes.keys().filter(|id| !fed.contains(id)).map(|&id| self.chain(Some(id))).collect(),
        }
    }

    fn chain(&self, mut next: Option<NodeId>) -> Vec<Node> {
        let mut nodes = Vec::new();
        while let Some((id, Placed { node: Some(node), at, is_trigger })) =
            next.and_then(|id| Some((id, self.get(id)?)))
        {
            let [child, same_stage] = [Outlet::Child, Outlet::Next].map(|outlet| self.target_of(OutputPin(id, outlet)));
            let then = (*is_trigger && same_stage.is_some()).then(|| self.chain(child));
            nodes.push(Node { then, at: Some(*at), ..node.clone() });
            next = same_stage.or(child);
        }
        nodes
    }
}
