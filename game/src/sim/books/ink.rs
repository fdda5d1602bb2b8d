//! How the marks on an open page look from moment to moment, as `data/shaders/page.shader` takes it.

use crate::nodes::ease;
use crate::prelude::*;
use fyrox::{core::algebra::Vector4, material::Material};
use spellcraft::glyph::{Glyph, Page, Spot};

/// Seconds in which a mark draws itself in.
const DRAW_SECONDS: f32 = 0.45;
/// How quickly a mark glides to its spot, per second.
const SETTLE_RATE: f32 = 18.0;
/// Marks that share a spot are fanned out by this much, so that each can be seen and picked.
const FAN: f32 = 0.06;

/// As many as the shader has room for.
const MOST_KNOTS: usize = 16;

pub fn point_of(spot: Spot) -> Vec2 {
    Vec2::new(spot.x(), spot.y())
}

struct InkStroke {
    position: Vec2,
    /// From 0 to 1.
    drawn: f32,
}

/// What the player is doing to the page, for the shader to show.
#[derive(Default)]
pub struct Focus {
    pub cursor: Option<Vec2>,
    pub hovered: Option<usize>,
    pub dragged: Option<usize>,
    /// The glyph that a click would draw.
    pub ghost: Option<Glyph>,
}

/// One stroke for each of the page's marks, in the same order.
#[derive(Default)]
pub struct Ink(Vec<InkStroke>);

impl Ink {
    pub fn add(&mut self, position: Vec2) {
        self.0.push(InkStroke { position, drawn: 0.0 });
    }

    pub fn remove(&mut self, index: usize) {
        if index < self.0.len() {
            self.0.remove(index);
        }
    }

    /// The mark drawn nearest to a point, within `reach`.
    pub fn nearest(&self, point: Vec2, reach: f32) -> Option<usize> {
        let distances = self.0.iter().map(|stroke| (stroke.position - point).norm()).enumerate().rev();
        distances.filter(|&(_, distance)| distance <= reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    pub fn flow(&mut self, page: &Page, focus: &Focus, dt: f32) {
        let marks = page.marks();
        self.0.truncate(marks.len());
        for mark in &marks[self.0.len()..] {
            self.add(point_of(mark.spot));
        }
        for (index, (stroke, mark)) in self.0.iter_mut().zip(marks).enumerate() {
            let beneath = marks[..index].iter().filter(|other| other.spot == mark.spot).count();
            let rest = point_of(mark.spot) + Vec2::new(FAN, -FAN) * (beneath % 3) as f32;
            let target = focus.cursor.filter(|_| focus.dragged == Some(index)).unwrap_or(rest);
            stroke.position += (target - stroke.position) * ease(SETTLE_RATE, dt);
            stroke.drawn = (stroke.drawn + dt / DRAW_SECONDS).min(1.0);
        }
    }

    /// The two ends of each ligature, as they are drawn now.
    pub fn knots(&self, page: &Page) -> Vec<Vector4<f32>> {
        let strokes = || self.0.iter().map(|stroke| stroke.position).zip(page.marks());
        let pairs = strokes().flat_map(|one| strokes().map(move |other| (one, other)));
        let joined = pairs.filter(|((_, one), (_, other))| one.glyph < other.glyph && one.joins(**other));
        joined.map(|((from, _), (to, _))| Vector4::new(from.x, from.y, to.x, to.y)).take(MOST_KNOTS).collect()
    }

    pub fn paint(&self, material: &mut Material, page: &Page, focus: &Focus) {
        let marks = self.0.iter().zip(page.marks());
        let marks: Vec<_> = marks
            .map(|(stroke, mark)| {
                Vector4::new(stroke.position.x, stroke.position.y, mark.glyph.index() as f32, stroke.drawn)
            })
            .collect();
        // The crossing on which a mark would settle, whether to show it, and the glyph to hint there.
        let ring = focus.cursor.map_or(Vector4::zeros(), |cursor| {
            let spot = Spot::nearest(cursor.x, cursor.y);
            Vector4::new(spot.x(), spot.y(), 1.0, focus.ghost.map_or(-1.0, |glyph| glyph.index() as f32))
        });
        material.set_property("markCount", marks.len() as i32);
        material.set_property("marks", marks);
        material.set_property("litMark", focus.dragged.or(focus.hovered).map_or(-1, |index| index as i32));
        material.set_property("cursor", ring);
    }
}
