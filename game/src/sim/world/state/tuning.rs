use crate::sim::world::things::{Material, Matter, Mechanics, Nature, Reaction, Substance};
use fyrox::fxhash::FxHashMap;

/// The numbers and rules that a designer has set for a level. They are gathered as its scripts start.
#[derive(Default)]
pub(in crate::sim) struct Tuning {
    pub nature: Nature,
    pub mechanics: Mechanics,
    pub substances: FxHashMap<Material, Substance>,
    pub matters: Vec<Matter>,
    /// The level's own, and then the game's.
    pub reactions: Vec<Reaction>,
}
