//! The project's files. The working directory is the project's folder.

use std::fs;
use std::io::Write;
use std::path::{self, Component, Path, PathBuf};

/// A path as the engine names an asset, if it is under `data/`.
pub fn asset_path(file: &Path) -> Result<PathBuf, String> {
    let (project, whole) = (std::env::current_dir().unwrap_or_default(), path::absolute(file).unwrap_or_default());
    let is_plain = |asset: &&Path| asset.components().all(|part| matches!(part, Component::Normal(_)));
    let asset = whole.strip_prefix(project).ok().filter(|asset| asset.starts_with("data")).filter(is_plain);
    asset
        .map(|asset| asset.to_string_lossy().replace('\\', "/").into())
        .ok_or_else(|| format!("{} is not under data/", file.display()))
}

/// Whole or not at all.
pub fn write(file: &Path, bytes: &[u8]) -> Result<(), String> {
    let write = || {
        let folder = path::absolute(file)?.parent().map(Path::to_owned).unwrap_or_default();
        fs::create_dir_all(&folder)?;
        // Made as any file is, since a temporary one could be read by its owner alone.
        let mut unfinished = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        unfinished.write_all(bytes)?;
        unfinished.persist(file).map_err(|failure| failure.error)
    };
    write().map(drop).map_err(|error| format!("{} cannot be written: {error}", file.display()))
}

/// With the folders that it leaves empty.
pub fn remove(file: &Path) -> std::io::Result<()> {
    fs::remove_file(file).map(|()| _ = file.ancestors().skip(1).try_for_each(fs::remove_dir))
}
