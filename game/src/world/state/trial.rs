//! The terms of a trial, a win that has yet to be shown, and a replay that is being watched.

use crate::{engine::prelude::*, world::input::Input};
use spellcraft::{
    library::Library,
    rehearsal::Cue,
    spell::PartId,
    tower::{Attempt, Bests, Score},
    words::Word,
};
use std::collections::VecDeque;

#[derive(Clone, Default)]
pub struct Terms {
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

impl Terms {
    pub fn bars(&self, word: &Word) -> bool {
        self.barred.contains(&word.id) || (self.allows_only_lent && word.is_prefab() && !self.lent.contains(&word.id))
    }
}

/// A win that has yet to be shown.
#[derive(Clone)]
pub(crate) struct Victory {
    pub attempt: Attempt,
    pub before: Bests,
}

#[derive(Default)]
pub(crate) struct Screening {
    pub spells: Library,
    pub cues: VecDeque<Cue>,
    /// Until the next cue.
    pub ticks_left: u64,
    /// Until the first cast.
    pub lead_in: u64,
    pub has_begun: bool,
    /// The player's own keys and mouse, which fly the camera.
    pub input: Input,
    /// Its position, yaw and pitch.
    pub camera: Option<(Vec3, [f32; 2])>,
}

impl Screening {
    pub fn is_over(&self) -> bool {
        self.cues.is_empty() && self.ticks_left == 0
    }
}
