//! The time of a tick, at rest and in a swarm.

use super::{
    bare,
    figures::{least, Row, Times},
    stage,
};
use crate::{swarm::Swarm, Outcome};
use fyrox::fxhash::FxHashMap;
use marginalia::headless::RANGE;
use marginalia::prelude::*;
use marginalia::sim::{spells::SpellManager, world::World};
use seat::Seat;

/// In m/s, as the game's orbs have.
const ORB_SPEED: f32 = 10.0;

pub fn rows() -> Outcome<Vec<Row>> {
    let mut tower = stage::open(marginalia::TOWER);
    let [bare_rest, rest] = least(|| {
        let bare = bare::ticks(tower.simulation.world()?.scene, std::iter::empty())?.median();
        Ok([bare, stage::at_rest(&mut tower)?])
    })?;
    drop(tower);

    let [bare_usual, usual, worst, bare_full, full, few_props, many_props] = least(|| {
        let (bare_usual, usual) = (bare_storm(2000, 300)?, storm(2000, 300)?);
        let (bare_full, full) = (bare_storm(10_000, 300)?, storm(10_000, 300)?.median());
        let (few_props, many_props) = (storm(2000, 60)?.median(), storm(2000, 600)?.median());
        Ok([bare_usual, usual.median(), usual.worst(), bare_full, full, few_props, many_props])
    })?;
    Ok(vec![
        Row::beside("A tick of the tower at rest", "ms", rest, bare_rest, |_| 1.0),
        Row::times("A tick with 2,000 homing orbs and 300 awake props", usual, bare_usual, 1.0),
        Row::times("The worst such tick, beside the median", worst, usual, 3.0),
        Row::times("A tick with 10,000 homing orbs and 300 awake props", full, bare_full, 0.7),
        Row::times("10,000 orbs, beside 2,000", full, usual, 6.0),
        Row::times("600 props, beside 60", many_props, few_props, 12.0),
    ])
}

/// The range, with a grid of crates that cannot sleep.
pub fn hall(props: usize) -> Outcome<(Seat, Swarm)> {
    let (mut seat, side) = (stage::open(RANGE), (props as f32).sqrt().ceil() as usize);
    let along = |place: usize| (place as f32 + 0.5) / side as f32 * 27.0 - 13.5;
    stage::add_crates(&mut seat, (0..props).map(|prop| Vec3::new(along(prop % side), 0.0, along(prop / side))))?;
    let swarm = Swarm::new(&seat.simulation.world()?, (Vec3::y() * 5.0, Vec3::new(14.0, 4.0, 14.0)))?;
    Ok((seat, swarm))
}

fn bare_storm(rays: usize, props: usize) -> Outcome<f64> {
    let (mut seat, mut swarm) = hall(props)?;
    // By then the game has chosen how exactly to solve this many props, which the bare engine then does too.
    seat.wait(10);
    let movers = std::iter::repeat_with(|| swarm.start()).map(|(point, way)| (point, way * ORB_SPEED)).take(rays);
    Ok(bare::ticks(seat.simulation.world()?.scene, movers)?.median())
}

fn storm(orbs: usize, props: usize) -> Outcome<Times> {
    let (mut seat, mut swarm) = hall(props)?;
    let mut ages = FxHashMap::default();
    stage::time(&mut seat, |world| swarm.fill_to(orbs, world), |world| all_moved(world, orbs, &mut ages))
}

/// Shapes past a tick's budget wait their turn, which would look like speed. Each is known by where it started.
fn all_moved(world: &World, orbs: usize, ages: &mut FxHashMap<[u32; 3], f32>) -> Outcome {
    let flights = SpellManager::of(world)?.runtime().flights();
    let by_start = flights.iter().map(|flight| (<[f32; 3]>::from(flight.origin.point).map(f32::to_bits), flight.age));
    let before = std::mem::replace(ages, by_start.collect());
    let waited = ages.iter().filter(|&(start, &age)| age <= before.get(start).copied().unwrap_or(0.0)).count();
    match waited == 0 && flights.len() * 10 >= orbs * 9 {
        true => Ok(()),
        false => Err(format!("of a swarm of {orbs}, {} were live and {waited} did not move", flights.len()).into()),
    }
}
