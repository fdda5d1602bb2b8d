use super::Cause;
use std::fmt;

/// A message about a spell file, a spell or one of its nodes.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct Problem {
    pub spell: Option<String>,
    /// Its number, counted from 1 in the order of writing, and its id.
    pub node: Option<(usize, String)>,
    pub cause: Box<Cause>,
}

impl Problem {
    pub fn of_file(cause: impl Into<Cause>) -> Self {
        Self { spell: None, node: None, cause: Box::new(cause.into()) }
    }

    pub fn of_spell(name: &str, cause: impl Into<Cause>) -> Self {
        Self { spell: Some(name.into()), ..Self::of_file(cause) }
    }

    pub fn of_node(spell: &str, number: usize, label: &str, cause: impl Into<Cause>) -> Self {
        Self { node: Some((number, label.into())), ..Self::of_spell(spell, cause) }
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Self {
        Self::of_file(cause)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (&self.spell, &self.node) {
            (None, _) => {}
            (Some(spell), None) => write!(formatter, "spell {}: ", quoted(spell))?,
            (Some(spell), Some((number, label))) if label.is_empty() => {
                write!(formatter, "spell {}, node {number}: ", quoted(spell))?
            }
            (Some(spell), Some((number, label))) => {
                write!(formatter, "spell {}, node {number} ({}): ", quoted(spell), quoted(label))?
            }
        }
        self.cause.fmt(formatter)
    }
}

/// A user's text in a message: on one line, with no control codes, and not too long to read.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 80;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
