//! What a `report` step prints.

use crate::recheck::Verdicts;
use marginalia::{
    engine::prelude::*,
    report::{Report, ThingReport, TrialReport},
    world::World,
};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
pub struct Line<'a> {
    label: String,
    /// The id of the level that the wizard is in.
    level: &'a str,
    #[serde(flatten)]
    game: Report,
    joints: usize,
    trial: Option<TrialReport>,
    pub things: BTreeMap<&'a str, Option<ThingLine>>,
    /// What the player was told since the last report.
    pub hints: Vec<String>,
    /// The title of an ending other than the door's, once it is reached.
    epilogue: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rechecks: Option<Verdicts>,
}

impl<'a> Line<'a> {
    /// With no things and no hints.
    pub fn of(label: String, world: &'a World) -> Self {
        Self {
            label,
            level: world.level_id(),
            game: Report::of(world),
            joints: world.session.level.joint_count(),
            trial: TrialReport::of(world),
            things: BTreeMap::new(),
            hints: Vec::new(),
            epilogue: world.session.epilogue(),
            rechecks: None,
        }
    }
}

#[derive(Serialize)]
pub struct ThingLine {
    #[serde(flatten)]
    report: ThingReport,
    /// None for a wall or a door.
    material: Option<String>,
}

impl ThingLine {
    pub fn of(world: &World, node: Handle<Node>) -> Option<Self> {
        let material = world.thing(node).map(|thing| thing.material().as_ref().to_lowercase());
        Some(Self { report: ThingReport::of(world, node)?, material })
    }
}
