use super::{
    influence::{Influence, State},
    source::Source,
};
use crate::prelude::*;
use crate::sim::world::clock::Clock;
use spellcraft::spell::{PartId, Stage};
use std::sync::Arc;

/// More than this many of one effect on one thing, and the one nearest its end gives way.
const MOST_OF_A_KIND: usize = 32;

/// What keeps an effect going in place of a timer.
#[derive(Clone, Debug, PartialEq)]
pub enum Bond {
    /// Until the wand is let go.
    Held,
    /// Until this stage is cast again.
    Toggled(Arc<Stage>),
}

/// One lasting effect on one thing.
#[derive(Clone, Debug)]
pub struct Status {
    pub id: PartId,
    pub influence: Influence,
    pub state: Option<State>,
    /// Of several of one effect, only the strongest counts. With no strength, they all do.
    pub strength: Option<f32>,
    pub seconds_left: f32,
    pub bond: Option<Bond>,
    /// What it is called if it kills, as it follows "You died of".
    pub cause: String,
    pub source: Option<Source>,
    pub aura: ModelResource,
}

impl Status {
    fn outranks(&self, other: &Self) -> bool {
        self.id == other.id && self.strength.is_some() && self.strength >= other.strength
    }

    /// Infinite while a bond holds it.
    pub fn time_left(&self) -> f32 {
        if self.bond.is_some() {
            f32::INFINITY
        } else {
            self.seconds_left
        }
    }
}

/// A thing's lasting effects. Its state is worked out from this list each tick, so they can
/// overlap and end in any order and leave it as it was.
#[derive(Debug, Default)]
pub struct Statuses(Vec<Status>);

impl Statuses {
    /// Exactly these, as a snapshot has them.
    pub(crate) fn of(all: Vec<Status>) -> Self {
        Self(all)
    }

    pub fn add(&mut self, status: Status) {
        // A bond can end at any moment, so it makes no other status needless, and none makes it so.
        let replaces = |old: &Status| {
            old.bond.is_none()
                && status.bond.is_none()
                && status.outranks(old)
                && status.seconds_left >= old.seconds_left
        };
        self.0.retain(|old| !replaces(old));
        let kin = self.0.iter().enumerate().filter(|(_, old)| old.id == status.id);
        if kin.clone().count() >= MOST_OF_A_KIND {
            if let Some((shortest, _)) = kin.min_by(|a, b| a.1.time_left().total_cmp(&b.1.time_left())) {
                self.0.remove(shortest);
            }
        }
        self.0.push(status);
    }

    /// What slows time runs in real time itself.
    pub fn age(&mut self, clock: &Clock) {
        self.0.retain_mut(|status| {
            status.seconds_left -= if status.influence.time < 1.0 { clock.real_dt() } else { clock.dt() };
            status.time_left() > 0.0
        });
    }

    pub(in crate::sim::world) fn prolong(&mut self, seconds: f32, lasts: impl Fn(&Status) -> bool) {
        self.0.iter_mut().filter(|status| lasts(status)).for_each(|status| status.seconds_left += seconds);
    }

    /// Returns whether there were any to end.
    pub fn end(&mut self, ends: impl Fn(&Status) -> bool) -> bool {
        self.0.extract_if(.., |status| ends(status)).count() > 0
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub(crate) fn all(&self) -> &[Status] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn in_state(&self, state: State) -> Option<&Status> {
        self.0.iter().find(|status| status.state == Some(state))
    }

    /// Those that count at present. Of equals, that is the last.
    pub fn in_force(&self) -> impl Iterator<Item = &Status> {
        let counts = |&(index, status): &(usize, &Status)| {
            let beats = |(rival_index, rival): (usize, &Status)| {
                rival.outranks(status) && (rival_index > index || !status.outranks(rival))
            };
            !self.0.iter().enumerate().any(beats)
        };
        self.0.iter().enumerate().filter(counts).map(|(_, status)| status)
    }

    pub fn influence(&self) -> Influence {
        self.in_force().map(|status| status.influence).fold(Influence::default(), Influence::and)
    }

    /// Seconds until the last of an effect ends.
    pub fn seconds_left(&self, id: &PartId) -> f32 {
        self.0.iter().filter(|status| status.id == *id).map(Status::time_left).fold(0.0, f32::max)
    }

    /// Each effect's id, once.
    pub fn ids(&self) -> Vec<PartId> {
        let mut ids: Vec<_> = self.0.iter().map(|status| status.id.clone()).collect();
        ids.sort();
        ids.dedup();
        ids
    }
}
