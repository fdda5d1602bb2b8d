//! `lab riddle`: a day's riddle, with its answer and the proof that it can be solved.

use crate::Outcome;
use designer::playtest;
use marginalia::headless::{Simulation, RANGE};
use marginalia::levels::Day;
use marginalia::sim::{commands::Command, spells::SpellManager, world::Mode};
use serde_json::json;
use std::io::Write;

#[derive(clap::Args)]
pub struct Days {
    /// YYYY-MM-DD. The default is today, in UTC.
    #[arg(long)]
    date: Option<Day>,
    /// Prints a line for each of this many days, from that one on.
    #[arg(long, default_value_t = 1)]
    days: u16,
}

impl Days {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let mut simulation = Simulation::open(RANGE.as_ref(), None, Mode::Apprentice)?;
        for day in self.date.unwrap_or_else(Day::today).onward().take(self.days.into()) {
            simulation.send(Command::Travel(day.key()))?;
            simulation.settle()?;
            let world = simulation.world()?;
            playtest::has_arrived(&world)?;
            let (terms, riddle) = world.trial().zip(world.riddle()).ok_or("the day's level has no riddle")?;
            let (page, net) = (playtest::answer(&world)?, SpellManager::of(&world)?.net()?);
            let mut line = json!({
                "date": day.to_string(),
                "seed": riddle.seed.number,
                "scene": world.place().level.card.scene,
                "task": terms.task,
                "wanted": riddle.question.parts,
                "page": page,
                "bot_casts": riddle.question.search(net).map(|pages| pages.len()),
            });
            line["won"] = playtest::wins_with(&mut simulation, page)?.into();
            writeln!(out, "{line}")?;
        }
        Ok(())
    }
}
