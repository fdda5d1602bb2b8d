use crate::prelude::*;
use crate::sim::world::events::EndingText;
use fyrox::fxhash::{FxHashMap, FxHashSet};
use spellcraft::tower::snapshot::Counter;

/// A fixed thing that the wizard can read or use.
#[derive(Clone, Debug, Default)]
pub struct Fixture {
    pub title: String,
    /// Shown while it is looked at.
    pub text: String,
    /// What using it does, if it can be used.
    pub deed: Option<String>,
    /// Set when the wizard uses it, for its script to take.
    pub was_used: bool,
}

#[derive(Clone, Debug)]
pub struct PlacedSeal {
    /// What the tower keeps its breaking under.
    pub id: String,
    pub title: String,
    pub node: Handle<Node>,
}

/// What the scripts of a level's puzzles share.
#[derive(Default)]
pub(in crate::sim) struct PuzzleState {
    /// The bodies that can be read or pulled.
    pub fixtures: FxHashMap<Handle<Node>, Fixture>,
    /// The nodes whose sensor, gate or seal is on.
    pub signals: FxHashSet<Handle<Node>>,
    /// What scripts remember. It is here so that snapshots have it. A missing one counts as 0.
    pub counters: FxHashMap<(Handle<Node>, Counter), f32>,
    /// The one that is on is the last that the wizard reached.
    pub checkpoints: Vec<Handle<Node>>,
    pub seals: Vec<PlacedSeal>,
    /// How many seals have given way since a wizard last cast or picked something up.
    pub seals_of_deed: u32,
    /// How many notes the level has in its margins.
    pub margin_notes: usize,
    /// The last ending of the level's own that was reached.
    pub ending: Option<EndingText>,
}
