//! Finding and reading the game's files.

use super::prelude::*;
use fyrox::asset::manager::ResourceManager;
use std::{
    io::{self, Read},
    path::{Path, PathBuf},
};

/// The prefabs in a folder, by path. The web has no folders to list, so this asks the registry.
pub fn prefabs_under(resources: &ResourceManager, folder: &str) -> Vec<PathBuf> {
    let state = resources.state();
    let registry = state.resource_registry.lock();
    let is_prefab = |path: &&PathBuf| path.starts_with(Path::new(folder)) && path.extension() == Some("rgs".as_ref());
    let mut paths: Vec<_> = registry.inner().values().filter(is_prefab).cloned().collect();
    paths.sort();
    paths
}

/// Moves to the folder that holds the game's `data/`: the program's own, or else the nearest at or
/// above this one. The engine's paths are relative, and where it finds no `data/` it makes an empty one.
pub fn find_data() -> Result<(), String> {
    let (program, here) = (std::env::current_exe().unwrap_or_default(), std::env::current_dir().unwrap_or_default());
    let root = program.parent().into_iter().chain(here.ancestors()).find(|folder| folder.join("data/spells").is_dir());
    let root = root.ok_or(
        "the game's data folder is neither beside the program nor here. If it came in a zip, unpack all of it first",
    )?;
    std::env::set_current_dir(root).map_err(|error| error.to_string())
}

/// Reads text in the encoding that its byte-order mark names, or UTF-8, up to `limit` bytes.
pub fn read_text(bytes: impl Read, limit: usize) -> io::Result<String> {
    let mut text = Vec::new();
    encoding_rs_io::DecodeReaderBytes::new(bytes).take(limit as u64 + 1).read_to_end(&mut text)?;
    if text.len() > limit {
        return Err(io::Error::other(format!("it is larger than the limit of {} MB", limit >> 20)));
    }
    String::from_utf8(text).map_err(|error| io::Error::other(format!("it is not saved as UTF-8: {error}")))
}

/// A copy of the first script of a type in a prefab. The error follows the prefab's name.
pub(crate) fn script_in<T: ScriptTrait + Clone>(prefab: &ModelResource) -> Result<T, String> {
    let mut state = prefab.state();
    let found =
        state.data().ok_or("did not load")?.get_scene().graph.linear_iter().find_map(|node| node.try_get_script::<T>());
    let name = std::any::type_name::<T>().rsplit("::").next().unwrap_or_default();
    found.cloned().ok_or_else(|| format!("has no {name} script"))
}
