use crate::{archive, bundles, project::run, Project};
use anyhow::{ensure, Result};
use serde_json::json;
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

/// A quick download.
const MOST_BYTES: u64 = 15_000_000;

pub fn package(project: &Project) -> Result<()> {
    let entries = archive::files(&build(project)?, "")?;
    let bytes = archive::write(project, "marginalia-web", &entries)?;
    ensure!(bytes <= MOST_BYTES, "that is over the budget of 15 MB");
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

    // The web reads the registry, and not the .meta files. Only tools need the list of what is shipped, and the pars' replays.
    let mut entries = archive::files(&project.root, "data")?;
    entries.retain(|(_, name)| !name.ends_with(".meta") && !name.ends_with(".replay") && name != "data/shipped.txt");
    entries.extend(archive::files(&site, "pkg/executor_wasm_bg.wasm")?);
    write_page(project, &site, bundles::write(&entries, &site)?)?;
    fs::remove_dir_all(site.join("pkg"))?;
    Ok(site)
}

/// All but the two files whose addresses must last go in a folder of this release's own, so that no two releases mix.
fn write_page(project: &Project, site: &Path, bundles: serde_json::Value) -> Result<()> {
    let page = project.root.join("executor-wasm/page");
    let mut sources = archive::files(&page, "")?;
    sources.retain(|(_, name)| name != "index.html" && name != "offline.js");
    sources.extend([
        (site.join("pkg/executor_wasm.js"), "game.js".into()),
        (project.root.join("executor/icon.ico"), "icon.ico".into()),
        (project.root.join("data/ui/title.png"), "title.png".into()),
    ]);
    let list = json!({"bundles": bundles, "page": sources.iter().map(|(_, name)| name).collect::<Vec<_>>()});
    let mut files = vec![("files.json", serde_json::to_vec(&list)?)];
    for (file, name) in &sources {
        files.push((name, fs::read(file)?));
    }
    let all: Vec<u8> = files.iter().flat_map(|(_, bytes)| bytes).copied().collect();
    let release = format!("release-{}/", bundles::fingerprint(&all));
    fs::create_dir_all(site.join(&release))?;
    files.iter().try_for_each(|(name, bytes)| fs::write(site.join(&release).join(name), bytes))?;
    fs::write(site.join("index.html"), fs::read_to_string(page.join("index.html"))?.replace("RELEASE/", &release))?;
    fs::copy(page.join("offline.js"), site.join("offline.js"))?;
    Ok(())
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
