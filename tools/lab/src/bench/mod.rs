//! Measures each figure of docs/performance.md, beside its baseline from the same run.

mod bare;
mod building;
mod figures;
mod findings;
mod hazards;
mod machines;
mod magic;
mod moments;
mod stage;
mod ticks;
mod tour;
mod window;

use crate::Outcome;
use clap::ValueEnum;
use figures::Row;
use std::io::Write;

/// The groups of figures that need no window.
#[derive(Clone, Copy, ValueEnum)]
enum Group {
    Magic,
    Ticks,
    Machines,
    Hazards,
    Moments,
    Building,
}

impl Group {
    fn rows(self) -> Outcome<Vec<Row>> {
        match self {
            Self::Magic => magic::rows(),
            Self::Ticks => ticks::rows(),
            Self::Machines => machines::rows(),
            Self::Hazards => hazards::rows(),
            Self::Moments => moments::rows(),
            Self::Building => building::rows(),
        }
    }
}

#[derive(clap::Args)]
pub struct Bench {
    /// Measures what needs a window, in place of the rest: draw calls, memory and the start.
    #[arg(long)]
    window: bool,
    /// Measures only one group of figures.
    #[arg(long, conflicts_with = "window")]
    only: Option<Group>,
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
        let rows = match self.only {
            Some(group) => group.rows()?,
            None if self.window => window::rows(self.minutes)?,
            None => Group::value_variants().iter().map(|group| group.rows()).collect::<Outcome<Vec<_>>>()?.concat(),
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
