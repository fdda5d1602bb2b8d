//! The Fyrox editor with the game's scripts and the designer's panels. It opens the scenes given as arguments, or the tower.

mod autosave;
mod blueprints;
mod cheap_wins;
mod dropping;
mod edit_script;
mod export_panel;
mod gizmos;
mod graph_panel;
mod import_dialog;
mod incomplete;
mod instance_ids;
mod lab;
mod level_check;
mod make_body;
mod open_scene;
mod package;
mod par_filler;
mod part_picker;
mod picture;
mod saving;
mod script_list;
mod signal_picker;
mod size_dialog;
mod widgets;
mod workbench;

#[cfg(test)]
mod tests;

use clap::Parser;
use fyrox::event_loop::EventLoop;
use fyroxed_base::{settings::build::BuildSettings, Editor, StartupData};
use marginalia::{levels::ProjectRegistry, Game, TOWER};
use std::env;
use std::error::Error;
use std::path::{Path, PathBuf};

/// The Fyrox editor with Marginalia's scripts.
#[derive(Parser)]
#[command(name = "editor", version)]
struct Arguments {
    /// The scenes to open.
    #[arg(default_value = TOWER)]
    scenes: Vec<PathBuf>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { scenes } = Arguments::parse();
    marginalia::find_data()?;
    ProjectRegistry::note_files();
    let (event_loop, is_first_start) = (EventLoop::new()?, !Path::new("settings.ron").exists());
    let mut editor =
        Editor::new(Some(StartupData { working_directory: env::current_dir()?, scenes, named_objects: false }));
    editor.user_project_version = concat!(", Marginalia ", env!("CARGO_PKG_VERSION")).into();
    editor.add_game_plugin(Game::default());
    workbench::register_editors(&editor.property_editors, editor.message_sender.clone());
    editor.add_editor_plugin(dropping::Dropping::default());
    editor.add_editor_plugin(instance_ids::InstanceIds::default());
    editor.add_editor_plugin(workbench::Workbench::default());
    if let Some(game) = package::program("marginalia") {
        play_prebuilt_game(&mut editor.settings.build, &game);
    }
    if is_first_start {
        // Fine enough to place furniture, and the straight kit's pieces meet on it.
        let moving = &mut editor.settings.move_mode_settings;
        (moving.grid_snapping, moving.x_snap_step, moving.y_snap_step, moving.z_snap_step) = (true, 0.25, 0.25, 0.25);
    }
    editor.run(event_loop);
    Ok(())
}

/// In a package there is no source to build, so Play starts the game that is beside the editor.
fn play_prebuilt_game(settings: &mut BuildSettings, game: &Path) {
    // Every profile, since the toolbar already lists them all.
    for profile in &mut settings.profiles {
        let run = &mut profile.run_command;
        (run.command, run.args, run.skip_passthrough_marker) = (game.display().to_string(), Vec::new(), true);
        run.environment_variables.clear();
        // The editor plays only after a build step has succeeded, so there must be one.
        let mut build = run.clone();
        build.args.push("--version".into());
        profile.build_commands = vec![build];
    }
}
