//! Chores that cargo alone cannot do. Run as `cargo xtask`.

mod archive;
mod bundles;
mod deferred;
mod desktop;
mod languages;
mod notices;
mod page;
mod project;
mod sky;
mod web;

use anyhow::{ensure, Context, Result};
use clap::{Parser, ValueEnum};
use desktop::Platform;
use project::Project;
use std::{env, process::Command};

/// Builds Marginalia's packages and its gallery.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Writes a zip into dist/.
    Dist {
        package: Package,
        /// The platform of the editor's package. The default is this machine's.
        #[arg(long)]
        platform: Option<Platform>,
        #[command(flatten)]
        web: web::Options,
    },
    /// Type-checks the programs for Windows, on any host.
    CheckWindows,
    /// Writes contact sheets of every screen and every part into dist/gallery.
    #[command(disable_help_flag = true)]
    Gallery {
        #[arg(allow_hyphen_values = true)]
        subjects: Vec<String>,
    },
    /// Builds the web version into dist/web.
    Web(web::Options),
    /// Builds the web version quickly, and serves it on this machine.
    Serve {
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Package {
    Web,
    Windows,
    Linux,
    /// The editor, the game, lab and data/, for a designer with no Rust.
    Editor,
}

fn main() -> Result<()> {
    let (task, project) = (Task::parse(), Project::find()?);
    match task {
        Task::Dist { package: Package::Web, web, .. } => web::package(&project, &web),
        Task::Dist { package: Package::Windows, .. } => desktop::game(&project, Platform::Windows),
        Task::Dist { package: Package::Linux, .. } => desktop::game(&project, Platform::Linux),
        Task::Dist { package: Package::Editor, platform, .. } => {
            desktop::editor(&project, platform.unwrap_or(Platform::HOST))
        }
        Task::CheckWindows => desktop::check_windows(&project),
        Task::Gallery { subjects } => gallery(&project, &subjects),
        Task::Web(options) => web::build(&project, &options).map(|_| ()),
        Task::Serve { port } => {
            let site = web::build(&project, &web::Options { quick: true, address: None })?;
            println!("Play at http://127.0.0.1:{port}/ and stop with Ctrl+C.");
            Ok(file_serve::ServerBuilder::new(site).hostname("127.0.0.1").port(port).serve()?)
        }
    }
}

fn gallery(project: &Project, subjects: &[String]) -> Result<()> {
    let has_display =
        !cfg!(target_os = "linux") || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
    let mut command = Command::new(if has_display { "cargo" } else { "xvfb-run" });
    if !has_display {
        command.args(["--auto-servernum", "--server-args=-screen 0 1920x1080x24", "cargo"]);
    }
    command.current_dir(&project.root).args(["run", "--locked", "--package=seat", "--"]).args(subjects);
    let status = command.status().context("the gallery needs a display, or xvfb-run to make one")?;
    ensure!(status.success(), "the gallery was not finished");
    Ok(())
}
