//! Casts random spells in a level and audits every tick. Each round is a rehearsal, so any failure replays.

mod coverage;
mod rounds;

use crate::dice::Dice;
use crate::{pars::trial_in, play, Outcome};
use coverage::Coverage;
use marginalia::headless::Simulation;
use marginalia::prelude::*;
use marginalia::sim::{
    commands::Command,
    spells::SpellManager,
    world::{motion, Mode},
};
use rounds::{Places, Round};
use serde_json::json;
use spellcraft::rehearsal::Rehearsal;
use spellcraft::tower::{Seed, NEWEST_EDITION};
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

const MOST_BARREN_ROUNDS: u32 = 20;

#[derive(clap::Args)]
pub struct Soak {
    /// Rounds are played until this many spells have been cast.
    #[arg(long, default_value_t = 1000)]
    casts: u64,
    /// Each round lasts this many game minutes, at a player's pace. Otherwise it is 250 casts in a few seconds.
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=60))]
    minutes: Option<u64>,
    /// The seed of the first round. Each later round has the next.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value = marginalia::TOWER)]
    scene: PathBuf,
    /// Shares the casts among the trials that are listed in that level, each with the parts that it allows.
    #[arg(long, conflicts_with = "minutes")]
    trials: bool,
    /// Goes on after a round fails.
    #[arg(long)]
    keep_going: bool,
}

impl Soak {
    /// Prints the rehearsal of each round that fails, or else what was covered.
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let (mut failures, mut seen) = (Vec::new(), Coverage::default());
        let simulation = &mut Simulation::open(&self.scene, None, Mode::Archmage)?;
        let scenes = if self.trials { listed_trials(simulation)? } else { vec![(self.scene.clone(), 1)] };
        let (all_shares, mut shares) = (scenes.iter().map(|(_, share)| share).sum::<u64>(), 0);
        for (scene, share) in &scenes {
            shares += share;
            if failures.is_empty() || self.keep_going {
                let until = self.casts.saturating_mul(shares) / all_shares;
                simulation.reopen(scene, self.seed, Mode::Archmage)?;
                failures.extend(self.play_rounds(simulation, scene, until, &mut seen, out)?);
            }
        }
        if !failures.is_empty() {
            let advice = "To replay a failure, give its line of output to `lab play`.";
            return Err(format!("{}\n{advice}", failures.join("\n")).into());
        }
        Ok(writeln!(out, "{}", serde_json::to_string(&seen)?)?)
    }

    /// Until there have been so many casts in all. Returns the failures.
    fn play_rounds(
        &self,
        simulation: &mut Simulation,
        scene: &Path,
        until: u64,
        seen: &mut Coverage,
        out: &mut impl Write,
    ) -> Outcome<Vec<String>> {
        let words = SpellManager::of(&simulation.world()?)?.catalogue().words().clone();
        let world = simulation.world()?;
        let levels = world
            .levels()
            .all()
            .iter()
            .enumerate()
            .filter(|(place, level)| *place == 0 || level.is_listed)
            .map(|(_, level)| level.key.clone())
            .collect();
        let trial = trial_in(simulation.world()?.scene).unwrap_or_default();
        let places = Places {
            spots: standing_room(simulation)?,
            levels,
            bars_parts: !words.words().iter().all(|word| trial.allows(word)),
            most_casts: u64::from(*trial.most_casts),
        };
        let (mut failures, mut barren_rounds, rounds_before) = (Vec::new(), 0, seen.rounds);
        // An earlier trial's last round may have used up this one's share.
        while seen.casts < until || (self.trials && seen.rounds == rounds_before) {
            let (seed, casts_before) = (self.seed.wrapping_add(seen.rounds), seen.casts);
            let dice = &mut Dice::among(seed, &words, |word| trial.allows(word));
            let Round { spells, steps } = match self.minutes {
                Some(minutes) => rounds::evening(dice, &places, minutes),
                None => rounds::flurry(dice, &places, seed),
            };
            let rehearsal = json!({"scene": scene, "seed": seed, "edition": edition_of(seed), "audit": true, "spells": spells, "steps": steps}).to_string();
            let played = panic::catch_unwind(AssertUnwindSafe(|| {
                simulation.found(Seed::new(seed, edition_of(seed)), Mode::Archmage)?;
                let rechecks =
                    play::run_watched(Rehearsal::read(&rehearsal)?, simulation, &mut |world| seen.watch(world))?;
                seen.rechecks.same += rechecks.same;
                seen.rechecks.parted += rechecks.parted;
                Outcome::Ok(())
            }));
            let goes_on = self.keep_going && played.is_ok();
            if let Err(problem) = played.unwrap_or_else(|_| Err("the game panicked".into())) {
                writeln!(out, "{rehearsal}")?;
                failures.push(format!("seed {seed}: {problem}"));
                if !goes_on {
                    break;
                }
            }
            seen.end_round(&words);
            // A trial may refuse a whole round's spells, and the soak would then never end.
            barren_rounds = if seen.casts == casts_before { barren_rounds + 1 } else { 0 };
            if barren_rounds == MOST_BARREN_ROUNDS {
                failures.push(format!("seed {seed}: nothing was cast in {MOST_BARREN_ROUNDS} rounds"));
                break;
            }
        }
        Ok(failures)
    }
}

/// Each with the casts of one of its rounds, so that all get about as many rounds.
fn listed_trials(simulation: &mut Simulation) -> Outcome<Vec<(PathBuf, u64)>> {
    let mut trials = Vec::new();
    for level in simulation.world()?.levels().all().to_vec().into_iter().filter(|level| level.is_listed) {
        simulation.send(Command::Travel(level.key.to_string()))?;
        simulation.settle()?;
        let world = simulation.world()?;
        let cap = trial_in(world.scene)
            .filter(|_| world.riddle().is_none() && world.examination().is_none())
            .map(|trial| u64::from(*trial.most_casts));
        trials.extend(cap.map(|cap| (level.card.scene.into(), rounds::casts_a_flurry(cap))));
    }
    Some(trials).filter(|trials| !trials.is_empty()).ok_or("no trial is listed".into())
}

/// The rounds take turns.
fn edition_of(seed: u64) -> u32 {
    NEWEST_EDITION - (seed % u64::from(NEWEST_EDITION)) as u32
}

/// Where the wizard can stand beside each thing, and where that is.
pub fn standing_room(simulation: &mut Simulation) -> Outcome<Vec<[[f32; 3]; 2]>> {
    let mut world = simulation.world()?;
    let (wizard, mut spots) = (world.player().body, Vec::new());
    for thing in world.things().iter().map(|(node, _)| node).collect::<Vec<_>>() {
        let beside = world.things().centre(thing);
        if motion::move_near(&mut world, wizard, beside, Handle::NONE)? {
            spots.push([world.pose(wizard).translation.vector.into(), beside.into()]);
        }
    }
    Ok(spots)
}
