//! The terms of a trial, and a win.

use crate::prelude::*;
use spellcraft::spell::PartId;
use spellcraft::tower::{Attempt, Bests, RiddleScore, Score, Seed};
use spellcraft::{net::Net, riddle::RiddleQuestion, words::Word};
use std::sync::OnceLock;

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
    pub riddle: Option<RiddleTerms>,
}

#[derive(Clone)]
pub struct RiddleTerms {
    pub question: RiddleQuestion,
    pub seed: Seed,
    par: OnceLock<Option<RiddleScore>>,
}

impl RiddleTerms {
    pub(in crate::sim) fn new(question: RiddleQuestion, seed: Seed) -> Self {
        Self { question, seed, par: OnceLock::new() }
    }

    /// The bot takes longer than a frame, so it plays only when a par is to be shown.
    pub fn par(&self, net: &Net) -> Option<RiddleScore> {
        *self.par.get_or_init(|| self.question.par(net))
    }
}

impl TrialTerms {
    pub fn is_examination(&self) -> bool {
        self.par.shapes.is_some()
    }

    pub fn spoilt_words(&self) -> &str {
        Some(translated("level", &self.spoilt_text))
            .filter(|text| !text.is_empty())
            .unwrap_or(tr!("trial-attempt-spoilt"))
    }

    pub fn bars(&self, word: &Word) -> bool {
        self.barred.contains(&word.id)
            || (self.allows_only_lent && word.is_shape_or_effect() && !self.lent.contains(&word.id))
    }
}

/// A win, and the best scores before it. A riddle's are in its record, and not here.
#[derive(Clone, Default)]
pub struct Victory {
    pub attempt: Attempt,
    pub before: Bests,
}
