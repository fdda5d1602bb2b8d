//! One spell's run through an examination's layouts, and what came of it.

use super::trial::Victory;
use spellcraft::language::Fixed;
use spellcraft::tr;
use spellcraft::{spell::Spell, tower::Score};
use std::ops::Range;

/// Every examination has this many.
pub const LAYOUTS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum LayoutResult {
    Won {
        seconds: f32,
        shapes: u32,
    },
    /// With the reason, as a sentence.
    Failed(String),
}

impl LayoutResult {
    pub fn is_won(&self) -> bool {
        matches!(self, Self::Won { .. })
    }

    pub fn in_words(&self) -> String {
        match self {
            Self::Won { seconds, .. } => tr!("sitting-won", seconds = Fixed(*seconds, 2)),
            Self::Failed(reason) => reason.clone(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SittingPace {
    #[default]
    Usual,
    Fast,
    /// The rest is played unseen.
    Skipped,
}

/// How far the running layout has come.
#[derive(Clone, Copy, Default)]
pub(in crate::sim) struct LayoutClock {
    pub ticks: u32,
    /// In seconds: since the cast, since anything stirred, and since it was won or lost.
    pub since_cast: f32,
    pub since_stirring: f32,
    pub since_decided: f32,
}

pub struct Sitting {
    pub spell: (String, Spell),
    /// Those that it plays, and what has come of the first ones.
    pub layouts: Range<usize>,
    pub results: Vec<LayoutResult>,
    pub pace: SittingPace,
    /// Whether it is the player's, and not a replay's.
    pub(in crate::sim) is_own: bool,
    pub(in crate::sim) clock: LayoutClock,
}

/// What came of handing a spell in.
#[derive(Clone)]
pub struct Grade {
    pub spell: (String, Spell),
    pub results: Vec<LayoutResult>,
    /// Its seconds and shapes are the most of any layout that it won.
    pub score: Score,
    /// For the player's own pass.
    pub victory: Option<Victory>,
    pub(in crate::sim) is_own: bool,
}

impl Grade {
    pub fn is_pass(&self) -> bool {
        self.results.iter().all(LayoutResult::is_won)
    }
}

/// All of an examination that outlasts the scene of one layout.
#[derive(Default)]
pub struct ExaminationState {
    /// The one that shows, from 0.
    pub layout: usize,
    pub sitting: Option<Sitting>,
    pub grade: Option<Grade>,
    /// For a designer's test: the seed of a slight move that each thing is given.
    pub nudge: Option<u64>,
}
