//! The languages and the fonts of the web game. Each is a bundle that only a player who needs it downloads.

use crate::archive::Entry;
use anyhow::Result;
use serde_json::{Map, Value};
use spellcraft::language::{messages_in, Arguments, Language, Sources, ENGLISH, FOLDER};
use std::collections::{BTreeMap, BTreeSet};
use typefaces::{Face, HAIR_SPACE};

/// The names and the bytes of a bundle's files.
pub type Files = Vec<(String, Vec<u8>)>;

pub struct Languages {
    pub tags: Vec<String>,
    pub bundles: Vec<Files>,
    /// The page's own words, which it has from the start.
    pub english: Value,
}

/// Each argument is left as `{name}`, for `page/words.js`.
fn words_of_page(tag: &str, own: Vec<String>) -> Value {
    const ARGUMENTS: [&str; 7] = ["fate", "file", "host", "name", "problem", "status", "what"];
    let ids: Vec<_> = own.iter().flat_map(|text| messages_in(text).0).map(|(id, _)| id).collect();
    let language = Language::new(tag, &[Sources { own, english: Vec::new() }]);
    let arguments = Arguments::from_iter(ARGUMENTS.map(|name| (name, format!("{{{name}}}"))));
    let of_page = ids.into_iter().filter(|id| id.starts_with("web-"));
    of_page.filter_map(|id| Some((id.clone(), language.message(&id, &arguments)?.into()))).collect::<Map<_, _>>().into()
}

/// Takes their files out of the game's others.
pub fn take(entries: &mut Vec<Entry>) -> Result<Languages> {
    let mut folders = BTreeMap::<String, Files>::new();
    for (file, name) in entries.extract_if(.., |(_, name)| name.starts_with(FOLDER) && name.ends_with(".ftl")) {
        let tag = name.rsplit('/').nth(1).unwrap_or_default();
        folders.entry(tag.into()).or_default().push((name.clone(), std::fs::read(file)?));
    }
    let whole = Face::ALL.map(|face| vec![(face.path(None), face.bytes().to_vec())]);
    let mut all = Languages { tags: folders.keys().cloned().collect(), bundles: whole.into(), english: Value::Null };
    for (tag, mut files) in folders {
        let texts: Vec<String> = files
            .iter()
            .map(|(_, bytes)| String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').into())
            .collect();
        let letters: BTreeSet<_> =
            texts.iter().flat_map(|text| text.chars()).chain([HAIR_SPACE]).filter(|own| !own.is_ascii()).collect();
        let words = words_of_page(&tag, texts);
        if tag == ENGLISH {
            all.english = words;
        } else {
            files.push((format!("{FOLDER}/{tag}/web.json"), words.to_string().into()));
            let cut = |face: Face| Some((face.path(Some(&tag)), typefaces::cut(face.bytes(), &mut letters.clone())?));
            files.extend(Face::ALL.into_iter().filter_map(cut));
        }
        all.bundles.push(files);
    }
    Ok(all)
}
