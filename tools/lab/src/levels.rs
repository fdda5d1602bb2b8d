//! `lab levels`, `pack` and `ship`.

use crate::Outcome;
use designer::{export, files};
use fyrox::core::futures::executor::block_on;
use marginalia::{check::Shipped, gameplay::Loader, headless, levels::Atlas, TOWER};
use serde_json::json;
use std::{
    io::{self, Write},
    path::{self, Path, PathBuf},
};

pub fn list(as_json: bool, out: &mut impl Write) -> Outcome {
    let atlas = block_on(Atlas::find(TOWER.as_ref(), &headless::engine()?.resource_manager));
    let mut cards = atlas.levels().iter().filter(|level| level.is_listed).map(|level| &level.card);
    if as_json {
        let rows = cards.map(|card| json!({"id": card.id, "title": card.title, "scene": card.scene, "trial": null}));
        return Ok(writeln!(out, "{}", json!(rows.collect::<Vec<_>>()))?);
    }
    Ok(cards.try_for_each(|card| writeln!(out, "{:<16} {:<28} {}", card.id, card.title, card.scene))?)
}

pub fn pack(levels: &[PathBuf], to: &Path, version: Option<u32>, out: &mut impl Write) -> Outcome {
    // Loading the game moves to the project's folder.
    let (levels, file) = (levels.iter().map(path::absolute).collect::<Result<Vec<_>, _>>()?, path::absolute(to)?);
    let engine = headless::engine()?;
    let levels: Vec<_> = levels.into_iter().map(|level| files::asset_path(&level).unwrap_or(level)).collect();
    export::check_levels(&levels, &Loader::of(&engine))?;
    let notes = export::export(&levels, &file, version, &engine.resource_manager)?;
    notes.iter().skip(1).try_for_each(|note| writeln!(io::stderr(), "lab: warning: {note}"))?;
    Ok(notes.iter().take(1).try_for_each(|summary| writeln!(out, "{}: {summary}", to.display()))?)
}

pub fn ship(out: &mut impl Write) -> Outcome {
    let text = Shipped::text_of(&headless::engine()?.resource_manager);
    files::write(Shipped::LIST.as_ref(), text.as_bytes())?;
    Ok(writeln!(out, "{}: files: {}", Shipped::LIST, text.lines().count())?)
}
