//! What a tower keeps of each level.

use super::{
    riddle_record::RiddleRecord,
    scores::{Bests, FriendsScore},
    snapshot::{NodeKey, Snapshot},
};
use crate::{spell::PartId, tape::SuspendedTape};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::Deref, sync::Arc};

/// In bytes of a save's text, roughly: for one level's world, for all of them, and for all that undo goes back to.
const WORLD_ROOM: usize = 2 << 20;
const WORLDS_ROOM: usize = 6 << 20;
const UNDO_ROOM: usize = 1 << 20;

/// A note from the margins. Its sketch is worked out afresh, so that it is true under any seed and edition.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FoundNote {
    pub id: String,
    pub number: u32,
    pub text: String,
    /// What its page casts, and how many glyphs that may use.
    pub part: Option<PartId>,
    pub glyphs: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Visit {
    /// Whether an ending has been reached there.
    pub is_finished: bool,
    /// How many seals the level has.
    pub seals: usize,
    pub world: Option<Snapshot>,
    /// Of a trial, with how many of its pars they meet.
    #[serde(skip_serializing_if = "Bests::is_empty")]
    pub bests: Bests,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pars_met: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub riddle: Option<RiddleRecord>,
    /// The last one that a friend has sent for it, once its replay has been checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<FriendsScore>,
    /// Oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub undo: Vec<UndoPoint>,
    /// In a trial, the play that has led to its world.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tape: Option<SuspendedTape>,
    /// What each book and seal was called when the tower first met it, which its marks or its breaking are kept under.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub first_names: BTreeMap<NodeKey, String>,
}

/// A snapshot that undo can go back to. It never changes, so copies share it.
#[derive(Clone, Debug)]
pub struct UndoPoint(Arc<Snapshot>);

impl From<Snapshot> for UndoPoint {
    fn from(snapshot: Snapshot) -> Self {
        Self(snapshot.into())
    }
}

impl From<UndoPoint> for Snapshot {
    fn from(point: UndoPoint) -> Self {
        Arc::unwrap_or_clone(point.0)
    }
}

impl Deref for UndoPoint {
    type Target = Snapshot;

    fn deref(&self) -> &Snapshot {
        &self.0
    }
}

impl PartialEq for UndoPoint {
    /// The autosave asks ten times a second.
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Serialize for UndoPoint {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for UndoPoint {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Snapshot::deserialize(deserializer).map(Self::from)
    }
}

impl Visit {
    /// Has the level start afresh, with nothing to undo.
    pub fn forget_world(&mut self) {
        self.world = None;
        self.undo.clear();
        self.tape = None;
    }

    pub(super) fn check(&self) -> Result<(), String> {
        self.world.iter().chain(self.undo.iter().map(Deref::deref)).try_for_each(Snapshot::check)
    }

    /// Keeps the newest undo points that fit in `room`, and takes their weight from it.
    fn fit_undo(&mut self, room: &mut usize, is_exact: bool) {
        if let Some(newest) = self.undo.last_mut().filter(|newest| !is_exact && newest.weight() > *room) {
            let mut lighter = Snapshot::clone(newest);
            lighter.lighten(*room);
            *newest = lighter.into();
        }
        let fits = |point: &&UndoPoint| room.checked_sub(point.weight()).map(|left| *room = left).is_some();
        let kept = self.undo.iter().rev().take_while(fits).count();
        self.undo.drain(..self.undo.len() - kept);
    }
}

/// Keeps a save small enough to write quickly. The level `here` is served first, and if it `is_exact`, as a trial
/// must be, none of its snapshots loses a shape.
pub fn fit_visits(visits: &mut BTreeMap<String, Visit>, here: &str, is_exact: bool) {
    let mut visits: Vec<_> = visits.iter_mut().map(|(key, visit)| (key == here, visit)).collect();
    visits.sort_by_key(|(is_here, _)| !is_here);
    let (mut worlds_room, mut undo_room) = (WORLDS_ROOM, UNDO_ROOM);
    for (is_here, visit) in visits {
        let is_exact = is_exact && is_here;
        if let Some(world) = &mut visit.world {
            world.lighten(if is_exact { usize::MAX } else { worlds_room.min(WORLD_ROOM) });
            worlds_room = worlds_room.saturating_sub(world.weight());
        }
        visit.fit_undo(&mut undo_room, is_exact);
    }
}
