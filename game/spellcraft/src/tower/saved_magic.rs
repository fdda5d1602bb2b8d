//! The spells that are under way in a snapshot: live shapes, waiting stages, and the casts that they belong to.

use super::values::{sparse, NodeKey, Placing, Quaternion, Real, Vector};
use crate::library::{in_order, SavedSpell};
use crate::spell::Element;
use serde::{Deserialize, Serialize};

/// Twice what a world can hold of shapes or of waiting stages.
const MOST_RECORDS: usize = 20_000;

/// Who is to blame for a cast that did not come from the wand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Blame {
    Potion,
    Trap,
}

/// What has happened to a thing, and spells have yet to answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum SavedAftermath {
    Kill { victim: NodeKey, point: Vector, source: u32 },
    Spill { effect: String, point: Vector },
    Release { spell: u32, at: Placing, caster: NodeKey },
}

sparse! {
    /// A `u32` named for one of these lists is a place in it.
    struct SavedMagic {
        /// As nodes, which outlast any change to how the game compiles them.
        spells: Vec<SavedSpell>,
        casts: Vec<SavedCast>,
        sources: Vec<SavedSource>,
        /// Oldest first.
        shapes: Vec<SavedShape>,
        /// The trails of shapes that have ended.
        afterglows: Vec<SavedTrail>,
        waiting: Vec<SavedStart>,
        aftermath: Vec<SavedAftermath>,
        /// Where an element has just landed, with the tick and the source.
        splashes: Vec<(u64, Vector, Element, u32)>,
        /// The shapes whose turn is next, to move and to search.
        turns: [u32; 2],
    }

    struct SavedCast {
        spell: u32,
        caster: NodeKey,
        book: Option<NodeKey>,
        /// The shapes, and the stages without one, that it has started.
        spent: [u32; 2],
        /// The tick at which it first copied something.
        first_copy: Option<u64>,
        has_opened_portal: bool,
        blame: Option<Blame>,
        /// For `every`: a trigger's place among its spell's, and how many of its events have passed since it last started a stage.
        events: Vec<[u32; 2]>,
    }

    /// One stage of one cast.
    struct SavedSource {
        cast: u32,
        /// Counted from 0, in the order in which the spell's nodes are written.
        stage: u32,
        element: Option<Element>,
    }

    /// What charging has added.
    struct SavedBoost {
        strength: Real,
        speed: Real,
        levels: u8,
    }

    struct SavedOrigin {
        point: Vector,
        frame: Quaternion,
        aim: Option<Real>,
        parent_target: Option<NodeKey>,
    }

    /// A stage that has yet to start.
    struct SavedStart {
        source: u32,
        boost: Option<SavedBoost>,
        origin: SavedOrigin,
        wait: Real,
    }

    /// The fields are those of the game's `Flight` and its `Memory`.
    struct SavedShape {
        source: u32,
        boost: Option<SavedBoost>,
        origin: SavedOrigin,
        position: Vector,
        velocity: Vector,
        rotation: Quaternion,
        course: Quaternion,
        extent: Vector,
        age: Real,
        life: Real,
        span: Real,
        pace: Real,
        struck: Vec<NodeKey>,
        spares_caster: bool,
        has_met_wall: bool,
        has_path: bool,
        is_placed: bool,
        is_still: bool,
        is_ward: bool,
        quarry: Option<(Option<NodeKey>, Real)>,
        hub: (Option<NodeKey>, Vector, Real),
        stuck: Option<(NodeKey, Vector)>,
        commands: u32,
        next_beat: Real,
        next_shock: Real,
        reached: u32,
        /// For each scripted trigger, the things that it has noticed, and whether it has left the caster.
        lookouts: Vec<(Vec<NodeKey>, bool)>,
        trail: Option<Box<SavedTrail>>,
    }

    struct SavedTrail {
        source: u32,
        boost: Option<SavedBoost>,
        orbs: Vec<Vector>,
        dropped: u32,
        idle: Real,
        struck: Vec<NodeKey>,
    }
}

impl SavedMagic {
    pub(super) fn check(&self) -> Result<(), String> {
        let counts = [self.shapes.len(), self.afterglows.len(), self.waiting.len(), self.aftermath.len()];
        match counts.into_iter().all(|count| count <= MOST_RECORDS) {
            true => Ok(()),
            false => Err("it has more shapes or stages than a level can hold".into()),
        }
    }

    /// About how many bytes its text takes.
    pub(super) fn weight(&self) -> usize {
        const KEY: usize = 40;
        let of_trail = |trail: &SavedTrail| 400 + KEY * trail.struck.len();
        let of_shape = |shape: &SavedShape| {
            let noticed = shape.lookouts.iter().map(|state| state.0.len()).sum::<usize>();
            550 + KEY * (shape.struck.len() + noticed) + shape.trail.as_deref().map_or(0, of_trail)
        };
        self.shapes.iter().map(of_shape).sum::<usize>()
            + self.afterglows.iter().map(of_trail).sum::<usize>()
            + self.spells.iter().map(|spell| 60 * in_order(&spell.nodes).count()).sum::<usize>()
            + 200 * (self.waiting.len() + self.aftermath.len())
            + 80 * (self.casts.len() + self.sources.len())
    }

    /// Mines, puddles and shields stay.
    pub(super) fn drop_flying(&mut self) {
        self.shapes.retain(|shape| shape.velocity == Vector::default() || shape.stuck.is_some());
        self.afterglows.clear();
    }

    pub(super) fn drop_shapes(&mut self) {
        self.shapes.clear();
        self.waiting.clear();
    }
}
