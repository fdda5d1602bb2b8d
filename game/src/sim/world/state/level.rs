use super::{
    load::PhysicsLoad,
    magic::MagicState,
    node_ids::NodeIds,
    place::Place,
    puzzles::PuzzleState,
    transition::{Phase, Transitions},
    trial::{TrialTerms, Victory},
    tuning::Tuning,
};
use crate::prelude::*;
use crate::sim::world::{
    clock::Clock,
    events::SimEvent,
    physics::Portal,
    player::Players,
    senses::{LookPool, Voices},
    things::{Index, Joint, LooseSpring, Lure, Remains, Thing, ThingMap},
    work::WorkCounter,
};
use fyrox::fxhash::FxHashMap;
use spellcraft::graph::MOST_SHAPES;
use spellcraft::tower::{snapshot::Counter, Score};
use std::ops::Range;

/// All that lasts as long as one scene. Leaving the level, tidying it or undoing drops it.
#[derive(Default)]
pub struct LevelState {
    pub(in crate::sim) place: Place,
    pub(in crate::sim) phase: Phase,
    pub(in crate::sim) transitions: Transitions,
    pub(in crate::sim) events: Vec<SimEvent>,
    pub(in crate::sim) players: Players,
    pub(in crate::sim) things: ThingMap,
    pub(in crate::sim) node_ids: NodeIds,
    pub(in crate::sim) magic: MagicState,
    pub(in crate::sim) puzzles: PuzzleState,
    pub(in crate::sim) tuning: Tuning,
    pub(in crate::sim) trial: Option<TrialTerms>,
    /// The player's own win, in this attempt.
    pub(in crate::sim) victory: Option<Victory>,
    pub(in crate::sim) work: WorkCounter,
    pub(in crate::sim) looks: LookPool,
    pub(in crate::sim) voices: Voices,
    pub(in crate::sim) joints: Vec<Joint>,
    pub(in crate::sim) loose_spring: Option<LooseSpring>,
    /// The walls that move and carry what is on them, and whether each is seen to move. A conveyor is not.
    pub(in crate::sim) movers: FxHashMap<Handle<Node>, bool>,
    /// Oldest first.
    pub(in crate::sim) lures: Vec<Lure>,
    /// Two at most, the older first.
    pub(in crate::sim) portals: Vec<Portal>,
    pub(in crate::sim::world) index: Index,
    /// How many things have been copied in this tick.
    pub(in crate::sim::world) fresh_copies: usize,
    pub(in crate::sim::world) load: PhysicsLoad,
    pub(in crate::sim::world) remains: Vec<Remains>,
    /// The heights between which loose things are out of sight, by the storey that says so.
    pub(in crate::sim::world) hidden_rooms: FxHashMap<Handle<Node>, Range<f32>>,
    /// The lowest and the highest corner of the level.
    pub(in crate::sim::world) bounds: Option<[Vec3; 2]>,
}

impl LevelState {
    /// Call once the roster has it.
    pub(in crate::sim::world) fn add_thing(&mut self, node: Handle<Node>, mut thing: Thing) {
        // A newcomer's slot depends on whether a frame has been drawn, so it cannot give the turn.
        thing.turn = if self.node_ids.is_added(node) { self.things.len() as u32 } else { node.index() };
        let rank = self.node_ids.rank(node);
        let place = self.things.partition_point(|&other, _| self.node_ids.rank(other) < rank);
        self.things.insert_before(place, node, thing);
        self.index.note_jump(node);
    }

    /// How many things wait for their turn to move.
    pub fn parked_count(&self) -> usize {
        self.load.parked.len()
    }

    /// Of glue, hinges and springs.
    pub fn joint_count(&self) -> usize {
        self.joints.len()
    }

    /// A trial has the web's limit everywhere, so that its replays do the same everywhere.
    pub fn most_live_shapes(&self) -> usize {
        let most = self.magic.limits.shapes.min(*self.tuning.mechanics.most_shapes as usize);
        self.trial.as_ref().map_or(most, |_| most.min(MOST_SHAPES))
    }

    /// The height below which things are lost.
    pub fn abyss(&self) -> f32 {
        *self.tuning.mechanics.abyss
    }

    /// Whether so many things press on each other that growing would bring the game to a halt.
    pub(in crate::sim::world) fn is_crushed(&self) -> bool {
        self.load.contacts > *self.tuning.mechanics.crush_contacts as usize
    }

    fn of_trial(&self, counter: Counter) -> f32 {
        self.trial.as_ref().and_then(|trial| self.puzzles.counters.get(&(trial.node, counter)).copied()).unwrap_or(0.0)
    }

    /// None outside a trial.
    pub fn score(&self) -> Option<Score> {
        let [ink, casts, ticks] =
            [Counter::Ink, Counter::Casts, Counter::Elapsed].map(|counter| self.of_trial(counter));
        self.trial.as_ref().map(|_| Score::new(ink as u32, casts as u32, ticks * Clock::TICK_SECONDS))
    }

    pub fn is_won(&self) -> bool {
        self.of_trial(Counter::Won) > 0.0
    }

    /// Whether the trial can no longer be won.
    pub fn is_spoilt(&self) -> bool {
        self.of_trial(Counter::Spoilt) > 0.0
    }

    /// Once a trial is won, the wizard may play.
    pub(crate) fn is_out_of_casts(&self) -> bool {
        let most = self.trial.as_ref().map_or(0, |trial| trial.most_casts);
        most > 0 && self.of_trial(Counter::Casts) >= most as f32 && !self.is_won()
    }

    pub(crate) fn count_cast(&mut self, ink: impl FnOnce() -> u32) {
        if let Some(node) = self.trial.as_ref().map(|trial| trial.node).filter(|_| !self.is_won()) {
            *self.puzzles.counters.entry((node, Counter::Ink)).or_default() += ink() as f32;
            *self.puzzles.counters.entry((node, Counter::Casts)).or_default() += 1.0;
        }
    }

    /// Whether the world waits for a level to load, or to be put back.
    pub fn is_in_transit(&self) -> bool {
        self.phase != Phase::Running || self.transitions.leaves_level()
    }

    /// Whether that is a wait for files, which may be long.
    pub fn is_loading(&self) -> bool {
        self.phase == Phase::AwaitingFiles || self.transitions.leaves_level()
    }

    /// Whether a snapshot is being put back, which takes only a few ticks.
    pub fn is_restoring(&self) -> bool {
        self.phase == Phase::Restoring
    }

    pub fn is_leaving_tower(&self) -> bool {
        self.transitions.leaves_tower()
    }
}
