//! Marginalia on the desktop. It runs from the folder that holds `data/`, and takes a level's path as its argument.

use fyrox::{dpi::LogicalSize, window::WindowAttributes};
use marginalia::Game;
use std::{
    env,
    path::{self, PathBuf},
    process::ExitCode,
};

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("marginalia: {problem}");
            ExitCode::FAILURE
        }
    }
}

// Options come from the environment: the engine parses the arguments, and one that it does not
// know makes it drop the editor's `--override-scene` too.
fn run() -> Result<(), String> {
    // Before the move to the game's folder.
    let level = env::args_os().nth(1).map(PathBuf::from).filter(|path| path.extension() == Some("rgs".as_ref()));
    let level = level.map(path::absolute).transpose().map_err(|error| error.to_string())?;
    marginalia::find_data()?;
    let mut game = Game::default();
    game.configure(|name| env::var(format!("MARGINALIA_{}", name.to_uppercase())).ok())?;
    game.level = level.or(game.level.take());
    let window = WindowAttributes::default().with_inner_size(LogicalSize::new(1280, 720));
    marginalia::executor(game, window)?.run();
    Ok(())
}
