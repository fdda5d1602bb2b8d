//! Marginalia on the desktop.

// A player on Windows gets no console. A developer does.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(not(debug_assertions))]
mod embedded;
mod observing;
mod trouble;

use clap::Parser;
use fyrox::{dpi::LogicalSize, window::WindowAttributes};
use marginalia::saves::{user_folder, Folder};
use marginalia::Game;
use std::env;
use std::path::{self, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;

/// Marginalia. MARGINALIA_SEED, MARGINALIA_RIDDLE, MARGINALIA_CHALLENGE, MARGINALIA_BLUEPRINT, MARGINALIA_QUALITY, MARGINALIA_LANGUAGE and MARGINALIA_HOME set its options.
// They are not flags because the engine parses the arguments too, and one that it does not know
// makes it drop the editor's `--override-scene`.
#[derive(Parser)]
#[command(name = "marginalia", version)]
struct Arguments {
    /// A level (.rgs) to play in place of the tower, with no title screen and no save. Or a pack (.marginalia) to install.
    level: Option<PathBuf>,
    #[arg(long, hide = true)]
    override_scene: Option<PathBuf>,
}

/// On a laptop with two graphics chips, NVIDIA's and AMD's drivers give the faster to a program that exports these.
#[cfg(windows)]
#[used]
#[export_name = "NvOptimusEnablement"]
static PREFERS_NVIDIA: u32 = 1;
#[cfg(windows)]
#[used]
#[export_name = "AmdPowerXpressRequestHighPerformance"]
static PREFERS_AMD: u32 = 1;

fn main() -> ExitCode {
    trouble::catch_crashes();
    let arguments = Arguments::try_parse().unwrap_or_else(|answer| {
        trouble::join_console();
        answer.exit()
    });
    match run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            trouble::tell(&format!("Marginalia cannot start: {problem}"));
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<(), String> {
    let mut game = Game::default();
    game.configure(|name| env::var(format!("MARGINALIA_{}", name.to_uppercase())).ok())?;
    // Both before the move to the game's folder.
    game.level =
        arguments.level.or(game.level.take()).map(path::absolute).transpose().map_err(|error| error.to_string())?;
    if let Some(pack) =
        game.level.take_if(|file| file.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("marginalia")))
    {
        game.offer_pack(&pack);
    }
    if let Some(file) = env::var_os("MARGINALIA_OBSERVE") {
        game.observer = Some(observing::into_file(path::absolute(file).map_err(|error| error.to_string())?));
    }
    game.store = Some(Rc::new(Folder(user_folder()?)));

    let found = marginalia::find_data();
    #[cfg(not(debug_assertions))]
    let found = found.or_else(embedded::unpack);
    found?;

    let window = WindowAttributes::default().with_inner_size(LogicalSize::new(1280, 720));
    #[cfg(windows)]
    let window = {
        use fyrox::platform::windows::{IconExtWindows, WindowAttributesExtWindows};
        let icon = fyrox::window::Icon::from_resource(1, None).ok();
        window.with_window_icon(icon.clone()).with_taskbar_icon(icon)
    };
    marginalia::executor(game, window)?.run();
    Ok(())
}
