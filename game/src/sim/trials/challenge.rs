//! Checking a challenge, by playing its replay unseen.

use super::playback;
use crate::sim::world::{Playback, SimEvent, World};
use spellcraft::challenge::{Challenge, ChallengeError};
use spellcraft::tower::FriendsScore;

/// A challenge's replay, to watch.
pub(crate) fn replay_of(challenge: &Challenge) -> Result<Playback, ChallengeError> {
    playback::of(challenge.spells.clone(), challenge.steps()?).map_err(ChallengeError::Replay)
}

pub(crate) fn begin_check(world: &mut World, challenge: Challenge) {
    let is_trial = world.trial().is_some() && world.riddle().is_none();
    match if is_trial { replay_of(&challenge) } else { Err(ChallengeError::NoTrial) } {
        Ok(replay) => world.watch(Playback { claim: Some(challenge), ..replay.hurried() }),
        Err(problem) => world.emit(SimEvent::ChallengeChecked(Err(problem))),
    }
}

/// Call after each tick. Once the replay has won or ended, it starts the trial afresh, and returns what to tell the player then.
pub(crate) fn end_check(world: &mut World) -> Option<SimEvent> {
    let score = world.winning_score();
    let playback = world.session.mode.playback()?;
    let has_ended = playback.has_begun && (score.is_some() || playback.is_over());
    let challenge = playback.claim.take_if(|_| has_ended)?;
    let Challenge { measure, mark: claimed, .. } = challenge;
    let verdict = match score.filter(|score| score.measures().contains(&measure)).map(|score| score.of(measure)) {
        None => Err(ChallengeError::Loses),
        Some(found) if found != claimed => Err(ChallengeError::False { measure, claimed, found }),
        Some(mark) => {
            world.visit().challenge = Some(FriendsScore { measure, mark, text: challenge.write() });
            Ok(measure.in_words(mark))
        }
    };
    world.stop_watching();
    Some(SimEvent::ChallengeChecked(verdict))
}
