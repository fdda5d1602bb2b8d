//! Starting and stopping what the player only watches: a replay, or a spell's run through an examination.

use super::{
    context::World,
    state::{PlayMode, Playback, Sitting, Transition, LAYOUTS},
};
use spellcraft::spell::Spell;
use std::ops::Range;

impl World<'_> {
    pub(in crate::sim) fn watch(&mut self, playback: Playback) {
        (self.session.examination.sitting, self.session.examination.grade) = (None, None);
        self.session.mode = PlayMode::Replay(playback.into());
        self.level.transitions.request(Transition::Tidy);
    }

    /// The wand then takes up the player's own spell again.
    pub(in crate::sim) fn stop_watching(&mut self) {
        if self.is_replay() {
            self.session.mode = PlayMode::Trial(None);
            let sitting = self.session.examination.sitting.take();
            let grade = &mut self.session.examination.grade;
            grade.take_if(|grade| !grade.is_own);
            self.level.players.local.equipped = sitting.filter(|sitting| sitting.is_own).map(|sitting| sitting.spell);
            self.level.transitions.request(Transition::Tidy);
        }
    }

    /// Has a spell cast in some layouts, each in a fresh scene. With all of them, it is graded.
    pub(in crate::sim) fn sit(&mut self, spell: (String, Spell), layouts: Range<usize>, is_own: bool) {
        let examination = &mut self.session.examination;
        examination.grade.take_if(|_| layouts.len() == LAYOUTS);
        examination.layout = layouts.start;
        let (results, pace, clock) = Default::default();
        examination.sitting = Some(Sitting { spell, layouts, results, pace, is_own, clock });
        if is_own {
            self.session.mode = PlayMode::Replay(Box::default());
        }
        // The glass has just made its scene.
        if !self.session.mode.is_preview() {
            self.level.transitions.request(Transition::Tidy);
        }
    }
}
