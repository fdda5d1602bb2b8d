use crate::{
    archive::{self, Entry},
    project::run,
    Project,
};
use anyhow::{bail, Result};
use std::process::Command;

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

fn programs(project: &Project, platform: Platform, names: &[&str]) -> Result<Vec<Entry>> {
    let (mut cargo, builds) = match platform {
        _ if platform == Platform::HOST => {
            let mut cargo = Command::new("cargo");
            cargo.args(["build", "--locked"]);
            (cargo, project.builds.clone())
        }
        Platform::Windows if Command::new("x86_64-w64-mingw32-gcc").arg("--version").output().is_err() => {
            bail!("building for Windows here needs MinGW: Debian's gcc-mingw-w64-x86-64, or Homebrew's mingw-w64")
        }
        Platform::Windows => project.cross("build","x86_64-pc-windows-gnu")?,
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
