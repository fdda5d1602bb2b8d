//! The keys by which snapshots name the nodes that a designer has placed, and the ids that they come from.
//!
//! The engine gives an instance's nodes the ids of its prefab's. The designers' tools give each its own, but levels
//! that were saved without that have instances that share an id.

use crate::nodes::pose;
use crate::prelude::*;
use crate::sim::world::things::{plain_extents, Health};
use fyrox::core::uuid::Uuid;
use fyrox::fxhash::{FxHashMap, FxHashSet};
use fyrox::scene::{
    base::{Base, SceneNodeId},
    collider::Collider,
    graph::Graph,
    rigidbody::{RigidBody, RigidBodyType},
};
use spellcraft::tower::snapshot::NodeKey;

/// Follows the id in the key of a node that shares it.
const SHARED: char = '#';

#[derive(Default)]
pub(crate) struct Keys {
    keys: FxHashMap<Handle<Node>, NodeKey>,
    nodes: FxHashMap<NodeKey, Handle<Node>>,
    /// A checksum of where the level's colliders are, and how large.
    pub(super) layout: u32,
    pub(super) plain_bodies: Vec<Handle<Node>>,
}

impl Keys {
    /// Each node is known by the least that tells it from the others: its id, then its name, then its place.
    /// The longer keys lead to it too, for a save from before a designer removed its twin.
    pub fn of_level(graph: &Graph) -> Self {
        let keys_of = |(handle, node): (Handle<Node>, &Node)| {
            let id = node.instance_id().0.simple();
            let [x, y, z] =
                <[f32; 3]>::from(pose(graph, handle).translation.vector).map(|metres| (metres * 100.0).round() as i32);
            let named = format!("{id}{SHARED}{}", node.name());
            let placed = format!("{named}@{x},{y},{z}");
            let last = format!("{placed}{SHARED}{}", handle.index());
            (handle, [id.to_string(), named, placed, last].map(NodeKey::from))
        };
        let all: Vec<_> = graph.pair_iter().map(keys_of).collect();
        let (mut keys, mut shared) = (Self::default(), FxHashSet::default());
        for (handle, key) in all.iter().flat_map(|(handle, own)| own.iter().map(move |key| (*handle, key))) {
            if *keys.nodes.entry(key.clone()).or_insert(handle) != handle {
                shared.insert(key);
            }
        }
        let shortest = |(handle, own): &(Handle<Node>, [NodeKey; 4])| {
            Some((*handle, own.iter().find(|key| !shared.contains(key))?.clone()))
        };
        let is_plain_body = |node: &Node| {
            node.cast::<RigidBody>().is_some_and(|body| body.body_type() == RigidBodyType::Dynamic)
                && !node.has_script::<Health>()
        };
        keys.keys = all.iter().filter_map(shortest).collect();
        keys.plain_bodies = graph.linear_iter().filter(|node| is_plain_body(node)).map(|node| node.handle()).collect();
        keys.layout = layout_of(graph);
        keys
    }

    pub fn key(&self, node: Handle<Node>) -> Option<&NodeKey> {
        self.keys.get(&node)
    }

    pub fn node(&self, key: &NodeKey) -> Option<Handle<Node>> {
        let with_own_id = || self.nodes.get(&NodeKey::from(own_id(key)?.simple().to_string()));
        self.nodes.get(key).or_else(with_own_id).copied()
    }

    pub(super) fn insert(&mut self, node: Handle<Node>, key: NodeKey) {
        self.keys.insert(node, key.clone());
        self.nodes.insert(key, node);
    }

    pub(super) fn remove(&mut self, node: Handle<Node>) {
        self.keys.remove(&node).map(|key| self.nodes.remove(&key));
    }
}

fn layout_of(graph: &Graph) -> u32 {
    let mut checksum = flate2::Crc::new();
    for (handle, collider) in graph.pair_iter().filter_map(|(handle, node)| Some((handle, node.cast::<Collider>()?))) {
        let (at, half_extents) = (pose(graph, handle), plain_extents(collider.shape()).unwrap_or_default());
        let scale = graph[collider.parent()].local_transform().scale();
        for number in at.translation.vector.iter().chain(&at.rotation.coords).chain(&half_extents).chain(&**scale) {
            checksum.update(&((number * 1000.0).round() as i32).to_le_bytes());
        }
    }
    checksum.sum()
}

/// The id that takes the place of a shared one. It comes from the key, by FNV-1a, so that saves with that key find it.
fn own_id(key: &NodeKey) -> Option<Uuid> {
    const START: u128 = 0x6c62272e07bb014262b821756295c58d;
    const PRIME: u128 = 0x0000000001000000000000000000013b;
    let hash = || key.bytes().fold(START, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME));
    key.contains(SHARED).then(|| Uuid::from_u128(hash()))
}

fn set_id(node: &mut Base, id: Uuid) {
    node.set_field("instance_id", Box::new(SceneNodeId(id)), &mut |_| {});
}

/// Gives a node that has just been added or copied an id of its own.
pub fn give_new_id(node: &mut Node) {
    set_id(node, Uuid::new_v4());
}

/// Gives an id of its own to each node of a level that shares one and that a save can name. Call before the level is changed.
pub fn unshare_ids(scene: &mut Scene) {
    // A key can hold a place, so the nodes must be just where the game has them.
    let mut played = scene.clone_one_to_one().0;
    crate::nodes::mend_half_turns(&mut played.graph);
    let keys = Keys::of_level(&played.graph);
    for (handle, node) in scene.graph.pair_iter_mut() {
        let is_saved = node.has_scripts_assigned() || keys.plain_bodies.contains(&handle);
        if let Some(id) = keys.key(handle).filter(|_| is_saved).and_then(own_id) {
            set_id(node, id);
        }
    }
}
