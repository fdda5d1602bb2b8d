//! Marginalia without a window. It loads the real prefabs and runs the real scripts, and has no rules of its own.

mod audit;
mod bench;
mod blueprint;
mod check;
mod cheese;
mod content;
mod dice;
mod examine;
mod import;
mod levels;
mod pars;
mod parts;
mod play;
mod problem;
mod read;
mod recheck;
mod riddle;
mod soak;
mod survey;
mod swarm;
mod text;
mod words;

use clap::Parser;
use problem::{Outcome, Problem};
use spellcraft::spell::PartId;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Marginalia without a window. Run it in the project's folder.
#[derive(Parser)]
#[command(name = "lab", version)]
enum Command {
    /// Lists every part of the spell language.
    Parts {
        /// Prints a JSON array, not a table.
        #[arg(long)]
        json: bool,
        /// Prints the page docs/parts.md.
        #[arg(long, conflicts_with = "json")]
        markdown: bool,
    },
    /// Reads pages with the net: one `[[glyph, x, y], ...]` on each line of standard input.
    Read(read::Founding),
    /// Checks spell files (.json), levels (.rgs), packs (.marginalia) and files with a blueprint's code.
    Check {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Prints a scene, a prefab or a .ui file as short text, a line for each node.
    Outline { file: PathBuf },
    /// Changes a scene, a prefab or a .ui file by a list of edits. Every id is kept.
    Edit {
        file: PathBuf,
        /// A text file with one edit on each line.
        edits: PathBuf,
    },
    /// Creates an empty prefab (.rgs) or screen (.ui) under data/.
    New {
        file: PathBuf,
        /// Gives a prefab a rigid body for its root, as a prop or a fixture has.
        #[arg(long)]
        body: bool,
    },
    /// Moves a node and all below it into a new file, which the old one then uses. Every id is kept.
    Split {
        file: PathBuf,
        /// As an edit names it.
        node: String,
        /// The new file, under data/.
        #[arg(long)]
        to: PathBuf,
    },
    /// Makes a prop, a wall or a door from a model (.glb, .gltf or .fbx), or brings one up to date.
    Import(import::Import),
    /// Checks some levels, and writes them as a pack.
    Pack {
        #[arg(required = true)]
        levels: Vec<PathBuf>,
        /// NAME.marginalia. It is an update of the file that it replaces, or of the last pack of these levels.
        #[arg(long)]
        to: PathBuf,
        /// With none, it is one more than the pack's last.
        #[arg(long)]
        version: Option<u32>,
        /// Makes it a pack of its own, and no update.
        #[arg(long)]
        new: bool,
    },
    /// Prints a level's blueprint as a code, or writes a code as a level.
    Blueprint(blueprint::Conversion),
    /// Lists the languages, and the messages that each lacks or has no use for.
    Words,
    /// Lists the game's own levels.
    Levels {
        /// Prints a JSON array, not a table.
        #[arg(long)]
        json: bool,
    },
    /// Records that all under data/ ships with the game, so that packs leave it out.
    Ship,
    /// Counts how often each part turns up under a seed.
    Census {
        #[command(flatten)]
        whose: survey::Whose,
        /// Prints a JSON array, not a table.
        #[arg(long)]
        json: bool,
    },
    /// Finds a page that casts some parts, and prints it as `read` would.
    Find {
        #[command(flatten)]
        whose: survey::Whose,
        /// The ids of shapes and effects.
        #[arg(required = true)]
        parts: Vec<PartId>,
    },
    /// Runs a rehearsal as fast as it can, and prints its reports.
    Play {
        /// The rehearsal, a JSON file.
        file: PathBuf,
        /// Keeps this many homing orbs flying in a second world of the same engine, and reports on that last.
        #[arg(long, value_parser = clap::value_parser!(u16).range(1..=2000))]
        swarm_beside: Option<u16>,
        /// Writes the replay of the trial that the rehearsal wins to this file.
        #[arg(long, conflicts_with = "swarm_beside")]
        record: Option<PathBuf>,
    },
    /// Tries every spell of one shape and one effect on a trial, and prints those that win.
    Cheese {
        level: PathBuf,
        /// Also tries this many random spells of up to eight nodes, and prints the share that wins.
        #[arg(long, value_name = "N")]
        random: Option<u32>,
        /// Also prints how many spells have been tried, after each.
        #[arg(long)]
        progress: bool,
    },
    /// Hands each spell of a file in to an examination.
    Examine(examine::Examine),
    /// Prints a day's riddle with an answer, and says whether that wins.
    Riddle(riddle::Days),
    /// Casts random pages and graphs in a level, and checks the limits after every tick.
    Soak(soak::Soak),
    /// Measures the game's speed, and prints a table. Use a release build.
    Bench(bench::Bench),
}

fn main() -> ExitCode {
    let out = &mut io::stdout();
    let outcome = match Command::parse() {
        Command::Parts { json: true, .. } => parts::list(parts::Form::Json, out),
        Command::Parts { markdown: true, .. } => parts::list(parts::Form::Markdown, out),
        Command::Parts { .. } => parts::list(parts::Form::Table, out),
        Command::Check { files } => check::files(&files, out),
        Command::Outline { file } => content::outline(&file, out),
        Command::Edit { file, edits } => content::edit(&file, &edits, out),
        Command::New { file, body } => content::new(&file, body, out),
        Command::Split { file, node, to } => content::split(&file, &node, &to, out),
        Command::Import(import) => import.run(out),
        Command::Pack { levels, to, version, new } => {
            levels::pack(&levels, &to, designer::export::Options { version, is_new: new }, out)
        }
        Command::Blueprint(conversion) => conversion.run(out),
        Command::Words => words::check(out),
        Command::Levels { json } => levels::list(json, out),
        Command::Ship => levels::ship(out),
        Command::Read(founding) => read::pages(&founding, io::stdin().lock(), out),
        Command::Census { whose, json } => survey::census(&whose, json, out),
        Command::Find { whose, parts } => survey::find(&whose, &parts, out),
        Command::Play { file, swarm_beside, record } => play::file(&file, swarm_beside, record.as_deref(), out),
        Command::Cheese { level, random, progress } => cheese::level(&level, random, progress, out),
        Command::Examine(examine) => examine.run(out),
        Command::Riddle(days) => days.run(out),
        Command::Soak(soak) => soak.run(out),
        Command::Bench(bench) => bench.run(out),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has seen enough.
        Err(Problem::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(problem) => {
            for line in problem.to_string().lines() {
                _ = writeln!(io::stderr(), "lab: {line}");
            }
            ExitCode::FAILURE
        }
    }
}
