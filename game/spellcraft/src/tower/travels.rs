use super::{
    scores::Bests,
    snapshot::{NodeKey, Snapshot},
};
use crate::spell::PartId;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Where a tower's wizard is and has been, which pages they have starred and which notes they have found. A save holds it beside the [`super::TowerState`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Travels {
    /// The key of the level that the wizard is in. With none, it is the one that the game starts in.
    pub level: Option<String>,
    /// By each level's key. A removed pack's stay, for when it is installed again.
    pub visits: BTreeMap<String, Visit>,
    pub loan: Option<Loan>,
    /// Places in the journal, which only grows.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub stars: BTreeSet<usize>,
    /// In the order of their story.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<FoundNote>,
}

/// A note from the margins. Its sketch is worked out afresh, so that it is true under any seed and edition.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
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
#[non_exhaustive]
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
}

/// A level's own book that the wizard has carried off. Carried back, it is that book again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Loan {
    pub level: String,
    pub book: NodeKey,
    /// What stands for it in the level that the wizard is in.
    pub stand_in: NodeKey,
}

impl Travels {
    pub(super) fn check(&self) -> Result<(), String> {
        let mut worlds = self.visits.values().filter_map(|visit| visit.world.as_ref());
        worlds.try_for_each(Snapshot::check).map_err(|problem| format!("a level's world: {problem}"))
    }
}
