//! The time of a tick, at rest and in a swarm.

use super::{
    bare,
    figures::{Row, Times},
};
use crate::{swarm::Swarm, Outcome};
use fyrox::scene::rigidbody::RigidBody;
use marginalia::{
    engine::{self, prelude::*},
    headless::{Simulation, RANGE},
    spells::SpellManager,
    world::{Mode, World},
};
use std::collections::HashMap;

/// How many ticks pass before the timing, and how many are timed.
const TICKS: [usize; 2] = [300, 600];
/// In m/s, as the game's orbs have.
const ORB_SPEED: f32 = 10.0;

pub fn rows() -> Outcome<Vec<Row>> {
    let mut tower = Simulation::open(marginalia::TOWER.as_ref(), Some(7), Mode::Archmage)?;
    let bare_rest = bare::ticks(tower.world()?.scene, std::iter::empty(), TICKS)?.median();
    let rest = time(&mut tower, |_| Ok(()), |_| Ok(()))?.median();
    drop(tower);

    let (mut hall, mut swarm) = hall(300)?;
    let movers = std::iter::repeat_with(|| swarm.start()).map(|(point, way)| (point, way * ORB_SPEED)).take(2000);
    let bare_swarm = bare::ticks(hall.world()?.scene, movers, TICKS)?.median();
    let full = storm(2000, 300)?;
    let grown = |work, few: Times, many: &Times| Row::beside(work, "ms", many.median(), few.median(), |few| few * 12.0);
    Ok(vec![
        Row::beside("A tick of the tower at rest", "ms", rest, bare_rest, |_| 1.0),
        Row::beside("A tick with 2,000 homing orbs and 300 awake props", "ms", full.median(), bare_swarm, |bare| {
            bare * 1.5
        }),
        Row::beside("The worst such tick, beside the median", "ms", full.worst(), full.median(), |median| median * 3.0),
        grown("2,000 orbs, beside 200", storm(200, 300)?, &full),
        grown("600 props, beside 60", storm(2000, 60)?, &storm(2000, 600)?),
    ])
}

/// The range, with a grid of crates that cannot sleep.
pub fn hall(props: usize) -> Outcome<(Simulation, Swarm)> {
    let mut simulation = Simulation::open(RANGE.as_ref(), Some(7), Mode::Archmage)?;
    let (prefab, side) = (simulation.prefab("data/props/crate.rgs".as_ref())?, (props as f32).sqrt().ceil() as usize);
    let world = simulation.world()?;
    for prop in 0..props {
        let [x, z] = [prop % side, prop / side].map(|place| (place as f32 + 0.5) / side as f32 * 27.0 - 13.5);
        let body = engine::spawn(&prefab, world.scene, Pose::from(Vec3::new(x, 0.0, z)))?;
        world.scene.graph[body].cast_mut::<RigidBody>().ok_or("a crate is not a body")?.set_can_sleep(false);
    }
    simulation.settle()?;
    let swarm = Swarm::new(&simulation.world()?, (Vec3::y() * 5.0, Vec3::new(14.0, 4.0, 14.0)))?;
    Ok((simulation, swarm))
}

fn storm(orbs: usize, props: usize) -> Outcome<Times> {
    let (mut simulation, mut swarm) = hall(props)?;
    // Shapes past a tick's budget wait their turn, which would look like speed.
    let mut ages = HashMap::new();
    time(
        &mut simulation,
        |simulation| swarm.fill_to(orbs, &mut simulation.world()?),
        |world| {
            let flights = SpellManager::of(world)?.runtime().flights();
            let by_start =
                flights.iter().map(|flight| (<[f32; 3]>::from(flight.origin.point).map(f32::to_bits), flight.age));
            let before = std::mem::replace(&mut ages, by_start.collect());
            let waited = ages.iter().filter(|&(start, &age)| age <= before.get(start).copied().unwrap_or(0.0)).count();
            match waited == 0 && flights.len() * 10 >= orbs * 9 {
                true => Ok(()),
                false => {
                    Err(format!("of a swarm of {orbs}, {} were live and {waited} of those did not move", flights.len())
                        .into())
                }
            }
        },
    )
}

/// `work` is timed with each tick, and `check` follows each timed one.
fn time(
    simulation: &mut Simulation,
    mut work: impl FnMut(&mut Simulation) -> Outcome,
    mut check: impl FnMut(&World) -> Outcome,
) -> Outcome<Times> {
    let mut times = Vec::new();
    for tick in 0..TICKS[0] + TICKS[1] {
        let time = Times::of(1, || work(simulation).and_then(|()| Ok(simulation.tick()?)))?;
        simulation.world()?.session.level.news.clear();
        let checked = check(&simulation.world()?);
        if tick >= TICKS[0] {
            times.push(checked.map(|()| time.median())?);
        }
    }
    times.sort_by(f64::total_cmp);
    Ok(Times(times))
}
