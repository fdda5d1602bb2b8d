use crate::Outcome;
use marginalia::headless::{Simulation, RANGE};
use marginalia::sim::{spells::SpellManager, world::Mode};
use serde_json::json;
use spellcraft::words::{Vocabulary, Word};
use std::{io::Write, sync::Arc};

pub enum Form {
    Table,
    Json,
    Markdown,
}

/// The language, with the shapes and effects that are in `data/`.
pub fn vocabulary() -> Outcome<Arc<Vocabulary>> {
    let mut simulation = Simulation::open(RANGE.as_ref(), None, Mode::Archmage)?;
    Ok(SpellManager::of(&simulation.world()?)?.catalogue().words().clone())
}

pub fn list(form: Form, out: &mut impl Write) -> Outcome {
    let vocabulary = vocabulary()?;
    let (words, category) = (vocabulary.words(), |word: &Word| <&str>::from(word.category()));
    match form {
        Form::Table => words
            .iter()
            .try_for_each(|word| writeln!(out, "{:14}{:10}{:14}{}", word.id, category(word), word.name, word.help))?,
        Form::Json => {
            let amounts = |word: &Word| {
                word.amounts.as_ref().map(|amounts| {
                    [amounts.range.start(), amounts.range.end()].map(|end| (f64::from(*end) * 1e4).round() / 1e4)
                })
            };
            let part = |word: &Word| json!({"id": word.id, "category": category(word), "name": word.name, "help": word.help, "amounts": amounts(word)});
            writeln!(out, "{:#}", words.iter().map(part).collect::<serde_json::Value>())?;
        }
        Form::Markdown => {
            writeln!(out, "# Parts\n\n`cargo lab parts --markdown` writes this page from the game's own data.")?;
            for group in words.chunk_by(|a, b| category(a) == category(b)) {
                writeln!(
                    out,
                    "\n## {:?}s\n\n| Id | What it does | `amount` | Levels |\n|---|---|---|---|",
                    group[0].category()
                )?;
                group.iter().try_for_each(|word| {
                    writeln!(
                        out,
                        "| `{}` | {} | {} | {} |",
                        word.id,
                        word.help.replace('|', "\\|"),
                        amounts(word),
                        levels(word)
                    )
                })?;
            }
        }
    }
    Ok(())
}

fn amounts(word: &Word) -> String {
    word.amounts.as_ref().map_or(String::new(), |amounts| {
        format!("{} to {} {}", amounts.range.start(), amounts.range.end(), amounts.unit)
    })
}

fn levels(word: &Word) -> String {
    let dials = word.dials.iter().map(|&dial| match (&word.amounts, <&str>::from(dial).to_lowercase()) {
        (Some(amounts), name) if name == "power" => {
            format!("power ({})", amounts.unset.map(|amount| amount.to_string()).join(", "))
        }
        (_, name) => name,
    });
    dials.collect::<Vec<_>>().join(", ")
}
