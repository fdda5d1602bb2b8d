use crate::prelude::*;
use fyrox::{asset::manager::ResourceManager, fxhash::FxHashMap};
use std::fs;
use std::path::{Path, PathBuf};

/// The files that every player has, which tells them from a designer's own.
pub struct Shipped(FxHashMap<Uuid, (u32, PathBuf)>);

pub(super) fn checksum(file: &Path) -> u32 {
    let mut sum = flate2::Crc::new();
    sum.update(&fs::read(file).unwrap_or_default());
    sum.sum()
}

impl Shipped {
    /// Each file's id, checksum and path. `lab ship` writes it.
    pub const LIST: &'static str = "data/shipped.txt";

    pub fn read() -> Result<Self, String> {
        let text = fs::read_to_string(Self::LIST).map_err(|error| format!("{} cannot be read: {error}", Self::LIST))?;
        let entry = |line: &str| {
            let mut words = line.splitn(3, ' ');
            Some((words.next()?.parse().ok()?, (u32::from_str_radix(words.next()?, 16).ok()?, words.next()?.into())))
        };
        Ok(Self(text.lines().filter_map(entry).collect()))
    }

    /// The list for all that is under `data/` now.
    pub fn text_of(resources: &ResourceManager) -> String {
        let registry = resources.state().resource_registry.lock().inner().clone();
        let mut files: Vec<_> =
            registry.iter().map(|(id, file)| (file.to_string_lossy().replace('\\', "/"), id)).collect();
        files.sort();
        files.iter().map(|(file, id)| format!("{id} {:08x} {file}\n", checksum(file.as_ref()))).collect()
    }

    pub fn has(&self, id: Uuid) -> bool {
        self.0.contains_key(&id)
    }

    /// Where players have a file.
    pub fn path(&self, id: Uuid) -> Option<&Path> {
        self.0.get(&id).map(|(_, path)| path.as_path())
    }

    /// Each file's id, checksum and path.
    pub fn files(&self) -> impl Iterator<Item = (Uuid, u32, &Path)> {
        self.0.iter().map(|(id, (sum, path))| (*id, *sum, path.as_path()))
    }

    /// Whether a shipped file is no longer as players have it.
    pub fn is_changed(&self, id: Uuid, file: &Path) -> bool {
        self.0.get(&id).is_some_and(|(sum, _)| *sum != checksum(file))
    }
}
