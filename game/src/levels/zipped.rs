//! A pack's zip. Its names are only ever keys, and never paths on a disk.

use spellcraft::library::quoted;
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
    pub fn open(bytes: &'a [u8]) -> Result<Self, String> {
        let too_many = || format!("it has more than {MOST_FILES} files, the limit for a pack");
        if !bytes.starts_with(b"PK") {
            return Err(if bytes.is_empty() { "it is empty" } else { "it is not a pack, but some other file" }.into());
        }
        // Before the zip's own list is built, which would cost far more memory than it takes in the file.
        if memchr::memmem::find_iter(bytes, b"PK\x01\x02").nth(MOST_ENTRIES).is_some() {
            return Err(too_many());
        }
        let mut archive =
            ZipArchive::new(Cursor::new(bytes)).map_err(|_| "it is cut short or damaged. Download it again")?;
        let (mut files, mut size) = (Vec::new(), 0_u64);
        for place in 0..archive.len() {
            let entry = archive.by_index_raw(place).map_err(|error| format!("it is damaged: {error}"))?;
            let name = String::from_utf8_lossy(entry.name_raw());
            let path = inner_path(&name)?;
            if !name.ends_with(['/', '\\']) && !is_litter(&path) {
                size = size.saturating_add(entry.size());
                files.push((path, place));
            }
        }
        if files.len() > MOST_FILES {
            return Err(too_many());
        }
        if size > MOST_BYTES as u64 {
            return Err(format!(
                "it unpacks to {} MB, and the limit for a pack is {} MB",
                size.div_ceil(1 << 20),
                MOST_BYTES >> 20
            ));
        }
        let folders = files.iter().filter_map(|(path, _)| path.strip_suffix(MANIFEST));
        let top = folders.filter(|top| top.is_empty() || top.ends_with('/')).min_by_key(|top| top.len());
        let (top, mut places) =
            (top.ok_or(format!("it is a zip, but not a pack: it has no {MANIFEST}"))?, BTreeMap::new());
        for (path, place) in files.iter().filter_map(|(path, place)| Some((path.strip_prefix(top)?, *place))) {
            if places.insert(path.to_owned(), place).is_some() {
                return Err(format!("it has two files named {}", quoted(path)));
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
    pub fn read(&mut self, path: &str) -> Result<Vec<u8>, String> {
        let place = *self.places.get(path).ok_or_else(|| format!("its file {path:.120} is missing"))?;
        let damaged = |error: &dyn std::fmt::Display| format!("its file {path:.120} cannot be unpacked: {error}");
        let entry = self.archive.by_index(place).map_err(|error| damaged(&error))?;
        let (size, mut bytes) = (entry.size(), Vec::with_capacity(entry.size() as usize + 1));
        entry.take(size + 1).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
        (bytes.len() as u64 == size).then_some(bytes).ok_or_else(|| damaged(&"it is not the size that the zip says"))
    }
}
