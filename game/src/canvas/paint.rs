//! How the canvas looks: ink on parchment.

use super::{
    board::Gesture,
    boxes::{curve, Frame, HEADER, INSET, ROW, WIDTH},
    fields::rounded,
    pen::{Pen, TextStyle},
    tallies::LIT_TICKS,
    Board, CanvasSpot, LooseEnd, Slot,
};
use crate::prelude::*;
use fyrox::gui::HorizontalAlignment::{Center, Left, Right};
use spellcraft::graph::{Graph, NodeId, Outlet};
use spellcraft::library::{Amount, Node, Problem, Subject};
use spellcraft::words::Category;
use std::collections::{BTreeMap, BTreeSet};

const INK: Color = Color::opaque(67, 41, 26);
const FADED: Color = Color::opaque(112, 86, 62);
const PAPER: Color = Color::opaque(252, 243, 217);
const WELL: Color = Color::opaque(232, 216, 178);
const GOLD: Color = Color::opaque(222, 170, 50);
const RED: Color = Color::opaque(178, 34, 24);
const AMBER: Color = Color::opaque(140, 84, 0);
const SLATE: Color = Color::opaque(70, 88, 108);
const GLOW: Color = Color::opaque(90, 200, 255);
const GRID: f32 = 40.0;
const PLAIN: TextStyle = TextStyle { size: 14.0, colour: INK, is_bold: false, align: Left, wraps: false };

/// A category's colour. None is a saved spell.
pub fn colour_of(category: Option<Category>) -> Color {
    let (red, green, blue) = match category {
        Some(Category::Shape) => (44, 84, 150),
        Some(Category::Effect) => (46, 112, 62),
        Some(Category::Element) => (172, 72, 22),
        Some(Category::Path) => (20, 110, 118),
        Some(Category::Modifier) => (118, 92, 30),
        Some(Category::Filter) => (160, 52, 128),
        Some(Category::Trigger) => (152, 40, 62),
        Some(Category::Casting) => (104, 58, 146),
        None => (78, 70, 84),
    };
    Color::opaque(red, green, blue)
}

impl Board {
    pub(super) fn paint(&self, pen: &mut Pen) {
        let (low, high) = (self.to_graph(Vec2::zeros()), self.to_graph(self.size));
        pen.fill(low, high - low, 0.0, Color::from_rgba(120, 84, 40, 22));
        self.paint_grid(pen, low, high);

        let order = self.graph().downstream(Graph::START);
        let live: BTreeSet<_> = order.iter().copied().collect();
        self.paint_wires(pen, &live);
        let verdict = self.bench.verdict();
        let at_node = |problem: &Problem, colour| {
            Some((*order.get(problem.node.as_ref()?.0)?, (problem.cause.to_string(), colour)))
        };
        let warnings = verdict.warnings.iter().filter_map(|warning| at_node(warning, AMBER));
        let problems: BTreeMap<_, _> =
            warnings.chain(verdict.errors.iter().filter_map(|error| at_node(error, RED))).collect();

        let frames: Vec<_> = self.boxes().filter(|frame| frame.overlaps(low.add_scalar(-WIDTH), high)).collect();
        for frame in &frames {
            self.paint_node(pen, frame, live.contains(&frame.id), problems.get(&frame.id).map(|problem| problem.1));
        }
        let note_on = |id| {
            let problem = problems.get(&id).map(|(cause, colour)| (cause, colour));
            problem.or_else(|| Some((self.tallies.get(&id)?.excuse.as_ref()?, &SLATE)))
        };
        for (frame, (cause, colour)) in frames.iter().filter_map(|frame| Some((frame, note_on(frame.id)?))) {
            let (at, style) = (
                frame.at + Vec2::y() * (frame.size().y + 6.0),
                TextStyle { size: 13.0, colour: PAPER, wraps: true, ..PLAIN },
            );
            let (margin, room) = (Vec2::new(6.0, 3.0), Vec2::new(WIDTH + 8.0, 400.0));
            let height = pen.write(at + margin, room, cause, TextStyle { colour: Color::TRANSPARENT, ..style });
            pen.fill(at, Vec2::new(room.x, height) + margin * 2.0 * height.min(1.0), 4.0, *colour);
            pen.write(at + margin, room, cause, style);
        }
        self.paint_gesture(pen);
        if self.graph().nodes().count() == 1 {
            let invitation = match self.is_touched {
                true => tr!("canvas-drag-pin-start-let"),
                false => tr!("canvas-drag-pin-start"),
            };
            pen.write(
                frames.first().map_or(low, |start| start.at) + Vec2::y() * 60.0,
                Vec2::new(620.0, 80.0),
                invitation,
                TextStyle { size: 19.0, colour: FADED, wraps: true, ..PLAIN },
            );
        }
    }

    fn paint_grid(&self, pen: &mut Pen, low: Vec2, high: Vec2) {
        let gap = if self.zoom < 0.5 { GRID * 4.0 } else { GRID };
        let along = |axis: usize| {
            ((low[axis] / gap).ceil() as i32..=(high[axis] / gap) as i32).map(move |line| line as f32 * gap)
        };
        let upright = along(0).map(|x| (Vec2::new(x, low.y), Vec2::new(x, high.y)));
        pen.lines(
            upright.chain(along(1).map(|y| (Vec2::new(low.x, y), Vec2::new(high.x, y)))),
            1.0,
            INK.with_new_alpha(20),
        );
    }

    fn paint_wires(&self, pen: &mut Pen, live: &BTreeSet<NodeId>) {
        let target = match &self.gesture {
            Gesture::Moving { grabbed, from, has_moved: true, .. } if from.len() == 1 => self.wire_under(*grabbed),
            _ => None,
        };
        for (from, to) in self.graph().wires() {
            let colour = if from.1 == Outlet::Child { colour_of(Some(Category::Trigger)) } else { INK };
            let (width, colour) = if target == Some(from) {
                (6.0, GOLD)
            } else {
                (2.6, colour.with_new_alpha(if live.contains(&to) { 255 } else { 110 }))
            };
            self.ends_of(from, to).into_iter().for_each(|(start, end)| wire(pen, start, end, width, colour));
        }
    }

    fn paint_gesture(&self, pen: &mut Pen) {
        let cursor = self.to_graph(self.cursor);
        match &self.gesture {
            Gesture::Wiring { end: LooseEnd::From(pin), .. } => {
                wire(pen, self.point_of(CanvasSpot::Output(*pin)).unwrap_or(cursor), cursor, 3.0, RED)
            }
            Gesture::Wiring { end: LooseEnd::To(id), .. } => {
                wire(pen, cursor, self.point_of(CanvasSpot::Input(*id)).unwrap_or(cursor), 3.0, RED)
            }
            Gesture::Boxing { corner, .. } => {
                pen.fill(corner.inf(&cursor), (cursor - corner).abs(), 2.0, GOLD.with_new_alpha(70))
            }
            Gesture::Carrying(node) => {
                self.paint_header(pen, cursor - Vec2::new(WIDTH, HEADER) / 2.0, Some(node), true)
            }
            _ => {}
        }
    }

    fn paint_node(&self, pen: &mut Pen, frame: &Frame, is_live: bool, fault: Option<Color>) {
        let mut rim = |width: f32, colour| {
            pen.fill(frame.at.add_scalar(-width), frame.size().add_scalar(width * 2.0), 6.0 + width, colour)
        };
        let tally = self.tallies.get(&frame.id);
        if let Some(tally) = tally.filter(|tally| tally.lit_ticks > 0) {
            rim(10.0, GLOW.with_new_alpha((220 * tally.lit_ticks / LIT_TICKS) as u8));
        }
        rim(3.5, INK.with_new_alpha(30));
        if self.selected.contains(&frame.id) {
            rim(5.0, GOLD);
        }
        rim(if fault.is_some() { 2.5 } else { 1.0 }, fault.unwrap_or(FADED));
        rim(0.0, PAPER);
        self.paint_header(pen, frame.at, frame.placed.node.as_ref(), is_live);
        if let Some(tally) = tally.filter(|tally| tally.count > 0) {
            let (at, size) = (frame.at + Vec2::new(WIDTH - 54.0, -15.0), Vec2::new(46.0, 18.0));
            pen.fill(at, size, 9.0, SLATE);
            pen.write(
                at,
                size,
                &format!("×{}", tally.count),
                TextStyle { colour: PAPER, is_bold: true, align: Center, ..PLAIN },
            );
        }

        for (row, &slot) in frame.slots.iter().enumerate() {
            if let Some(node) = &frame.placed.node {
                self.paint_field(pen, frame.id, node, slot, frame.row(row));
            }
        }
        for (row, label) in
            [tr!("canvas-starts"), tr!("canvas-same-stage")].into_iter().enumerate().filter(|_| frame.placed.is_trigger)
        {
            pen.write(
                frame.row(frame.slots.len() + row),
                Vec2::new(WIDTH - INSET * 2.5, ROW),
                label,
                TextStyle { align: Right, ..PLAIN },
            );
        }
        let input = frame.input().map(|at| (at, self.graph().source_of(frame.id).is_some(), INK));
        let outputs = frame.outputs().into_iter().map(|(outlet, at)| {
            let is_wired = self.graph().target_of(spellcraft::graph::OutputPin(frame.id, outlet)).is_some();
            (at, is_wired, if outlet == Outlet::Child { colour_of(Some(Category::Trigger)) } else { INK })
        });
        for (at, is_wired, colour) in input.into_iter().chain(outputs) {
            pen.disc(at, 6.5, colour);
            pen.disc(at, 4.2, if is_wired { GOLD } else { PAPER });
        }
    }

    fn paint_header(&self, pen: &mut Pen, at: Vec2, node: Option<&Node>, is_live: bool) {
        let word = node.and_then(|node| self.word_of(node));
        let (title, icon, colour) = match (node, word) {
            (None, _) => (tr!("canvas-start"), "start", INK),
            (Some(node), Some(word)) if self.is_locked(node) => {
                (word.shown_name(), "locked", Color::opaque(104, 98, 92))
            }
            (_, Some(word)) => (word.shown_name(), &*word.id, colour_of(Some(word.category()))),
            (Some(node), None) => (
                translated("spell", node.label()),
                if matches!(node.subject, Subject::Ref(_)) { "ref" } else { "unknown" },
                colour_of(None),
            ),
        };
        pen.fill(at, Vec2::new(WIDTH, HEADER), 6.0, if is_live { colour } else { colour.lerp(WELL, 0.35) });
        if let Some(picture) = self.icons.get(icon) {
            pen.picture(at + Vec2::new(10.0, 3.0), HEADER - 6.0, picture, PAPER);
        }
        pen.write(
            at + Vec2::x() * 39.0,
            Vec2::new(WIDTH - 46.0, HEADER),
            title,
            TextStyle { size: 17.0, colour: PAPER, is_bold: true, ..PLAIN },
        );
    }

    fn paint_field(&self, pen: &mut Pen, id: NodeId, node: &Node, slot: Slot, at: Vec2) {
        let (at, size) = (at + Vec2::y(), Vec2::new(WIDTH - INSET * 2.0, ROW - 2.0));
        let mut choice = |text: &str| {
            pen.write(at, size, text, TextStyle { align: Center, colour: FADED, ..PLAIN });
            let arrow = |tip: f32, back: f32| {
                [-4.0, 4.0].map(|rise| (at + Vec2::new(tip, size.y / 2.0), at + Vec2::new(back, size.y / 2.0 + rise)))
            };
            pen.lines(arrow(4.0, 9.0).into_iter().chain(arrow(size.x - 4.0, size.x - 9.0)), 1.6, FADED);
        };
        match slot {
            Slot::Kind => choice(match (self.word_of(node), &node.subject) {
                (Some(word), _) => named("category", word.category().into()),
                (None, Subject::Part(_)) => tr!("canvas-unknown-part"),
                (None, _) => tr!("canvas-saved-spell"),
            }),
            Slot::Axes => choice(if matches!(node.amount, Some(Amount::Three(_))) {
                tr!("canvas-axis")
            } else {
                tr!("canvas-evenly")
            }),
            Slot::Level(dial) => {
                pen.write(at, size, named("dial", dial.into()), PLAIN);
                let level = node.levels.map(|mut levels| levels.dial(dial).number());
                for pip in 1..=5 {
                    let centre = at + Vec2::new(size.x * (0.45 + f32::from(pip) / 10.0), size.y / 2.0);
                    pen.disc(centre, 5.0, FADED);
                    pen.disc(
                        centre,
                        3.8,
                        if pip > level.unwrap_or(3) {
                            PAPER
                        } else if level.is_some() {
                            RED
                        } else {
                            WELL.lerp(FADED, 0.35)
                        },
                    );
                }
            }
            Slot::Amount(axis) => {
                let Some((value, amounts)) = self.amount_of(id, axis) else { return };
                let typing = match &self.gesture {
                    Gesture::Typing { id: typed_id, axis: typed_axis, text }
                        if (*typed_id, *typed_axis) == (id, axis) =>
                    {
                        Some(text)
                    }
                    _ => None,
                };
                let share = (value - amounts.range.start()) / (amounts.range.end() - amounts.range.start()).max(1e-6);
                pen.fill(at, size, 4.0, if typing.is_some() { Color::WHITE } else { WELL });
                pen.fill(
                    at,
                    Vec2::new(size.x * share.clamp(0.0, 1.0) * f32::from(typing.is_none()), size.y),
                    4.0,
                    GOLD.with_new_alpha(150),
                );
                let text = match typing {
                    Some(text) => format!("{}|", text.clone().unwrap_or(written(rounded(value)))),
                    None => format!(
                        "{}{} {}",
                        axis.map_or(String::new(), |axis| format!(
                            "{} ",
                            [tr!("canvas-width"), tr!("canvas-height"), tr!("canvas-length")][axis]
                        )),
                        written(rounded(value)),
                        named("unit", amounts.unit)
                    ),
                };
                pen.write(at, size, &text, TextStyle { align: Center, is_bold: node.amount.is_some(), ..PLAIN });
            }
        }
    }
}

fn wire(pen: &mut Pen, from: Vec2, to: Vec2, width: f32, colour: Color) {
    let points = curve(from, to);
    pen.lines(points.windows(2).map(|pair| (pair[0], pair[1])), width, colour);
}
