//! Files that do not exist yet: an empty one, and one split off from another.

use super::{document::Document, edit};
use crate::Outcome;
use fyrox::asset::manager::ResourceManager;
use std::{fs, io::Write, path::Path};

/// Writes a file that is not there yet, and makes it known to the engine. Returns its name as an asset.
pub fn create(file: &Path, text: &str, resources: &ResourceManager) -> Result<String, String> {
    let asset = &designer::files::asset_path(file)?;
    let write = || {
        asset.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::File::create_new(asset)?.write_all(text.as_bytes())
    };
    write().map_err(|error| format!("{} cannot be created: {error}", asset.display()))?;
    resources.update_or_load_registry();
    Ok(asset.to_string_lossy().replace('\\', "/"))
}

pub fn split(mut document: impl Document, file: &Path, node: &str, to: &Path) -> Outcome {
    let node = edit::own_node(&document, node)?;
    let asset = create(to, &document.text_of_branch(node)?, document.resources())?;
    document.take_from(node, &asset)?;
    Ok(edit::replace(file, &document.into_text()?)?)
}
