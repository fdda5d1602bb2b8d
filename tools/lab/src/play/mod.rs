//! `lab play`: sets a simulation up for a rehearsal, and runs that.

mod line;
mod steps;

use crate::{audit::Audit, recheck::Verdicts, swarm::Beside, text, Outcome};
use line::Line;
use marginalia::headless::Simulation;
use marginalia::levels::Pack;
use marginalia::sim::{spells::SpellManager, trials, world::World};
use spellcraft::graph::Compiler;
use spellcraft::rehearsal::{self, Rehearsal};
use spellcraft::tower::{known_edition, Seed, MOST_SAVE_BYTES};
use std::{io::Write, path::Path};
use steps::Run;

pub fn file(path: &Path, swarm_beside: Option<u16>, record: Option<&Path>, out: &mut impl Write) -> Outcome {
    let folder = std::env::current_dir()?;
    let record = record.map(std::path::absolute).transpose()?;
    let rehearsal = text::read(path, rehearsal::MOST_BYTES).and_then(|text| Ok(Rehearsal::read(&text)?));
    let rehearsal = rehearsal.map_err(|problem| format!("{}: {problem}", path.display()))?;
    rehearsal.steps()?;
    let edition = rehearsal.edition.map(|edition| known_edition(edition.0)).transpose()?;
    // Before loading the game moves to the project's folder.
    let named = |file: &Path, problem: &dyn std::fmt::Display| format!("{}: {problem}", file.display());
    let read_save = |file| text::read(file, MOST_SAVE_BYTES).map_err(|problem| named(file, &problem));
    let save = rehearsal.save.as_deref().map(read_save).transpose()?;
    let (scene, seed) = (&rehearsal.scene, rehearsal.seed.map(|seed| seed.0));
    let mut simulation = match &rehearsal.pack {
        None => Simulation::open(scene, seed, rehearsal.mode)?,
        Some(pack) => Pack::bytes_of(pack)
            .map_err(|error| format!("cannot be read: {error}"))
            .and_then(|bytes| Simulation::open_with_pack(bytes, scene, seed, rehearsal.mode))
            .map_err(|problem| named(pack, &problem))?,
    };
    if let Some(edition) = edition {
        let seed = Seed::new(simulation.world()?.tower().seed, edition);
        simulation.found(seed, rehearsal.mode)?;
    }
    save.map_or(Ok(()), |save| simulation.continue_from(&save))?;
    if rehearsal.audit && rehearsal.save.is_none() {
        // As a round of `lab soak` starts.
        let seed = simulation.world()?.tower().seed;
        simulation.restart(seed, rehearsal.mode)?;
    }
    let mut beside =
        swarm_beside.filter(|_| record.is_none()).map(|orbs| Beside::open(orbs.into(), &mut simulation)).transpose()?;
    let mut top_up = |simulation: &mut Simulation| beside.as_mut().map_or(Ok(()), |beside| beside.top_up(simulation));
    run_with(&mut top_up, rehearsal, &mut simulation, Some(&folder), out)?;
    if let Some(record) = record {
        let world = simulation.world()?;
        let replay = trials::last_replay(&world)
            .ok_or("there is no replay: that needs a trial that is won with a player's steps")?;
        return Ok(designer::files::write(&record, replay.as_bytes())?);
    }
    if beside.is_none() {
        return Ok(());
    }
    let world = simulation.world_beside(0)?;
    Ok(writeln!(out, "{}", serde_json::to_string(&Line::of("beside".into(), &world))?)?)
}

/// Runs a rehearsal, with no reports, on a simulation that is set for it. `watch` is called after each tick.
pub fn run_watched(
    rehearsal: Rehearsal,
    simulation: &mut Simulation,
    watch: &mut dyn FnMut(&mut World),
) -> Outcome<Verdicts> {
    let mut after_tick = |simulation: &mut Simulation| Ok(simulation.world().map(|mut world| watch(&mut world))?);
    run_with(&mut after_tick, rehearsal, simulation, None, &mut std::io::sink())
}

fn run_with(
    after_tick: &mut dyn FnMut(&mut Simulation) -> Outcome,
    rehearsal: Rehearsal,
    simulation: &mut Simulation,
    folder: Option<&Path>,
    out: &mut impl Write,
) -> Outcome<Verdicts> {
    let steps = rehearsal.steps()?;
    let words = SpellManager::of(&simulation.world()?)?.catalogue().words().clone();
    let (errors, _) = Compiler::new(&words, &rehearsal.spells).check();
    if !errors.is_empty() {
        return Err(errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n").into());
    }
    let audit = rehearsal.audit.then(|| Audit::begin(simulation)).transpose()?;
    let mut run = Run::new(simulation, rehearsal.spells, audit, after_tick);
    run.folder = folder;
    for (step, number) in steps.into_iter().zip(1..) {
        if let Some(line) = run.step(step).map_err(|problem| format!("step {number}: {problem}"))? {
            writeln!(out, "{line}")?;
        }
    }
    Ok(run.rechecks)
}
