//! What the engine drops from a file in silence. The file is compared with what saving it again would write.

use super::saved_text::RegionTree;
use crate::assets::{write_scene, FLOORS};
use crate::levels::{ProjectRegistry, Shipped};
use crate::prelude::*;
use crate::sim::gameplay::Loader;
use fyrox::core::futures::executor::block_on;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// Each instance, asset, script or field that would be lost by opening a scene or a prefab and saving it.
pub fn losses(path: &Path, loader: &Loader) -> Vec<String> {
    losses_and_prefabs(path, loader).0
}

/// The same, with the prefabs and other files that the file uses.
pub(super) fn losses_and_prefabs(path: &Path, loader: &Loader) -> (Vec<String>, Vec<PathBuf>) {
    let (before, after) = match texts(path, loader) {
        Ok(texts) => texts,
        Err(problem) => return (vec![problem], Vec::new()),
    };
    let before = RegionTree::read(&before);
    let files = before.assets().into_iter().filter_map(|id| file_of(id, loader));
    (compare(&before, &RegionTree::read(&after), loader), files.collect())
}

fn file_of(id: &str, loader: &Loader) -> Option<PathBuf> {
    loader.resources.uuid_to_resource_path(id.parse().ok()?)
}

/// Where a file that is gone used to be. The engine's registry forgets that.
fn last_path(id: Uuid) -> Option<PathBuf> {
    let noted = ProjectRegistry::read().ok().and_then(|registry| registry.last_path(id));
    noted.or_else(|| Some(Shipped::read().ok()?.path(id)?.to_owned())).or_else(|| {
        let files = walkdir::WalkDir::new("data").into_iter().flatten().map(walkdir::DirEntry::into_path);
        let has_id = |meta: &PathBuf| std::fs::read_to_string(meta).is_ok_and(|text| text.contains(&id.to_string()));
        let meta = files.filter(|file| file.extension() == Some("meta".as_ref())).find(has_id)?;
        Some(meta.with_extension(""))
    })
}

/// What to call an asset, if it cannot be had.
fn missing(id: &str, loader: &Loader) -> Option<String> {
    let uuid = id.parse().ok()?;
    if loader.resources.state().built_in_resources.find_by_uuid(uuid).is_some() {
        return None;
    }
    let Some(file) = loader.resources.uuid_to_resource_path(uuid) else {
        return Some(last_path(uuid).map_or_else(|| format!("with the id {id}"), |path| path.display().to_string()));
    };
    let has_failed = loader.resources.state().find_by_uuid(uuid).is_some_and(|asset| asset.is_failed_to_load());
    (has_failed || !file.exists()).then(|| file.display().to_string())
}

fn texts(path: &Path, loader: &Loader) -> Result<(String, String), String> {
    let before = block_on(Visitor::load_from_file(path)).map_err(|error| format!("it cannot be read: {error}"))?;
    let after = write_scene(block_on(loader.scene(path))?).map_err(|error| format!("it cannot be saved: {error}"))?;
    Ok((before.save_ascii_to_string(), after))
}

fn compare(before: &RegionTree, after: &RegionTree, loader: &Loader) -> Vec<String> {
    // By id and name: copies made in the editor can share an id.
    let key = |node: &RegionTree| (node.field("InstanceId").map(str::to_owned), node.field("Name").map(str::to_owned));
    let mut kept: HashMap<_, Vec<_>> = HashMap::new();
    after.find_with("InstanceId").into_iter().rev().for_each(|node| kept.entry(key(node)).or_default().push(node));

    let ids: HashSet<_> = before.assets().into_iter().collect();
    let absent: HashMap<_, _> = ids.into_iter().filter_map(|id| Some((id, missing(id, loader)?))).collect();
    let mut problems = Vec::new();
    for record in before.find_with("Generation") {
        let Some(node) = record.find_with("InstanceId").pop() else { continue };
        let place = format!("node {}", node.field("Name").unwrap_or_default());
        let prefab = node.child("Resource").and_then(|prefab| absent.get(prefab.assets().first()?));
        if let Some(prefab) = prefab {
            if node.field("IsResourceInstance") == Some("true") {
                problems.push(format!("{place}: its prefab {prefab} is missing or did not load"));
            }
            continue;
        }
        for asset in record.assets().into_iter().filter_map(|id| absent.get(id)) {
            problems.push(format!("{place}: it uses an asset that is missing or did not load, {asset}"));
        }
        // Its scripts follow the floor's, whose own file is checked.
        let source = node.child("Resource").and_then(|prefab| file_of(prefab.assets().first()?, loader));
        if source.is_some_and(|file| file.starts_with(FLOORS)) {
            continue;
        }
        // A node that its prefab no longer has is meant to go.
        let Some(twin) = kept.get_mut(&key(node)).and_then(Vec::pop) else { continue };
        for script in node.child("Scripts").map_or(&[][..], |scripts| &scripts.children) {
            let id = script.field("TypeUuid").unwrap_or_default();
            let read = twin
                .child("Scripts")
                .and_then(|scripts| scripts.child(script.name()))
                .filter(|read| read.field("TypeUuid") == Some(id));
            let data = |script| RegionTree::child(script, "ScriptData")?.child("Data");
            match data(script).zip(read.and_then(data)) {
                Some((written, read)) => {
                    problems.extend(lost_fields(written, read).into_iter().map(|problem| format!("{place}: {problem}")))
                }
                None if read.is_some() => {}
                None => problems
                    .push(format!("{place}: its script {id} is unknown or cannot be read, so saving would drop it")),
            }
        }
    }
    problems
}

fn lost_fields(written: &RegionTree, read: &RegionTree) -> Vec<String> {
    let lost = |field: &RegionTree| {
        let name = field.name();
        let rows =
            |field: &RegionTree| field.child("Value").and_then(|value| value.field("Length")?.parse::<usize>().ok());
        match read.child(name) {
            // A group of fields, such as a card.
            Some(group) if field.field("Flags").is_none() => lost_fields(field, group),
            Some(kept) if rows(field) != rows(kept) => vec![format!(
                "the table {name:?} has {} rows, not {}",
                rows(field).unwrap_or(0),
                rows(kept).unwrap_or(0)
            )],
            Some(kept) if is_same(field, kept) => Vec::new(),
            // One that follows its prefab is not written again.
            None if field.field("Flags") == Some("0") => Vec::new(),
            _ => vec![format!("the field {name:?} cannot be read, so saving would reset it")],
        }
    };
    written.children.iter().flat_map(lost).collect()
}

fn is_same(one: &RegionTree, other: &RegionTree) -> bool {
    let values = |tree: &RegionTree| -> Vec<_> {
        tree.region
            .fields()
            .filter(|field| field.name != "Flags")
            .map(|field| [field.name, field.value].map(str::to_owned))
            .collect()
    };
    one.name() == other.name()
        && values(one) == values(other)
        && one.children.len() == other.children.len()
        && one.children.iter().zip(&other.children).all(|(one, other)| is_same(one, other))
}
