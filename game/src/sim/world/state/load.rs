use crate::prelude::*;
use fyrox::scene::graph::physics::IntegrationParameters;
use indexmap::IndexMap;

/// A thing's share of the contacts, and of those among them whose bodies are pressed into each other.
#[derive(Clone, Copy, Default)]
pub(in crate::sim::world) struct ContactShare {
    pub all: f32,
    pub deep: f32,
}

/// A thing that physics holds still until its turn. It keeps its velocity.
#[derive(Clone, Copy)]
pub(in crate::sim::world) struct Parked {
    /// As they were when it last moved.
    pub contacts: ContactShare,
    /// The world's tick at which it stopped.
    pub since: u64,
}

/// How hard physics has lately had to work.
#[derive(Default)]
pub(in crate::sim::world) struct PhysicsLoad {
    pub awake: usize,
    /// The pairs of colliders that touch, and are not both asleep.
    pub contacts: usize,
    /// How many things have changed size in this tick.
    pub resizings: usize,
    /// The level's own settings, while cheaper ones serve.
    pub usual: Option<IntegrationParameters>,
    pub parked: IndexMap<Handle<Node>, Parked>,
}
