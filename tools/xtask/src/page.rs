//! The web page round the game.

use crate::{bundles::fingerprint, Project};
use anyhow::{Context, Result};
use serde_json::{json, Value};
use std::{fs, path::Path};
use url::Url;

/// All but the two files whose addresses must last go in a folder of this release's own, so that no two releases mix.
///
/// `files` are those that were built for it, and `lists` are the bundles'. Returns its size in bytes.
pub fn write(
    project: &Project,
    site: &Path,
    mut files: Vec<(&str, Vec<u8>)>,
    mut lists: Value,
    address: Option<&Url>,
) -> Result<usize> {
    let page = project.root.join("executor-wasm/page");
    files.extend([
        ("main.js", joined(&page, "main.js", &mut Vec::new())?.into()),
        ("manifest.json", fs::read(page.join("manifest.json"))?),
        ("icon.png", fs::read(page.join("icon.png"))?),
        ("title.webp", fs::read(page.join("title.webp"))?),
    ]);
    lists["page"] = json!(files.iter().map(|(name, _)| name).collect::<Vec<_>>());
    let address = address.map(|address| address.as_str().replace('&', "&amp;").replace('"', "&quot;"));
    let index = fs::read_to_string(page.join("index.html"))?.replace("BUNDLES", &lists.to_string());

    let named_by = files.iter().flat_map(|(_, bytes)| bytes).chain(index.as_bytes());
    let all: Vec<u8> = named_by.copied().chain(address.iter().flat_map(|address| address.bytes())).collect();
    let release = format!("release-{}/", fingerprint(&all));
    fs::create_dir_all(site.join(&release))?;
    files.iter().try_for_each(|(name, bytes)| fs::write(site.join(&release).join(name), bytes))?;
    let index = index.replace("RELEASE/", &release).replace("PUBLIC_ADDRESS", &address.unwrap_or_default());
    fs::write(site.join("index.html"), index)?;
    fs::copy(page.join("offline.js"), site.join("offline.js"))?;
    Ok(all.len())
}

/// A script after those that it imports, as one request. So no two may declare the same name, or rename an import.
fn joined(folder: &Path, name: &str, seen: &mut Vec<String>) -> Result<String> {
    if seen.iter().any(|other| other == name) {
        return Ok(String::new());
    }
    seen.push(name.into());
    let mut text = String::new();
    for line in fs::read_to_string(folder.join(name)).with_context(|| format!("cannot read {name}"))?.lines() {
        match line.strip_prefix("import ").and_then(|line| line.split('"').nth(1)) {
            Some(other) => text += &joined(folder, other, seen)?,
            None => text.extend([line, "\n"]),
        }
    }
    Ok(text)
}
