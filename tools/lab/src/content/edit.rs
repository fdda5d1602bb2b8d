//! Applies a list of edits, all or none. docs/lab.md has the form of each.

use super::{
    document::{Document, Id},
    fields,
    words::Words,
};
use crate::Outcome;
use std::{io::Write, path::Path};

/// Returns how many edits there were. With none, the file is not written.
pub fn apply(mut document: impl Document, list: &str, file: &Path) -> Outcome<usize> {
    let mut count = 0;
    for (line, number) in list.lines().flat_map(|line| line.split('\r')).map(str::trim).zip(1..) {
        if !line.is_empty() && !line.starts_with('#') {
            edit(&mut document, Words(line)).map_err(|problem| format!("line {number}: {problem}"))?;
            count += 1;
        }
    }
    if count > 0 {
        replace(file, &document.into_text()?)?;
    }
    Ok(count)
}

/// Whole or not at all.
pub fn replace(file: &Path, text: &str) -> Result<(), String> {
    let write = || {
        let mut unfinished = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(file))?;
        unfinished.write_all(text.as_bytes())?;
        unfinished.as_file().set_permissions(file.metadata()?.permissions())?;
        unfinished.persist(file).map_err(|failure| failure.error)
    };
    write().map(drop).map_err(|error| format!("{} cannot be written: {error}", file.display()))
}

fn edit<D: Document>(document: &mut D, mut words: Words) -> Result<(), String> {
    let verb = words.text()?.to_lowercase();
    let node = match verb.as_str() {
        "set" => document.find(&words.text()?)?,
        "add" => {
            let (what, parent) = (words.text()?, document.find(&words.text()?)?);
            document.add(&what, parent)?
        }
        "copy" => {
            let (node, parent) = (own_node(document, &words.text()?)?, document.find(&words.text()?)?);
            document.copy(node, parent)
        }
        "move" => {
            let node = document.find(&words.text()?)?;
            fields::set(document, node, D::PLACE, &words.value()?).map(|()| node)?
        }
        "link" => {
            let (node, parent) = (own_node(document, &words.text()?)?, document.find(&words.text()?)?);
            if document.ancestors(parent).any(|above| above == node) {
                return Err("a node cannot go below itself".into());
            }
            document.link(node, parent);
            node
        }
        "script" => {
            let node = document.find(&words.text()?)?;
            document.add_script(node, &words.text()?).map(|()| node)?
        }
        "remove" => {
            let node = own_node(document, &words.text()?)?;
            document.remove(node);
            return words
                .is_empty()
                .then_some(())
                .ok_or_else(|| "remove takes one node; quote a name with spaces".into());
        }
        _ => return Err(format!("{verb:?} is not one of set, add, copy, move, link, script and remove")),
    };
    while !words.is_empty() {
        let (field, value) = words.setting()?;
        fields::set(document, node, &field, &value)?;
    }
    Ok(())
}

/// A node that the file is free to take from its place.
pub fn own_node(document: &impl Document, path: &str) -> Result<Id, String> {
    match document.find(path)? {
        root if root == document.root() => Err("that cannot be done to the root".into()),
        node if document.is_inherited(node) => Err(format!("{path:?} belongs to a prefab; edit that")),
        node => Ok(node),
    }
}
