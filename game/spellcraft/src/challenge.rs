//! A challenge: a score to beat, with the replay that proves it, small enough for a link.

use crate::library::Library;
use crate::rehearsal::{Rehearsal, Step, Ticks};
use crate::tape::MOST_TICKS;
use crate::tower::{Attempt, Measure};
use crate::tr;
use crate::versioned::{Format, ReadError};
use crate::view_track::ViewTrack;
use serde::{Deserialize, Serialize};
use serde_json::{json, Value};
use std::collections::VecDeque;

const FORMAT: Format = Format::new("a challenge", 1 << 20, &[]);
/// Of its JSON. A save keeps one for each trial.
const MOST_BYTES: usize = 128 << 10;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ChallengeError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("{}", tr!("challenge-replay-over-kb", most = MOST_BYTES >> 10))]
    TooLarge,
    #[error("{}", tr!("challenge-replay-over-minutes", most = MOST_TICKS / 3600))]
    TooLong,
    #[error("{}", tr!("challenge-replay-cannot-played", detail = .0))]
    Replay(String),
    #[error("{}", tr!("challenge-level-not-trial"))]
    NoTrial,
    #[error("{}", tr!("challenge-replay-does-not"))]
    Loses,
    #[error("{}", tr!("challenge-claims-but-replay", claimed = measure.in_words(*claimed), found = measure.in_words(*found)))]
    False { measure: Measure, claimed: f32, found: f32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    format: u32,
    /// The UUID of its level's pack, or the id of one that has none. A pack's key differs from player to player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
    /// The key of its level's card, and the title to name that by where it is not installed.
    pub level: String,
    pub title: String,
    pub measure: Measure,
    /// The score to beat.
    pub mark: f32,
    pub spells: Library,
    /// The replay's steps but for `aim`, which `views` stands for.
    steps: Vec<Value>,
    views: ViewTrack,
}

impl Challenge {
    pub fn of(level: &str, title: &str, measure: Measure, attempt: &Attempt) -> Result<Self, ChallengeError> {
        let replay = Rehearsal::read(attempt.replay.as_deref().unwrap_or_default()).map_err(ChallengeError::Replay)?;
        let written = replay.written_steps().map_err(ChallengeError::Replay)?;
        let (mut steps, mut views, mut coming) = (Vec::<Value>::new(), Vec::new(), VecDeque::new());
        for ((step, ticks), written) in timed(&written)?.into_iter().zip(written) {
            views.extend((0..ticks).map(|_| coming.pop_front()));
            match (step, steps.last_mut().and_then(|last| last.get_mut("wait"))) {
                (Step::Aim { aim }, _) => coming = aim.into(),
                (Step::Report { .. }, _) => {}
                (Step::Wait { .. }, Some(wait)) => *wait = json!(wait.as_f64().unwrap_or_default() as u64 + ticks),
                _ => steps.push(written),
            }
        }
        let challenge = Self {
            format: FORMAT.number(),
            pack: None,
            level: level.into(),
            title: title.into(),
            measure,
            mark: attempt.score.of(measure),
            spells: replay.spells,
            steps,
            views: ViewTrack::of(&views),
        };
        (challenge.write().len() <= MOST_BYTES).then_some(challenge).ok_or(ChallengeError::TooLarge)
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Only playing its replay tells whether it is true.
    pub fn read(text: &str) -> Result<Self, ChallengeError> {
        if text.len() > MOST_BYTES {
            return Err(ChallengeError::TooLarge);
        }
        let challenge: Self = FORMAT.read(text)?;
        if !challenge.mark.is_finite() {
            return Err(ReadError::Invalid(tr!("challenge-score-out-range").into()).into());
        }
        challenge.steps().map(|_| challenge)
    }

    /// The replay's steps, which play as those that it was made from.
    pub fn steps(&self) -> Result<Vec<Step>, ChallengeError> {
        self.spelt_out(|view| Step::Aim { aim: vec![view] }, || Step::Wait { wait: Ticks(1) }, |step, _| step)
    }

    /// The same as a rehearsal's text, for a level's file.
    pub fn replay(&self, scene: &str) -> Result<String, ChallengeError> {
        let ticks = self.spelt_out(|view| json!({"aim": [view]}), || Value::Null, |_, own| own.clone())?;
        let runs = ticks.chunk_by(|one, next| one.is_null() && next.is_null());
        let steps = runs.map(|run| if run[0].is_null() { json!({"wait": run.len()}) } else { run[0].clone() });
        let steps: Vec<_> = steps.chain([json!({"report": "end"})]).collect();
        Ok(json!({"format": 1, "scene": scene, "spells": self.spells, "steps": steps}).to_string())
    }

    /// With a step for each view, and for each tick of waiting.
    fn spelt_out<T>(
        &self,
        aim: impl Fn([f32; 2]) -> T,
        wait: impl Fn() -> T,
        other: impl Fn(Step, &Value) -> T,
    ) -> Result<Vec<T>, ChallengeError> {
        let damaged = || ChallengeError::Replay(tr!("challenge-views-damaged").into());
        let (mut views, mut steps) = (self.views.views().ok_or_else(damaged)?.into_iter(), Vec::new());
        let mut turn = |steps: &mut Vec<_>| steps.extend(views.next().flatten().map(&aim));
        for ((step, ticks), written) in timed(&self.steps)?.into_iter().zip(&self.steps) {
            if matches!(step, Step::Wait { .. }) {
                for _ in 0..ticks {
                    turn(&mut steps);
                    steps.push(wait());
                }
            } else {
                (0..ticks).for_each(|_| turn(&mut steps));
                steps.push(other(step, written));
            }
        }
        Ok(steps)
    }
}

/// Each step, with the ticks that it takes.
fn timed(written: &[Value]) -> Result<Vec<(Step, u64)>, ChallengeError> {
    let steps = Step::read_all(written).map_err(ChallengeError::Replay)?;
    let ticks = Step::recorded_lengths(&steps).map_err(ChallengeError::Replay)?;
    // Any other would reach the friend's own spells or books.
    if let Some(place) = steps.iter().position(|step| matches!(step, Step::Hold { hold } if !hold.is_recorded())) {
        return Err(ChallengeError::Replay(tr!("challenge-step-holds-key", number = place + 1)));
    }
    if steps.iter().filter(|step| matches!(step, Step::Examine { .. })).count() > 1 {
        return Err(ChallengeError::Replay(tr!("challenge-hands-more-than").into()));
    }
    match ticks.iter().sum::<u64>() <= MOST_TICKS as u64 {
        true => Ok(steps.into_iter().zip(ticks).collect()),
        false => Err(ChallengeError::TooLong),
    }
}
