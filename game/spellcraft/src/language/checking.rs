//! What is in a Fluent file, and how a translation differs from its English.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse;
use std::collections::{BTreeMap, BTreeSet};

/// The families whose messages are told their `$case`, `$gender`, `$count` and `$amount`.
const INFLECTED: [&str; 4] = ["sentence", "noun", "phrase", "effect"];
/// The family of a language's own helpers, such as an ending that many adjectives share.
const OWN: &str = "own";

/// Its words, if it has no argument and no choice.
fn plain_words(pattern: &Pattern<&str>) -> Option<String> {
    let piece = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(value.to_string()),
        PatternElement::Placeable { expression: Expression::Inline(InlineExpression::StringLiteral { value }) } => {
            Some(fluent_syntax::unicode::unescape_unicode_to_string(value).into())
        }
        PatternElement::Placeable { .. } => None,
    };
    pattern.elements.iter().map(piece).collect()
}

/// The id of each message with its words if they are plain, and then each line that cannot be read.
pub fn messages_in(text: &str) -> (Vec<(String, Option<String>)>, Vec<String>) {
    let (file, faults) = parse(text).map_or_else(|broken| broken, |file| (file, Vec::new()));
    let line_at = |byte: usize| text.bytes().take(byte).filter(|&own| own == b'\n').count() + 1;
    let messages = file.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name.to_owned(), message.value.as_ref().and_then(plain_words))),
        _ => None,
    });
    let fault = |fault: &fluent_syntax::parser::ParserError| {
        format!("line {}: {}", line_at(fault.slice.as_ref().unwrap_or(&fault.pos).start), fault.kind)
    };
    (messages.collect(), faults.iter().map(fault).collect())
}

#[derive(Default)]
struct Uses<'a> {
    /// The arguments that it writes out, those that it chooses by, and the messages that it takes in.
    shown: BTreeSet<&'a str>,
    chosen_by: BTreeSet<&'a str>,
    messages: BTreeSet<&'a str>,
}

impl<'a> Uses<'a> {
    fn add(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::VariableReference { id }) => _ = self.shown.insert(id.name),
                Expression::Inline(InlineExpression::MessageReference { id, .. }) => _ = self.messages.insert(id.name),
                Expression::Inline(_) => {}
                Expression::Select { selector, variants } => {
                    if let InlineExpression::VariableReference { id } = selector {
                        self.chosen_by.insert(id.name);
                    }
                    variants.iter().for_each(|variant| self.add(&variant.value));
                }
            }
        }
    }
}

fn uses_in(files: &[String]) -> Vec<(&str, Uses<'_>)> {
    let entries = files.iter().flat_map(|text| parse(text.as_str()).unwrap_or_else(|(rest, _)| rest).body);
    let messages = entries.filter_map(|entry| {
        let (Entry::Message(message), mut uses) = (entry, Uses::default()) else { return None };
        message.value.iter().for_each(|pattern| uses.add(pattern));
        Some((message.id.name, uses))
    });
    messages.collect()
}

/// A line for each message that a language lacks, has no use for, or fills in otherwise than English does.
pub fn compare(own: &[String], english: &[String]) -> Vec<String> {
    let (listed, english) = (uses_in(own), BTreeMap::from_iter(uses_in(english)));
    let (mut ids, mut lines) = (BTreeSet::new(), Vec::new());
    lines.extend(listed.iter().filter(|(id, _)| !ids.insert(*id)).map(|(id, _)| format!("twice: {id}")));
    lines.extend(english.keys().filter(|id| !ids.contains(*id)).map(|id| format!("missing: {id}")));
    for (id, uses) in &listed {
        let family = id.split('-').next().unwrap_or_default();
        lines.extend(uses.messages.difference(&ids).map(|other| format!("{id} names {other}, which is not there")));
        let Some(model) = english.get(id) else {
            let is_used = family == OWN && listed.iter().any(|(_, other)| other.messages.contains(id));
            lines.extend((!is_used).then(|| format!("unused: {id}")));
            continue;
        };
        let models = || model.messages.iter().filter_map(|other| english.get(other)).chain([model]);
        let is_given = |name: &&str| {
            INFLECTED.contains(&family) && ["case", "gender", "count", "amount"].contains(name)
                || models().any(|own| own.shown.contains(name) || own.chosen_by.contains(name))
        };
        let strange = uses.shown.union(&uses.chosen_by).filter(|name| !is_given(name));
        lines.extend(strange.map(|name| format!("{id} has ${name}, which it is not given")));
        let lost = model.shown.difference(&uses.shown).filter(|name| !uses.chosen_by.contains(*name));
        lines.extend(lost.map(|name| format!("{id} lacks ${name}")));
    }
    lines
}
