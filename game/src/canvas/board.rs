//! The canvas's state.

use super::{LooseEnd, Request};
use crate::prelude::*;
use fyrox::{fxhash::FxHashMap, gui::message::KeyboardModifiers, resource::texture::TextureResource};
use spellcraft::{graph::NodeId, library::Node as SpellNode, spell::PartId, workbench::Workbench};
use std::collections::BTreeSet;

pub(super) const ZOOMS: std::ops::RangeInclusive<f32> = 0.05..=1.8;

/// The canvas's state, apart from the widget that shows it.
#[derive(SmartDefault)]
pub struct Board {
    pub bench: Workbench,
    pub icons: FxHashMap<PartId, TextureResource>,
    /// The parts that have yet to be discovered.
    pub locked: BTreeSet<PartId>,
    /// Those of them that a trial bars.
    pub(crate) barred: BTreeSet<PartId>,
    pub requests: Vec<Request>,
    /// Whether keys are meant for the canvas, and not for a text box beside it.
    pub has_keys: bool,
    pub selected: BTreeSet<NodeId>,
    /// The widget's size.
    #[default(Vec2::new(800.0, 560.0))]
    pub(super) size: Vec2,
    /// The point of the graph that is in the middle of the view.
    pub(super) centre: Vec2,
    #[default(1.0)]
    pub(super) zoom: f32,
    /// In the widget's own units.
    pub(super) cursor: Vec2,
    pub(super) is_left_down: bool,
    /// Whether fingers work it, and whether the one that is down has yet to move.
    pub(crate) is_touched: bool,
    pub(super) is_tap: bool,
    pub(super) modifiers: KeyboardModifiers,
    pub(super) gesture: Gesture,
    /// Set until the next layout, when the widget's size is known.
    pub(super) wants_framing: Option<Framing>,
    /// Whether a text box beside the canvas has the keys.
    pub(crate) is_typing_beside: bool,
    pub(super) tallies: FxHashMap<NodeId, NodeCount>,
}

/// What the proving glass has seen a node do.
pub(super) struct NodeCount {
    pub count: u32,
    pub lit_ticks: u32,
    pub excuse: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Framing {
    Whole,
    /// The whole if that can be read, and otherwise the part round a node.
    Readable(NodeId),
}

#[derive(Clone, Debug, Default)]
pub enum Gesture {
    #[default]
    Idle,
    /// `pressed` is in the widget's units, here and below.
    Panning {
        pressed: Vec2,
        centre: Vec2,
    },
    /// `corner` is on the graph.
    Boxing {
        corner: Vec2,
        kept: BTreeSet<NodeId>,
    },
    Moving {
        pressed: Vec2,
        grabbed: NodeId,
        from: Vec<(NodeId, Vec2)>,
        has_moved: bool,
    },
    Wiring {
        end: LooseEnd,
        was_plugged: bool,
    },
    Scrubbing {
        pressed: Vec2,
        id: NodeId,
        axis: Option<usize>,
        from: f32,
        has_moved: bool,
    },
    /// `text` is None until a key is pressed.
    Typing {
        id: NodeId,
        axis: Option<usize>,
        text: Option<String>,
    },
    /// A node on its way in from the palette.
    Carrying(SpellNode),
}
