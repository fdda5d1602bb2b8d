//! What to tell a player who has brought one kind of file where another belongs.

use serde_json::Value;
use spellcraft::language::named;
use spellcraft::tower::{Tower, SAVE_FORMAT};
use spellcraft::tr;
use spellcraft::versioned::ReadError;

/// Each kind of JSON that a player meets, by a field that only it has.
fn kinds() -> [(&'static str, &'static str); 5] {
    [
        (TOWER, tr!("wrong-files-saved-tower-import")),
        ("steps", tr!("wrong-files-replay")),
        ("spells", tr!("wrong-files-spell-file-paste")),
        ("page", tr!("wrong-files-page-paste-text")),
        ("bindings", tr!("wrong-files-file-settings")),
    ]
}
const TOWER: &str = "tower";

/// Why some JSON is none of the `wanted` kinds. None if it is one, or is no JSON, since its reader then has more to say.
fn objection(text: &str, wanted: &[&str], what: &str) -> Option<String> {
    let file: Value = serde_json::from_str(text).ok()?;
    let is_newer = file["format"].as_f64().is_some_and(|format| format > f64::from(SAVE_FORMAT));
    match kinds().into_iter().find(|(field, _)| file.get(field).is_some()) {
        Some((field, _)) if wanted.contains(&field) => None,
        Some((_, words)) => Some(words.into()),
        None if is_newer => None,
        None => Some(tr!("wrong-files-not", what = named("file", what))),
    }
}

pub(crate) fn read_exported_tower(text: &str) -> Result<Tower, String> {
    Tower::read(text).map_err(|problem| match (objection(text, &[TOWER], "a saved tower"), problem) {
        (Some(objection), _) => objection,
        (None, ReadError::Malformed { .. } | ReadError::NoFormat { .. }) => tr!("wrong-files-file-damaged").into(),
        (None, problem) => problem.to_string(),
    })
}

/// Why some JSON cannot be pasted as a spell or a page.
pub(super) fn objection_to_pasting(text: &str) -> Option<String> {
    objection(text, &["spells", "page"], "a spell")
}
