use crate::{parts, text, Outcome};
use fyrox::core::futures::executor::block_on;
use marginalia::{
    check,
    gameplay::Loader,
    headless::{self, Simulation},
    world::Mode,
};
use spellcraft::{
    graph::Compiler,
    library::{Library, MOST_BYTES},
    words::Vocabulary,
};
use std::{
    io::{self, Write},
    path::{self, Path, PathBuf},
};

/// Long enough for every script to have started and run.
const TRIAL_TICKS: usize = 5;

/// Checks every file, whatever is wrong with the ones before it.
pub fn files(paths: &[PathBuf], out: &mut impl Write) -> Outcome {
    // Loading the game moves to the project's folder.
    let files = paths.iter().map(path::absolute).collect::<Result<Vec<_>, _>>()?;
    let mut words = None;
    let mut problems = Vec::new();
    for (path, file) in paths.iter().zip(files) {
        let is_level = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rgs"));
        if !is_level && words.is_none() {
            words = Some(parts::vocabulary()?);
        }
        match words.as_ref().filter(|_| !is_level).map_or_else(|| level(&file), |words| spells(&file, path, words)) {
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
    let file = file.strip_prefix(std::env::current_dir()?).unwrap_or(file);
    let engine = headless::engine()?;
    let loader = Loader::of(&engine);
    let graph = block_on(loader.scene(file))?.graph;
    let findings =
        [check::files(&graph, Some(file), &loader), check::scene(&graph, graph.get_root(), Some(file), &loader)]
            .concat();
    if !findings.is_empty() {
        return Err(findings.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n").into());
    }
    if check::is_level(file) {
        let mut simulation = Simulation::open(file, None, Mode::Archmage)?;
        (0..TRIAL_TICKS).try_for_each(|_| simulation.tick())?;
    }
    Ok("fine".into())
}
