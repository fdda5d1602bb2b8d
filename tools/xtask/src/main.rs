//! Chores that cargo alone cannot do. Run as `cargo xtask`.

mod web;

use clap::Parser;
use std::{error::Error, process::ExitCode};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Builds and serves the web version of Marginalia.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Builds the web version into dist/web.
    Web,
    /// Builds the web version and serves it on this machine.
    Serve {
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
}

fn run(task: Task) -> Outcome {
    let site = web::build()?;
    if let Task::Serve { port } = task {
        println!("Play at http://127.0.0.1:{port}/ and stop with Ctrl+C.");
        file_serve::ServerBuilder::new(site).hostname("127.0.0.1").port(port).serve()?;
    }
    Ok(())
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("xtask: {problem}");
            ExitCode::FAILURE
        }
    }
}
