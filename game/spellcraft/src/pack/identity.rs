//! Which pack a file is a version of. A pack of format 1 has only a name, so it is told from its namesakes by what it holds.

use super::manifest::{Manifest, Release};
use crate::versioned::Format;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const FORMAT: Format = Format::new("a list of packs", 4 << 20, &[]);
/// Two versions of a pack share most of their assets, so the few with the lowest ids serve.
const SAMPLED_ASSETS: usize = 16;

/// What tells a pack from others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Identity {
    id: String,
    uuid: Option<String>,
    author: String,
    release: Release,
    follows: Option<Release>,
    assets: BTreeSet<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Match {
    Same,
    Unsure,
    Different,
}

impl Identity {
    pub fn new(manifest: &Manifest, release: Release) -> Self {
        let assets: BTreeSet<_> = manifest.assets.values().collect();
        Self {
            id: manifest.id.clone(),
            uuid: manifest.uuid.clone(),
            author: manifest.author.clone(),
            release,
            follows: manifest.follows,
            assets: assets.into_iter().take(SAMPLED_ASSETS).cloned().collect(),
        }
    }

    fn compare(&self, known: &Self) -> Match {
        if self.uuid.is_some() && known.uuid.is_some() {
            return if self.uuid == known.uuid { Match::Same } else { Match::Different };
        }
        if self.id != known.id {
            return Match::Different;
        }
        let is_copy = self.release == known.release && self.author == known.author;
        if is_copy || self.follows == Some(known.release) || known.follows == Some(self.release) {
            return Match::Same;
        }
        let are_signed = !self.author.is_empty() && !known.author.is_empty();
        let authors_differ = are_signed && self.author != known.author;
        let is_alike = (are_signed && !authors_differ) || !self.assets.is_disjoint(&known.assets);
        // Only the versions in format 1 are in doubt.
        let [version, known_version] = [self, known].map(|pack| pack.follows.unwrap_or(pack.release).version);
        match is_alike {
            true if !authors_differ && version != known_version => Match::Same,
            false if authors_differ || version <= known_version => Match::Different,
            _ => Match::Unsure,
        }
    }
}

/// Where a pack belongs among a player's. A key names a pack's stored file, and starts its levels' keys in saves.
#[derive(Debug, PartialEq)]
pub struct PackPlacement {
    pub key: String,
    /// The key of a namesake that it may be a version of. Only the player can tell.
    pub namesake: Option<String>,
}

/// Every pack that a player has installed, by its key. A removed one stays, since towers keep its progress.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnownPacks {
    format: Option<serde_json::Number>,
    /// Oldest first.
    packs: Vec<(String, Identity)>,
}

impl KnownPacks {
    pub fn read(text: &str) -> Result<Self, String> {
        Ok(FORMAT.read(text)?)
    }

    pub fn write(&self) -> String {
        let known = Self { format: Some(FORMAT.number().into()), packs: self.packs.clone() };
        serde_json::to_string(&known).unwrap_or_default() + "\n"
    }

    pub fn has(&self, key: &str) -> bool {
        self.packs.iter().any(|(own, _)| own == key)
    }

    pub fn place(&self, pack: &Identity) -> PackPlacement {
        // Once a key's pack has a UUID, no pack with another can be a version of it.
        let is_rival = |key: &String| {
            let mut uuids =
                self.packs.iter().filter(|(own, _)| own == key).filter_map(|(_, known)| known.uuid.as_ref());
            pack.uuid.as_ref().is_some_and(|uuid| uuids.any(|other| other != uuid))
        };
        let find = |wanted| {
            let mut newest_first = self.packs.iter().rev();
            let found = newest_first.find(|(key, known)| pack.compare(known) == wanted && !is_rival(key));
            found.map(|(key, _)| key.clone())
        };
        if let Some(key) = find(Match::Same) {
            return PackPlacement { key, namesake: None };
        }
        let mut key = pack.id.clone();
        let mut suffix = pack.release.checksum;
        while self.has(&key) {
            key = format!("{}-{suffix:08x}", pack.id);
            suffix = suffix.wrapping_add(1);
        }
        PackPlacement { key, namesake: find(Match::Unsure) }
    }

    pub fn add(&mut self, key: &str, pack: Identity) {
        self.packs.retain(|(_, known)| *known != pack && (known.uuid.is_none() || known.uuid != pack.uuid));
        self.packs.push((key.into(), pack));
    }
}
