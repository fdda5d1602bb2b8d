//! The manifest of a pack, and a pack's limits. docs/packs.md describes the format.

use crate::{library::quoted, versioned::Format};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

pub const EXTENSION: &str = "marginalia";
pub const MANIFEST: &str = "manifest.json";
pub const MOST_MANIFEST_BYTES: usize = 1 << 20;
/// Unpacked.
pub const MOST_BYTES: usize = 64 << 20;
pub const MOST_FILES: usize = 2000;
pub const MOST_LEVELS: usize = 64;
/// In pixels.
pub const LONGEST_IMAGE_SIDE: u32 = 4096;
const LONGEST_ID: usize = 64;
const FORMAT: Format = Format::new("a pack's manifest", MOST_MANIFEST_BYTES, &[add_keys]);

/// In format 1, saves know a level by its id.
fn add_keys(manifest: &mut serde_json::Value) -> Result<(), String> {
    let levels = manifest.get_mut("levels").and_then(serde_json::Value::as_array_mut);
    for level in levels.into_iter().flatten().filter_map(serde_json::Value::as_object_mut) {
        let id = level.get("id").cloned().unwrap_or_else(|| "".into());
        level.insert("key".into(), id);
    }
    Ok(())
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    format: Option<serde_json::Number>,
    /// Given at its first export. In format 1 it is only a name, which other packs may have too.
    pub id: String,
    /// What tells it from every other pack. Format 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub uuid: Option<String>,
    /// Its last export in format 1, if it had one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follows: Option<Release>,
    pub title: String,
    #[serde(default)]
    pub author: String,
    pub version: u32,
    pub levels: Vec<Card>,
    /// The id by which scenes refer to each file, by the file's path in the pack.
    #[serde(default)]
    pub assets: BTreeMap<String, String>,
}

/// What the list of levels says of one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Card {
    /// What mirrors and rehearsals call it.
    pub id: String,
    /// What saves know it by. It is given once.
    pub key: String,
    /// Mirrors that have one of these still lead to it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub former_ids: Vec<String>,
    pub title: String,
    pub author: String,
    pub text: String,
    pub scene: String,
    pub picture: Option<String>,
}

/// A name as an id: in lower case, with one `-` for each run of anything but letters and digits.
pub fn id_of(name: &str) -> String {
    let name = name.to_lowercase();
    let words: Vec<_> = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.join("-").chars().take(LONGEST_ID).collect::<String>().trim_end_matches('-').into()
}

/// Someone's words on one line, without what would steer the text around them.
pub fn plain(text: &str, most_letters: usize) -> String {
    let steers =
        |letter: char| letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words: Vec<_> =
        text.split(|letter: char| letter.is_whitespace() || steers(letter)).filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(most_letters).collect::<String>().trim_end().into()
}

/// A path within a pack, with `/` between its parts. One that could lead out of the pack is refused.
pub fn inner_path(name: &str) -> Result<String, String> {
    let parts: Vec<_> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let leads_out = name.starts_with(['/', '\\']) || name.contains([':', '\0']) || parts.contains(&"..");
    (!leads_out).then(|| parts.join("/")).ok_or_else(|| format!("the path {} leads out of the pack", quoted(name)))
}

impl Card {
    pub fn make_plain(&mut self) {
        (self.title, self.author, self.text) =
            (plain(&self.title, 60), plain(&self.author, 40), plain(&self.text, 160));
        if self.title.is_empty() {
            self.title.clone_from(&self.id);
        }
    }
}

impl Manifest {
    pub fn read(text: &str) -> Result<Self, String> {
        let mut manifest: Self = FORMAT.read(text)?;
        if !(1..=MOST_LEVELS).contains(&manifest.levels.len()) {
            return Err(format!("it has {} levels, and a pack has from 1 to {MOST_LEVELS}", manifest.levels.len()));
        }
        check_id(&manifest.id)?;
        let (mut ids, mut keys) = (BTreeSet::new(), BTreeSet::new());
        for level in &mut manifest.levels {
            check_id(&level.id)?;
            if !ids.insert(level.id.clone()) {
                return Err(format!("two levels have the id {}", quoted(&level.id)));
            }
            check_id(&level.key)?;
            if !keys.insert(level.key.clone()) {
                return Err(format!("two levels have the key {}", quoted(&level.key)));
            }
            level.scene = inner_path(&level.scene)?;
            level.picture = level.picture.as_deref().map(inner_path).transpose()?;
            level.make_plain();
        }
        let assets = manifest.assets.into_iter().map(|(path, id)| Ok((inner_path(&path)?, id)));
        let title = Some(plain(&manifest.title, 60)).filter(|title| !title.is_empty());
        Ok(Self {
            format: None,
            title: title.unwrap_or_else(|| plain(&manifest.id, 60)),
            author: plain(&manifest.author, 40),
            assets: assets.collect::<Result<_, String>>()?,
            ..manifest
        })
    }

    pub fn write(&self) -> String {
        let manifest = Self { format: Some(FORMAT.number().into()), ..self.clone() };
        serde_json::to_string_pretty(&manifest).unwrap_or_default() + "\n"
    }
}

fn check_id(id: &str) -> Result<(), String> {
    let is_good = !id.is_empty() && id_of(id) == id;
    is_good.then_some(()).ok_or_else(|| format!("the id {} is not small letters and digits with - between", quoted(id)))
}

/// One exported file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Release {
    pub version: u32,
    /// Of its levels and assets. Zipping it again changes nothing.
    pub checksum: u32,
}
