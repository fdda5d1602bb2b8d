//! The terms of a trial, and a win.

use crate::prelude::*;
use spellcraft::spell::PartId;
use spellcraft::tower::{Attempt, Bests, Score};
use spellcraft::words::Word;

#[derive(Clone, Default)]
pub struct TrialTerms {
    /// The node whose counters hold the score, so that it is saved and undone with the world.
    pub node: Handle<Node>,
    pub task: String,
    pub spoilt_text: String,
    pub hints: [String; 2],
    pub lent: Vec<PartId>,
    pub allows_only_lent: bool,
    pub barred: Vec<PartId>,
    /// At 0 there is no cap.
    pub most_casts: u32,
    pub ties_hands: bool,
    pub par: Score,
}

impl TrialTerms {
    pub fn bars(&self, word: &Word) -> bool {
        self.barred.contains(&word.id)
            || (self.allows_only_lent && word.is_shape_or_effect() && !self.lent.contains(&word.id))
    }
}

/// A win, and the best scores before it.
#[derive(Clone)]
pub struct Victory {
    pub attempt: Attempt,
    pub before: Bests,
}
