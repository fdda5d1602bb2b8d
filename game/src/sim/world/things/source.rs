use crate::prelude::*;
use fyrox::core::parking_lot::Mutex;
use spellcraft::spell::{Element, Spell, Stage, Trigger};
use spellcraft::tower::snapshot::Blame;
use std::sync::{
    atomic::{AtomicBool, AtomicUsize},
    Arc, OnceLock,
};

/// What all the stages of one cast share.
#[derive(Debug, Default)]
pub struct Cast {
    /// The first stage of its spell.
    pub(crate) first: Arc<Stage>,
    pub caster: Handle<Node>,
    /// The book that it was cast from.
    pub book: Option<Handle<Node>>,
    /// Its budget: the shapes, and the stages without one, that it has started.
    pub(crate) spent: [AtomicUsize; 2],
    /// The tick at which it first copied something.
    pub(crate) first_copy: OnceLock<u64>,
    pub(crate) has_opened_portal: AtomicBool,
    /// None if the wand cast it.
    pub(crate) blame: Option<Blame>,
    /// How many events of a trigger have passed since it last started a stage that has `every`.
    pub(crate) events: Mutex<Vec<(Trigger, u32)>>,
}

impl Cast {
    pub fn new(caster: Handle<Node>, book: Option<Handle<Node>>) -> Self {
        Self { caster, book, ..Self::default() }
    }

    /// Counts an event, and returns whether it is one that starts the trigger's child.
    pub(crate) fn count_event(&self, trigger: &Trigger) -> bool {
        let every = trigger.child.modifiers.every;
        if every <= 1 {
            return true;
        }
        // By value, since a snapshot does not keep which stages share an address.
        let mut events = self.events.lock();
        let place = events.iter().position(|(own, _)| own == trigger).unwrap_or_else(|| {
            events.push((trigger.clone(), 0));
            events.len() - 1
        });
        let passed = &mut events[place].1;
        *passed = passed.saturating_add(1) % every;
        *passed == 0
    }

    /// The id of what its hits are called if they kill.
    pub(crate) fn cause(&self) -> &'static str {
        match self.blame {
            None => "own-spell",
            Some(Blame::Potion) => "broken-potion",
            Some(Blame::Trap) => "trap",
        }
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

impl Source {
    /// The first stage of a new cast.
    pub(crate) fn first(stage: Arc<Stage>, cast: Cast) -> Self {
        Self { cast: Arc::new(Cast { first: stage.clone(), ..cast }), element: stage.element, stage }
    }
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
