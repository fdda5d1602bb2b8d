//! The ids in the source, against the English messages that are built in.

use spellcraft::language::messages_in;
use std::{collections::BTreeSet, fs, path::Path};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The texts that follow an opening such as `tr!(` in the game's source.
fn named_after(openings: &[&str]) -> BTreeSet<String> {
    let folders = ["game/src", "game/spellcraft/src", "executor/src", "executor-wasm/page"];
    let files = folders.into_iter().flat_map(|folder| walkdir::WalkDir::new(Path::new(ROOT).join(folder)));
    let mut found = BTreeSet::new();
    for source in files.filter_map(|file| fs::read_to_string(file.unwrap().path()).ok()) {
        let source = source.replace("include_str!", "");
        let rests = openings.iter().flat_map(|opening| source.split(opening).skip(1));
        found.extend(rests.filter_map(|rest| Some(rest.trim_start().strip_prefix('"')?.split('"').next()?.to_owned())));
    }
    found
}

#[test]
fn every_id_in_the_code_has_a_message_and_every_message_is_used() {
    let texts = ["game", "grammar", "web"]
        .map(|name| fs::read_to_string(format!("{ROOT}/data/languages/en/{name}.ftl")).unwrap());
    let ids: BTreeSet<_> = texts.iter().flat_map(|text| messages_in(text).0).map(|(id, _)| id).collect();
    let asked = named_after(&["tr!(", "english(", "say(", "data-says="]);
    assert!(asked.len() > 700);
    assert_eq!(asked.difference(&ids).collect::<Vec<_>>(), [""; 0]);

    let (families, of_grammar) = (named_after(&["named("]), named_after(&["=>", "join("]));
    let is_used = |id: &String| {
        asked.contains(id)
            || of_grammar.contains(id)
            || families.iter().any(|family| id.starts_with(&format!("{family}-")))
            || texts.iter().any(|text| text.contains(&format!("{{ {id} }}")))
    };
    assert_eq!(ids.iter().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0]);
}
