//! Marginalia on the desktop. It runs from the folder that holds `data/`.

use fyrox::{dpi::LogicalSize, window::WindowAttributes};
use marginalia::Game;
use std::{env, process::ExitCode};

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
    marginalia::find_data()?;
    let mut game = Game::default();
    game.configure(|name| env::var(format!("MARGINALIA_{}", name.to_uppercase())).ok())?;
    let window = WindowAttributes::default().with_inner_size(LogicalSize::new(1280, 720));
    marginalia::executor(game, window)?.run();
    Ok(())
}
