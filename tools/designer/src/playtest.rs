//! Plays a level or a pack with no window, as a player's game would: each level's first seconds, and then its replays or its riddle's answer.

use marginalia::headless::{Simulation, RANGE};
use marginalia::levels::{Level, Pack};
use marginalia::platform::read_text;
use marginalia::prelude::*;
use marginalia::sim::{
    commands::Command,
    report::TrialReport,
    spells::SpellManager,
    trials::{self, par_on, replay_file, Trial},
    world::{Action, Grade, InputEvent, Mode, SimEvent, World},
};
use spellcraft::{blueprint::Blueprint, glyph::Page, pack::Manifest, rehearsal, spell::Spell, tower::Score};
use std::{
    fs,
    path::{Path, PathBuf},
    thread,
};

/// Three seconds.
const FIRST_TICKS: usize = 180;
/// For a riddle's props to come to rest, and for its answer to win.
const SETTLING_TICKS: usize = 20;
const ANSWER_TICKS: usize = 600;

pub fn level(file: &Path) -> Result<(), String> {
    let mut simulation = Simulation::open(file, None, Mode::Archmage)?;
    play(&mut simulation, file, |replay| fs::read(replay).map_err(|error| error.to_string()))
}

/// Builds it and plays its first seconds, and then its proofs, as a friend's game does.
pub fn blueprint(blueprint: &Blueprint) -> Result<(), String> {
    blueprint.objection_to_playing().map_or(Ok(()), Err)?;
    let (mut simulation, key) = (Simulation::open(RANGE.as_ref(), None, Mode::Archmage)?, blueprint.key());
    simulation.send(Command::SetLevel(key.clone(), Some(Level::built(&key, blueprint.clone().into(), None).into())))?;
    simulation.send(Command::Travel(key))?;
    simulation.settle().and_then(|()| has_arrived(&simulation.world()?))?;
    (0..FIRST_TICKS).try_for_each(|_| simulation.tick())?;
    blueprint.proofs.iter().try_for_each(|proof| {
        simulation.send(Command::Prove(proof.clone()))?;
        loop {
            simulation.tick()?;
            for event in simulation.world()?.take_events() {
                if let SimEvent::ProofChecked(has_won) = event {
                    return has_won
                        .then_some(())
                        .ok_or_else(|| "its author's replay does not win, or misses its par".into());
                }
            }
        }
    })
}

/// Makes the game's checks of the file, and then plays each of its levels.
pub fn pack(bytes: Vec<u8>) -> Result<Manifest, String> {
    // On a thread of its own, so that a level that crashes the game does not take the editor with it.
    thread::spawn(move || play_pack(bytes)).join().unwrap_or_else(|_| Err("playing it crashes the game".into()))
}

fn play_pack(bytes: Vec<u8>) -> Result<Manifest, String> {
    let pack = Pack::skim(bytes.clone())?;
    let first = pack.manifest.levels.first().map_or("", |level| &level.scene);
    let mut simulation = Simulation::open_with_pack(bytes, first.as_ref(), None, Mode::Archmage)?;
    for level in &pack.manifest.levels {
        simulation.send(Command::Travel(pack.key_of(level).to_string()))?;
        simulation
            .settle()
            .and_then(|()| has_arrived(&simulation.world()?))
            .and_then(|()| {
                play(&mut simulation, level.scene.as_ref(), |replay| Ok(pack.file(&replay.to_string_lossy())?))
            })
            .map_err(|problem| format!("{}: {problem}", level.id))?;
    }
    Ok(pack.manifest)
}

/// Fails with the reason why a journey could not be made.
pub fn has_arrived(world: &World) -> Result<(), String> {
    world.events().iter().try_for_each(|event| match event {
        SimEvent::TravelFailed(problem) => Err(problem.to_string()),
        _ => Ok(()),
    })
}

pub fn trial_in(scene: &Scene) -> Option<Trial> {
    scene.graph.linear_iter().find_map(|node| node.try_get_script::<Trial>()).cloned()
}

pub fn par_in(scene: &Scene) -> Option<Score> {
    scene.graph.linear_iter().find_map(par_on)
}

/// Plays the level that is running. `read` gives a file beside its `scene`.
fn play(
    simulation: &mut Simulation,
    scene: &Path,
    read: impl Fn(&Path) -> Result<Vec<u8>, String>,
) -> Result<(), String> {
    let par = par_in(simulation.world()?.scene);
    (0..FIRST_TICKS).try_for_each(|_| simulation.tick())?;
    let Some(par) = par else { return Ok(()) };
    if simulation.world()?.riddle().is_some() {
        let page = answer(&simulation.world()?)?;
        let marks: Vec<(usize, f32, f32)> = page.clone().into();
        let problem =
            format!("the riddle's parts do not win within ten seconds, cast at its Target from the page {marks:?}");
        return wins_with(simulation, page)?.then_some(()).ok_or(problem);
    }
    for measure in par.set_measures() {
        let file = replay_file(scene, measure);
        let judge = |score: Score| match score.meets(par, measure) {
            true => Ok(()),
            false => Err(format!("it scores {}, and the par is {}", score.of(measure), par.of(measure))),
        };
        let played = read(&file).and_then(|replay| watch(simulation, &replay)).and_then(judge);
        played.map_err(|problem| format!("{}: {problem}", file.display()))?;
    }
    Ok(())
}

/// A page with the parts that the running riddle names.
pub fn answer(world: &World) -> Result<Page, String> {
    let riddle = world.riddle().ok_or("the level has no Riddle")?;
    let net = SpellManager::of(world).and_then(SpellManager::net).map_err(|error| error.kind.to_string())?;
    riddle.question.answer(net).ok_or_else(|| {
        format!("the riddle's parts cannot be drawn together with the first three glyphs, on seed {}", riddle.seed)
    })
}

/// Restarts the running riddle, and casts a page with one click, aimed as the riddle starts.
pub fn wins_with(simulation: &mut Simulation, page: Page) -> Result<bool, String> {
    let commands = [
        (Command::Tidy, SETTLING_TICKS),
        (Command::WritePage(page), 1),
        (Command::Input(InputEvent::Press(Action::Cast)), 1),
        (Command::Input(InputEvent::Release(Action::Cast)), ANSWER_TICKS),
    ];
    for (command, ticks) in commands {
        simulation.send(command)?;
        for _ in 0..ticks {
            simulation.tick()?;
            if simulation.world()?.level().is_won() {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Hands a spell in to the running examination, and plays it unseen. `goes_on` is asked after each tick.
/// There is no grade if that has stopped it.
pub fn examine(
    simulation: &mut Simulation,
    (name, spell): (String, Spell),
    mut goes_on: impl FnMut(&mut World) -> bool,
) -> Result<Option<Grade>, String> {
    simulation.send(Command::HandIn(name, spell))?;
    simulation.send(Command::Input(InputEvent::Press(Action::Skip)))?;
    while simulation.world()?.sitting().is_some() {
        simulation.tick()?;
        if !goes_on(&mut simulation.world()?) {
            simulation.send(Command::StopWatching)?;
        }
    }
    Ok(simulation.world()?.examination().and_then(|examination| examination.grade.clone()))
}

/// What each of some replays scores in a level, if it wins.
pub fn scores(level: &Path, replays: &[PathBuf]) -> Result<Vec<Score>, String> {
    let mut simulation = Simulation::open(level, None, Mode::Archmage)?;
    let score = |file: &PathBuf| {
        let played = fs::read(file).map_err(|error| error.to_string()).and_then(|own| watch(&mut simulation, &own));
        played.map_err(|problem| format!("{}: {problem}", file.display()))
    };
    replays.iter().map(score).collect()
}

/// The score of a replay that wins.
fn watch(simulation: &mut Simulation, replay: &[u8]) -> Result<Score, String> {
    let text = read_text(replay, rehearsal::MOST_BYTES).map_err(|error| error.to_string())?;
    simulation.send(Command::Watch(trials::read_replay(&text)?.into()))?;
    loop {
        simulation.tick()?;
        let world = simulation.world()?;
        match TrialReport::of(&world) {
            Some(report) if report.won => return Ok(report.score),
            Some(_) if world.playback().is_some_and(|playback| !playback.is_over()) => {}
            _ => return Err("it does not win".into()),
        }
    }
}
