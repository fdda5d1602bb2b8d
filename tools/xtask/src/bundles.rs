//! The web game's files, joined into a few that are named by their content, so that a browser can keep them for good.

use crate::archive::Entry;
use anyhow::Result;
use flate2::{write::GzEncoder, Compression, Crc};
use serde_json::{json, Value};
use std::{fs, io::Write, path::Path};

/// Each begins the names in one bundle, and the rest make another. An update then leaves most of them as they were.
const GROUPS: [&str; 3] = ["pkg/", "data/models/", "data/sounds/"];

/// Tells one release's file from the next's. It is no guard against a forger.
pub fn fingerprint(bytes: &[u8]) -> String {
    let mut crc = Crc::new();
    crc.update(bytes);
    format!("{:08x}{:x}", crc.sum(), crc.amount())
}

/// Writes them under `site`, and returns the list that `page/download.js` reads.
pub fn write(entries: &[Entry], site: &Path) -> Result<Value> {
    fs::create_dir_all(site.join("bundles"))?;
    let mut list = Vec::new();
    for group in GROUPS.map(Some).into_iter().chain([None]) {
        let belongs = |(_, name): &&Entry| GROUPS.into_iter().find(|start| name.starts_with(start)) == group;
        let (mut gzip, mut files) = (GzEncoder::new(Vec::new(), Compression::best()), Vec::new());
        for (file, name) in entries.iter().filter(belongs) {
            let bytes = fs::read(file)?;
            gzip.write_all(&bytes)?;
            files.push(json!([name, bytes.len()]));
        }
        let bytes = gzip.finish()?;
        // A host would take `.gz` for leave to unpack it on the way.
        let name = format!("bundles/{}.bin", fingerprint(&bytes));
        fs::write(site.join(&name), &bytes)?;
        list.push(json!({"name": name, "size": bytes.len(), "files": files}));
    }
    Ok(list.into())
}
