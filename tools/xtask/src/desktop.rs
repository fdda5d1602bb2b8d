use crate::archive::{self, Entry};
use crate::project::run;
use crate::Project;
use anyhow::{bail, ensure, Result};
use std::{path::PathBuf, process::Command};

const MINGW_TARGET: &str = "x86_64-pc-windows-gnu";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Platform {
    Windows,
    Linux,
    Macos,
}

impl Platform {
    pub const HOST: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Macos
    } else {
        Self::Linux
    };

    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

pub fn game(project: &Project, platform: Platform) -> Result<()> {
    let entries = [programs(project, platform, &["marginalia"])?, archive::files(&project.root, "data")?].concat();
    archive::write(project, &format!("marginalia-{}", platform.name()), &entries).map(|_| ())
}

pub fn editor(project: &Project, platform: Platform) -> Result<()> {
    let mut entries = programs(project, platform, &["marginalia", "editor", "lab"])?;
    for folder in ["data", "docs"] {
        entries.extend(archive::files(&project.root, folder)?);
    }
    archive::write(project, &format!("marginalia-editor-{}", platform.name()), &entries).map(|_| ())
}

pub fn check_windows(project: &Project) -> Result<()> {
    // The web's profile is the release's with unoptimised macros, which the web's build has compiled too.
    let (mut cargo, _) = for_windows(project, "check")?;
    run(cargo.args(["--profile=web", "--workspace", "--no-default-features", "--bins"])).map(drop)
}

fn for_windows(project: &Project, verb: &str) -> Result<(Command, PathBuf)> {
    ensure!(
        Command::new("x86_64-w64-mingw32-gcc").arg("--version").output().is_ok(),
        "building for Windows here needs MinGW: Debian's gcc-mingw-w64-x86-64, or Homebrew's mingw-w64"
    );
    project.cross(verb, MINGW_TARGET)
}

fn programs(project: &Project, platform: Platform, names: &[&str]) -> Result<Vec<Entry>> {
    let (mut cargo, builds) = match platform {
        _ if platform == Platform::HOST => {
            let mut cargo = Command::new("cargo");
            cargo.args(["build", "--locked"]);
            (cargo, project.builds.clone())
        }
        Platform::Windows => for_windows(project, "build")?,
        _ => bail!("a {platform:?} package links against that system's libraries, so build it there. On Windows, WSL serves for Linux"),
    };
    // With no default features, the game does not hold a second copy of data/.
    run(cargo
        .args(["--release", "--workspace", "--no-default-features"])
        .args(names.iter().flat_map(|name| ["--bin", name])))?;
    let suffix = if platform == Platform::Windows { ".exe" } else { "" };
    Ok(names
        .iter()
        .map(|name| format!("{name}{suffix}"))
        .map(|name| (builds.join("release").join(&name), name))
        .collect())
}
