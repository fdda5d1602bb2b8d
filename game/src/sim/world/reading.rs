//! What anyone may read of the simulation. The screens have nothing more.

use super::{
    clock::Clock,
    context::World,
    events::EndingText,
    input::PlaySettings,
    player::{Player, Players},
    state::{
        ExaminationState, Fixture, LevelState, Phase, Place, PlacedSeal, PlayMode, Playback, PreviewLink, RiddleTerms,
        Sitting, SittingPace, Transition, TrialTerms, Victory,
    },
    work::Tally,
};
use crate::levels::LevelRegistry;
use crate::prelude::*;
use spellcraft::glyph::{Glyph, STARTING_GLYPHS};
use spellcraft::tower::{Attempt, FriendsScore, JournalEntry, Measure, RiddleRecord, Score, Tower, Visit};
use spellcraft::{action::Action, spell::Spell};

impl World<'_> {
    pub fn tower(&self) -> &Tower {
        &self.session.tower
    }

    pub fn clock(&self) -> &Clock {
        &self.session.clock
    }

    pub fn settings(&self) -> PlaySettings {
        self.session.settings
    }

    pub fn levels(&self) -> &LevelRegistry {
        &self.session.registry
    }

    pub fn level(&self) -> &LevelState {
        self.level
    }

    pub fn place(&self) -> &Place {
        &self.level.place
    }

    /// The id of the level that is running.
    pub fn level_id(&self) -> &str {
        &self.level.place.level.card.id
    }

    pub fn players(&self) -> &Players {
        &self.level.players
    }

    /// The local one.
    pub fn player(&self) -> &Player {
        &self.level.players.local
    }

    pub fn is_wizard(&self, node: Handle<Node>) -> bool {
        self.level.players.is_wizard(node)
    }

    /// The book in a player's hand, or else the last that was.
    pub fn own_book(&self, player: &Player) -> Option<Handle<Node>> {
        player.last_book.filter(|&book| self.thing(book).is_some())
    }

    /// Whether the next tick will be one of play in this scene.
    pub(crate) fn will_advance(&self) -> bool {
        self.is_running() && !self.clock().paused && !self.level.transitions.has(Transition::Tidy)
    }

    /// Whether the scene's scripts have started.
    pub fn is_running(&self) -> bool {
        self.level.magic.manager.is_some() && self.player().body.is_some() && self.level.phase == Phase::Running
    }

    pub fn can_undo(&self) -> bool {
        !self.session.undo_points.is_empty()
    }

    pub fn trial(&self) -> Option<&TrialTerms> {
        self.level.trial.as_ref()
    }

    pub fn riddle(&self) -> Option<&RiddleTerms> {
        self.trial()?.riddle.as_ref()
    }

    /// What the tower keeps of this level.
    fn kept(&self) -> Option<&Visit> {
        self.tower().visits.get(&self.place().level.key)
    }

    /// The player's best win of this trial by a measure.
    pub fn best(&self, measure: Measure) -> Option<&Attempt> {
        self.kept()?.bests.by(measure)
    }

    /// None until a page has been cast in this riddle.
    pub fn riddle_record(&self) -> Option<&RiddleRecord> {
        self.kept()?.riddle.as_ref()
    }

    /// The pages that have been cast. A riddle has its own.
    pub fn journal(&self) -> &[JournalEntry] {
        match self.riddle() {
            Some(_) => self.riddle_record().map_or(&[], |record| &record.pages),
            None => &self.tower().journal,
        }
    }

    /// Those that can be drawn here. A riddle is the same for every wizard.
    pub fn glyphs(&self) -> &'static [Glyph] {
        self.riddle().map_or(self.tower().known_glyphs(), |_| &Glyph::ALL[..STARTING_GLYPHS])
    }

    pub fn victory(&self) -> Option<&Victory> {
        self.level.victory.as_ref().or_else(|| self.examination()?.grade.as_ref()?.victory.as_ref())
    }

    /// None outside an examination.
    pub fn examination(&self) -> Option<&ExaminationState> {
        self.trial().filter(|trial| trial.is_examination()).map(|_| &self.session.examination)
    }

    /// It lasts from one layout's scene to the next.
    pub fn sitting(&self) -> Option<&Sitting> {
        self.session.examination.sitting.as_ref()
    }

    /// The score of the attempt or the replay, once that has won.
    pub fn winning_score(&self) -> Option<Score> {
        match self.examination() {
            Some(examination) => examination.grade.as_ref().filter(|grade| grade.is_pass()).map(|grade| grade.score),
            None => self.level.score().filter(|_| self.level.is_won()),
        }
    }

    pub fn hints_shown(&self) -> usize {
        self.session.hints_shown
    }

    pub fn playback(&self) -> Option<&Playback> {
        match &self.session.mode {
            PlayMode::Replay(playback) => Some(playback),
            _ => None,
        }
    }

    pub fn is_replay(&self) -> bool {
        self.playback().is_some()
    }

    /// Whether what is being checked is a blueprint's proof.
    pub fn is_proving(&self) -> bool {
        self.playback().is_some_and(|playback| matches!(playback.claim, Some(super::state::Claim::Proof(_))))
    }

    /// Whether a challenge's replay or a proof is being played unseen.
    pub fn is_checking(&self) -> bool {
        self.playback().is_some_and(|playback| playback.claim.is_some())
    }

    /// Whether what is being played is neither shown nor heard.
    pub fn is_unseen(&self) -> bool {
        self.is_checking() || self.sitting().is_some_and(|sitting| sitting.pace == SittingPace::Skipped)
    }

    /// What a friend has sent for this trial.
    pub fn challenge(&self) -> Option<&FriendsScore> {
        self.kept()?.challenge.as_ref()
    }

    pub fn preview(&self) -> &PreviewLink {
        &self.session.glass
    }

    /// The names of the spells that a new tower starts with.
    pub fn examples(&self) -> &[String] {
        &self.session.examples
    }

    /// Whether a shape or an effect has been discovered, or is lent.
    pub fn knows(&self, part: &str) -> bool {
        let is_lent = self.trial().is_some_and(|trial| trial.lent.iter().any(|lent| &**lent == part));
        is_lent || self.tower().knows(part) || self.is_replay()
    }

    pub fn knows_all(&self, spell: &Spell) -> bool {
        spell.parts().all(|part| self.knows(&part.id))
    }

    pub fn tally(&self) -> Tally {
        self.level.magic.tally
    }

    pub fn fixtures(&self) -> &fyrox::fxhash::FxHashMap<Handle<Node>, Fixture> {
        &self.level.puzzles.fixtures
    }

    /// What the use key would do now, other than open a book.
    pub fn deed(&self) -> Option<&str> {
        self.player().helm_deed().or_else(|| {
            self.fixtures().get(&self.player().reading?)?.deed.as_deref().map(|deed| translated("level", deed))
        })
    }

    /// The nodes whose sensor, gate or seal is on, in no order.
    pub fn signals(&self) -> impl Iterator<Item = Handle<Node>> + '_ {
        self.level.puzzles.signals.iter().copied()
    }

    pub fn seals(&self) -> &[PlacedSeal] {
        &self.level.puzzles.seals
    }

    /// How many of this level's seals are broken.
    pub fn broken_seals(&self) -> usize {
        self.seals().iter().filter(|seal| self.tower().seals.contains(&seal.id)).count()
    }

    /// How many notes the level has in its margins.
    pub fn margin_notes(&self) -> usize {
        self.level.puzzles.margin_notes
    }

    /// The last ending that was reached in this scene, other than the tower's door.
    pub fn ending(&self) -> Option<&EndingText> {
        self.level.puzzles.ending.as_ref()
    }

    /// Whether the player uses the buttons on the screen.
    pub fn is_touched(&self) -> bool {
        self.session.is_touched
    }

    /// The name of the key or button for an action.
    pub fn label(&self, action: Action) -> &str {
        self.session.labels.get(&action).map_or("", String::as_str)
    }

    /// What to name in brackets after a button's words. A finger has no such shortcut.
    pub fn shortcut(&self, action: Action) -> &str {
        if self.is_touched() {
            ""
        } else {
            self.label(action)
        }
    }
}
