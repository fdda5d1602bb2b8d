//! What paths, modifiers and triggers remember of one shape.

use super::{filters::Filters, Origin};
use crate::prelude::*;
use crate::sim::world::LookId;

/// One scripted trigger's share.
#[derive(Clone, Debug, Default)]
pub(crate) struct TriggerState {
    pub noticed: Vec<Handle<Node>>,
    pub has_left_caster: bool,
    /// Whether its child has a shape of its own.
    pub starts_a_shape: bool,
}

/// What shows of a shape on the far side of portals. It is worked out afresh in each tick.
#[derive(Debug, Default)]
pub(super) struct Beyond {
    /// The pose and the extent of each part.
    pub parts: Vec<(Pose, Vec3)>,
    pub looks: Vec<[LookId; 2]>,
}

#[derive(Debug, Default)]
pub(super) struct Memory {
    pub filters: Filters,
    /// Its life as planned, before any hit cut it short.
    pub span: f32,
    /// Whether its path has put it where it is to start, and not at the aimed point.
    pub is_placed: bool,
    /// Whether it neither flies nor falls.
    pub is_still: bool,
    /// What it circles, where that last was, and how far above that it flies.
    pub hub: (Option<Handle<Node>>, Vec3, f32),
    /// The body that it is stuck to, and its place along that body's axes.
    pub stuck: Option<(Handle<Node>, Vec3)>,
    pub is_ward: bool,
    /// Where it has bounced in this tick.
    pub bounces: Vec<Origin>,
    /// How many commands there had been when it started.
    pub commands: u32,
    /// The age at which a shape that acts in beats next does, and at which a puddle can next carry lightning.
    pub next_beat: f32,
    pub next_shock: f32,
    /// For Nearest: how many things it has reached while it spreads.
    pub reached: u32,
    pub trigger_states: Vec<TriggerState>,
    pub badges: Vec<LookId>,
    pub beyond: Option<Box<Beyond>>,
}
