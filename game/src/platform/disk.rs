//! Finding and reading the game's files.

use spellcraft::tr;
use std::io::{self, Read};

/// Moves to the folder that holds the game's `data/`: the program's own, or else the nearest at or
/// above this one. The engine's paths are relative, and where it finds no `data/` it makes an empty one.
pub fn find_data() -> Result<(), String> {
    let (program, here) = (std::env::current_exe().unwrap_or_default(), std::env::current_dir().unwrap_or_default());
    let root = program.parent().into_iter().chain(here.ancestors()).find(|folder| folder.join("data/spells").is_dir());
    let root = root.ok_or(tr!("disk-games-data-folder"))?;
    std::env::set_current_dir(root).map_err(|error| error.to_string())
}

/// Reads text in the encoding that its byte-order mark names, or UTF-8, up to `limit` bytes.
pub fn read_text(bytes: impl Read, limit: usize) -> io::Result<String> {
    let mut text = Vec::new();
    encoding_rs_io::DecodeReaderBytes::new(bytes).take(limit as u64 + 1).read_to_end(&mut text)?;
    if text.len() > limit {
        return Err(io::Error::other(tr!("disk-larger-than-limit", limit = limit >> 20)));
    }
    String::from_utf8(text).map_err(|error| io::Error::other(tr!("disk-not-saved-utf", error)))
}
