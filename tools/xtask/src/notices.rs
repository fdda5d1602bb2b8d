//! The notices that the licences of the crates and fonts ask for, gathered by cargo-about.

use crate::{project::run, Project};
use anyhow::Result;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::process::Command;

pub const NAME: &str = "NOTICES.txt";

const ABOUT_VERSION: &str = "0.9.3";

/// Returns the file. It fails at a crate whose licence `about.toml` does not accept.
pub fn write(project: &Project) -> Result<PathBuf> {
    let [config, template] =
        ["about.toml", "notices.hbs"].map(|name| project.root.join("tools/xtask/notices").join(name));
    // Reading every crate's licence takes over a minute, so the result is kept until a crate changes.
    let (lock, mut hasher) = (fs::read_to_string(project.root.join("Cargo.lock"))?, DefaultHasher::new());
    let crates: Vec<_> =
        lock.lines().filter(|line| line.starts_with("checksum") || line.starts_with("source")).collect();
    (ABOUT_VERSION, crates, fs::read(&config)?, fs::read(&template)?).hash(&mut hasher);
    let file = project.builds.join(format!("tools/notices-{:016x}.txt", hasher.finish()));
    if !file.exists() {
        let flags = ["--locked", "--features=cli", "--config=profile.dev.package.spdx.opt-level=2"];
        let about = project.install("cargo-about", ABOUT_VERSION, "cargo-about", &flags)?;
        let unfinished = file.with_extension("tmp");
        run(Command::new(about)
            .current_dir(&project.root)
            .args(["generate", "--workspace", "--frozen", "--fail", "--config"])
            .args([&config, &template])
            .arg("--output-file")
            .arg(&unfinished))?;
        fs::rename(unfinished, &file)?;
    }
    Ok(file)
}
