//! A pack's zip. Its names are only ever keys, and never paths on a disk.

use super::PackError;
use spellcraft::pack::{inner_path, MANIFEST, MOST_BYTES, MOST_FILES};
use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use zip::ZipArchive;

/// Zipping again adds an entry for each folder, and macOS another for each file.
const MOST_ENTRIES: usize = MOST_FILES * 5;

pub(super) struct Zipped<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// Each file's place in the zip, by its path from the manifest's folder.
    places: BTreeMap<String, usize>,
}

/// What a file manager leaves in a folder.
fn is_litter(path: &str) -> bool {
    path.split('/')
        .any(|part| part.starts_with("._") || matches!(part, "__MACOSX" | ".DS_Store" | "Thumbs.db" | "desktop.ini"))
}

impl<'a> Zipped<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, PackError> {
        if !bytes.starts_with(b"PK") {
            return Err(if bytes.is_empty() { PackError::Empty } else { PackError::NotZip });
        }
        // Before the zip's own list is built, which would cost far more memory than it takes in the file.
        if memchr::memmem::find_iter(bytes, b"PK\x01\x02").nth(MOST_ENTRIES).is_some() {
            return Err(PackError::TooManyFiles);
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| PackError::CutShort)?;
        let (mut files, mut size) = (Vec::new(), 0_u64);
        for place in 0..archive.len() {
            let entry =
                archive.by_index_raw(place).map_err(|error| PackError::Damaged { detail: error.to_string() })?;
            let name = String::from_utf8_lossy(entry.name_raw());
            let path = inner_path(&name).map_err(|detail| PackError::BreaksRule { detail })?;
            if !name.ends_with(['/', '\\']) && !is_litter(&path) {
                size = size.saturating_add(entry.size());
                files.push((path, place));
            }
        }
        if files.len() > MOST_FILES {
            return Err(PackError::TooManyFiles);
        }
        if size > MOST_BYTES as u64 {
            return Err(PackError::UnpacksTooLarge(size));
        }
        let folders = files.iter().filter_map(|(path, _)| path.strip_suffix(MANIFEST));
        let top = folders.filter(|top| top.is_empty() || top.ends_with('/')).min_by_key(|top| top.len());
        let (top, mut places) = (top.ok_or(PackError::NoManifest)?, BTreeMap::new());
        for (path, place) in files.iter().filter_map(|(path, place)| Some((path.strip_prefix(top)?, *place))) {
            if places.insert(path.to_owned(), place).is_some() {
                return Err(PackError::TwoFiles(path.into()));
            }
        }
        Ok(Self { archive, places })
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.places.keys().map(String::as_str)
    }

    pub fn has(&self, path: &str) -> bool {
        self.places.contains_key(path)
    }

    /// Of some of its files together, from the zip's own records.
    pub fn checksum<'p>(&mut self, paths: impl Iterator<Item = &'p String>) -> u32 {
        let mut sum = flate2::Crc::new();
        for &place in paths.filter_map(|path| self.places.get(path)) {
            sum.update(&self.archive.by_index_raw(place).map_or(0, |entry| entry.crc32()).to_le_bytes());
        }
        sum.sum()
    }

    /// Never more than the zip says that the file holds, which has been counted against the limit.
    pub fn read(&mut self, path: &str) -> Result<Vec<u8>, PackError> {
        let place = *self.places.get(path).ok_or_else(|| PackError::MissingFile(path.into()))?;
        let damaged =
            |error: &dyn std::fmt::Display| PackError::CannotUnpack { path: path.into(), detail: error.to_string() };
        let entry = self.archive.by_index(place).map_err(|error| damaged(&error))?;
        let (size, mut bytes) = (entry.size(), Vec::with_capacity(entry.size() as usize + 1));
        entry.take(size + 1).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
        (bytes.len() as u64 == size).then_some(bytes).ok_or_else(|| damaged(&"it is not the size that the zip says"))
    }
}
