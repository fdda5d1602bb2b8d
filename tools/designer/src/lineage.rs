//! Which pack an export is the next version of.

use marginalia::levels::{Pack, ProjectRegistry};
use marginalia::prelude::Uuid;
use spellcraft::pack::{id_of, Card, Manifest};
use std::{fs, path::Path};

/// Where the editor exports to, beside `data/`.
pub const FOLDER: &str = "packs";

fn manifest_in(file: &Path) -> Option<Manifest> {
    let pack = Pack::skim(Pack::bytes_of(file).ok()?).ok()?;
    let mut manifest = pack.manifest;
    if manifest.uuid.is_none() {
        manifest.follows = Some(pack.release);
    }
    Some(manifest)
}

/// The pack in the file that is being replaced. With none, the project's last whose first level is among these, or that holds their first.
pub fn earlier(replaced: Option<&Path>, levels: &[Card], project: &ProjectRegistry) -> Option<Manifest> {
    let starts_in = |one: &[Card], other: &[Card]| {
        one.first().is_some_and(|first| other.iter().any(|level| level.key == first.key))
    };
    // An earlier release recorded no exports, but has left the files.
    let mut files: Vec<_> = fs::read_dir(FOLDER).into_iter().flatten().flatten().collect();
    files.sort_by_key(|file| file.metadata().and_then(|about| about.modified()).ok());
    let mut exported = project.packs().rev().chain(files.iter().rev().filter_map(|file| manifest_in(&file.path())));
    replaced
        .and_then(manifest_in)
        .or_else(|| exported.find(|pack| starts_in(levels, &pack.levels) || starts_in(&pack.levels, levels)))
}

/// Gives a manifest the identity of the earlier pack, or else one of its own, and its version.
pub(crate) fn identify(
    manifest: &mut Manifest,
    earlier: Option<Manifest>,
    version: Option<u32>,
    is_new: bool,
    project: &ProjectRegistry,
) {
    let uuid = Uuid::new_v4().to_string();
    let Some(earlier) = earlier else {
        manifest.version = version.unwrap_or(1);
        // A later version with no earlier one at hand may follow a pack of format 1, whose id was its name.
        let may_follow = manifest.version > 1 && !is_new;
        manifest.id = id_of(&manifest.title);
        if !may_follow || manifest.id.is_empty() {
            manifest.id = id_of(&format!("{:.55}-{uuid:.8}", manifest.id));
        }
        manifest.uuid = Some(uuid);
        return;
    };
    // The earlier pack may be from a project whose registry has not come along to this one.
    for old in earlier.levels.iter().filter(|old| !project.has_key(&old.key)) {
        let mut levels = manifest.levels.iter_mut();
        if let Some(level) = levels.find(|level| level.id == old.id || level.former_ids.contains(&old.id)) {
            level.key.clone_from(&old.key);
        }
    }
    manifest.version = version.unwrap_or(earlier.version.saturating_add(1));
    manifest.id = earlier.id;
    manifest.uuid = earlier.uuid.or(Some(uuid));
    manifest.follows = earlier.follows;
}
