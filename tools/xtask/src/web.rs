use crate::{archive, bundles, languages, page, project::run, sky, Project};
use anyhow::{ensure, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use url::Url;

/// The budgets of the whole site, and of what comes before the title screen.
const MOST_BYTES: u64 = 16_000_000;
const MOST_BYTES_AT_FIRST: u64 = 7_000_000;

#[derive(Clone, Default, clap::Args)]
pub struct Options {
    /// For the web: the address that players should be sent to, which copied links then name.
    #[arg(long, value_parser = public_address)]
    pub address: Option<Url>,
    /// For the web: leaves out the minutes of optimising. The download is then over its budget.
    #[arg(long)]
    pub quick: bool,
}

fn public_address(text: &str) -> Result<Url, &'static str> {
    let is_sound = |address: &Url| ["https", "http"].contains(&address.scheme()) && address.fragment().is_none();
    Url::parse(text).ok().filter(is_sound).ok_or("it must start with https://, and have no #")
}

pub fn package(project: &Project, options: &Options) -> Result<()> {
    let entries = archive::files(&build(project, options)?, "")?;
    let bytes = archive::write(project, "marginalia-web", &entries)?;
    ensure!(bytes <= MOST_BYTES, "that is over the budget of 16 MB");
    Ok(())
}

/// Returns the folder of the finished site.
pub fn build(project: &Project, options: &Options) -> Result<PathBuf> {
    let unpacker = fs::read(compile(project, "unpack", true)?)?;
    let (game, bound) = (compile(project, "executor-wasm", !options.quick)?, project.builds.join("bound"));
    run(Command::new(install_bindgen(project)?)
        .args(["--target=web", "--no-typescript", "--remove-name-section", "--remove-producers-section", "--out-dir"])
        .args([&bound, &game]))?;

    let module = bound.join("executor_wasm_bg.wasm");
    let mut code = fs::read(&module)?;
    sky::lighten(&mut code)?;
    fs::write(&module, code)?;

    let site = project.root.join("dist/web");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    // The web reads the registry, and not the .meta files. Only tools need the list of what is shipped, and the pars' replays.
    let mut entries = archive::files(&project.root, "data")?;
    entries.retain(|(_, name)| !name.ends_with(".meta") && !name.ends_with(".replay") && name != "data/shipped.txt");
    entries.push((module, bundles::CODE.into()));
    let languages = languages::take(&mut entries)?;
    let mut lists = bundles::write(&entries, &languages.bundles, &site, if options.quick { 1 } else { 8 })?;
    (lists["languages"], lists["words"]) = (languages.tags.into(), languages.english);

    let bundled: u64 =
        lists["first"].as_array().into_iter().flatten().filter_map(|bundle| bundle["size"].as_u64()).sum();
    let scripts = vec![("game.js", fs::read(bound.join("executor_wasm.js"))?), ("unpack.wasm", unpacker)];
    let at_first = bundled + page::write(project, &site, scripts, lists, options.address.as_ref())? as u64;
    println!("{:.2} MB come before the title screen.", at_first as f64 / 1e6);
    ensure!(options.quick || at_first <= MOST_BYTES_AT_FIRST, "that is over the budget of 7 MB");
    Ok(site)
}

/// Returns the module's file. `is_whole` has it optimised as one, with all that it uses.
fn compile(project: &Project, package: &str, is_whole: bool) -> Result<PathBuf> {
    let (mut cargo, builds) = project.cross("rustc", "wasm32-unknown-unknown")?;
    cargo.args(["--profile=web", "--package", package]);
    if is_whole {
        cargo.args(["--", "-Clto=fat", "-Ccodegen-units=1"]);
    }
    run(&mut cargo)?;
    Ok(builds.join(Path::new("web").join(package.replace('-', "_") + ".wasm")))
}

/// The tool must match the library to the last digit, so it is kept with this project's builds.
fn install_bindgen(project: &Project) -> Result<PathBuf> {
    project.install("wasm-bindgen-cli", project.version_of("wasm-bindgen")?, "wasm-bindgen", &[])
}
