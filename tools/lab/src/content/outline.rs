//! A line for each node, with only the fields that are not as they usually are.

use super::{
    document::{Document, Id},
    fields,
};
use crate::Outcome;
use std::{collections::HashSet, io::Write};

pub fn print(document: &impl Document, out: &mut impl Write) -> Outcome {
    lines(document, document.root(), 0).iter().try_for_each(|line| Ok(writeln!(out, "{line}")?))
}

fn lines(document: &impl Document, node: Id, depth: usize) -> Vec<String> {
    let (parts, usual) = (document.parts(node), document.usual_fields(node));
    let usual: HashSet<_> = usual.iter().map(|slot| (&slot.name, &slot.text)).collect();
    let sheet = fields::sheet(&parts, document);
    let unusual = sheet.iter().filter(|slot| !usual.contains(&(&slot.name, &slot.text)));
    let words: Vec<_> = unusual
        .filter_map(|slot| match &slot.text {
            _ if slot.steps.is_empty() => Some(format!(" +{}", slot.name)).filter(|_| slot.part > 0),
            text => Some(format!(" {}={}", slot.name, text.as_ref()?)),
        })
        .collect();

    let below: Vec<_> =
        document.children(node).into_iter().flat_map(|child| lines(document, child, depth + 1)).collect();
    if document.is_inherited(node) && words.is_empty() && below.is_empty() {
        return Vec::new();
    }
    let name = serde_json::json!(document.name(node));
    let own = format!("{}{name} {}{}", "  ".repeat(depth), document.kind(node), words.concat());
    [vec![own], below].concat()
}
