//! Which of the levels' files the web game can start without.

use crate::archive::Entry;
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

/// How the paths of the files that only levels use start.
const OF_LEVELS: [&str; 6] =
    ["data/trials/", "data/scenes/", "data/fixtures/", "data/kit/", "data/models/", "data/ui/palette"];
/// The levels that the game loads whatever the player chooses.
const AT_START: [&str; 2] = ["data/scenes/tower.rgs", "data/scenes/glass.rgs"];
const REGISTRY: &str = "data/resources.registry";

/// The paths of the levels' files that nothing loaded at the start refers to, however indirectly.
pub fn of(entries: &[Entry]) -> Result<BTreeSet<&str>> {
    let files: BTreeMap<_, _> = entries.iter().map(|(file, name)| (name.as_str(), file)).collect();
    let registry = fs::read_to_string(files.get(REGISTRY).context("the registry is missing")?)?;
    // Each line is `"id": "path",`.
    let paths: BTreeMap<_, _> =
        registry.lines().filter_map(|line| line.split('"').nth(1).zip(line.split('"').nth(3))).collect();

    let (mut deferred, needed): (BTreeSet<_>, BTreeSet<_>) = files
        .keys()
        .copied()
        .partition(|name| OF_LEVELS.iter().any(|start| name.starts_with(start)) && !AT_START.contains(name));
    let mut unread = Vec::from_iter(needed);
    while let Some(name) = unread.pop() {
        if [".rgs", ".ui", ".material"].iter().any(|ending| name.ends_with(ending)) {
            let text = fs::read(files[name])?;
            let words = text.split(|byte| !byte.is_ascii_hexdigit() && *byte != b'-');
            let named = words.filter_map(|word| paths.get(str::from_utf8(word).ok()?));
            unread.extend(named.filter_map(|path| deferred.take(*path)));
        }
    }
    Ok(deferred)
}
