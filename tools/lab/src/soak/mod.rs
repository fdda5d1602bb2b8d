//! Casts random spells in a level and audits every tick. Each round is a rehearsal, so any failure replays.

mod dice;

pub use dice::Dice;

use crate::{play, Outcome};
use marginalia::{
    engine::prelude::*,
    headless::Simulation,
    spells::SpellManager,
    world::{motion, Mode},
};
use rand::{seq::SliceRandom, Rng};
use serde_json::{json, Value};
use spellcraft::{
    rehearsal::Rehearsal,
    tower::{Seed, NEWEST_EDITION},
    words::Vocabulary,
};
use std::{
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
};

const CASTS_A_ROUND: u64 = 250;
/// On average. A wand manages one in twelve ticks.
const CASTS_A_TICK: u32 = 5;
/// After a round's last cast.
const AFTERMATH_TICKS: u64 = 60;

#[derive(clap::Args)]
pub struct Soak {
    /// How many spells to cast, in rounds of 250.
    #[arg(long, default_value_t = 1000)]
    casts: u64,
    /// The seed of the first round. Each later round has the next.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value = marginalia::TOWER)]
    scene: PathBuf,
    /// Goes on after a round fails.
    #[arg(long)]
    keep_going: bool,
}

impl Soak {
    /// Prints the rehearsal of each round that fails, or else a summary.
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let mut simulation = Simulation::open(&self.scene, Some(self.seed), Mode::Archmage)?;
        let words = SpellManager::of(&simulation.world()?)?.catalogue().words().clone();
        let (spots, rounds) = (standing_room(&mut simulation)?, self.casts.div_ceil(CASTS_A_ROUND));
        let (mut failures, mut ticks) = (Vec::new(), 0);
        for seed in (0..rounds).map(|round| self.seed.wrapping_add(round)) {
            let rehearsal = self.round(seed, &words, &spots).to_string();
            let played = panic::catch_unwind(AssertUnwindSafe(|| {
                simulation.found(Seed::new(seed, edition_of(seed)), Mode::Archmage)?;
                play::run(Rehearsal::read(&rehearsal)?, &mut simulation, &mut io::sink())
            }));
            let goes_on = self.keep_going && played.is_ok();
            if let Err(problem) = played.unwrap_or_else(|_| Err("the game panicked".into())) {
                writeln!(out, "{rehearsal}")?;
                failures.push(format!("seed {seed}: {problem}"));
                if !goes_on {
                    break;
                }
            }
            ticks += simulation.world()?.session.clock.ticks();
        }
        if !failures.is_empty() {
            return Err(format!(
                "{}\nTo replay a failure, give its line of output to `lab play`.",
                failures.join("\n")
            )
            .into());
        }
        Ok(writeln!(out, "{}", json!({"casts": rounds * CASTS_A_ROUND, "rounds": rounds, "ticks": ticks}))?)
    }

    fn round(&self, seed: u64, words: &Vocabulary, spots: &[[f32; 3]]) -> Value {
        let mut dice = Dice::new(seed, words);
        let spot = spots.choose(&mut dice.random).copied().unwrap_or_default();
        let mut spells = vec![json!({"name": "Ward", "nodes": [{"part": "self-toggle"}, {"part": "invincible"}]})];
        let mut steps = vec![json!({"stand": spot}), json!({"wait": 2})];
        // Unwarded, a wizard seldom lives through a round.
        steps.extend(dice.random.gen_bool(0.7).then(|| json!({"fire": "Ward"})));
        for cast in 0..CASTS_A_ROUND {
            steps.push(json!({"look": dice.sight(spot)}));
            let (name, is_swung) = (format!("Spell {cast}"), dice.random.gen_ratio(1, 200));
            let (verb, shot) = if dice.random.gen() {
                spells.push(json!(dice.spell(&name)));
                ("equip", json!(name))
            } else {
                ("book", dice.page())
            };
            if is_swung {
                steps.extend([json!({verb: shot}), json!({"press": "cast", "ticks": 20})]);
            } else {
                steps.push(json!({"fire": shot, "ticks": u8::from(dice.random.gen_ratio(1, CASTS_A_TICK))}));
            }
            let deed = ["forward", "jump", "carry", "take"].choose(&mut dice.random).copied();
            steps.extend(dice.random.gen_ratio(1, 60).then(|| json!({"hold": deed})));
            steps.extend(dice.random.gen_ratio(1, 40).then(|| json!({"press": "command"})));
        }
        steps.extend([json!({"wait": AFTERMATH_TICKS}), json!({"tidy": true})]);
        json!({"scene": self.scene, "seed": seed, "edition": edition_of(seed), "audit": true, "spells": spells, "steps": steps})
    }
}

/// The rounds take turns.
fn edition_of(seed: u64) -> u32 {
    NEWEST_EDITION - (seed % u64::from(NEWEST_EDITION)) as u32
}

/// Where the wizard can stand beside each loose thing.
fn standing_room(simulation: &mut Simulation) -> Outcome<Vec<[f32; 3]>> {
    // Physics queries find nothing before the first step.
    (0..2).try_for_each(|_| simulation.tick())?;
    let mut world = simulation.world()?;
    let (wizard, mut spots) = (world.session.level.player.body, Vec::new());
    for thing in world.session.level.things.keys().copied().collect::<Vec<_>>() {
        let beside = world.things().centre(thing);
        if motion::move_near(&mut world, wizard, beside, Handle::NONE)? {
            spots.push(world.pose(wizard).translation.vector.into());
        }
    }
    Ok(spots)
}
