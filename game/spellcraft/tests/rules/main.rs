mod choosing;
mod compiling;
mod editing;
mod files;
mod pages;
mod promises;
mod properties;

use serde_json::{json, Value};
use spellcraft::{
    graph::{Compiler, Verdict},
    library::Library,
    net::Candidate,
    spell::PartKind,
    words::{Amounts, Meaning, Mobility, ShapeFacts, Vocabulary, Word},
};

/// The game's parts. A test in `lab` holds these lists to the prefabs.
fn ids(kind: &str) -> Vec<&'static str> {
    let lines = include_str!("parts.txt").lines().filter_map(|line| line.split_once(' '));
    lines.filter(|(category, _)| *category == kind).map(|(_, id)| id).collect()
}

fn candidate(id: &str) -> Candidate {
    let kind = if ids("shape").contains(&id) { PartKind::Shape } else { PartKind::Effect };
    Candidate { id: id.into(), kind }
}

fn candidates() -> Vec<Candidate> {
    ids("shape").into_iter().chain(ids("effect")).map(candidate).collect()
}

fn vocabulary() -> Vocabulary {
    Vocabulary::new(candidates().into_iter().map(|Candidate { id, kind }| {
        let (mobility, hits_once) = match &*id {
            "book" | "caster" => (Mobility::Bound, true),
            "orb" | "projectile" => (Mobility::Travels, true),
            "lance" | "gravity-well" => (Mobility::Travels, false),
            _ => (Mobility::Placed, false),
        };
        let amounts = Amounts { range: 1.0..=9.0, unset: [3.0; 5], suggested: None, unit: "", is_whole: false };
        let (meaning, amounts) = match kind {
            PartKind::Shape => {
                (Meaning::Shape(ShapeFacts { noun: id.to_string(), mobility, hits_once, seconds: [5.0; 5] }), None)
            }
            PartKind::Effect => (Meaning::Effect, Some(amounts)),
        };
        Word { name: id.to_string(), id, help: String::new(), meaning, amounts, dials: Vec::new() }
    }))
}

/// Nodes from shorthand: `orb split=3 @Sparks`, and `on-hit ( beam )` for a trigger with `then`.
fn nodes(shorthand: &str) -> Value {
    let mut lists = vec![Vec::new()];
    for word in shorthand.split_whitespace() {
        let node = match (word, word.split_once('='), word.strip_prefix('@')) {
            ("(", ..) => {
                lists.push(Vec::new());
                continue;
            }
            (")", ..) => {
                let child = lists.pop().unwrap();
                let mut trigger: Value = lists.last_mut().unwrap().pop().unwrap();
                trigger["then"] = child.into();
                trigger
            }
            (_, Some((part, amount)), _) => {
                json!({"part": part, "amount": serde_json::from_str::<Value>(amount).unwrap()})
            }
            (_, _, Some(name)) => json!({"ref": name}),
            _ => json!({"part": word}),
        };
        lists.last_mut().unwrap().push(node);
    }
    lists.remove(0).into()
}

/// A spell file from `"Name: shorthand"` entries with `;` between them.
fn file(spells: &str) -> String {
    let spell = |spell: &str| {
        spell.split_once(':').map(|(name, shorthand)| json!({"name": name.trim(), "nodes": nodes(shorthand)})).unwrap()
    };
    json!({"format": 1, "spells": spells.split(';').map(spell).collect::<Value>()}).to_string()
}

fn library(spells: &str) -> Library {
    Library::read(&file(spells)).unwrap()
}

/// Compiles a spell named "Main", which the others follow.
fn compiled(main: &str) -> Verdict {
    Compiler::new(&vocabulary(), &library(&format!("Main: {main}"))).saved("Main")
}
