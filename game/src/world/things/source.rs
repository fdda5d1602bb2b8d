use crate::engine::prelude::*;
use spellcraft::spell::{Element, Spell, Stage};
use std::sync::{
    atomic::{AtomicBool, AtomicUsize},
    Arc, OnceLock,
};

/// What all the stages of one cast share.
#[derive(Debug, Default)]
pub struct Cast {
    pub caster: Handle<Node>,
    /// The book that it was cast from.
    pub book: Option<Handle<Node>>,
    /// Its budget: the shapes, and the stages without one, that it has started.
    pub(crate) spent: [AtomicUsize; 2],
    /// The tick at which it first copied something.
    pub(crate) first_copy: OnceLock<u64>,
    pub(crate) has_opened_portal: AtomicBool,
    /// What its hits are called if they kill, when the wand did not cast it.
    pub(crate) blame: Option<&'static str>,
}

impl Cast {
    pub fn new(caster: Handle<Node>, book: Option<Handle<Node>>) -> Self {
        Self { caster, book, ..Self::default() }
    }
}

/// One stage of one cast. Harm and lasting effects keep it, so that a kill is credited however late it comes.
#[derive(Clone, Debug)]
pub struct Source {
    pub cast: Arc<Cast>,
    pub stage: Arc<Stage>,
    /// The stage's own, or the one that it inherited.
    pub element: Option<Element>,
}

/// What happened to a thing that spells have yet to answer.
#[derive(Debug)]
pub enum Aftermath {
    Kill {
        victim: Handle<Node>,
        point: Vec3,
        source: Source,
    },
    /// A potion broke, with this effect in it.
    Spill {
        effect: String,
        point: Vec3,
    },
    /// A trap or a potion casts a spell along the Z axis of `at`.
    Release {
        spell: Spell,
        at: Pose,
        caster: Handle<Node>,
    },
}
