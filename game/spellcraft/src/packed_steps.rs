//! A long replay's steps, a line each, as Base64 of their zlib stream.

use data_encoding::BASE64;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use flate2::Compression;
use std::io::{self, Read};

/// Unpacked. A quarter of an hour with both sticks moving in every tick takes about 3 MB.
const MOST_BYTES: usize = 4 << 20;

/// None if they are too long to be read back.
pub(crate) fn pack(lines: &str) -> Option<String> {
    let mut packed = Vec::new();
    ZlibEncoder::new(lines.as_bytes(), Compression::default()).read_to_end(&mut packed).ok()?;
    (lines.len() <= MOST_BYTES).then(|| BASE64.encode(&packed))
}

pub(crate) fn unpack(text: &str) -> Result<String, String> {
    let packed = BASE64.decode(text.as_bytes()).map_err(|error| format!("its packed steps are damaged: {error}"))?;
    let lines = io::read_to_string(ZlibDecoder::new(packed.as_slice()).take(MOST_BYTES as u64 + 1));
    match lines.map_err(|error| format!("its packed steps are damaged: {error}"))? {
        lines if lines.len() > MOST_BYTES => Err(format!("its packed steps are over {} MB", MOST_BYTES >> 20)),
        lines => Ok(lines),
    }
}
