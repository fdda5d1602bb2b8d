use crate::{archive, project::run, Project};
use anyhow::{ensure, Result};
use std::{collections::BTreeMap, fs, path::PathBuf, process::Command};

/// A quick download, and itch.io's limit on files.
const MOST_BYTES: u64 = 15_000_000;
const MOST_FILES: usize = 1000;

pub fn package(project: &Project) -> Result<()> {
    let entries = archive::files(&build(project)?, "")?;
    let bytes = archive::write(project, "marginalia-web", &entries)?;
    ensure!(
        bytes <= MOST_BYTES && entries.len() <= MOST_FILES,
        "that is over the budget of 15 MB and {MOST_FILES} files"
    );
    Ok(())
}

/// Returns the folder of the finished site.
pub fn build(project: &Project) -> Result<PathBuf> {
    let (mut cargo, builds) = project.cross_build("wasm32-unknown-unknown")?;
    run(cargo.args(["--package=executor-wasm", "--profile=web"]))?;

    let site = project.root.join("dist/web");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    run(Command::new(install_bindgen(project)?)
        .args(["--target=web", "--no-typescript", "--remove-name-section", "--remove-producers-section", "--out-dir"])
        .arg(site.join("pkg"))
        .arg(builds.join("web/executor_wasm.wasm")))?;

    let sources =
        [archive::files(&project.root.join("executor-wasm/page"), "")?, archive::files(&project.root, "data")?]
            .concat();
    // The web reads the registry, and not the .meta files. Only tools need the list of what is shipped, and the pars' replays.
    for (file, name) in sources
        .into_iter()
        .filter(|(_, name)| !name.ends_with(".meta") && !name.ends_with(".replay") && name != "data/shipped.txt")
    {
        site.join(&name).parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::copy(file, site.join(name))?;
    }
    fs::copy(project.root.join("executor/icon.ico"), site.join("favicon.ico"))?;

    // The page downloads these before it starts, and needs their sizes for its progress bar.
    let mut sizes = BTreeMap::new();
    for (file, name) in [archive::files(&site, "pkg/executor_wasm_bg.wasm")?, archive::files(&site, "data")?].concat() {
        sizes.insert(name, file.metadata()?.len());
    }
    fs::write(site.join("files.json"), serde_json::to_string(&sizes)?)?;
    Ok(site)
}

/// The tool must match the library to the last digit, so it is kept with this project's builds.
fn install_bindgen(project: &Project) -> Result<PathBuf> {
    let (version, tools) = (project.version_of("wasm-bindgen")?, project.builds.join("tools"));
    run(Command::new("cargo")
        .args(["install", "wasm-bindgen-cli", "--debug", "--bin=wasm-bindgen", "--version", version, "--root"])
        .arg(&tools)
        .env("CARGO_PROFILE_DEV_DEBUG", "false"))?;
    Ok(tools.join("bin/wasm-bindgen"))
}
