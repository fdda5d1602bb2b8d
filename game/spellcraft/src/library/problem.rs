//! Everything that can be wrong with a spell, a spell file or an edit of either.

use super::{Idle, DEEPEST_TRIGGER, LONGEST_NAME, MOST_SPELLS};
use crate::language::named;
use crate::spell::PartId;
use crate::tr;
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
            (Some(spell), None) => formatter.write_str(&tr!("library-spell-2", spell = quoted(spell)))?,
            (Some(spell), Some((number, label))) if label.is_empty() => {
                formatter.write_str(&tr!("library-spell-node-2", spell = quoted(spell), number))?
            }
            (Some(spell), Some((number, label))) => {
                formatter.write_str(&tr!("library-spell-node", spell = quoted(spell), number, label = quoted(label)))?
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
    #[error("{}", tr!("library-spell", detail = .0, second = .1))]
    OfNamelessSpell(usize, Box<Cause>),
    #[error("{}", tr!("library-spells-limit", detail = .0, most_spells = MOST_SPELLS))]
    TooManySpells(usize),
    #[error("{}", tr!("library-holds-no-spell"))]
    NoSpells,
    #[error("{}", tr!("library-library-holds-most", most_spells = MOST_SPELLS))]
    LibraryIsFull,
    #[error("{}", tr!("library-spell-needs-name"))]
    NoName,
    #[error("{}", tr!("library-name-most-letters", longest_name = LONGEST_NAME))]
    LongName,
    #[error("{}", tr!("library-earlier-spell-same"))]
    NameIsRepeated,
    #[error("{}", tr!("library-another-spell-already"))]
    NameIsTaken,
    #[error("{}", tr!("library-no-spell-named", name = quoted(.name), near = suggested(.near)))]
    NoSuchSpell { name: String, near: Option<String> },

    #[error("{}", tr!("library-node-either-part"))]
    NoSubject,
    #[error("{}", tr!("library-no-such-part-2", near = suggested(.near)))]
    NoSuchPart { near: Option<String> },
    #[error("{}", tr!("library-no-such-part"))]
    SpellAsPart,
    #[error("{}", tr!("library-only-trigger-takes"))]
    StrayChild,
    #[error("{}", tr!("library-only-shapes-effects"))]
    StrayLevels,
    #[error("{}", tr!("library-takes-no-amount", is_shape))]
    StrayAmount { is_shape: bool },
    #[error("{}", tr!("library-amount-one-number"))]
    ThreeAmounts,
    #[error("{}", tr!("library-amount-too-large"))]
    EndlessAmount,
    #[error("{}", tr!("library-amount-range", is_whole, least, most, found = found.to_string()))]
    BadAmount { is_whole: bool, least: f32, most: f32, found: f32 },
    #[error("{}", tr!("library-stage-already-remove", kind = named("category", &.kind.to_string()), first = named("part", .first)))]
    SecondOfKind { kind: Exclusive, first: PartId },
    #[error("{}", tr!("library-triggers-nest", with_references, most = DEEPEST_TRIGGER))]
    TooDeep { with_references: bool },
    #[error("{}", tr!("library-spell-most-nodes", most))]
    TooManyNodes { most: usize },
    #[error("{}", tr!("library-reference-takes-no"))]
    DressedReference,
    #[error("{}", tr!("library-references-form-cycle-remove", name = quoted(.0)))]
    RefersToItself(String),
    /// The names on the way round, quoted and with arrows between them.
    #[error("{}", tr!("library-references-form-cycle", detail = .0))]
    Cycle(String),
    #[error("{}", tr!("library-spell-error", detail = .0))]
    InReferredSpell(Problem),
    #[error(transparent)]
    Idle(#[from] Idle),

    #[error("{}", tr!("library-canvas-holds-most", most))]
    CanvasIsFull { most: usize },
    #[error("{}", tr!("library-wire-runs-output"))]
    BadWire,
    #[error("{}", tr!("library-wire-would-make"))]
    Loop,
    #[error("{}", tr!("library-draft-cannot-put", detail = .0))]
    CannotShelve(Box<Cause>),
    #[error("{}", tr!("library-nothing-pasted", detail = .0))]
    CannotPaste(Problem),
    #[error("{}", tr!("library-open-saved-spell"))]
    NoneIsOpen,
    #[error("{}", tr!("library-save-spell-first"))]
    Unsaved,
    #[error("{}", tr!("library-type-new-name"))]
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
    near.as_ref().map(|near| tr!("library-did-mean", near = quoted(near))).unwrap_or_default()
}
