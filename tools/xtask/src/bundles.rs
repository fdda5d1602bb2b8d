//! The web game's files, joined into a few that are named by their content, so that a browser can keep them for good.
//!
//! A bundle is an lzip of a line of JSON, `[[name, size, later bundle or null], ...]`, and then the files. `page/bundles.js` reads it.

use crate::{archive::Entry, deferred, languages::Files};
use anyhow::{Context, Result};
use flate2::Crc;
use lzma_rust2::{LzipOptions, LzipWriter};
use serde_json::{json, Value};
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

pub const CODE: &str = "game.wasm";
/// What the player is told that each bundle holds, of those that follow while the game runs.
const LATER: [&str; 2] = ["sounds", "trials"];
const SOUNDS: usize = 0;
const TRIALS: usize = 1;
/// The ids of the scripts that the list of levels reads: `LevelCard`, `Trial`, `Examination` and `Riddle`.
const LISTED: [&str; 4] = [
    "6d1f0b52-8a47-4c39-b6e3-2f95c7a1d840",
    "a3c97e15-60d4-4b82-9f3a-5e18d7c04b6f",
    "7c1e94b2-5a08-4d6f-b3c7-92e0a4f815d3",
    "c41e7a52-9d36-4f08-b7a1-63e0d58f2b94",
];

struct Packed<'a> {
    name: &'a str,
    bytes: Vec<u8>,
    /// With one, the bytes only stand in for a file of that later bundle.
    comes_in: Option<usize>,
}

/// Tells one release's file from the next's. It is no guard against a forger.
pub fn fingerprint(bytes: &[u8]) -> String {
    let mut crc = Crc::new();
    crc.update(bytes);
    format!("{:08x}{:x}", crc.sum(), crc.amount())
}

/// Writes them under `site`, and returns their lists `first`, `later` and `asked`. `effort` is lzip's, up to 9.
pub fn write(entries: &[Entry], asked: &[Files], site: &Path, effort: u32) -> Result<Value> {
    let (mut code, mut data, mut later) = (Vec::new(), Vec::new(), LATER.map(|_| Vec::new()));
    let deferred = deferred::of(entries)?;
    for (file, name) in entries {
        let whole = Packed { name, bytes: fs::read(file)?, comes_in: None };
        let is_deferred = deferred.contains(name.as_str());
        let place = if name.starts_with("data/sounds/") { Some(SOUNDS) } else { is_deferred.then_some(TRIALS) };
        match place.zip(stand_in(name, &whole.bytes)?) {
            Some((place, bytes)) => {
                data.push(Packed { name, bytes, comes_in: Some(place) });
                later[place].push(whole);
            }
            None if name == CODE => code.push(whole),
            None => data.push(whole),
        }
    }
    let mut lists = json!({"first": [pack(code, site, effort)?, pack(data, site, effort)?], "later": []});
    for (files, holds) in later.into_iter().zip(LATER) {
        let mut bundle = pack(files, site, effort)?;
        bundle["holds"] = holds.into();
        lists["later"].as_array_mut().context("no list")?.push(bundle);
    }
    let when_asked = |files: &Files| {
        let packed = files.iter().map(|(name, bytes)| Packed { name, bytes: bytes.clone(), comes_in: None });
        let mut bundle = pack(packed.collect(), site, effort)?;
        bundle["files"] = files.iter().map(|(name, _)| name.as_str()).collect();
        Ok(bundle)
    };
    lists["asked"] = asked.iter().map(when_asked).collect::<Result<_>>()?;
    Ok(lists)
}

fn pack(mut files: Vec<Packed>, site: &Path, effort: u32) -> Result<Value> {
    // Like files side by side pack smaller.
    files.sort_by_key(|file| Path::new(file.name).extension());
    let list: Vec<_> = files.iter().map(|file| json!([file.name, file.bytes.len(), file.comes_in])).collect();
    let mut options = LzipOptions::with_preset(effort);
    if effort > 6 {
        // The longest match that LZMA has.
        options.lzma_options.nice_len = 273;
    }
    let mut lzip = LzipWriter::new(Vec::new(), options);
    writeln!(lzip, "{}", json!(list))?;
    files.iter().try_for_each(|file| lzip.write_all(&file.bytes))?;
    let bytes = lzip.finish()?;
    let name = format!("bundles/{}.bin", fingerprint(&bytes));
    fs::create_dir_all(site.join("bundles"))?;
    fs::write(site.join(&name), &bytes)?;
    Ok(json!({"name": name, "size": bytes.len()}))
}

/// What the game needs of a file until that has come. None for a kind of file that has to come first.
fn stand_in(name: &str, bytes: &[u8]) -> Result<Option<Vec<u8>>> {
    Ok(match name.rsplit('.').next() {
        Some("ogg") => Some(silence_like(bytes).with_context(|| format!("{name} is not Ogg Vorbis"))?),
        Some("rgs") => Some(listed_lines(&String::from_utf8_lossy(bytes)).into()),
        Some("jpg" | "glb") => Some(Vec::new()),
        _ => None,
    })
}

/// A source that is playing keeps its rate and its place when its sound is replaced, so this has that rate and is very short.
fn silence_like(vorbis: &[u8]) -> Result<Vec<u8>> {
    let header = vorbis.get(28..44).filter(|header| header.starts_with(b"\x01vorbis")).context("it has no header")?;
    let (channels, sample_rate) = (header[11].into(), u32::from_le_bytes(header[12..].try_into()?));
    let format = hound::WavSpec { channels, sample_rate, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };
    let mut wave = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut wave, format)?;
    (0..1200 * channels).try_for_each(|_| writer.write_sample(0_i16))?;
    writer.finalize()?;
    Ok(wave.into_inner())
}

/// What the list of levels reads, under the line that marks the engine's text form.
fn listed_lines(scene: &str) -> String {
    let heading = scene.split_inclusive('\n').take(1).map(String::from);
    heading.chain(LISTED.map(|script| script_in(scene, script))).collect()
}

/// The lines of the first script with an id.
fn script_in(scene: &str, script: &str) -> String {
    let depth = |line: &str| line.len() - line.trim_start().len();
    let mut lines = scene.split_inclusive('\n').skip_while(|line| !line.contains(script)).peekable();
    let top = lines.peek().map_or(0, |line| depth(line));
    lines.take_while(|line| depth(line) >= top).collect()
}
