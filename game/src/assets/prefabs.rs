//! Finding prefabs, and reading their scripts.

use crate::prelude::*;
use fyrox::asset::manager::ResourceManager;
use std::path::{Path, PathBuf};

/// The prefabs in a folder, by path. The web has no folders to list, so this asks the registry.
pub fn prefabs_under(resources: &ResourceManager, folder: &str) -> Vec<PathBuf> {
    files_under(resources, folder, "rgs")
}

pub(super) fn files_under(resources: &ResourceManager, folder: &str, extension: &str) -> Vec<PathBuf> {
    let state = resources.state();
    let registry = state.resource_registry.lock();
    let is_wanted =
        |path: &&PathBuf| path.starts_with(Path::new(folder)) && path.extension() == Some(extension.as_ref());
    let mut paths: Vec<_> = registry.inner().values().filter(is_wanted).cloned().collect();
    paths.sort();
    paths
}

/// A copy of the first script of a type in a prefab. The error follows the prefab's name.
pub(crate) fn script_in<T: ScriptTrait + Clone>(prefab: &ModelResource) -> Result<T, String> {
    let mut state = prefab.state();
    let found =
        state.data().ok_or("did not load")?.get_scene().graph.linear_iter().find_map(|node| node.try_get_script::<T>());
    let name = std::any::type_name::<T>().rsplit("::").next().unwrap_or_default();
    found.cloned().ok_or_else(|| format!("has no {name} script"))
}
