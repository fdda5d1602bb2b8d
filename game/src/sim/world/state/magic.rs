use crate::prelude::*;
use crate::sim::world::{
    physics::Ward,
    things::{Aftermath, Source},
    work::Tally,
};
use spellcraft::graph::MOST_SHAPES;
use spellcraft::spell::{Element, PartId};

/// In one world, from all casts together. One cast makes at most [`MOST_SHAPES`] everywhere.
const MOST_LIVE_SHAPES: usize = if cfg!(target_arch = "wasm32") { MOST_SHAPES } else { 10_000 };

/// How much of the usual limits a world may use.
#[derive(Clone, Copy, smart_default::SmartDefault)]
pub(crate) struct Limits {
    /// The share of a tick's work for spells.
    #[default(1.0)]
    pub magic: f32,
    #[default(MOST_LIVE_SHAPES)]
    pub shapes: usize,
    /// The share of the loose props.
    #[default(1.0)]
    pub props: f32,
}

/// What passes between the spell runtime and the laws of the world.
#[derive(Default)]
pub(in crate::sim) struct MagicState {
    /// The node with the `SpellManager`.
    pub manager: Handle<Node>,
    pub limits: Limits,
    pub tally: Tally,
    pub aftermath: Vec<Aftermath>,
    /// The filters whose stages never hurt their caster.
    pub sparing: Vec<PartId>,
    /// Those that turn others round.
    pub inverting: Vec<PartId>,
    /// How many shapes the wand's casts have made in this scene.
    pub wand_shapes: u32,
    /// As they were at the start of this tick.
    pub wards: Vec<Ward>,
    /// Where an element has landed in this tick or the last, with the tick and the stage that it came from.
    pub splashes: Vec<(u64, Vec3, Element, Source)>,
    /// Where something has come to nothing, until that has been shown.
    pub fizzles: Vec<Vec3>,
}
