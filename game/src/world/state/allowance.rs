use spellcraft::graph::MOST_SHAPES;

/// In one world, from all casts together. One cast makes at most [`MOST_SHAPES`] everywhere.
const MOST_LIVE_SHAPES: usize = if cfg!(target_arch = "wasm32") { MOST_SHAPES } else { 10_000 };

/// How much of the usual limits a world may use.
#[derive(Clone, Copy, smart_default::SmartDefault)]
pub(crate) struct Allowance {
    /// The share of a tick's work for spells.
    #[default(1.0)]
    pub magic: f32,
    #[default(MOST_LIVE_SHAPES)]
    pub shapes: usize,
    /// The share of the loose props.
    #[default(1.0)]
    pub props: f32,
}
