//! The worst tick that a spell causes, beside a tick of the tower at rest.

use super::{
    figures::{least, Row, REPEATS},
    stage,
    ticks::hall,
};
use crate::Outcome;
use crate::{dice::Dice, soak::standing_room};
use marginalia::sim::{
    spells::SpellManager,
    wizard,
    world::{Mode, World},
};
use marginalia::TOWER;
use rand::seq::SliceRandom;
use seat::Seat;
use spellcraft::{graph::Compiler, library::Library, spell::Spell};

/// How many of the soak's spells are tried, and how many of the slowest are then timed again.
const RANDOM_SPELLS: (u64, usize) = (100, 6);

const SEED: u64 = 7;
const TICKS_BETWEEN: usize = 20;
const TICKS_AFTER: usize = 180;

/// Where to stand, what to look at, and the casts.
type Recipe = ([f32; 3], [f32; 3], &'static [&'static str]);

const COPY: &str = "nearby size=2 damage=0 duplicate=3";
const WELL: &str = "gravity-well ghost size=8 damage=0";
const IN_THE_TOWER: [(&str, Recipe); 4] = [
    (
        "The worst tick of copying a room four times and growing it",
        ([0.0, 0.0, -3.0], [0.0, 1.0, 0.0], &[COPY, COPY, COPY, COPY, "nearby size=2 damage=0 grow=2.5"]),
    ),
    (
        "The worst tick of growing three floors' things tenfold",
        ([0.0, 12.0, 0.0], [0.0, 13.6, 5.0], &["nearby ghost size=8 damage=0 grow=5 grow=2"]),
    ),
    (
        "The worst tick of hurling three floors' things about",
        (
            [0.0, 12.0, 0.0],
            [0.0, 13.6, 5.0],
            &["nearby ghost size=8 damage=0 haste=6 heavy=16 bounce=1 scatter=20 invincible=16"],
        ),
    ),
    ("The worst tick of 16 wells in the tower", ([0.0, 12.0, 0.0], [0.0, 13.6, 5.0], &[WELL; 16])),
];

struct Hazard {
    stand: [f32; 3],
    look: [f32; 3],
    casts: Vec<Spell>,
}

impl Hazard {
    fn of((stand, look, casts): Recipe, seat: &mut Seat) -> Self {
        Self { stand, look, casts: casts.iter().map(|cast| seat.spell(cast)).collect() }
    }

    /// The time of each tick, until a spell throws the wizard into a mirror.
    fn run(&self, seat: &mut Seat) -> Outcome<Vec<f64>> {
        seat.stand(self.stand, self.look);
        seat.wait(TICKS_BETWEEN);
        let (mut times, level) = (Vec::new(), seat.simulation.world()?.level_id().to_owned());
        for tick in 0..(self.casts.len() - 1) * TICKS_BETWEEN + TICKS_AFTER {
            let due = self.casts.get(tick / TICKS_BETWEEN).filter(|_| tick.is_multiple_of(TICKS_BETWEEN));
            let cast = |world: &mut World| Ok(due.map_or(Ok(()), |spell| wizard::fire(world, spell.clone()))?);
            let time = stage::time_one(seat, cast);
            if seat.simulation.world()?.level_id() != level {
                break;
            }
            times.push(time?);
        }
        Ok(times)
    }

    fn run_in_the_tower(&self, seat: &mut Seat) -> Outcome<Vec<f64>> {
        // From one seed, so that each run does the same work in the same tick.
        seat.simulation.restart(SEED, Mode::Archmage)?;
        self.run(seat)
    }
}

fn worst_of(repeats: usize, mut run: impl FnMut() -> Outcome<Vec<f64>>) -> Outcome<f64> {
    let mut least = run()?;
    for _ in 1..repeats {
        least.iter_mut().zip(run()?).for_each(|(least, time)| *least = least.min(time));
    }
    Ok(least.into_iter().fold(0.0, f64::max))
}

pub fn rows() -> Outcome<Vec<Row>> {
    let mut seat = stage::open(TOWER);
    let [rest] = least(|| Ok([stage::at_rest(&mut seat)?]))?;
    let mut worst = Vec::new();
    for (work, recipe) in IN_THE_TOWER {
        let hazard = Hazard::of(recipe, &mut seat);
        worst.push((work, worst_of(REPEATS, || hazard.run_in_the_tower(&mut seat))?));
    }
    let wells = Hazard::of(([0.0, 0.0, -14.5], [0.0, 0.0, 0.0], &[WELL; 16]), &mut seat);
    worst.push(("The worst tick of 16 wells among 600 props", worst_of(REPEATS, || wells.run(&mut hall(600)?.0))?));
    worst.push(("The worst tick of 100 of the soak's spells", worst_of_the_soak(&mut seat)?));
    Ok(worst.into_iter().map(|(work, worst)| Row::times(work, worst, rest, 16.0)).collect())
}

fn worst_of_the_soak(seat: &mut Seat) -> Outcome<f64> {
    stage::tidy(seat);
    let spots = standing_room(&mut seat.simulation)?;
    let words = SpellManager::of(&seat.simulation.world()?)?.catalogue().words().clone();
    let mut tried = Vec::new();
    for seed in 0..RANDOM_SPELLS.0 {
        let mut dice = Dice::new(seed, &words);
        let [stand, _] = *spots.choose(&mut dice.random).ok_or("the tower has no standing room")?;
        let spell = Compiler::draft(&words, &Library::default(), &dice.spell("Whim")).spell;
        let hazard = Hazard { stand, look: dice.sight(stand), casts: vec![spell.ok_or("a spell does not compile")?] };
        tried.push((worst_of(1, || hazard.run_in_the_tower(seat))?, hazard));
    }
    tried.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut slowest = tried.iter().take(RANDOM_SPELLS.1);
    slowest.try_fold(0.0, |worst: f64, (_, hazard)| Ok(worst.max(worst_of(REPEATS, || hazard.run_in_the_tower(seat))?)))
}
