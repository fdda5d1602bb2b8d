//! What replaces the running scene with another. It is asked for at any time, and happens between two ticks.

use spellcraft::tower::{Mode, Seed, Tower, NEWEST_EDITION};

/// The seed of a new tower.
#[derive(Clone, Copy, Debug)]
pub enum SeedChoice {
    Chosen(Seed),
    /// The one on the level's `SpellManager` outranks it.
    Fallback(Seed),
}

impl SeedChoice {
    /// Small enough for a player to read out.
    pub fn by_chance() -> Self {
        Self::Fallback(Seed::new(fyrox::rand::random::<u32>().into(), NEWEST_EDITION))
    }

    pub fn seed(self) -> Seed {
        let (Self::Chosen(seed) | Self::Fallback(seed)) = self;
        seed
    }
}

/// A tower to move into.
#[derive(Debug)]
pub enum Arrival {
    New { seed: SeedChoice, mode: Mode },
    Saved(Box<Tower>),
}

/// Where the wizard is going.
#[derive(Clone, Debug, Default)]
pub(in crate::sim) struct Destination {
    /// As a mirror names it.
    pub level: String,
    /// The name of the node to arrive at. With an empty one, it is the mirror that leads back.
    pub arrival: Option<String>,
}

/// The most sweeping comes first.
pub(in crate::sim) enum Transition {
    Enter(Arrival),
    Travel(Destination),
    Undo,
    /// For a replay whose attempt was saved and continued at this tick.
    Reload,
    /// Puts the level back as its designer left it.
    Tidy,
}

impl Transition {
    fn rank(&self) -> u8 {
        match self {
            Self::Enter(_) => 0,
            Self::Travel(_) => 1,
            Self::Undo => 2,
            Self::Reload => 3,
            Self::Tidy => 4,
        }
    }
}

/// Those that have been asked for, one of each kind. The first that succeeds drops the rest with the scene.
#[derive(Default)]
pub(in crate::sim) struct Transitions(Vec<Transition>);

impl Transitions {
    pub fn request(&mut self, transition: Transition) {
        self.0.retain(|other| other.rank() != transition.rank());
        self.0.push(transition);
        self.0.sort_by_key(Transition::rank);
    }

    pub fn has(&self, transition: Transition) -> bool {
        self.0.iter().any(|other| other.rank() == transition.rank())
    }

    pub fn first(&mut self) -> Option<&mut Transition> {
        self.0.first_mut()
    }

    pub fn take_first(&mut self) -> Option<Transition> {
        (!self.0.is_empty()).then(|| self.0.remove(0))
    }

    pub fn leaves_tower(&self) -> bool {
        matches!(self.0.first(), Some(Transition::Enter(_)))
    }

    pub fn leaves_level(&self) -> bool {
        matches!(self.0.first(), Some(Transition::Enter(_) | Transition::Travel(_)))
    }
}

/// How far a new scene has come.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::sim) enum Phase {
    #[default]
    Running,
    /// A snapshot is still being put back, so what the scene shows is not yet true.
    Restoring,
    /// The same, while it waits for files. The engine starts no script of a new scene while any is loading.
    AwaitingFiles,
}
