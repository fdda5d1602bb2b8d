//! The time of a snapshot, an undo, a save, a journey and a trial's restart.

use super::{
    figures::{least, Row, Times},
    ticks::hall,
};
use crate::Outcome;
use marginalia::headless::Simulation;
use marginalia::saves::{Archive, Autosave, Folder};
use marginalia::sim::{
    commands::Command,
    snapshots, wizard,
    world::{Action, InputEvent, Mode},
};
use spellcraft::spell::Spell;
use std::hint::black_box;
use std::rc::Rc;
use std::thread;
use std::time::{Duration, Instant};

const RUNS: usize = 21;
/// Less than a player spends in a level, in which the one that they have left is made ready again.
const STAY: Duration = Duration::from_millis(250);

pub fn rows() -> Outcome<Vec<Row>> {
    let (mut seat, _) = hall(600)?;
    let crowded = &mut seat.simulation;
    (0..60).try_for_each(|_| crowded.tick())?;
    let snapshot = Times::of(RUNS * 10, || {
        crowded.world().map(|world| drop(black_box(snapshots::take(&world)))).map_err(Into::into)
    })?;
    let (undo, [save]) = (undos(crowded)?, least(|| Ok([saves(crowded)?]))?);
    drop(seat);

    let mut tower = Simulation::open(marginalia::TOWER.as_ref(), Some(7), Mode::Archmage)?;
    (0..120).try_for_each(|_| tower.tick())?;
    let tower_undo = undos(&mut tower)?;
    // Only the way into the tower is timed, since that is what a tidy builds. They take turns, so that both meet the same machine.
    let (mut travels, mut tidies) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        go(&mut tower, "workshop")?;
        thread::sleep(STAY);
        travels.push(timed(&mut tower, |tower| go(tower, "tower"))?);
        thread::sleep(STAY);
        tidies.push(timed(&mut tower, |tower| {
            tower.send(Command::Tidy)?;
            Ok(tower.tick()?)
        })?);
    }
    let (travel, tidy) = (median(travels), median(tidies));
    go(&mut tower, "sorting-6")?;
    let restart = Times::of(RUNS, || crate::pars::restart(&mut tower))?.median();
    Ok(vec![
        Row::capped("A snapshot of 600 props", "ms", snapshot.median(), 1.0),
        Row::capped("An undo with 600 props", "ms", undo, 100.0),
        Row::capped("An undo in the tower", "ms", tower_undo, 100.0),
        Row::capped("A tick's share of saving 600 props, at worst", "ms", save, 2.0),
        Row::beside("Travel to the tower, beside tidying it", "ms", travel, tidy, |tidy| tidy),
        Row::capped("Restarting the fullest trial", "ms", restart, 300.0),
    ])
}

fn go(simulation: &mut Simulation, level: &str) -> Outcome {
    simulation.send(Command::Travel(level.to_string()))?;
    Ok(simulation.tick()?)
}

/// In milliseconds, up to the end of the first tick in which time passes again.
fn timed(simulation: &mut Simulation, work: impl Fn(&mut Simulation) -> Outcome) -> Outcome<f64> {
    let (began, ticks) = (Instant::now(), simulation.world()?.clock().ticks());
    work(simulation)?;
    if simulation.world()?.clock().ticks() == ticks {
        simulation.tick()?;
    }
    Ok(began.elapsed().as_secs_f64() * 1000.0)
}

fn median(times: Vec<f64>) -> f64 {
    Times::sorted(times).median()
}

fn undos(simulation: &mut Simulation) -> Outcome<f64> {
    let undo = |_| {
        wizard::fire(&mut simulation.world()?, Spell { first: Default::default() })?;
        timed(simulation, |simulation| {
            simulation.send(Command::Input(InputEvent::Press(Action::Undo)))?;
            Ok(simulation.tick()?)
        })
    };
    (0..RUNS).map(undo).collect::<Outcome<_>>().map(median)
}

/// What the game's own thread does of a save to a real folder, while the crates are on the move.
fn saves(simulation: &mut Simulation) -> Outcome<f64> {
    let (folder, mut autosave, mut worst) = (tempfile::tempdir()?, Autosave::default(), 0.0_f64);
    autosave.archive = Archive::new(Rc::new(Folder(folder.path().into())));
    autosave.work_in_background();
    for _ in 0..RUNS * 10 {
        simulation.tick()?;
        let (mut world, began) = (simulation.world()?, Instant::now());
        world.player_mut().yaw += 0.01;
        snapshots::keep(&mut world);

        autosave.look(world.tower());
        worst = worst.max(began.elapsed().as_secs_f64() * 1000.0);
    }
    autosave.keep(simulation.world()?.tower());
    autosave.trouble.map_or(Ok(worst), |trouble| Err(trouble.into()))
}
