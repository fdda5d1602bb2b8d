use crate::{blueprint::MOST_FILE_BYTES, parts, text, Outcome};
use designer::playtest;
use fyrox::core::futures::executor::block_on;
use marginalia::{check, levels::Pack, screens::blueprint_in, sim::gameplay::Loader};
use spellcraft::blueprint::Blueprint;
use spellcraft::graph::Compiler;
use spellcraft::library::{Library, MOST_BYTES};
use spellcraft::pack::EXTENSION;
use spellcraft::words::Vocabulary;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

/// Checks every file, whatever is wrong with the ones before it.
pub fn files(paths: &[PathBuf], out: &mut impl Write) -> Outcome {
    // Loading the game moves to the project's folder.
    let files = paths.iter().map(path::absolute).collect::<Result<Vec<_>, _>>()?;
    let mut words = None;
    let mut problems = Vec::new();
    for (path, file) in paths.iter().zip(files) {
        let checked = match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "rgs" => level(&file),
            EXTENSION | "zip" => pack(&file),
            _ if let Some(read) = text::read(&file, MOST_FILE_BYTES).ok().and_then(|text| blueprint_in(&text)) => {
                blueprint(read)
            }
            _ => {
                spells(&file, path, words.get_or_insert_with(parts::vocabulary).as_ref().map_err(ToString::to_string)?)
            }
        };
        match checked {
            Ok(summary) => writeln!(out, "{}: {summary}", path.display())?,
            Err(problem) => {
                problems.extend(problem.to_string().lines().map(|line| format!("{}: {line}", path.display())))
            }
        }
    }
    if problems.is_empty() {
        Ok(())
    } else {
        Err(problems.join("\n").into())
    }
}

fn spells(file: &Path, shown_as: &Path, words: &Vocabulary) -> Outcome<String> {
    let library = Library::read(&text::read(file, MOST_BYTES)?).map_err(|problem| problem.to_string())?;
    let (errors, warnings) = Compiler::new(words, &library).check();
    if !errors.is_empty() {
        return Err(errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n").into());
    }
    for warning in &warnings {
        writeln!(io::stderr(), "lab: {}: warning: {warning}", shown_as.display())?;
    }
    Ok(format!("fine (spells: {}, warnings: {})", library.spells().len(), warnings.len()))
}

fn level(file: &Path) -> Outcome<String> {
    let engine = crate::levels::project_engine()?;
    // The engine has moved to the project's folder.
    let file = file.strip_prefix(std::env::current_dir()?).unwrap_or(file);
    let loader = Loader::of(&engine);
    let graph = block_on(loader.scene(file))?.graph;
    let findings =
        [check::files(&graph, Some(file), &loader), check::scene(&graph, graph.get_root(), Some(file), &loader)]
            .concat();
    if !findings.is_empty() {
        return Err(findings.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n").into());
    }
    if check::is_level(file) {
        playtest::level(file)?;
    }
    Ok("fine".into())
}

fn pack(file: &Path) -> Outcome<String> {
    let manifest = playtest::pack(Pack::bytes_of(file).map_err(|error| format!("cannot be read: {error}"))?)?;
    Ok(format!("fine (version {}, levels: {})", manifest.version, manifest.levels.len()))
}

fn blueprint(read: Result<Blueprint, String>) -> Outcome<String> {
    let blueprint = read?;
    playtest::blueprint(&blueprint)?;
    Ok(format!(
        "fine (things: {}, {})",
        blueprint.things.len(),
        if blueprint.proofs.is_empty() { "not proved" } else { "proved" }
    ))
}
