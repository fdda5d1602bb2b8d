//! How a trial is scored, and the attempts that a save keeps of one.

use crate::language::Fixed;
use crate::tr;
use serde::{Deserialize, Serialize};
use strum_macros::AsRefStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    Ink,
    Casts,
    Seconds,
    Shapes,
}

impl Measure {
    pub const ALL: [Self; 4] = [Self::Ink, Self::Casts, Self::Seconds, Self::Shapes];

    pub fn written(self, figure: f32) -> String {
        self.rounded(figure).to_string()
    }

    /// A figure with its unit.
    pub fn in_words(self, figure: f32) -> String {
        let count = self.rounded(figure);
        match self {
            Self::Ink => tr!("score-ink", count),
            Self::Casts => tr!("score-casts", count),
            Self::Seconds => tr!("score-seconds", count),
            Self::Shapes => tr!("score-shapes", count),
        }
    }

    fn rounded(self, figure: f32) -> Fixed {
        Fixed(figure, if self == Self::Seconds { 2 } else { 0 })
    }
}

/// Less is better. As a par, 0 is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub ink: u32,
    pub casts: u32,
    /// Of world time, from the first cast.
    pub seconds: f32,
    /// Only an examination counts them, and it does not count casts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shapes: Option<u32>,
}

impl Score {
    /// To the hundredth of a second.
    pub fn new(ink: u32, casts: u32, seconds: f32) -> Self {
        Self { ink, casts, seconds: (seconds * 100.0).round() / 100.0, shapes: None }
    }

    pub fn of_examination(ink: u32, seconds: f32, shapes: u32) -> Self {
        Self { shapes: Some(shapes), ..Self::new(ink, 1, seconds) }
    }

    /// Those that count in its kind of level.
    pub fn measures(self) -> [Measure; 3] {
        match self.shapes {
            None => [Measure::Ink, Measure::Casts, Measure::Seconds],
            Some(_) => [Measure::Ink, Measure::Seconds, Measure::Shapes],
        }
    }

    /// Of a par: those that are set.
    pub fn set_measures(self) -> impl Iterator<Item = Measure> {
        self.measures().into_iter().filter(move |&measure| self.of(measure) > 0.0)
    }

    pub fn of(self, measure: Measure) -> f32 {
        match measure {
            Measure::Ink => self.ink as f32,
            Measure::Casts => self.casts as f32,
            Measure::Seconds => self.seconds,
            Measure::Shapes => self.shapes.unwrap_or_default() as f32,
        }
    }

    pub fn meets(self, par: Self, measure: Measure) -> bool {
        par.of(measure) > 0.0 && self.of(measure) <= par.of(measure)
    }
}

/// A win.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub score: Score,
    /// A rehearsal's text. One that was too long has none.
    pub replay: Option<String>,
}

impl Attempt {
    pub fn new(score: Score, replay: Option<String>) -> Self {
        Self { score, replay }
    }
}

/// A challenge that has been checked, as a save keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FriendsScore {
    pub measure: Measure,
    pub mark: f32,
    /// The challenge's own text, which has its own format.
    pub text: String,
}

/// The wins that are best by some measure, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bests(Vec<Attempt>);

impl Bests {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Those of the newest win.
    pub fn measures(&self) -> impl Iterator<Item = Measure> {
        self.0.last().map(|newest| newest.score.measures()).into_iter().flatten()
    }

    pub fn replay_bytes(&self) -> usize {
        self.0.iter().flat_map(|attempt| &attempt.replay).map(String::len).sum()
    }

    /// Of two that are as good, one with a replay, and then the newer, whose replay is likelier still to win.
    pub fn by(&self, measure: Measure) -> Option<&Attempt> {
        let rank = |attempt: &Attempt| (attempt.score.of(measure), attempt.replay.is_none());
        let counted = self.0.iter().filter(|attempt| attempt.score.measures().contains(&measure));
        counted.reduce(|best, other| if rank(other) <= rank(best) { other } else { best })
    }

    pub fn add(&mut self, attempt: Attempt) {
        self.0.push(attempt);
        let is_best = |own: &&Attempt| {
            Measure::ALL.into_iter().any(|measure| self.by(measure).is_some_and(|best| std::ptr::eq(best, *own)))
        };
        self.0 = self.0.iter().filter(is_best).cloned().collect();
    }
}
