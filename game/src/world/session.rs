use super::{
    endings::Remains, index::Index, storey::HiddenRooms, voices::Voices, Action, Aftermath, Clock, Comfort, Effort,
    Faults, Fixture, Input, Looks, Material, Mechanics, Mode, Nature, Player, Substance, Thing, TowerState,
};
use crate::engine::prelude::*;
use fyrox::fxhash::{FxHashMap, FxHashSet};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use spellcraft::{
    glyph::Glyph,
    spell::{PartId, Spell},
};

/// Something that the player should be told.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Cast(Spell),
    Discovered(PartId),
    GlyphLearnt(Glyph),
    Hint(String),
    /// A thing that shows damage numbers took this much.
    Hurt {
        node: Handle<Node>,
        amount: f32,
    },
    /// A heading and a line, for what happens in the level itself.
    Event(String, String),
}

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

/// Everything about a game in progress that is not in the scene.
pub struct Session {
    pub tower: TowerState,
    /// A seed that was asked for by name outranks the one on the level's `SpellManager`.
    pub seed_is_chosen: bool,
    pub input: Input,
    pub comfort: Comfort,
    /// What the player presses for each action.
    pub labels: FxHashMap<Action, String>,
    pub clock: Clock,
    pub faults: Faults,
    /// Drained by whoever shows it.
    pub news: Vec<News>,
    /// All of gameplay's chance comes from here, so that a rehearsal repeats.
    pub random: Xoshiro256PlusPlus,
    pub things: FxHashMap<Handle<Node>, Thing>,
    pub looks: Looks,
    pub player: Player,
    /// The node with the `SpellManager`.
    pub manager: Handle<Node>,
    pub aftermath: Vec<Aftermath>,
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
    pub voices: Voices,
    pub effort: Effort,
    pub(crate) mechanics: Mechanics,
    /// The book that was last in the wizard's hand.
    pub(super) last_book: Option<Handle<Node>>,
    /// Whether magic took it from there.
    pub(crate) has_book_strayed: bool,
    /// Where something has come to nothing, until that has been shown.
    pub(crate) fizzles: Vec<Vec3>,
    /// The reasons for a fizzle that the player has been told.
    pub(super) explained: FxHashSet<&'static str>,
    /// The title and the text of an ending of the level's own, until it has been shown.
    pub(crate) epilogue: Option<(String, String)>,
    pub(super) index: Index,
    /// How many things have been copied in this tick.
    pub(super) fresh_copies: usize,
    pub(super) remains: Vec<Remains>,
    pub(super) hidden_rooms: HiddenRooms,
    /// The lowest and the highest corner of the level.
    pub(super) bounds: Option<[Vec3; 2]>,
}

impl Session {
    pub fn new(seed: u64, mode: Mode) -> Self {
        Self {
            tower: TowerState::new(seed, mode),
            seed_is_chosen: false,
            input: Input::default(),
            comfort: Comfort::default(),
            labels: FxHashMap::default(),
            next_tower: None,
            clock: Clock::default(),
            faults: Faults::default(),
            news: Vec::new(),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            things: FxHashMap::default(),
            looks: Looks::default(),
            player: Player::default(),
            manager: Handle::NONE,
            aftermath: Vec::new(),
            nature: Nature::default(),
            substances: FxHashMap::default(),
            fixtures: FxHashMap::default(),
            signals: FxHashSet::default(),
            seals: Vec::new(),
            wants_tidy: false,
            voices: Voices::default(),
            effort: Effort::default(),
            seal_nodes: Vec::new(),
            mechanics: Mechanics::default(),
            last_book: None,
            has_book_strayed: false,
            fizzles: Vec::new(),
            explained: FxHashSet::default(),
            epilogue: None,
            index: Index::default(),
            fresh_copies: 0,
            remains: Vec::new(),
            hidden_rooms: HiddenRooms::default(),
            bounds: None,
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
        self.manager.is_some() && self.player.body.is_some()
    }

    /// How many of this level's seals are broken.
    pub fn broken_seals(&self) -> usize {
        self.seals.iter().filter(|(id, _)| self.tower.seals.contains(id)).count()
    }

    /// The title of an ending that has been reached and not yet shown, other than the tower's door.
    pub fn epilogue(&self) -> Option<&str> {
        self.epilogue.as_ref().map(|(title, _)| title.as_str())
    }

    /// Forgets all that pointed into the old scene. The tower is kept.
    pub fn leave_scene(&mut self) {
        let old = std::mem::replace(self, Self::new(0, Mode::default()));
        (self.tower, self.seed_is_chosen, self.clock, self.faults, self.random) =
            (old.tower, old.seed_is_chosen, old.clock, old.faults, old.random);
        self.player.equipped = old.player.equipped;
        (self.comfort, self.labels, self.explained) = (old.comfort, old.labels, old.explained);
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::new(Self::any_seed(), Mode::default())
    }
}
