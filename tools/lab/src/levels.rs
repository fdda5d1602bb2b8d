//! `lab levels`, `pack` and `ship`.

use crate::{pars, Outcome};
use designer::{export, files};
use fyrox::{core::futures::executor::block_on, engine::executor::Executor};
use marginalia::levels::{LevelRegistry, ProjectRegistry, Shipped};
use marginalia::sim::{gameplay::Loader, trials::replay_file};
use marginalia::{headless, TOWER};
use serde_json::json;
use spellcraft::pack::Card;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

/// An engine for a command that works on a designer's files. The project notes their names, in case one goes missing.
pub fn project_engine() -> Outcome<Executor> {
    marginalia::find_data()?;
    ProjectRegistry::note_files();
    let engine = headless::engine()?;
    // Starting has registered any new ones.
    ProjectRegistry::note_files();
    Ok(engine)
}

pub fn list(as_json: bool, out: &mut impl Write) -> Outcome {
    let engine = headless::engine()?;
    let registry = block_on(LevelRegistry::find(TOWER.as_ref(), &engine.resource_manager));
    let mut cards = registry.all().iter().filter(|level| level.is_listed).map(|level| &level.card);
    if as_json {
        let row = |card: &Card| -> Outcome<_> {
            let trial = pars::trial_in(&block_on(Loader::of(&engine).scene(card.scene.as_ref()))?).map(|trial| {
                let replays: Vec<_> =
                    trial.measures().map(|measure| replay_file(card.scene.as_ref(), measure)).collect();
                // Or the seconds would be printed with an f64's noise.
                let (par, seconds) = (trial.par(), (f64::from(trial.par().seconds) * 100.0).round() / 100.0);
                json!({"par": {"ink": par.ink, "casts": par.casts, "seconds": seconds}, "replays": replays})
            });
            Ok(json!({"id": card.id, "title": card.title, "scene": card.scene, "trial": trial}))
        };
        return Ok(writeln!(out, "{}", json!(cards.map(row).collect::<Outcome<Vec<_>>>()?))?);
    }
    Ok(cards.try_for_each(|card| writeln!(out, "{:<16} {:<36} {}", card.id, card.title, card.scene))?)
}

pub fn pack(levels: &[PathBuf], to: &Path, options: export::Options, out: &mut impl Write) -> Outcome {
    // Loading the game moves to the project's folder.
    let (levels, file) = (levels.iter().map(path::absolute).collect::<Result<Vec<_>, _>>()?, path::absolute(to)?);
    let engine = project_engine()?;
    let levels: Vec<_> = levels.into_iter().map(|level| files::asset_path(&level).unwrap_or(level)).collect();
    export::check_levels(&levels, &Loader::of(&engine))?;
    let notes = export::export(&levels, &file, options, &engine.resource_manager)?;
    notes.iter().skip(1).try_for_each(|note| writeln!(io::stderr(), "lab: warning: {note}"))?;
    Ok(notes.iter().take(1).try_for_each(|summary| writeln!(out, "{}: {summary}", to.display()))?)
}

pub fn ship(out: &mut impl Write) -> Outcome {
    let text = Shipped::text_of(&headless::engine()?.resource_manager);
    files::write(Shipped::LIST.as_ref(), text.as_bytes())?;
    Ok(writeln!(out, "{}: files: {}", Shipped::LIST, text.lines().count())?)
}
