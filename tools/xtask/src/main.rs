//! Chores that cargo alone cannot do. Run as `cargo xtask`.

mod archive;
mod desktop;
mod project;
mod web;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use desktop::Platform;
use project::Project;

/// Builds Marginalia's packages.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Writes a zip into dist/.
    Dist {
        package: Package,
        /// The platform of the editor's package. The default is this machine's.
        #[arg(long)]
        platform: Option<Platform>,
    },
    /// Builds the web version into dist/web.
    Web,
    /// Builds the web version and serves it on this machine.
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
        Task::Dist { package: Package::Web, .. } => web::package(&project),
        Task::Dist { package: Package::Windows, .. } => desktop::game(&project, Platform::Windows),
        Task::Dist { package: Package::Linux, .. } => desktop::game(&project, Platform::Linux),
        Task::Dist { package: Package::Editor, platform } => {
            desktop::editor(&project, platform.unwrap_or(Platform::HOST))
        }
        Task::Web => web::build(&project).map(|_| ()),
        Task::Serve { port } => {
            let site = web::build(&project)?;
            println!("Play at http://127.0.0.1:{port}/ and stop with Ctrl+C.");
            Ok(file_serve::ServerBuilder::new(site).hostname("127.0.0.1").port(port).serve()?)
        }
    }
}
