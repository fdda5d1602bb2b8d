//! Everything that can be wrong with a spell, a spell file or an edit of either.

use super::{Idle, DEEPEST_TRIGGER, LONGEST_NAME, MOST_SPELLS};
use crate::spell::PartId;
use crate::versioned::ReadError;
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

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// The JSON reader's own account of some field.
    #[error("{0}")]
    Malformed(String),
    #[error("spell {0}: {1}")]
    OfNamelessSpell(usize, Box<Cause>),
    #[error("it has {0} spells, and the limit is {MOST_SPELLS}")]
    TooManySpells(usize),
    #[error("it holds no spell")]
    NoSpells,
    #[error("a library holds at most {MOST_SPELLS} spells")]
    LibraryIsFull,
    #[error("a spell needs a name")]
    NoName,
    #[error("a name has at most {LONGEST_NAME} letters")]
    LongName,
    #[error("an earlier spell has the same name")]
    NameIsRepeated,
    #[error("another spell already has that name")]
    NameIsTaken,
    #[error("there is no spell named {}{}", quoted(.name), suggested(.near))]
    NoSuchSpell { name: String, near: Option<String> },

    #[error("a node has either \"part\" or \"ref\"")]
    NoSubject,
    #[error("there is no such part{}", suggested(.near))]
    NoSuchPart { near: Option<String> },
    #[error("there is no such part; a saved spell is written with \"ref\"")]
    SpellAsPart,
    #[error("only a trigger takes \"then\"")]
    StrayChild,
    #[error("only shapes and effects take \"levels\"")]
    StrayLevels,
    #[error("it takes no amount{}", if *.is_shape { "; give it \"levels\", or add a size node" } else { "" })]
    StrayAmount { is_shape: bool },
    #[error("its amount is one number; only size takes three")]
    ThreeAmounts,
    #[error("its amount is too large to be a number")]
    EndlessAmount,
    #[error("the amount must be {}from {least} to {most}, not {found}", if *.is_whole { "a whole number " } else { "" })]
    BadAmount { is_whole: bool, least: f32, most: f32, found: f32 },
    #[error("this stage already has the {kind} {first:?}; remove one, or put a trigger between them")]
    SecondOfKind { kind: Exclusive, first: PartId },
    #[error("triggers nest at most {DEEPEST_TRIGGER} deep{}", if *.with_references { ", counting those in references" } else { "" })]
    TooDeep { with_references: bool },
    #[error("a spell has at most {most} nodes, counting those that it refers to")]
    TooManyNodes { most: usize },
    #[error("a reference takes no amount, levels or \"then\"; put modifiers after it")]
    DressedReference,
    #[error("the references form a cycle, {name} -> {name}; remove this one", name = quoted(.0))]
    RefersToItself(String),
    /// The names on the way round, quoted and with arrows between them.
    #[error("the references form a cycle, {0}; remove one of them")]
    Cycle(String),
    #[error("that spell has an error: {0}")]
    InReferredSpell(Problem),
    #[error(transparent)]
    Idle(#[from] Idle),

    #[error("the canvas holds at most {most} nodes")]
    CanvasIsFull { most: usize },
    #[error("a wire runs from an output to an input")]
    BadWire,
    #[error("that wire would make a loop; use On timer or Continuous to repeat")]
    Loop,
    #[error("the draft cannot be put aside: {0}")]
    CannotShelve(Box<Cause>),
    #[error("nothing was pasted: {0}")]
    CannotPaste(Problem),
    #[error("open a saved spell first")]
    NoneIsOpen,
    #[error("save the spell first")]
    Unsaved,
    #[error("type the new name first")]
    SameName,
}

/// What a stage has only one of.
#[derive(Clone, Copy, Debug, PartialEq, strum_macros::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Exclusive {
    Shape,
    Element,
    Path,
    Casting,
}

fn suggested(near: &Option<String>) -> String {
    near.as_ref().map(|near| format!("; did you mean {}?", quoted(near))).unwrap_or_default()
}
