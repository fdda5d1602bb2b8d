//! The node canvas: a fyrox-ui widget that shows and edits a spell's graph. The engine has no such widget.

mod boxes;
mod fields;
mod gestures;
mod keys;
mod paint;
mod pen;

pub use boxes::Spot;
pub use fields::Slot;
pub use paint::colour_of;

use crate::engine::{prelude::*, Transient};
use fyrox::{
    fxhash::FxHashMap,
    graph::constructor::{ConstructorProvider, GraphNodeConstructor},
    gui::{
        define_widget_deref,
        draw::DrawingContext,
        message::{KeyboardModifiers, OsEvent, UiMessage},
        widget::{Widget, WidgetBuilder, WidgetMessage},
        BuildContext, Control, UiNode, UserInterface,
    },
    resource::texture::TextureResource,
};
use gestures::Gesture;
use spellcraft::{
    graph::{Desk, Graph, NodeId, Pin, Workbench},
    library::Node as SpellNode,
    spell::PartId,
    words::Vocabulary,
};
use std::collections::BTreeSet;

const ZOOMS: std::ops::RangeInclusive<f32> = 0.05..=1.8;
/// A spell opens no smaller than this, so that its nodes can be read.
const READABLE_ZOOM: f32 = 0.65;

/// The end of a wire that is waiting for a node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LooseEnd {
    From(Pin),
    To(NodeId),
}

/// Where a node is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    /// On the graph.
    pub at: Vec2,
    pub wire: Option<LooseEnd>,
}

/// What the canvas asks of the screen around it.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Offer(Offer),
    Copy,
    /// Copy as a link.
    Link,
    Paste,
    Save,
    /// Why something was refused.
    Complain(String),
}

/// The canvas's state, apart from the widget that shows it.
#[derive(SmartDefault)]
pub struct Board {
    pub bench: Workbench,
    pub icons: FxHashMap<PartId, TextureResource>,
    /// The parts that have yet to be discovered.
    pub locked: BTreeSet<PartId>,
    pub requests: Vec<Request>,
    /// Whether keys are meant for the canvas, and not for a text box beside it.
    pub has_keys: bool,
    pub selected: BTreeSet<NodeId>,
    /// The widget's size.
    #[default(Vec2::new(800.0, 560.0))]
    size: Vec2,
    /// The point of the graph that is in the middle of the view.
    centre: Vec2,
    #[default(1.0)]
    zoom: f32,
    /// In the widget's own units.
    cursor: Vec2,
    is_left_down: bool,
    modifiers: KeyboardModifiers,
    gesture: Gesture,
    /// Set until the next layout, when the widget's size is known.
    wants_framing: Option<Framing>,
    /// Whether a text box beside the canvas has the keys.
    pub(crate) is_typing_beside: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Framing {
    Whole,
    /// The whole if that can be read, and otherwise the part round a node.
    Readable(NodeId),
}

impl Board {
    pub fn graph(&self) -> &Graph {
        &self.bench.desk().graph
    }

    pub fn to_view(&self, point: Vec2) -> Vec2 {
        (point - self.centre) * self.zoom + self.size / 2.0
    }

    pub fn to_graph(&self, point: Vec2) -> Vec2 {
        (point - self.size / 2.0) / self.zoom + self.centre
    }

    /// Makes one change that can be undone, or says why not.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Desk, &Vocabulary) -> Result<T, String>) -> Option<T> {
        let result = self.bench.change(change);
        self.tell(result)
    }

    fn amend<T>(&mut self, change: impl FnOnce(&mut Desk, &Vocabulary) -> Result<T, String>) -> Option<T> {
        let result = self.bench.amend(change);
        self.tell(result)
    }

    fn tell<T>(&mut self, result: Result<T, String>) -> Option<T> {
        self.selected.retain(|&id| self.bench.desk().graph.get(id).is_some());
        result.map_err(|reason| self.requests.push(Request::Complain(reason))).ok()
    }

    /// As [`Self::change`], for one that replaces the whole graph.
    pub fn replace<T>(&mut self, change: impl FnOnce(&mut Desk, &Vocabulary) -> Result<T, String>) -> Option<T> {
        let result = self.change(change)?;
        self.selected.clear();
        self.frame_readably();
        Some(result)
    }

    pub fn undo(&mut self, is_forward: bool) {
        self.escape();
        let opened = self.bench.desk().opened.clone();
        let is_done = if is_forward { self.bench.redo() } else { self.bench.undo() };
        self.tell(
            is_done
                .then_some(())
                .ok_or_else(|| format!("there is nothing to {}", if is_forward { "redo" } else { "undo" })),
        );
        if opened != self.bench.desk().opened {
            self.frame_readably();
        }
    }

    pub fn frame_all(&mut self) {
        self.frame(Framing::Whole);
    }

    /// Frames it all if it can then be read, and otherwise its start.
    pub(crate) fn frame_readably(&mut self) {
        self.frame(Framing::Readable(Graph::START));
    }

    /// How many nodes are out of view.
    pub(crate) fn unseen_nodes(&self) -> usize {
        let (low, high) = (self.to_graph(Vec2::zeros()), self.to_graph(self.size));
        self.boxes().filter(|frame| !frame.overlaps(low, high)).count()
    }

    /// Whether keys are being typed into a field or a box.
    pub(crate) fn is_typing(&self) -> bool {
        self.is_typing_beside || matches!(self.gesture, Gesture::Typing { .. })
    }

    fn frame(&mut self, framing: Framing) {
        self.wants_framing = Some(framing);
        let corners: Vec<_> = self.boxes().flat_map(|frame| [frame.at, frame.at + frame.size()]).collect();
        let (low, high) =
            corners.iter().fold((Vec2::repeat(f32::MAX), Vec2::repeat(f32::MIN)), |(low, high), corner| {
                (low.inf(corner), high.sup(corner))
            });
        // Room for the nodes that are likely to come next.
        let high = high.sup(&(low + Vec2::new(Graph::STRIDE * 3.8, 160.0)));
        self.centre = (low + high) / 2.0;
        self.zoom = self.size.component_div(&(high - low).add_scalar(70.0)).min().clamp(*ZOOMS.start(), 1.0);
        if let (Framing::Readable(id), true) = (framing, self.zoom < READABLE_ZOOM) {
            let (at, reach) = (
                self.graph().get(id).map_or(low, |placed| placed.at.into()),
                (self.size / 2.0 / READABLE_ZOOM).add_scalar(-35.0),
            );
            (self.zoom, self.centre) = (READABLE_ZOOM, at.inf(&(high - reach)).sup(&(low + reach)));
        }
    }

    /// Adds a node where it was asked for, and joins the waiting wire to it.
    pub fn accept(&mut self, offer: Offer, node: SpellNode) {
        let back = if matches!(offer.wire, Some(LooseEnd::To(_))) { boxes::WIDTH } else { 0.0 };
        let at = offer.at - Vec2::new(back, boxes::HEADER / 2.0);
        let added = self.change(|desk, words| {
            let id = desk.graph.add(node, at.into(), words)?;
            match offer.wire {
                Some(LooseEnd::From(pin)) => desk.graph.insert(pin, id)?,
                Some(LooseEnd::To(to)) => desk.graph.connect(desk.graph.main_pin(id), to)?,
                None => {}
            }
            Ok(id)
        });
        self.selected = added.into_iter().collect();
    }

    /// Adds a node after the selected one, or else at the end of the chain.
    pub fn append(&mut self, node: SpellNode) {
        let graph = self.graph();
        let end = std::iter::successors(Some(Graph::START), |&id| graph.target_of(graph.main_pin(id))).last();
        let after = self.selected.first().copied().filter(|_| self.selected.len() == 1).or(end).unwrap_or(Graph::START);
        let (pin, mut at) = (
            graph.main_pin(after),
            graph.get(after).map_or(Vec2::zeros(), |placed| placed.at.into()) + Vec2::x() * Graph::STRIDE,
        );
        // A chain that would run off the view goes on in a new row.
        if graph.target_of(pin).is_none() && self.to_view(at + Vec2::x() * boxes::WIDTH).x > self.size.x {
            let bottom = self.boxes().map(|frame| frame.at.y + frame.size().y).fold(f32::MIN, f32::max);
            at = Vec2::new(graph.get(Graph::START).map_or(0.0, |start| start.at[0]) + 50.0, bottom + 45.0);
        }
        let added = self.change(|desk, words| {
            let id = desk.graph.add(node, at.into(), words)?;
            gestures::splice(&mut desk.graph, pin, id).map(|()| id)
        });
        self.selected = added.into_iter().collect();
        let is_in_view = |point: Vec2| point >= Vec2::zeros() && point <= self.size;
        if !self
            .boxes()
            .filter(|frame| Some(frame.id) == added)
            .all(|frame| is_in_view(self.to_view(frame.at)) && is_in_view(self.to_view(frame.at + frame.size())))
        {
            self.frame(Framing::Readable(added.unwrap_or(Graph::START)));
        }
    }
}

/// Shows a [`Board`], and passes it the mouse and the keyboard.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "310a7130-9941-4b43-b4ad-032e0af58ecc")]
#[reflect(derived_type = "UiNode")]
pub struct SpellCanvas {
    widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    board: Transient<Board>,
}

define_widget_deref!(SpellCanvas);

impl SpellCanvas {
    pub fn build(widget: WidgetBuilder, ctx: &mut BuildContext) -> Handle<UiNode> {
        let widget = widget.with_handle_os_events(true).with_need_update(true).with_clip_to_bounds(true).build(ctx);
        ctx.add_node(UiNode::new(Self { widget, board: Transient::default() }))
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn board_mut(&mut self) -> &mut Board {
        self.widget.invalidate_visual();
        &mut self.board
    }

    /// Where a point of the graph is in the window.
    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        self.visual_transform().transform_point(&self.board.to_view(point).into()).coords
    }
}

impl ConstructorProvider<UiNode, UserInterface> for SpellCanvas {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>().with_variant("Spell Canvas", |ui| {
            Self::build(WidgetBuilder::new().with_name("Spell Canvas"), &mut ui.build_ctx()).into()
        })
    }
}

impl Control for SpellCanvas {
    fn draw(&self, context: &mut DrawingContext) {
        self.board.paint(&mut pen::Pen::new(context, &self.widget, &self.board));
    }

    fn update(&mut self, _: f32, _: &mut UserInterface) {
        let size = self.actual_local_size();
        if self.is_globally_visible()
            && size.min() > 0.0
            && (size != self.board.size || self.board.wants_framing.is_some())
        {
            let board = self.board_mut();
            board.size = size;
            board.wants_framing.into_iter().for_each(|framing| board.frame(framing));
            board.wants_framing = None;
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
        // Or the Fyrox editor would also take Delete and Ctrl+Z as meant for its scene.
        if let Some(WidgetMessage::KeyDown(_)) = message.data() {
            message.set_handled(true);
        }
    }

    // Not routed messages: those come a frame later, by when Ctrl may be up and the cursor elsewhere.
    fn handle_os_event(&mut self, _: Handle<UiNode>, ui: &mut UserInterface, event: &OsEvent) {
        if self.is_globally_visible() {
            let (cursor, is_over) = (self.screen_to_local(ui.cursor_position()), self.is_mouse_directly_over);
            self.board_mut().handle(event, cursor, is_over, ui.keyboard_modifiers());
        }
    }
}
