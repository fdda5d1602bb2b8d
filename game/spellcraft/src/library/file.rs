//! Reads and writes spell files. Each spell and node is parsed by itself, so that a message can name it.

use super::{Amount, Cause, Library, Node, Problem, SavedSpell, Subject, DEEPEST_TRIGGER, MOST_SPELLS};
use crate::spell::PartLevels;
use crate::versioned::{self, Format};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

const WHAT: &str = "a spell file";
const SPELL_FILE: Format = Format::new(WHAT, MOST_BYTES, &[]);
pub const FORMAT: u32 = SPELL_FILE.number();
pub const MOST_BYTES: usize = 1 << 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenFile<'a> {
    #[serde(rename = "format")]
    _format: f64,
    #[serde(borrow)]
    spells: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a spell, {\"name\": ..., \"nodes\": [...]}")]
struct WrittenSpell<'a> {
    name: String,
    #[serde(borrow)]
    nodes: Vec<&'a RawValue>,
    start: Option<[f32; 2]>,
    #[serde(borrow, default)]
    loose: Vec<Vec<&'a RawValue>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a node, such as {\"part\": \"orb\"}")]
struct WrittenNode<'a> {
    part: Option<String>,
    #[serde(rename = "ref")]
    reference: Option<String>,
    amount: Option<Amount>,
    levels: Option<PartLevels>,
    #[serde(borrow)]
    then: Option<Vec<&'a RawValue>>,
    at: Option<[f32; 2]>,
}

/// Whatever can still be read of a faulty spell or node to call it by.
#[derive(Deserialize)]
struct Called {
    #[serde(alias = "part", alias = "ref")]
    name: String,
}

impl Library {
    /// Reads the form of a file. [`crate::graph::Compiler::check`] judges its meaning.
    pub fn read(text: &str) -> Result<Self, Problem> {
        let text = SPELL_FILE.upgraded(text).map_err(Problem::of_file)?;
        let file: WrittenFile = versioned::read(&text, WHAT, FORMAT, MOST_BYTES).map_err(Problem::of_file)?;
        Self::of_written(&file.spells)
    }

    fn of_written(spells: &[&RawValue]) -> Result<Self, Problem> {
        if spells.len() > MOST_SPELLS {
            return Err(Cause::TooManySpells(spells.len()).into());
        }
        let mut library = Self::default();
        for (written, number) in spells.iter().zip(1..) {
            let spell = read_spell(written, number)?;
            if library.get(&spell.name).is_some() {
                return Err(Problem::of_spell(&spell.name, Cause::NameIsRepeated));
            }
            library.save(spell)?;
        }
        Ok(library)
    }

    /// The text of a spell file, with one node on a line.
    pub fn write(&self) -> String {
        fn json(value: &impl Serialize) -> String {
            serde_json::to_string(value).expect("names, ids and numbers always serialise")
        }
        let spell = |spell: &SavedSpell| {
            let nodes: Vec<_> = spell.nodes.iter().map(|node| format!("\n    {}", json(node))).collect();
            let start = spell.start.map(|start| format!(", \"start\": {}", json(&start))).unwrap_or_default();
            let loose =
                if spell.loose.is_empty() { String::new() } else { format!(",\n   \"loose\": {}", json(&spell.loose)) };
            format!("\n  {{\"name\": {}{start}, \"nodes\": [{}]{loose}}}", json(&spell.name), nodes.join(","))
        };
        format!("{{\"format\": {FORMAT}, \"spells\": [{}]}}\n", self.spells().map(spell).collect::<Vec<_>>().join(","))
    }
}

/// As a bare list of spells, which is how rehearsals and towers hold one.
impl<'de> Deserialize<'de> for Library {
    fn deserialize<D: serde::Deserializer<'de>>(written: D) -> Result<Self, D::Error> {
        let spells = Vec::<Box<RawValue>>::deserialize(written)?;
        Self::of_written(&spells.iter().map(Box::as_ref).collect::<Vec<_>>()).map_err(serde::de::Error::custom)
    }
}

impl<'de> Deserialize<'de> for SavedSpell {
    fn deserialize<D: serde::Deserializer<'de>>(written: D) -> Result<Self, D::Error> {
        read_spell(&Box::<RawValue>::deserialize(written)?, 1).map_err(serde::de::Error::custom)
    }
}

impl Serialize for Library {
    fn serialize<S: serde::Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        writer.collect_seq(self.spells())
    }
}

fn read_spell(written: &RawValue, number: usize) -> Result<SavedSpell, Problem> {
    let spell: WrittenSpell = parse(written).map_err(|cause| match called(written) {
        Some(name) => Problem::of_spell(&name, cause),
        None => Cause::OfNamelessSpell(number, cause.into()).into(),
    })?;
    let mut reader = Reader { spell: &spell.name, nodes_read: 0 };
    let nodes = reader.chain(&spell.nodes, 0)?;
    let loose = spell.loose.iter().map(|chain| reader.chain(chain, 0)).collect::<Result<_, _>>()?;
    Ok(SavedSpell { nodes, loose, start: spell.start.filter(is_on_the_canvas), name: spell.name })
}

struct Reader<'a> {
    spell: &'a str,
    nodes_read: usize,
}

impl Reader<'_> {
    fn chain(&mut self, nodes: &[&RawValue], depth: usize) -> Result<Vec<Node>, Problem> {
        nodes.iter().map(|node| self.node(node, depth)).collect()
    }

    fn node(&mut self, written: &RawValue, depth: usize) -> Result<Node, Problem> {
        self.nodes_read += 1;
        let (spell, number) = (self.spell, self.nodes_read);
        let fault = |cause: Cause| Problem::of_node(spell, number, &called(written).unwrap_or_default(), cause);
        let node: WrittenNode = parse(written).map_err(fault)?;
        let subject = match (node.part, node.reference) {
            (Some(id), None) => Subject::Part(id.into()),
            (None, Some(name)) => Subject::Ref(name.trim().into()),
            _ => return Err(fault(Cause::NoSubject)),
        };
        // It could not be written down again.
        if node.amount.is_some_and(|amount| amount.by_axis().iter().any(|value| !value.is_finite())) {
            return Err(fault(Cause::EndlessAmount));
        }
        if node.then.is_some() && depth >= DEEPEST_TRIGGER {
            return Err(fault(Cause::TooDeep { with_references: false }));
        }
        let then = node.then.map(|child| self.chain(&child, depth + 1)).transpose()?;
        Ok(Node { subject, amount: node.amount, levels: node.levels, then, at: node.at.filter(is_on_the_canvas) })
    }
}

/// A position that could not be drawn is laid out afresh.
fn is_on_the_canvas(at: &[f32; 2]) -> bool {
    at.iter().all(|value| value.abs() <= 1e6)
}

fn called(written: &RawValue) -> Option<String> {
    serde_json::from_str::<Called>(written.get()).ok().map(|called| called.name)
}

/// The line and column that serde adds would count from this piece, not from the file, so they are left off.
fn parse<'a, T: Deserialize<'a>>(written: &'a RawValue) -> Result<T, Cause> {
    serde_json::from_str(written.get()).map_err(|error| {
        let (message, place) = (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
        Cause::Malformed(versioned::on_one_line(message.strip_suffix(&place).unwrap_or(&message)))
    })
}
