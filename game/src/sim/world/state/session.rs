use super::{glass::PreviewLink, mode::PlayMode, sitting::ExaminationState, transition::SeedChoice};
use crate::levels::LevelRegistry;
use crate::sim::world::{
    clock::Clock,
    faults::Faults,
    input::{Extras, PlaySettings},
};
use fyrox::fxhash::{FxHashMap, FxHashSet};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use spellcraft::action::Action;
use spellcraft::tower::{Mode, Tower, UndoPoint};

/// What the player presses for each action, for hints to name.
pub type Labels = FxHashMap<Action, String>;

/// What outlasts a scene.
pub struct Session {
    /// This level's world in it is as `Command::KeepWorld` last saw it.
    pub(in crate::sim) tower: Tower,
    /// How the tower came by its seed, if it was founded in this run.
    pub(in crate::sim) seed: SeedChoice,
    pub(in crate::sim) mode: PlayMode,
    pub(in crate::sim) examination: ExaminationState,
    /// What undo goes back to in this level, oldest first.
    pub(in crate::sim) undo_points: Vec<UndoPoint>,
    /// How many of the trial's hints have been asked for.
    pub(in crate::sim) hints_shown: usize,
    /// World time and chance go back with a snapshot.
    pub(in crate::sim) clock: Clock,
    /// All of gameplay's chance comes from here, so that a rehearsal repeats.
    pub(in crate::sim) random: Xoshiro256PlusPlus,
    pub(in crate::sim) registry: LevelRegistry,
    pub(in crate::sim) glass: PreviewLink,
    /// The names of the spells that a new tower starts with.
    pub(in crate::sim) examples: Vec<String>,
    pub(in crate::sim) settings: PlaySettings,
    pub(in crate::sim) extras: Extras,
    pub(in crate::sim) labels: Labels,
    /// Whether those are buttons on the screen.
    pub(in crate::sim) is_touched: bool,
    pub(in crate::sim) faults: Faults,
    /// The reasons for a fizzle that the player has been told.
    pub(in crate::sim::world) explained: FxHashSet<&'static str>,
}

impl Session {
    pub fn new(seed: SeedChoice, mode: Mode) -> Self {
        let number = seed.seed().number;
        Self {
            tower: Tower::new(number, mode),
            seed,
            mode: PlayMode::Free,
            examination: ExaminationState::default(),
            undo_points: Vec::new(),
            hints_shown: 0,
            clock: Clock::default(),
            random: Xoshiro256PlusPlus::seed_from_u64(number),
            registry: LevelRegistry::default(),
            glass: PreviewLink::default(),
            examples: Vec::new(),
            settings: PlaySettings::default(),
            extras: Extras::default(),
            labels: Labels::default(),
            is_touched: false,
            faults: Faults::default(),
            explained: FxHashSet::default(),
        }
    }

    /// Has an attempt at a trial start as every other does, so that its replay repeats it.
    pub(in crate::sim) fn begin_attempt(&mut self) {
        self.clock = self.clock.rewound();
        self.random = Xoshiro256PlusPlus::seed_from_u64(0);
        self.undo_points.clear();
        if self.mode.playback().is_none() && !self.mode.is_preview() {
            self.mode = PlayMode::Trial(Some(Box::default()));
        }
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::new(SeedChoice::by_chance(), Mode::default())
    }
}
