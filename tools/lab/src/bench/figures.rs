//! Timing runs, and the rows of the table.

use crate::Outcome;
use std::time::Instant;

/// Every run is the same, so the least time of this many is the one that the machine disturbed least.
pub const REPEATS: usize = 3;

/// The least of each of some times.
pub fn least<const N: usize>(mut run: impl FnMut() -> Outcome<[f64; N]>) -> Outcome<[f64; N]> {
    (0..REPEATS)
        .try_fold([f64::MAX; N], |least, _| run().map(|times| std::array::from_fn(|nth| least[nth].min(times[nth]))))
}

#[derive(Clone)]
pub struct Row {
    pub work: &'static str,
    pub unit: &'static str,
    pub measured: f64,
    pub baseline: Option<f64>,
    pub target: f64,
}

impl Row {
    pub fn capped(work: &'static str, unit: &'static str, measured: f64, target: f64) -> Self {
        Self { work, unit, measured, baseline: None, target }
    }

    pub fn beside(
        work: &'static str,
        unit: &'static str,
        measured: f64,
        baseline: f64,
        target: impl Fn(f64) -> f64,
    ) -> Self {
        Self { work, unit, measured, baseline: Some(baseline), target: target(baseline) }
    }

    /// Milliseconds, which may be at most `most` times the baseline's.
    pub fn times(work: &'static str, measured: f64, baseline: f64, most: f64) -> Self {
        Self::beside(work, "ms", measured, baseline, |baseline| baseline * most)
    }
}

/// The milliseconds that each of some runs took, shortest first.
pub struct Times(pub Vec<f64>);

impl Times {
    pub fn of(runs: usize, mut run: impl FnMut() -> Outcome) -> Outcome<Self> {
        let time = |_| {
            let began = Instant::now();
            run().map(|()| began.elapsed().as_secs_f64() * 1000.0)
        };
        (0..runs).map(time).collect::<Outcome<_>>().map(Self::sorted)
    }

    pub fn sorted(mut times: Vec<f64>) -> Self {
        times.sort_by(f64::total_cmp);
        Self(times)
    }

    pub fn median(&self) -> f64 {
        self.0[self.0.len() / 2]
    }

    pub fn worst(&self) -> f64 {
        self.0[self.0.len() - 1]
    }
}
