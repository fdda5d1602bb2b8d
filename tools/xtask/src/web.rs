use crate::Outcome;
use serde_json::Value;
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

const TARGET: &str = "wasm32-unknown-unknown";
/// Names the `bin` folder of a Rust toolchain that has the target, where rustup cannot add it.
const OTHER_TOOLCHAIN: &str = "WASM_TOOLCHAIN";

/// Returns the folder of the finished site.
pub fn build() -> Outcome<PathBuf> {
    let project: Value =
        serde_json::from_slice(&run(Command::new("cargo").args(["metadata", "--format-version=1", "--locked"]))?)?;
    let folder =
        |key: &str| project[key].as_str().map(Path::new).ok_or_else(|| format!("cargo did not tell its {key}"));
    let (root, builds) = (folder("workspace_root")?, folder("target_directory")?.join("wasm"));

    let mut cargo = wasm_cargo()?;
    run(cargo
        .args(["build", "--locked", "--package=executor-wasm", "--profile=web", "--target", TARGET, "--target-dir"])
        .arg(&builds))?;
    let bindgen = install_bindgen(&project, &builds)?;

    let site = root.join("dist/web");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    fs::create_dir_all(root.join("dist"))?;
    copy(&root.join("executor-wasm/page"), &site)?;
    copy(&root.join("data"), &site.join("data"))?;
    let mut options = Vec::new();
    for file in walkdir::WalkDir::new(site.join("data")) {
        let file = file?.into_path();
        match file.extension().and_then(|extension| extension.to_str()) {
            // The web reads the registry instead.
            Some("meta") => fs::remove_file(file)?,
            Some("options") => options.push(file.strip_prefix(&site)?.to_string_lossy().replace('\\', "/")),
            _ => {}
        }
    }
    fs::write(site.join("options.json"), serde_json::to_string(&options)?)?;
    let module = builds.join(TARGET).join("web/executor_wasm.wasm");
    run(Command::new(bindgen)
        .args(["--target=web", "--no-typescript", "--out-dir"])
        .arg(site.join("pkg"))
        .arg(module))?;
    Ok(site)
}

fn wasm_cargo() -> Outcome<Command> {
    let Some(bin) = env::var_os(OTHER_TOOLCHAIN).map(PathBuf::from) else {
        run(Command::new("rustup").args(["target", "add", TARGET]))?;
        return Ok(Command::new("cargo"));
    };
    let mut cargo = Command::new(bin.join("cargo"));
    cargo.env("RUSTC", bin.join("rustc"));
    Ok(cargo)
}

/// The tool must match the library to the last digit, so it is kept with this project's builds.
fn install_bindgen(project: &Value, builds: &Path) -> Outcome<PathBuf> {
    let library =
        project["packages"].as_array().into_iter().flatten().find(|package| package["name"] == "wasm-bindgen");
    let version = library.and_then(|library| library["version"].as_str()).ok_or("Cargo.lock has no wasm-bindgen")?;
    let tools = builds.join("tools");
    run(Command::new("cargo")
        .args(["install", "wasm-bindgen-cli", "--debug", "--bin=wasm-bindgen", "--version", version, "--root"])
        .arg(&tools))?;
    Ok(tools.join("bin/wasm-bindgen"))
}

fn copy(from: &Path, to: &Path) -> Outcome {
    copy_dir::copy_dir(from, to)?.pop().map_or(Ok(()), |error| Err(error.into()))
}

/// Returns what the command printed.
fn run(command: &mut Command) -> Outcome<Vec<u8>> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = command.stderr(Stdio::inherit()).output().map_err(|error| format!("cannot run {name}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{name} failed").into());
    }
    Ok(output.stdout)
}
