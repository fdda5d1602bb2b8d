//! A stand-in for the vocabulary that the game reads from its prefabs.

use spellcraft::net::Candidate;
use spellcraft::spell::PartKind;
use spellcraft::words::{Amounts, Meaning, Mobility, ShapeFacts, Vocabulary, Word};

/// The game's parts. A test in `lab` holds these lists to the prefabs.
fn ids(kind: &str) -> Vec<&'static str> {
    let lines = include_str!("parts.txt").lines().filter_map(|line| line.split_once(' '));
    lines.filter(|(category, _)| *category == kind).map(|(_, id)| id).collect()
}

pub fn candidate(id: &str) -> Candidate {
    let kind = if ids("shape").contains(&id) { PartKind::Shape } else { PartKind::Effect };
    Candidate { id: id.into(), kind }
}

pub fn candidates() -> Vec<Candidate> {
    ids("shape").into_iter().chain(ids("effect")).map(candidate).collect()
}

pub fn vocabulary() -> Vocabulary {
    let parts = candidates().into_iter().map(|Candidate { id, kind }| {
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
        Word {
            name: id.to_string(),
            id,
            help: String::new(),
            meaning,
            amounts,
            dials: Vec::new(),
            phrase: String::new(),
            opposite: String::new(),
        }
    });
    Vocabulary::new(parts.chain(crate::keywords::keywords()))
}
