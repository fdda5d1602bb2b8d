use super::neuron::Output;
use crate::{
    glyph::Features,
    spell::{Level, Levels},
};

/// The level slots, in the order in which a reading lists them.
pub const SLOTS: [&str; 14] = [
    "size-1",
    "size-2",
    "size-3",
    "power-1",
    "power-2",
    "power-3",
    "duration-1",
    "duration-2",
    "duration-3",
    "speed-1",
    "speed-2",
    "range-1",
    "range-2",
    "direction",
];

/// Standard deviations between neighbouring levels: wide enough that one step of a mark does not
/// skip a level, narrow enough that all five turn up.
const LEVEL_WIDTH: f32 = 0.65;

/// Five nodes, of which the largest gives the level.
#[derive(Clone, Debug)]
pub enum Slot {
    /// The nodes are readings of one score, each strongest at its own value of it.
    Ordered(Output),
    Independent(Vec<Output>),
}

impl Slot {
    pub fn new(name: &str, independent: bool, output: impl Fn(&str) -> Output) -> Self {
        if independent {
            let node = |level: &Level| output(&format!("slot/{name}/{}", level.number()));
            Self::Independent(Level::ALL.iter().map(node).collect())
        } else {
            Self::Ordered(output(&format!("slot/{name}")))
        }
    }

    pub fn level(&self, inputs: &Features) -> Level {
        let nodes = match self {
            Self::Ordered(output) => {
                let score = output.score(inputs);
                Level::ALL.map(|level| -(score - (f32::from(level.number()) - 3.0) * LEVEL_WIDTH).abs())
            }
            Self::Independent(outputs) => Level::ALL.map(|level| outputs[level.index()].score(inputs)),
        };
        let largest = Level::ALL.into_iter().max_by(|a, b| nodes[a.index()].total_cmp(&nodes[b.index()]));
        largest.unwrap_or_default()
    }
}

/// The level of each of [`SLOTS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SlotLevels(pub [Level; SLOTS.len()]);

impl SlotLevels {
    /// The levels of a spell's `nth` part: parts use the three sets of slots in turn.
    pub fn for_part(&self, nth: usize) -> Levels {
        let turn = nth % 3;
        Levels { size: self.0[turn], power: self.0[3 + turn], duration: self.0[6 + turn], ..Levels::default() }
    }

    /// The same for a shape, which also takes its turn at the shapes' own slots.
    pub fn for_shape(&self, nth_part: usize, nth_shape: usize) -> Levels {
        let turn = nth_shape % 2;
        Levels { speed: self.0[9 + turn], range: self.0[11 + turn], direction: self.0[13], ..self.for_part(nth_part) }
    }
}
