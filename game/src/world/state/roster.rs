//! The keys by which snapshots name nodes. A handle means nothing in the next run, or after a designer's edit.

use crate::engine::{pose, prelude::*};
use fyrox::{
    fxhash::{FxHashMap, FxHashSet},
    scene::graph::Graph,
};
use spellcraft::tower::snapshot::{NodeKey, Pattern};
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Keys {
    keys: FxHashMap<Handle<Node>, NodeKey>,
    nodes: FxHashMap<NodeKey, Handle<Node>>,
}

impl Keys {
    /// Instances of one prefab can share an id. Each node is known by the least that tells it from the others: its id,
    /// then its name, then its place. The longer keys lead to it too, for a save from before a designer removed its twin.
    pub fn of_level(graph: &Graph) -> Self {
        let keys_of = |(handle, node): (Handle<Node>, &Node)| {
            let (id, name) = (node.instance_id().0.simple(), node.name());
            let [x, y, z] =
                <[f32; 3]>::from(pose(graph, handle).translation.vector).map(|metres| (metres * 100.0).round() as i32);
            let placed = format!("{id}#{name}@{x},{y},{z}");
            let last = format!("{placed}#{}", handle.index());
            (handle, [id.to_string(), format!("{id}#{name}"), placed, last].map(NodeKey::from))
        };
        let (all, mut keys, mut shared): (Vec<_>, _, _) =
            (graph.pair_iter().map(keys_of).collect(), Self::default(), FxHashSet::default());
        for (handle, key) in all.iter().flat_map(|(handle, own)| own.iter().map(move |key| (*handle, key))) {
            if *keys.nodes.entry(key.clone()).or_insert(handle) != handle {
                shared.insert(key);
            }
        }
        let shortest = |(handle, own): &(Handle<Node>, [NodeKey; 4])| {
            Some((*handle, own.iter().find(|key| !shared.contains(key))?.clone()))
        };
        keys.keys = all.iter().filter_map(shortest).collect();
        keys
    }

    fn insert(&mut self, node: Handle<Node>, key: NodeKey) {
        self.keys.insert(node, key.clone());
        self.nodes.insert(key, node);
    }
}

#[derive(Default)]
pub(crate) struct Roster {
    placed: Arc<Keys>,
    added: Keys,
    /// What each newcomer is made from: a copy, or a prop that code has spawned.
    patterns: FxHashMap<Handle<Node>, Pattern>,
    /// The other things, which a level has or a spawner makes. They stay listed when they are gone.
    pub natives: Vec<Handle<Node>>,
    pub newcomers: u32,
}

impl Roster {
    pub fn new(placed: Arc<Keys>) -> Self {
        Self { placed, ..Self::default() }
    }

    pub fn key(&self, node: Handle<Node>) -> Option<&NodeKey> {
        self.placed.keys.get(&node).or_else(|| self.added.keys.get(&node))
    }

    pub fn node(&self, key: &NodeKey) -> Option<Handle<Node>> {
        self.placed.nodes.get(key).or_else(|| self.added.nodes.get(key)).copied()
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
        pattern.into_iter().for_each(|pattern| self.add_next(graph, copy, pattern));
    }

    fn add_next(&mut self, graph: &Graph, node: Handle<Node>, pattern: Pattern) {
        /// How often the newcomers that have gone are forgotten.
        const SWEEP_EVERY: u32 = 256;
        self.newcomers = self.newcomers.wrapping_add(1);
        if self.newcomers.is_multiple_of(SWEEP_EVERY) {
            for (gone, _) in self.patterns.extract_if(|&node, _| !graph.is_valid_handle(node)) {
                self.added.keys.remove(&gone).map(|key| self.added.nodes.remove(&key));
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
