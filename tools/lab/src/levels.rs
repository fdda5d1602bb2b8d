//! `lab levels`, `pack` and `ship`.

use crate::{pars::hundredths, Outcome};
use designer::{export, files, playtest};
use fyrox::{core::futures::executor::block_on, engine::executor::Executor};
use marginalia::levels::{LevelRegistry, ProjectRegistry, Shipped};
use marginalia::prelude::*;
use marginalia::sim::{
    gameplay::Loader,
    spells::{Catalogue, SpellManager},
    trials::{replay_file, Riddle},
};
use marginalia::{headless, TOWER};
use serde_json::json;
use spellcraft::{pack::Card, tower::RiddleScore};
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
        let _parts = block_on(Loader::of(&engine).parts());
        let catalogue = Catalogue::find(&engine.resource_manager, drop);
        let row = |card: &Card| -> Outcome<_> {
            let scene = block_on(Loader::of(&engine).scene(card.scene.as_ref()))?;
            let (kind, trial) = match (riddle_par(&scene, &catalogue), playtest::par_in(&scene)) {
                (Some(par), _) => ("riddle", json!({"par": par, "replays": []})),
                (None, Some(par)) => {
                    let replays: Vec<_> =
                        par.set_measures().map(|measure| replay_file(card.scene.as_ref(), measure)).collect();
                    let seconds = hundredths(par.seconds);
                    let (kind, par) = match par.shapes {
                        None => ("trial", json!({"ink": par.ink, "casts": par.casts, "seconds": seconds})),
                        Some(shapes) => ("examination", json!({"ink": par.ink, "seconds": seconds, "shapes": shapes})),
                    };
                    (kind, json!({"par": par, "replays": replays}))
                }
                (None, None) => ("level", json!(null)),
            };
            Ok(json!({"id": card.id, "title": card.title, "scene": card.scene, "kind": kind, "trial": trial}))
        };
        return Ok(writeln!(out, "{}", json!(cards.map(row).collect::<Outcome<Vec<_>>>()?))?);
    }
    Ok(cards.try_for_each(|card| writeln!(out, "{:<16} {:<36} {}", card.id, card.title, card.scene))?)
}

/// None for a level that is no riddle. One that cannot be solved has no par.
fn riddle_par(scene: &Scene, catalogue: &Catalogue) -> Option<Option<RiddleScore>> {
    let riddle = scene.graph.linear_iter().find_map(|node| node.try_get_script::<Riddle>())?;
    let (manager, seed) =
        (scene.graph.linear_iter().find_map(|node| node.try_get_script::<SpellManager>()), riddle.full_seed());
    let net = manager.map(|manager| manager.net_of(seed, &catalogue.candidates_in(seed.edition), catalogue));
    Some(net.and_then(|net| riddle.question().par(&net)))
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
