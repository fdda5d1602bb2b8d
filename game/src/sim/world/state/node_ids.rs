//! The keys by which snapshots name nodes. A handle means nothing in the next run, or after a designer's edit.

use super::keys::Keys;
use crate::prelude::*;
use fyrox::{fxhash::FxHashMap, scene::graph::Graph};
use spellcraft::tower::snapshot::{NodeKey, Pattern};
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct NodeIds {
    placed: Arc<Keys>,
    added: Keys,
    /// What each newcomer is made from: a copy, or a prop that code has spawned.
    patterns: FxHashMap<Handle<Node>, Pattern>,
    /// The other things, which a level has or a spawner makes. They stay listed when they are gone.
    pub natives: Vec<Handle<Node>>,
    pub newcomers: u32,
}

impl NodeIds {
    pub fn new(placed: Arc<Keys>) -> Self {
        Self { placed, ..Self::default() }
    }

    pub fn key(&self, node: Handle<Node>) -> Option<&NodeKey> {
        self.placed.key(node).or_else(|| self.added.key(node))
    }

    pub fn node(&self, key: &NodeKey) -> Option<Handle<Node>> {
        self.placed.node(key).or_else(|| self.added.node(key))
    }

    /// Orders nodes in the same way after an undo or a reload: those that were placed, and then the rest by their keys.
    pub fn rank(&self, node: Handle<Node>) -> impl Ord + use<> {
        (self.is_added(node), self.added.key(node).cloned(), node.index())
    }

    /// Whether it has appeared since the level started, and so may have another handle in the next scene.
    pub fn is_added(&self, node: Handle<Node>) -> bool {
        self.placed.key(node).is_none()
    }

    pub fn layout(&self) -> u32 {
        self.placed.layout
    }

    /// The loose bodies that the level has with no `Health`.
    pub fn plain_bodies(&self) -> &[Handle<Node>] {
        &self.placed.plain_bodies
    }

    pub fn pattern(&self, node: Handle<Node>) -> Option<&Pattern> {
        self.patterns.get(&node)
    }

    /// Call as a thing starts.
    pub fn enrol(&mut self, graph: &Graph, node: Handle<Node>) {
        if self.key(node).is_some() {
            self.natives.extend(Some(node).filter(|node| !self.patterns.contains_key(node)));
        } else if let Some(prefab) = graph[node].resource().filter(|_| graph[node].is_resource_instance_root()) {
            self.add_next(graph, node, Pattern::Prefab(prefab.resource_uuid().to_string().into()));
        }
    }

    pub fn add_copy(&mut self, graph: &Graph, copy: Handle<Node>, of: Handle<Node>) {
        let pattern = self.pattern(of).cloned().or_else(|| self.key(of).cloned().map(Pattern::Node));
        if let Some(pattern) = pattern {
            self.add_next(graph, copy, pattern);
        }
    }

    fn add_next(&mut self, graph: &Graph, node: Handle<Node>, pattern: Pattern) {
        /// How often the newcomers that have gone are forgotten.
        const SWEEP_EVERY: u32 = 256;
        self.newcomers = self.newcomers.wrapping_add(1);
        if self.newcomers.is_multiple_of(SWEEP_EVERY) {
            for (gone, _) in self.patterns.extract_if(|&node, _| !graph.is_valid_handle(node)) {
                self.added.remove(gone);
            }
        }
        self.add(node, NodeKey::of_newcomer(self.newcomers), pattern);
    }

    pub fn add(&mut self, node: Handle<Node>, key: NodeKey, pattern: Pattern) {
        self.added.insert(node, key);
        self.patterns.insert(node, pattern);
    }

    /// Names the nodes of the `nth` instance that a spawner has made, the same each time.
    pub fn adopt(&mut self, graph: &Graph, spawner: Handle<Node>, nth: u32, root: Handle<Node>) {
        let Some(spawner) = self.key(spawner).cloned() else { return };
        for (handle, node) in graph.traverse_iter(root) {
            let key = format!("{}/{nth}/{}", &*spawner, node.original_handle_in_resource().index());
            self.added.insert(handle, key.into());
        }
    }
}
