use crate::{notices, Project};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use zip::{write::SimpleFileOptions, CompressionMethod, ZipWriter};

/// A file, and its name in a package.
pub type Entry = (PathBuf, String);

/// The files at or below `path`, in order, named from `base`.
pub fn files(base: &Path, path: &str) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for file in walkdir::WalkDir::new(base.join(path)).sort_by_file_name() {
        let file = file?.into_path();
        let name = file.strip_prefix(base)?.to_string_lossy().replace('\\', "/");
        // The editor keeps its camera for each scene in such a file.
        if file.is_file() && !name.ends_with(".settings") {
            entries.push((file, name));
        }
    }
    Ok(entries)
}

/// Writes `dist/NAME.zip` with the licences' notices added, and returns its size in bytes.
pub fn write(project: &Project, name: &str, entries: &[Entry]) -> Result<u64> {
    let entries = [entries, &[(notices::write(project)?, notices::NAME.into())]].concat();
    let path = project.root.join(format!("dist/{name}.zip"));
    fs::create_dir_all(project.root.join("dist"))?;
    let mut zip = ZipWriter::new(File::create(&path)?);
    for (file, name) in &entries {
        let mode = if file.extension().is_none() { 0o755 } else { 0o644 };
        let options =
            SimpleFileOptions::default().compression_method(CompressionMethod::Deflated).compression_level(Some(9));
        zip.start_file(name, options.unix_permissions(mode))?;
        io::copy(&mut File::open(file).with_context(|| format!("cannot read {}", file.display()))?, &mut zip)?;
    }
    let bytes = zip.finish()?.metadata()?.len();
    println!("{}: {} files, {:.2} MB", path.display(), entries.len(), bytes as f64 / 1e6);
    Ok(bytes)
}
