//! The state of a game as JSON, for `lab` and for tests in a browser.

use crate::prelude::*;
use crate::sim::{
    books::Spellbook,
    spells::{Flight, SpellManager},
    trials::warmth_on,
    world::{id_within, LayoutResult, Thing, World},
};
use serde::Serialize;
use spellcraft::{
    glyph::Page,
    riddle::Warmth,
    spell::PartId,
    tower::{RiddleScore, Score},
};
use std::collections::BTreeMap;

const MOST_SHAPES_LISTED: usize = 32;

/// To the millimetre. Adding 0 turns -0 into 0.
fn round(value: f32) -> f32 {
    (value * 1000.0).round() / 1000.0 + 0.0
}

#[derive(Debug, Serialize)]
pub struct ThingReport {
    /// The point under it.
    pub position: [f32; 3],
    pub velocity: [f32; 3],
    pub health: f32,
    pub size: f32,
    pub mass: f32,
    pub statuses: Vec<PartId>,
    /// For a thing with a wick or coals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lit: Option<bool>,
    /// Only a named thing's report has it. It is null for a wall or a door.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub material: Option<Option<String>>,
}

impl ThingReport {
    /// None once the thing is destroyed. A wall or a door has no health or mass.
    pub fn of(world: &World, node: Handle<Node>) -> Option<Self> {
        world.scene.graph.try_get_node(node).ok().filter(|node| node.is_enabled())?;
        let thing = world.thing(node);
        Some(Self {
            position: world.things().foot(node).map(round).into(),
            velocity: world.things().velocity(node).map(round).into(),
            health: round(thing.map_or(0.0, |thing| thing.health)),
            size: round(thing.map_or(1.0, |thing| thing.size)),
            mass: round(thing.map_or(0.0, Thing::mass)),
            statuses: thing.map(|thing| thing.statuses.ids()).unwrap_or_default(),
            lit: world.things().is_lit(node),
            material: None,
        })
    }

    pub fn with_material(world: &World, node: Handle<Node>) -> Option<Self> {
        let material = world.thing(node).map(|thing| thing.material().as_ref().to_lowercase());
        Some(Self { material: Some(material), ..Self::of(world, node)? })
    }
}

#[derive(Debug, Serialize)]
pub struct ShapeReport {
    pub id: Option<PartId>,
    pub element: Option<String>,
    pub position: [f32; 3],
    pub velocity: [f32; 3],
}

impl ShapeReport {
    fn of(flight: &Flight) -> Self {
        Self {
            id: flight.source.stage.shape.as_ref().map(|shape| shape.id.clone()),
            element: flight.source.element.map(|element| format!("{element:?}").to_lowercase()),
            position: flight.position.map(round).into(),
            velocity: flight.velocity.map(round).into(),
        }
    }
}

#[derive(Debug, Serialize)]
pub struct TrialReport {
    pub won: bool,
    pub spoilt: bool,
    #[serde(flatten)]
    pub score: Score,
    #[serde(flatten)]
    pub riddle: Option<RiddleReport>,
    /// In an examination: whether the last spell that was handed in won each.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layouts: Option<Vec<bool>>,
}

#[derive(Debug, Serialize)]
pub struct RiddleReport {
    #[serde(flatten)]
    pub score: RiddleScore,
    /// Of the last page that was cast. Before any, all are cold.
    pub warmth: BTreeMap<PartId, Warmth>,
}

impl RiddleReport {
    fn of(world: &World) -> Option<Self> {
        let record = world.riddle_record().cloned().unwrap_or_default();
        let page = record.last().map(|last| last.page.clone()).unwrap_or_default();
        let warmth = warmth_on(&page, world)?.into_iter().map(|(part, warmth)| (part.clone(), warmth));
        Some(Self { score: record.score(), warmth: warmth.collect() })
    }
}

impl TrialReport {
    /// None outside a trial.
    pub fn of(world: &World) -> Option<Self> {
        let (level, grade) = (&world.level, world.examination().map(|examination| examination.grade.as_ref()));
        let ungraded = Score { shapes: Some(0), ..Score::default() };
        Some(Self {
            won: world.winning_score().is_some(),
            spoilt: level.is_spoilt(),
            score: grade.map(|grade| grade.map_or(ungraded, |grade| grade.score)).or(level.score())?,
            layouts: grade
                .map(|grade| grade.iter().flat_map(|grade| &grade.results).map(LayoutResult::is_won).collect()),
            riddle: RiddleReport::of(world),
        })
    }
}

#[derive(Debug, Serialize)]
pub struct Report {
    /// The id of the level that the wizard is in.
    pub level: String,
    pub tick: u64,
    pub time_scale: f32,
    pub live_shapes: usize,
    pub peak_live_shapes: usize,
    pub props: usize,
    /// The names of the props that are in motion.
    pub moving: Vec<String>,
    /// The names of the props that are no longer where they started.
    pub displaced: Vec<String>,
    pub nodes: u32,
    pub player: Option<ThingReport>,
    /// The title of the loose thing under the crosshair.
    pub looked_at: Option<String>,
    /// The marks of the open book.
    pub open_page: Option<Page>,
    /// The marks of the book in hand.
    pub held_page: Option<Page>,
    pub glyphs: usize,
    pub discoveries: Vec<PartId>,
    /// What the wizard died of.
    pub death: Option<String>,
    /// The name of the spell that a click casts when no book is in hand.
    pub equipped: Option<String>,
    /// The first of the live shapes, oldest first.
    pub shapes: Vec<ShapeReport>,
    /// The ids of this level's broken seals.
    pub seals: Vec<String>,
    /// Whether the ending has been reached.
    pub is_free: bool,
    /// How many sounds have been started since the level was last tidied.
    pub sounds: usize,
    /// How many large flashes have been shown since then.
    pub large_flashes: usize,
    /// The shapes, auras and flashes that are showing.
    pub looks: usize,
    pub marks: usize,
    pub joints: usize,
    pub trial: Option<TrialReport>,

    /// A hash of the whole level, which is the same on every platform.
    pub state: String,
}

impl Report {
    pub fn of(world: &World) -> Self {
        let (session, player) = (&world.session, world.player());
        let runtime = SpellManager::of(world).ok().map(SpellManager::runtime);
        let page_of = |book: Option<Handle<Node>>| Some(Spellbook::of(world, book?).ok()?.page().clone());
        let props_that = |holds: &dyn Fn(Handle<Node>, &Thing) -> bool| {
            let props = world.level.things.iter().filter(|(&node, thing)| !world.is_wizard(node) && holds(node, thing));
            let mut names: Vec<_> = props.map(|(&node, _)| world.scene.graph[node].name_owned()).collect();
            names.sort();
            names
        };
        Self {
            level: world.level_id().into(),
            tick: session.clock.ticks(),
            time_scale: session.clock.scale,
            live_shapes: runtime.map_or(0, |runtime| runtime.live_shapes()),
            peak_live_shapes: runtime.map_or(0, |runtime| runtime.peak_live_shapes()),
            props: world.things().loose_props(),
            moving: props_that(&|node, _| world.things().velocity(node).norm() > 0.02),
            displaced: props_that(&|node, thing| {
                (world.pose(node).translation.vector - thing.home.translation.vector).norm() > 0.05
            }),
            nodes: world.scene.graph.node_count(),
            player: ThingReport::of(world, player.body),
            looked_at: player.looked_at.and_then(|node| world.thing(node)).map(|thing| thing.spec.title.to_string()),
            open_page: page_of(player.open_book),
            held_page: page_of(player.held_book),
            glyphs: world.glyphs().len(),
            discoveries: session.tower.discoveries.iter().cloned().collect(),
            death: player.death.as_deref().map(spellcraft::tower::cause_in_words).map(Into::into),
            equipped: player.equipped.as_ref().map(|equipped| equipped.0.clone()),
            shapes: runtime
                .iter()
                .flat_map(|runtime| runtime.flights())
                .take(MOST_SHAPES_LISTED)
                .map(ShapeReport::of)
                .collect(),
            seals: session
                .tower
                .seals
                .iter()
                .filter_map(|id| id_within(id, world.level.place.away_key()))
                .map(Into::into)
                .collect(),
            is_free: session.tower.is_free,
            sounds: world.level.voices.started(),
            large_flashes: world.level.looks.large_flashes(),
            looks: world.level.looks.count(),
            marks: world.level.looks.decals.marks(),
            state: crate::sim::snapshots::state_hash(world),
            joints: world.level.joint_count(),
            trial: TrialReport::of(world),
        }
    }
}
