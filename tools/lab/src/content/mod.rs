//! Scenes, prefabs and `.ui` files as text: `lab outline`, `edit`, `new` and `split`.

mod branch;
mod document;
mod edit;
mod fields;
mod new_files;
mod outline;
mod scene;
mod screen;
mod values;
mod words;

use crate::{levels::project_engine, text, Outcome};
use marginalia::{assets::write_scene, headless, sim::gameplay::Loader};
use scene::SceneFile;
use screen::ScreenFile;
use std::io::Write;
use std::path::{self, Path};

const MOST_EDIT_BYTES: usize = 4 << 20;

fn is_screen(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ui"))
}

pub fn outline(file: &Path, out: &mut impl Write) -> Outcome {
    // Loading the game moves to the project's folder.
    let (file, engine) = (path::absolute(file)?, headless::engine()?);
    match is_screen(&file) {
        true => outline::print(&ScreenFile::open(&file, &engine)?, out),
        false => outline::print(&SceneFile::open(&file, Loader::of(&engine))?, out),
    }
}

pub fn edit(file: &Path, edits: &Path, out: &mut impl Write) -> Outcome {
    let named = |problem| format!("{}: {problem}", edits.display());
    let list = text::read(edits, MOST_EDIT_BYTES).map_err(named)?;
    let (whole_path, engine) = (path::absolute(file)?, project_engine()?);
    let count = match is_screen(file) {
        true => edit::apply(ScreenFile::open(&whole_path, &engine)?, &list, &whole_path),
        false => edit::apply(SceneFile::open_to_edit(&whole_path, Loader::of(&engine))?, &list, &whole_path),
    };
    Ok(writeln!(out, "{}: edits made: {}", file.display(), count.map_err(named)?)?)
}

pub fn new(file: &Path, is_body: bool, out: &mut impl Write) -> Outcome {
    let (file, engine) = (path::absolute(file)?, headless::engine()?);
    let text = match file.extension().and_then(|extension| extension.to_str()) {
        Some("rgs") if is_body => write_scene(branch::empty_body())?,
        Some("rgs") => write_scene(branch::empty_prefab())?,
        Some("ui") => screen::text_of(screen::empty().0)?,
        _ => return Err("a new file's name ends in .rgs or .ui".into()),
    };
    Ok(writeln!(out, "{}: created", new_files::create(&file, &text, &engine.resource_manager)?)?)
}

pub fn split(file: &Path, node: &str, to: &Path, out: &mut impl Write) -> Outcome {
    if file.extension() != to.extension() {
        return Err(format!("{} must be the same kind of file as {}", to.display(), file.display()).into());
    }
    let (whole_path, new_path, engine) = (path::absolute(file)?, path::absolute(to)?, project_engine()?);
    match is_screen(file) {
        true => new_files::split(ScreenFile::open(&whole_path, &engine)?, &whole_path, node, &new_path)?,
        false => new_files::split(SceneFile::open(&whole_path, Loader::of(&engine))?, &whole_path, node, &new_path)?,
    }
    Ok(writeln!(out, "{}: {node} now comes from {}", file.display(), to.display())?)
}
