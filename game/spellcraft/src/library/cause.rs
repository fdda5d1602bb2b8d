//! Everything that can be wrong with a spell, a spell file or an edit of either.

use super::{quoted, Problem, DEEPEST_TRIGGER, LONGEST_NAME, MOST_SPELLS};
use crate::graph::{Graph, Idle, MOST_NODES};
use crate::spell::PartId;
use crate::versioned::ReadError;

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
    #[error("a spell has at most {MOST_NODES} nodes, counting those that it refers to")]
    TooManyNodes,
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

    #[error("the canvas holds at most {} nodes", Graph::CAPACITY)]
    CanvasIsFull,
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
