use super::{glass::GlassLink, level::LevelState, trial::Screening};
use crate::{
    levels::Atlas,
    world::{
        clock::Clock,
        faults::Faults,
        input::{Input, PlaySettings},
    },
};
use fyrox::fxhash::{FxHashMap, FxHashSet};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use spellcraft::{
    action::{Action, Order},
    spell::Spell,
    tape::Tape,
    tower::{Mode, TowerState, Travels, UndoPoint, Visit},
};

/// Everything about a game in progress that is not in the scene, by how long it lasts.
///
/// `level` ends with the scene, and `tower` and `travels` when the player moves to another. The rest lasts as long as the application.
pub struct Session {
    pub level: LevelState,
    pub tower: TowerState,
    /// The levels that have been visited. This one's world is as [`crate::moments::keep`] last saw it.
    pub travels: Travels,
    pub atlas: Atlas,
    /// What undo goes back to in this level, oldest first.
    pub(crate) past: Vec<UndoPoint>,
    pub(crate) order_labels: FxHashMap<Order, String>,
    /// A seed that was asked for by name outranks the one on the level's `SpellManager`.
    pub seed_is_chosen: bool,
    /// The edition of the next tower to be founded. With none, it is the one that goes with the seed.
    pub edition: Option<u32>,
    /// A tower whose seed is by chance has the newest edition.
    pub(crate) seed_is_chance: bool,
    pub(crate) glass: GlassLink,
    /// The attempt at a trial so far. It outlasts an undo, as the next two do.
    pub(crate) tape: Option<Tape>,
    pub(crate) screening: Option<Screening>,
    /// How many of the trial's hints have been asked for.
    pub(crate) hints_shown: usize,
    /// The names of the spells that a new tower starts with.
    pub(crate) examples: Vec<String>,
    /// What [`crate::world::World::settings`] returns.
    pub comfort: PlaySettings,
    /// What the player presses for each action.
    pub labels: FxHashMap<Action, String>,
    /// Whether those are buttons on the screen.
    pub(crate) is_touched: bool,
    pub clock: Clock,
    pub faults: Faults,
    /// All of gameplay's chance comes from here, so that a rehearsal repeats.
    pub random: Xoshiro256PlusPlus,
    /// The reasons for a fizzle that the player has been told.
    pub(in crate::world) explained: FxHashSet<&'static str>,
}

impl Session {
    pub fn new(seed: u64, mode: Mode) -> Self {
        Self {
            level: LevelState::default(),
            tower: TowerState::new(seed, mode),
            travels: Travels::default(),
            atlas: Atlas::default(),
            past: Vec::new(),
            order_labels: FxHashMap::default(),
            seed_is_chosen: false,
            edition: None,
            seed_is_chance: false,
            glass: GlassLink::default(),
            tape: None,
            screening: None,
            hints_shown: 0,
            is_touched: false,
            examples: Vec::new(),
            comfort: PlaySettings::default(),
            labels: FxHashMap::default(),
            clock: Clock::default(),
            faults: Faults::default(),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            explained: FxHashSet::default(),
        }
    }

    /// Small enough for a player to read out.
    pub fn any_seed() -> u64 {
        fyrox::rand::random::<u32>().into()
    }

    pub fn with_chosen_seed(seed: u64, mode: Mode) -> Self {
        Self { seed_is_chosen: true, ..Self::new(seed, mode) }
    }

    /// Whether the scene's scripts have started.
    pub fn is_running(&self) -> bool {
        self.level.manager.is_some() && self.level.player.body.is_some() && !self.level.is_waking
    }

    /// Whether a shape or an effect has been discovered, or is lent.
    pub(crate) fn knows(&self, part: &str) -> bool {
        let is_lent = self.level.trial.as_ref().is_some_and(|trial| trial.lent.iter().any(|lent| &**lent == part));
        is_lent || self.tower.knows(part) || self.screening.is_some()
    }

    pub(crate) fn knows_all(&self, spell: &Spell) -> bool {
        spell.parts().all(|part| self.knows(&part.id))
    }

    /// Where the player's keys and mouse go: to the wizard, or to the camera of a replay.
    pub(crate) fn controls(&mut self) -> &mut Input {
        self.screening.as_mut().map_or(&mut self.level.input, |screening| &mut screening.input)
    }

    /// Has an attempt at a trial start as every other does, so that its replay repeats it.
    pub(crate) fn begin_attempt(&mut self) {
        (self.clock, self.random) = (self.clock.rewound(), Xoshiro256PlusPlus::seed_from_u64(0));
        self.tape = self.screening.is_none().then(Tape::default);
        self.past.clear();
    }

    /// The progress in this level.
    pub(crate) fn visit(&mut self) -> &mut Visit {
        self.travels.visits.entry(self.level.place.level.key.clone()).or_default()
    }

    /// How many of this level's seals are broken.
    pub fn broken_seals(&self) -> usize {
        self.level.seals.iter().filter(|(id, _)| self.tower.seals.contains(id)).count()
    }

    /// The title of an ending that has been reached and not yet shown, other than the tower's door.
    pub fn epilogue(&self) -> Option<&str> {
        self.level.epilogue.as_ref().map(|(title, _)| title.as_str())
    }

    /// Drops all that pointed into the old scene. The wizard walks on with the spell in the wand.
    pub fn leave_scene(&mut self) {
        self.level.player.equipped = std::mem::take(&mut self.level).player.equipped;
    }

    /// Drops the tower and its level for another tower.
    pub(crate) fn move_to(&mut self, tower: TowerState) {
        self.travels = std::mem::take(&mut self.level).next_travels;
        (self.tower, self.tape, self.screening, self.hints_shown) = (tower, None, None, 0);
        self.past.clear();
    }
}

impl Default for Session {
    fn default() -> Self {
        Self { seed_is_chance: true, ..Self::new(Self::any_seed(), Mode::default()) }
    }
}
