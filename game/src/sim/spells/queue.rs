//! Stages that are waiting to start, and the limits on them.

use super::{Boost, Origin, Rules};
use crate::prelude::*;
use crate::sim::world::{PlayMode, Source, World};
use spellcraft::graph::{StageStats, MOST_SHAPES};
use spellcraft::spell::{Casting, Trigger, CHILD_PULSES, PULSE_SECONDS};
use std::sync::{atomic::Ordering, Arc};

/// However many casts are pending.
pub(super) const MOST_WAITING: usize = 4 * MOST_SHAPES;

pub struct Start {
    pub source: Source,
    pub boost: Boost,
    pub origin: Origin,
    /// Seconds.
    pub(super) wait: f32,
}

impl Start {
    /// Whether it lasts only while the wand's button is held.
    pub(super) fn is_held(&self) -> bool {
        self.origin.aim.is_some() && self.source.stage.casting == Casting::SelfHold
    }
}

/// Every stage passes through here, children too, so no chain of them can recurse.
#[derive(Default)]
pub struct Queue {
    pub(super) waiting: Vec<Start>,
    /// Where a limit last refused something, until that has been shown.
    pub refused: Vec<Origin>,
    /// The stages that have been called since this was last emptied, if anyone keeps count.
    pub called: Option<Vec<Source>>,
}

impl Queue {
    pub fn push(&mut self, source: Source, boost: Boost, origin: Origin, wait: f32) {
        if let Some(called) = &mut self.called {
            called.push(source.clone());
        }
        if !self.is_full() && source.can_afford() {
            self.waiting.push(Start { wait: wait + source.stage.modifiers.delay, source, boost, origin });
        } else {
            self.refuse(origin);
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.waiting.len() >= MOST_WAITING
    }

    pub fn count(&self) -> usize {
        self.waiting.len()
    }

    /// Queues the children that wait on an event.
    pub fn trigger(&mut self, parent: &Source, is_fired: impl Fn(&Trigger) -> bool, origin: Origin, rules: &Rules) {
        for trigger in parent.stage.triggers.iter().filter(|trigger| is_fired(trigger)) {
            self.call(parent, trigger, origin, rules);
        }
    }

    pub fn call(&mut self, parent: &Source, trigger: &Trigger, origin: Origin, rules: &Rules) {
        if !parent.cast.count_event(trigger) {
            return;
        }
        let stage = &trigger.child;
        let child =
            Source { cast: parent.cast.clone(), stage: stage.clone(), element: stage.element.or(parent.element) };
        match child.stage.casting {
            Casting::Continuous => (0..CHILD_PULSES)
                .for_each(|pulse| self.push(child.clone(), Boost::default(), origin, pulse as f32 * PULSE_SECONDS)),
            Casting::ChargeUp => self.push(child, rules.boost(1.0), origin, *rules.charge_seconds),
            _ => self.push(child, Boost::default(), origin, 0.0),
        }
    }

    pub fn take_due(&mut self, dt: f32) -> Vec<Start> {
        let due = self.waiting.extract_if(.., |start| start.wait < dt / 2.0).collect();
        self.waiting.iter_mut().for_each(|start| start.wait -= dt);
        due
    }

    /// Stages that were due and did not start come first in the next tick.
    pub fn put_back(&mut self, starts: impl Iterator<Item = Start>) {
        self.waiting.splice(..0, starts);
    }

    /// Drops the delayed casts that would last while the button is held, now that it is not.
    pub fn forget_held(&mut self, caster: Handle<Node>) {
        self.waiting.retain(|start| start.wait <= 0.0 || !start.is_held() || start.source.cast.caster != caster);
    }

    pub fn refuse(&mut self, origin: Origin) {
        /// A few puffs a tick say it as well as thousands.
        const MOST_SHOWN: usize = 4;
        if self.refused.len() < MOST_SHOWN {
            self.refused.push(origin);
        }
    }
}

impl Source {
    /// Counts something that its stage has done, in a world that keeps count.
    pub(super) fn note(&self, world: &mut World, count: impl FnOnce(&mut StageStats)) {
        if let PlayMode::Preview(stats) = &mut world.session.mode {
            count(stats.entry(Arc::as_ptr(&self.stage) as usize).or_default());
        }
    }

    /// Stages with no shape have a budget of their own, or they could multiply without end.
    fn spent(&self) -> &std::sync::atomic::AtomicUsize {
        &self.cast.spent[usize::from(self.stage.shape.is_none())]
    }

    pub(super) fn can_afford(&self) -> bool {
        self.spent().load(Ordering::Relaxed) < MOST_SHAPES
    }

    /// Takes `count` shapes from its cast's budget, if that many are left.
    pub(super) fn spend(&self, count: usize) -> bool {
        self.spent()
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |spent| {
                Some(spent + count).filter(|&spent| spent <= MOST_SHAPES)
            })
            .is_ok()
    }
}
