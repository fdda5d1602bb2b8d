mod blueprints;
mod choosing;
mod compiling;
mod editing;
mod files;
mod hostile;
mod keywords;
mod language;
mod migrating;
mod pages;
mod promises;
mod properties;
mod readers;

use language::{candidate, candidates, vocabulary};
use serde_json::{json, Value};
use spellcraft::graph::{Compiler, Verdict};
use spellcraft::library::Library;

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
