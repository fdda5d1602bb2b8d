//! The time of a tick with as many joints as a level holds, and with driven carts.

use super::{
    bare,
    figures::{least, Row},
    stage,
};
use crate::Outcome;
use marginalia::headless::RANGE;
use marginalia::nodes::facing;
use marginalia::prelude::*;
use marginalia::sim::{
    spells::{Origin, SpellManager},
    world::{motion, Cast, World, MOST_JOINTS},
};
use spellcraft::spell::Spell;

const MACHINES: usize = 10;
/// The crates along each side of a raft, and the metres between their middles.
const RAFT: (usize, usize, f32) = (3, 7, 0.52);
/// In m/s.
const SLOWEST: f32 = 0.1;
/// Of a run's 900, for taking off.
const MOST_TICKS_STILL: usize = 90;
/// A cast starts this many metres from the middle of its crate, which is inside it.
const REACH: f32 = 0.1;

/// From a pallet's middle to each wheel's, in metres.
const WHEELS: [[f32; 2]; 4] = [[-0.56, -0.5], [0.56, -0.5], [-0.56, 0.5], [0.56, 0.5]];

pub fn rows() -> Outcome<Vec<Row>> {
    Ok(vec![rafts()?, carts()?])
}

fn carts() -> Outcome<Row> {
    let mut seat = stage::open(RANGE);
    let places = || (0..MACHINES).map(|nth| Vec3::new(nth as f32 * 2.6 - 12.5, 0.0, -7.5));
    let beds = stage::add_props(&mut seat, "pallet", places())?;
    let wheels =
        stage::add_props(&mut seat, "wheel", places().flat_map(|at| WHEELS.map(|[x, z]| at + Vec3::new(x, 0.0, z))))?;
    let [hinge, spin] = ["hinge", "spin=4"].map(|effect| seat.spell(&format!("beam nearest=1 damage=0 {effect}")));
    let inward = |nth: usize| Vec3::x() * -WHEELS[nth % WHEELS.len()][0].signum();
    let cast_at_wheels = |world: &mut World, spell| {
        wheels.iter().enumerate().try_for_each(|(nth, &wheel)| cast_into(world, spell, wheel, inward(nth)))
    };
    seat.wait(10);
    cast_at_wheels(&mut seat.simulation.world()?, &hinge)?;
    seat.wait(60);
    let world = seat.simulation.world()?;
    let starts: Vec<_> = beds.iter().map(|&bed| (bed, world.pose(bed))).collect();
    let mut ticks = 0_u32..;
    // A cast cannot find a wheel in the tick of its teleport.
    let mut steer = |world: &mut World| match ticks.next().map(|tick| tick % 240) {
        Some(0) => Ok(starts.iter().try_for_each(|&(bed, start)| motion::teleport(world, bed, start))?),
        Some(5) => cast_at_wheels(world, &spin),
        _ => Ok(()),
    };
    let [measured, baseline] = least(|| {
        let mut ticks_still = vec![0; beds.len()];
        let check = |world: &World| all_move(world, (&beds, wheels.len()), &mut ticks_still);
        let measured = stage::time(&mut seat, &mut steer, check)?.median();
        Ok([measured, bare::ticks(seat.simulation.world()?.scene, std::iter::empty())?.median()])
    })?;
    Ok(Row::times("A tick with ten driven carts", measured, baseline, 1.3))
}

fn rafts() -> Outcome<Row> {
    let (mut seat, mut crates) = (stage::open(RANGE), Vec::new());
    for machine in 0..MACHINES {
        let corner = Vec3::new((machine % 5) as f32 * 5.5 - 12.0, 0.0, (machine / 5) as f32 * 14.0 - 10.0);
        let place = |nth: usize| corner + Vec3::new((nth % RAFT.0) as f32, 0.0, (nth / RAFT.0) as f32) * RAFT.2;
        crates.extend(stage::add_crates(&mut seat, (0..RAFT.0 * RAFT.1).map(place))?);
    }
    seat.wait(10);
    let [glue, thrust] = ["beam glue damage=0", "beam thrust=2 damage=0"].map(|spell| seat.spell(spell));
    for &glued in &crates {
        cast_into(&mut seat.simulation.world()?, &glue, glued, -Vec3::y())?;
        seat.wait(1);
    }
    // Every two seconds they take off again from where they were built, which keeps them off the walls.
    let world = seat.simulation.world()?;
    let engines: Vec<_> = crates.iter().step_by(RAFT.0 * RAFT.1).map(|&node| (node, world.pose(node))).collect();
    let mut ticks = 0_u32..;
    let mut steer = |world: &mut World| {
        if ticks.next().is_some_and(|tick| tick.is_multiple_of(120)) {
            for &(engine, start) in &engines {
                motion::teleport(world, engine, start)?;
                cast_into(world, &thrust, engine, Vec3::z())?;
            }
        }
        Ok(())
    };
    let [measured, baseline] = least(|| {
        let mut ticks_still = vec![0; crates.len()];
        let measured =
            stage::time(&mut seat, &mut steer, |world| all_move(world, (&crates, MOST_JOINTS), &mut ticks_still))?
                .median();
        // The bare engine has no thrust, so there they coast.
        let mut weightless = seat.simulation.world()?.scene.clone_one_to_one().0;
        weightless.graph.physics.gravity.set_value_silent(Vec3::zeros());
        Ok([measured, bare::ticks(&weightless, std::iter::empty())?.median()])
    })?;
    Ok(Row::times("A tick with 200 joints in ten flying machines", measured, baseline, 1.3))
}

fn cast_into(world: &mut World, spell: &Spell, target: Handle<Node>, way: Vec3) -> Outcome {
    let point = world.things().centre(target) - way * REACH;
    let origin = Origin { point, frame: facing(way), aim: Some(1.0), parent_target: None };
    Ok(SpellManager::spell_cast(world, spell, Cast::new(world.player().body, None), origin, 0.0)?)
}

fn all_move(world: &World, (things, joints): (&[Handle<Node>], usize), ticks_still: &mut [usize]) -> Outcome {
    for (&node, ticks) in things.iter().zip(&mut *ticks_still) {
        *ticks += usize::from(world.things().velocity(node).norm() < SLOWEST);
    }
    let stuck = ticks_still.iter().filter(|&&ticks| ticks > MOST_TICKS_STILL).count();
    match (world.level().joint_count(), stuck) {
        (found, 0) if found == joints => Ok(()),
        (joints, _) => Err(format!("the machines had {joints} joints, and {stuck} pieces that did not move").into()),
    }
}
