//! What a `report` step prints: the game's report, and what only the rehearsal knows.

use crate::recheck::Verdicts;
use marginalia::sim::{
    report::{Report, ThingReport},
    world::World,
};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
pub struct Line<'a> {
    label: String,
    #[serde(flatten)]
    game: Report,
    pub things: BTreeMap<&'a str, Option<ThingReport>>,
    /// What the player was told since the last report.
    pub hints: Vec<String>,
    /// The title of an ending other than the door's, once it is reached.
    epilogue: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rechecks: Option<Verdicts>,
}

impl Line<'_> {
    /// With no things and no hints.
    pub fn of(label: String, world: &World) -> Self {
        let epilogue = world.ending().map(|ending| ending.title.clone());
        Self { label, epilogue, game: Report::of(world), things: BTreeMap::new(), hints: Vec::new(), rechecks: None }
    }
}
