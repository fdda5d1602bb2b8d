//! For tools and tests, which set a scene up as no player could. The application has no `&mut World`, so it cannot.

use super::{
    context::World,
    player::Player,
    state::{ExaminationState, Fixture, PlacedSeal, TrialTerms},
};
use spellcraft::tower::Tower;

impl World<'_> {
    pub fn tower_mut(&mut self) -> &mut Tower {
        &mut self.session.tower
    }

    pub fn player_mut(&mut self) -> &mut Player {
        &mut self.level.players.local
    }

    pub fn examination_mut(&mut self) -> &mut ExaminationState {
        &mut self.session.examination
    }

    pub fn fixture_in_view(&mut self) -> Option<&mut Fixture> {
        self.level.puzzles.fixtures.get_mut(&self.level.players.local.reading?)
    }

    /// The words of the level that the screens show: its title, its trial and its seals.
    pub fn texts_mut(&mut self) -> (&mut String, Option<&mut TrialTerms>, &mut [PlacedSeal]) {
        (&mut self.level.place.level.card.title, self.level.trial.as_mut(), &mut self.level.puzzles.seals)
    }
}
