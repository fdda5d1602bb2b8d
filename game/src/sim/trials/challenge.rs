//! Checking a challenge or a blueprint's proof, by playing its replay unseen.

use super::playback;
use crate::sim::world::{Action, Claim, Playback, SimEvent, World};
use spellcraft::blueprint::Proof;
use spellcraft::challenge::{Challenge, ChallengeError};
use spellcraft::rehearsal::{Step, Ticks};
use spellcraft::tower::FriendsScore;

/// For a riddle's props to come to rest, and for its page to win.
const PAGE_TICKS: [u64; 2] = [20, 600];

/// A challenge's replay, to watch.
pub(crate) fn replay_of(challenge: &Challenge) -> Result<Playback, ChallengeError> {
    playback::of(challenge.spells.clone(), challenge.steps()?).map_err(ChallengeError::Replay)
}

pub(crate) fn begin_check(world: &mut World, challenge: Challenge) {
    let is_trial = world.trial().is_some() && world.riddle().is_none();
    match if is_trial { replay_of(&challenge) } else { Err(ChallengeError::NoTrial) } {
        Ok(replay) => world.watch(Playback { claim: Some(Claim::Challenge(challenge.into())), ..replay.hurried() }),
        Err(problem) => world.emit(SimEvent::ChallengeChecked(Err(problem))),
    }
}

pub(crate) fn begin_proof(world: &mut World, proof: Proof) {
    let [before, after] = PAGE_TICKS.map(|ticks| Step::Wait { wait: Ticks(ticks) });
    let replay = match &proof {
        Proof::Replay(replay) => replay_of(replay).ok(),
        Proof::Page(_) => playback::of(Default::default(), vec![before, Step::Hold { hold: Action::Cast }, after]).ok(),
    };
    match replay.filter(|_| world.trial().is_some()) {
        Some(replay) => world.watch(Playback { claim: Some(Claim::Proof(proof)), ..replay.hurried() }),
        None => world.emit(SimEvent::ProofChecked(false)),
    }
}

/// Call after each tick. Once the replay has won or ended, it starts the trial afresh, and returns what to tell the player then.
pub(crate) fn end_check(world: &mut World) -> Option<SimEvent> {
    let score = world.winning_score();
    let playback = world.session.mode.playback()?;
    let has_ended = playback.has_begun && (score.is_some() || playback.is_over());
    let challenge = match playback.claim.take_if(|_| has_ended)? {
        Claim::Challenge(challenge) => challenge,
        Claim::Proof(proof) => {
            world.stop_watching();
            return Some(SimEvent::ProofChecked(score.is_some_and(|score| match proof {
                Proof::Replay(own) => score.measures().contains(&own.measure) && score.of(own.measure) <= own.mark,
                Proof::Page(_) => true,
            })));
        }
    };
    let Challenge { measure, mark: claimed, .. } = *challenge;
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
