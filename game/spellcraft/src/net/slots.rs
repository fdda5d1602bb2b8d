use super::neuron::{Bank, Output};
use crate::glyph::Features;
use crate::spell::{PartLevel, PartLevels};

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

/// Each slot has five nodes, of which the largest gives the level.
#[derive(Clone, Debug)]
pub struct Slots {
    outputs: Bank<()>,
    /// Otherwise a slot's nodes are readings of one score, each strongest at its own value of it.
    are_independent: bool,
}

impl Slots {
    pub fn new(are_independent: bool, output: impl Fn(&str) -> Output) -> Self {
        let names = SLOTS.iter().flat_map(|name| match are_independent {
            true => PartLevel::ALL.iter().map(|level| format!("slot/{name}/{}", level.number())).collect(),
            false => vec![format!("slot/{name}")],
        });
        Self { outputs: Bank::new(names.map(|name| ((), output(&name))).collect()), are_independent }
    }

    pub fn levels(&self, inputs: &Features) -> SlotLevels {
        let mut scores = self.outputs.scores(inputs);
        let mut next = || scores.next().map_or(0.0, |(_, score)| score);
        SlotLevels(SLOTS.map(|_| {
            let nodes = match self.are_independent {
                true => PartLevel::ALL.map(|_| next()),
                false => {
                    let score = next();
                    PartLevel::ALL.map(|level| -(score - (f32::from(level.number()) - 3.0) * LEVEL_WIDTH).abs())
                }
            };
            let largest = PartLevel::ALL.into_iter().max_by(|a, b| nodes[a.index()].total_cmp(&nodes[b.index()]));
            largest.unwrap_or_default()
        }))
    }
}

/// The level of each of [`SLOTS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SlotLevels(pub [PartLevel; SLOTS.len()]);

impl SlotLevels {
    /// With the size, power and duration of each of the first three parts at its strength.
    pub(super) fn of_strengths(strengths: &[PartLevel]) -> Self {
        let of_slot = |slot: usize| strengths.get(slot % 3).filter(|_| slot < 9).copied().unwrap_or_default();
        Self(std::array::from_fn(of_slot))
    }

    /// The levels of a spell's `nth` part: parts use the three sets of slots in turn.
    pub fn for_part(&self, nth: usize) -> PartLevels {
        let turn = nth % 3;
        PartLevels { size: self.0[turn], power: self.0[3 + turn], duration: self.0[6 + turn], ..PartLevels::default() }
    }

    /// The same for a shape, which also takes its turn at the shapes' own slots.
    pub fn for_shape(&self, nth_part: usize, nth_shape: usize) -> PartLevels {
        let turn = nth_shape % 2;
        PartLevels {
            speed: self.0[9 + turn],
            range: self.0[11 + turn],
            direction: self.0[13],
            ..self.for_part(nth_part)
        }
    }
}
