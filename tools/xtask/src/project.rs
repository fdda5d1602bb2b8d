//! The checkout, and running cargo on it.

use anyhow::{ensure, Context, Result};
use serde_json::Value;
use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// Names the `bin` folder of a Rust toolchain to build for other targets with, where rustup cannot add them.
const CROSS_TOOLCHAIN: &str = "CROSS_TOOLCHAIN";

pub struct Project {
    pub root: PathBuf,
    /// Cargo's target folder.
    pub builds: PathBuf,
    metadata: Value,
}

impl Project {
    pub fn find() -> Result<Self> {
        let metadata: Value =
            serde_json::from_slice(&run(Command::new("cargo").args(["metadata", "--format-version=1", "--locked"]))?)?;
        let folder = |key: &str| {
            metadata[key].as_str().map(PathBuf::from).with_context(|| format!("cargo did not tell its {key}"))
        };
        Ok(Self { root: folder("workspace_root")?, builds: folder("target_directory")?, metadata })
    }

    pub fn version_of(&self, name: &str) -> Result<&str> {
        let package =
            self.metadata["packages"].as_array().into_iter().flatten().find(|package| package["name"] == name);
        package.and_then(|package| package["version"].as_str()).with_context(|| format!("Cargo.lock has no {name}"))
    }

    /// Builds a program from its crate once, keeps it with this project's builds, and returns its file.
    pub fn install(&self, package: &str, version: &str, program: &str, flags: &[&str]) -> Result<PathBuf> {
        let tools = self.builds.join("tools");
        run(Command::new("cargo")
            .args(["install", package, "--debug", "--bin", program, "--version", version, "--root"])
            .arg(&tools)
            .args(flags)
            .env("CARGO_PROFILE_DEV_DEBUG", "false"))?;
        Ok(tools.join("bin").join(program))
    }

    /// A `cargo build`, `cargo check` or `cargo rustc` for another target, and the folder that will hold its profiles.
    pub fn cross(&self, verb: &str, target: &str) -> Result<(Command, PathBuf)> {
        let (toolchain, builds) = (env::var_os(CROSS_TOOLCHAIN).map(PathBuf::from), self.builds.join("cross"));
        let mut cargo = Command::new(toolchain.as_ref().map_or("cargo".into(), |bin| bin.join("cargo")));
        cargo.args([verb, "--locked", "--target", target, "--target-dir"]).arg(&builds);
        if let Some(bin) = toolchain {
            cargo.env("RUSTC", bin.join("rustc"));
            if !bin.join("../lib/rustlib").join(target).is_dir() {
                cargo.env("RUSTC_BOOTSTRAP", "1").args([
                    "-Zbuild-std=std,panic_abort",
                    "--config",
                    "profile.release.panic='abort'",
                ]);
            }
        } else {
            run(Command::new("rustup").args(["target", "add", target]))?;
        }
        Ok((cargo, builds.join(target)))
    }
}

/// Returns what the command printed.
pub fn run(command: &mut Command) -> Result<Vec<u8>> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed");
    Ok(output.stdout)
}
