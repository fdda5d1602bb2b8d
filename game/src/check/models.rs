//! Checks of the files that a level uses, other than scenes.

use crate::assets::model_files;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// What is wrong with a file, if it is a glTF model.
pub(super) fn problems(file: &Path) -> Vec<String> {
    let is_gltf = file.extension().is_some_and(|kind| ["glb", "gltf"].iter().any(|own| kind.eq_ignore_ascii_case(own)));
    let Some(bytes) = is_gltf.then(|| fs::read(file).ok()).flatten() else { return Vec::new() };
    match model_files::read(&bytes) {
        Ok(model) => {
            model_files::misreadings(&model).iter().map(|fault| format!("it {fault}; use Import a model")).collect()
        }
        Err(problem) => vec![problem],
    }
}

/// Each of some files whose `.meta` has been copied with another. The engine then takes either for both.
pub(super) fn twins(used: &BTreeSet<PathBuf>) -> Vec<(String, String)> {
    let mut by_id: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    let files =
        walkdir::WalkDir::new("data").sort_by_file_name().into_iter().flatten().map(walkdir::DirEntry::into_path);
    for meta in files.filter(|file| file.extension() == Some("meta".as_ref()) && file.with_extension("").is_file()) {
        let text = fs::read_to_string(&meta).unwrap_or_default();
        text.split('"')
            .nth(1)
            .into_iter()
            .for_each(|id| by_id.entry(id.into()).or_default().push(meta.with_extension("")));
    }
    let shared = by_id.into_values().filter(|files| files.len() > 1 && files.iter().any(|file| used.contains(file)));
    let problem = |other: &Path| {
        format!(
            "it has the same id as {}, so one shows in the other's place; delete the newer one's .meta file",
            other.display()
        )
    };
    shared.map(|files| (files[0].display().to_string(), problem(&files[1]))).collect()
}
