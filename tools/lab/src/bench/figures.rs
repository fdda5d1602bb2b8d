//! Timing runs, and the rows of the table.

use crate::Outcome;
use std::time::Instant;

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
}

/// The milliseconds that each of some runs took, shortest first.
pub struct Times(pub Vec<f64>);

impl Times {
    pub fn of(runs: usize, mut run: impl FnMut() -> Outcome) -> Outcome<Self> {
        let time = |_| {
            let began = Instant::now();
            run().map(|()| began.elapsed().as_secs_f64() * 1000.0)
        };
        let mut times = (0..runs).map(time).collect::<Outcome<Vec<_>>>()?;
        times.sort_by(f64::total_cmp);
        Ok(Self(times))
    }

    pub fn median(&self) -> f64 {
        self.0[self.0.len() / 2]
    }

    pub fn worst(&self) -> f64 {
        self.0[self.0.len() - 1]
    }
}
