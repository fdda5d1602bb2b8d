//! Files as people save them.

use crate::Outcome;
use encoding_rs_io::DecodeReaderBytes;
use std::{fs::File, io, path::Path};

/// Follows a byte-order mark, as Notepad and PowerShell write one.
pub fn decode(bytes: impl io::Read) -> impl io::BufRead {
    io::BufReader::new(DecodeReaderBytes::new(bytes))
}

pub fn read(path: &Path, limit: usize) -> Outcome<String> {
    let text = File::open(path).and_then(|file| marginalia::platform::read_text(file, limit));
    Ok(text.map_err(|error| format!("cannot be read: {error}"))?)
}
