use super::{
    allowance::Allowance,
    place::{Destination, Place},
    roster::Roster,
    strain::Strain,
    trial::{Terms, Victory},
};
use crate::{
    engine::prelude::*,
    world::{
        clock::Clock,
        input::Input,
        news::News,
        physics::{Portal, Ward},
        player::{Fixture, Player},
        senses::{LookPool, Voices},
        things::{
            Aftermath, Index, Joint, Material, Matter, Mechanics, Nature, Reaction, Remains, Source, Substance, Thing,
            ThingMap,
        },
        work::{Tally, WorkCounter},
    },
};
use fyrox::fxhash::{FxHashMap, FxHashSet};
use spellcraft::{
    graph::{Doings, MOST_SHAPES},
    spell::{Element, PartId},
    tower::{snapshot::Counter, Mode, Score, TowerState, Travels},
};
use std::ops::Range;

/// A tower to move into.
#[derive(Debug)]
pub enum Arrival {
    /// With no seed, it has the level's, or else one by chance.
    New {
        seed: Option<u64>,
        mode: Mode,
    },
    Saved(Box<TowerState>),
}

/// The heights between which loose things are out of sight, by the storey that says so.
pub(in crate::world) type HiddenRooms = FxHashMap<Handle<Node>, Range<f32>>;

/// All that lasts as long as one scene. Leaving the level, or tidying it, drops it.
#[derive(Default)]
#[non_exhaustive]
pub struct LevelState {
    pub input: Input,
    pub player: Player,
    pub things: ThingMap,
    pub looks: LookPool,
    pub voices: Voices,
    /// Drained by whoever shows it.
    pub news: Vec<News>,
    pub aftermath: Vec<Aftermath>,
    pub effort: WorkCounter,
    pub tally: Tally,
    /// The node with the `SpellManager`.
    pub manager: Handle<Node>,
    pub nature: Nature,
    pub substances: FxHashMap<Material, Substance>,
    /// The bodies that can be read or pulled.
    pub fixtures: FxHashMap<Handle<Node>, Fixture>,
    /// The nodes whose sensor, gate or seal is on.
    pub signals: FxHashSet<Handle<Node>>,
    /// The id and the title of each seal in the level.
    pub seals: Vec<(String, String)>,
    /// Their nodes, in the same order.
    pub(crate) seal_nodes: Vec<Handle<Node>>,
    /// Set to have the level put back as its designer left it.
    pub wants_tidy: bool,
    /// Set to leave this tower for another.
    pub next_tower: Option<Arrival>,
    /// Where that tower's wizard has been.
    pub(crate) next_travels: Travels,
    /// The edition that was asked for with a new tower's seed.
    pub(crate) next_edition: Option<u32>,
    /// Set to go to another level. The world waits while that loads.
    pub(crate) next_level: Option<Destination>,
    pub(crate) wants_undo: bool,
    /// Set by a replay whose attempt was saved and continued here.
    pub(crate) wants_reload: bool,
    /// Whether a snapshot is still being put back, so that what the scene shows is not yet true.
    pub(crate) is_waking: bool,
    /// Whether that waits for files. The engine starts no script of a new scene while any is loading, even one for another level.
    pub(crate) awaits_files: bool,
    pub place: Place,
    pub(crate) roster: Roster,
    /// What scripts remember. It is here so that snapshots have it. None counts as 0.
    pub(crate) counters: FxHashMap<(Handle<Node>, Counter), f32>,
    pub(crate) mechanics: Mechanics,
    /// The level's own, and then the game's.
    pub(crate) reactions: Vec<Reaction>,
    pub(crate) matters: Vec<Matter>,
    /// The filters whose stages never hurt the wizard.
    pub(crate) sparing: Vec<PartId>,
    pub(crate) joints: Vec<Joint>,
    /// Two at most, the older first.
    pub(crate) portals: Vec<Portal>,
    /// As they were at the start of this tick.
    pub(crate) wards: Vec<Ward>,
    /// Where an element has landed in this tick or the last, with the tick and the stage that it came from.
    pub(crate) splashes: Vec<(u64, Vec3, Element, Source)>,
    /// How often the command key has been pressed.
    pub(crate) commands: u32,
    pub(crate) allowance: Allowance,
    pub trial: Option<Terms>,
    pub(crate) victory: Option<Victory>,
    /// Whether the wand has been asked for a cast that it has not finished.
    pub is_swinging: bool,
    /// How many seals have given way since the wizard last cast or picked something up.
    pub(crate) seals_of_deed: u32,
    /// How many notes the level has in its margins, and the place in the journal of one that has just been found.
    pub(crate) margin_notes: usize,
    pub(crate) found_note: Option<usize>,
    /// What each stage has done, by its address. Only the proving glass keeps count.
    pub(crate) doings: Option<FxHashMap<usize, Doings>>,
    /// Whether magic took the book from the wizard's hand.
    pub(crate) has_book_strayed: bool,
    /// Where something has come to nothing, until that has been shown.
    pub(crate) fizzles: Vec<Vec3>,
    /// The title and the text of an ending of the level's own, until it has been shown.
    pub epilogue: Option<(String, String)>,
    /// The book that was last in the wizard's hand.
    pub(crate) last_book: Option<Handle<Node>>,
    pub(in crate::world) index: Index,
    /// How many things have been copied in this tick.
    pub(in crate::world) fresh_copies: usize,
    pub(in crate::world) strain: Strain,
    pub(in crate::world) remains: Vec<Remains>,
    pub(in crate::world) hidden_rooms: HiddenRooms,
    /// The lowest and the highest corner of the level.
    pub(in crate::world) bounds: Option<[Vec3; 2]>,
}

impl LevelState {
    /// Call once the roster has it.
    pub(in crate::world) fn add_thing(&mut self, node: Handle<Node>, thing: Thing) {
        let rank = self.roster.rank(node);
        let place = self.things.partition_point(|&other, _| self.roster.rank(other) < rank);
        self.things.insert_before(place, node, thing);
        self.index.note_jump(node);
    }

    /// How many joints glue has made.
    pub fn joint_count(&self) -> usize {
        self.joints.len()
    }

    /// A trial has the web's limit everywhere, so that its replays do the same everywhere.
    pub fn most_live_shapes(&self) -> usize {
        let most = self.allowance.shapes.min(*self.mechanics.most_shapes as usize);
        self.trial.as_ref().map_or(most, |_| most.min(MOST_SHAPES))
    }

    /// The height below which things are lost.
    pub fn abyss(&self) -> f32 {
        *self.mechanics.abyss
    }

    /// Whether so many things press on each other that growing would bring the game to a halt.
    pub(in crate::world) fn is_crushed(&self) -> bool {
        self.strain.contacts > *self.mechanics.crush_contacts as usize
    }

    fn of_trial(&self, counter: Counter) -> f32 {
        self.trial.as_ref().and_then(|trial| self.counters.get(&(trial.node, counter)).copied()).unwrap_or(0.0)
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
            *self.counters.entry((node, Counter::Ink)).or_default() += ink() as f32;
            *self.counters.entry((node, Counter::Casts)).or_default() += 1.0;
        }
    }

    /// Whether the world waits for a level to load, or to be put back.
    pub(crate) fn is_in_transit(&self) -> bool {
        self.is_waking || self.next_tower.is_some() || self.next_level.is_some()
    }
}
