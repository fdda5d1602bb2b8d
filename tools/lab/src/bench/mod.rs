//! Measures each figure of docs/performance.md, beside its baseline from the same run.

mod bare;
mod figures;
mod findings;
mod magic;
mod moments;
mod ticks;
mod tour;
mod window;

use crate::Outcome;
use figures::Row;
use std::io::Write;

#[derive(clap::Args)]
pub struct Bench {
    /// Measures what needs a window, in place of the rest: draw calls, memory and the start.
    #[arg(long)]
    window: bool,
    /// Measures only snapshots, undo, saving and travel.
    #[arg(long, conflicts_with = "window")]
    moments: bool,
    /// With --window: walks and casts for this long, to see whether memory grows after minute 2.
    #[arg(long, requires = "window", value_parser = clap::value_parser!(u64).range(3..=600))]
    minutes: Option<u64>,
    /// A process can open a window only once, so each is opened by a child.
    #[arg(long, hide = true)]
    child: Option<window::Child>,
}

impl Bench {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        if let Some(child) = self.child {
            return child.run(self.minutes.unwrap_or(0));
        }
        if cfg!(debug_assertions) {
            eprintln!("lab: this is not a release build, so its times are too long. Use `cargo bench-lab`.");
        }
        let rows = if self.moments {
            moments::rows()?
        } else if self.window {
            window::rows(self.minutes)?
        } else {
            [magic::rows()?, ticks::rows()?, moments::rows()?].concat()
        };
        writeln!(out, "| Work | Measured | Baseline | Target | Met |\n|---|---|---|---|---|")?;
        for Row { work, unit, measured, baseline, target } in rows {
            let baseline = baseline.map(|value| format!("{value:.2} {unit}")).unwrap_or_default();
            let met = if measured <= target { "yes" } else { "no" };
            writeln!(out, "| {work} | {measured:.2} {unit} | {baseline} | {target:.2} {unit} | {met} |")?;
        }
        Ok(())
    }
}
