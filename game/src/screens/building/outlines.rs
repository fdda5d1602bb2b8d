//! What is drawn over the room: wires, outlines, and the labels of what cannot be seen.

use super::{bench::Bench, free_camera::Lens};
use crate::prelude::*;
use crate::sim::building::{rotation_of, Block, Site, SiteView};
use crate::widgets::Stroke;
use spellcraft::blueprint::{FORBID, GOAL, START};

const WINS: Color = Color::opaque(255, 208, 80);
const WRONG: Color = Color::opaque(255, 96, 84);
const SIGNAL: Color = Color::opaque(120, 216, 255);
const FITS: Color = Color::opaque(130, 240, 140);
const CHOSEN: Color = Color::opaque(255, 243, 214);
const WIRE_PIECES: usize = 14;
/// Of an arrow's head, as a share of the window's height.
const BARB: f32 = 0.018;

pub(super) struct Tag {
    pub place: usize,
    pub text: String,
    pub pixel: Vec2,
    pub colour: Color,
}

pub(super) struct Outlines<'a> {
    pub bench: &'a Bench,
    pub view: SiteView,
    pub site: &'a Site,
    pub lens: Lens,
}

impl Outlines<'_> {
    fn pose(&self, place: usize) -> Option<Pose> {
        let thing = self.view.things.get(place).filter(|thing| [0, self.view.layout].contains(&thing.layout))?;
        Some(Pose::from_parts(Vec3::from(thing.at).into(), rotation_of(thing)))
    }

    fn outline(&self, place: usize) -> Option<Block> {
        Some(self.site.form(place)?.outline.moved(self.pose(place)?))
    }

    fn middle(&self, place: usize) -> Option<Vec3> {
        Some(self.outline(place)?.at.translation.vector)
    }

    fn edges(&self, block: Block, width: f32, colour: Color) -> Stroke {
        let corners = block.corners();
        let pairs = (0..8).flat_map(|nth| [1, 2, 4].map(|bit| [nth, nth | bit])).filter(|[from, to]| from != to);
        Stroke { lines: pairs.filter_map(|pair| self.lens.line(pair.map(|nth| corners[nth]))).collect(), width, colour }
    }

    /// `arch` is how far its middle rises, as a share of its length.
    fn arrow(&self, [from, to]: [Vec3; 2], arch: f32, width: f32, colour: Color) -> Stroke {
        let point = |nth: usize| {
            let share = nth as f32 / WIRE_PIECES as f32;
            from.lerp(&to, share) + Vec3::y() * arch * (to - from).norm() * 4.0 * share * (1.0 - share)
        };
        let piece = |nth: usize| self.lens.line([point(nth), point(nth + 1)]);
        let mut lines: Vec<_> = (0..WIRE_PIECES).filter_map(piece).collect();
        if let Some([tail, tip]) = piece(WIRE_PIECES / 2) {
            let back = (tail - tip).try_normalize(1e-3).unwrap_or_default() * BARB * self.lens.window.y;
            lines.extend([-0.6, 0.6].map(|side| [tip, tip + back + Vec2::new(-back.y, back.x) * side]));
        }
        Stroke { lines, width, colour }
    }

    fn colour_into(&self, place: usize) -> Color {
        match self.view.things[place].id.as_str() {
            GOAL => WINS,
            FORBID => WRONG,
            _ => SIGNAL,
        }
    }

    /// Its outline, what it senses in, where it travels to, and the way that it faces.
    fn details(&self, place: usize, colour: Color) -> Option<Vec<Stroke>> {
        let (form, at) = (self.site.form(place)?, self.pose(place)?);
        let mut strokes = vec![self.edges(form.outline.moved(at), 2.5, colour)];
        strokes.extend(form.zone.map(|zone| self.edges(zone.moved(at), 1.0, SIGNAL)));
        let middle = form.outline.at.translation.vector;
        if let Some(stop) = form.stop {
            strokes.push(self.edges(form.outline.moved(at * Pose::from(stop)), 1.0, FITS));
        }
        let ahead = form.stop.unwrap_or(Vec3::z() * (form.outline.half.z + 0.7));
        let ends = [middle, middle + ahead].map(|end| at.transform_point(&end.into()).coords);
        strokes.extend(form.is_seen.then(|| self.arrow(ends, 0.0, 1.5, FITS)));
        Some(strokes)
    }

    pub fn strokes(&self) -> Vec<Stroke> {
        let bench = self.bench;
        let wire = |&[from, to]: &[usize; 2]| {
            let is_chosen = bench.selected.is_some_and(|own| [from, to].contains(&own));
            Some(self.arrow(
                [self.middle(from)?, self.middle(to)?],
                0.1,
                if is_chosen { 3.5 } else { 2.0 },
                self.colour_into(to),
            ))
        };
        let mut strokes: Vec<_> = bench.blueprint().wires.iter().filter_map(wire).collect();
        strokes.extend(bench.pointed_at.and_then(|own| self.outline(own)).map(|own| self.edges(own, 1.0, CHOSEN)));
        let Some((place, thing)) = bench.subject() else { return strokes };
        let colour = match bench.held {
            Some(_) if self.site.fits(place, thing) => FITS,
            Some(_) => WRONG,
            None => CHOSEN,
        };
        strokes.extend(self.details(place, colour).into_iter().flatten());
        let loose_end = self.middle(place).and_then(|own| self.lens.pixel(own)).zip(bench.pointer.at);
        strokes.extend(loose_end.filter(|_| bench.is_wiring).map(|ends| Stroke {
            lines: vec![ends.into()],
            width: 3.0,
            colour: CHOSEN,
        }));
        strokes
    }

    pub fn tags(&self) -> Vec<Tag> {
        let blueprint = self.bench.blueprint();
        let tag = |place: usize| {
            let (thing, form, outline) = (&self.view.things[place], self.site.form(place)?, self.outline(place)?);
            let lacks_wire = place < blueprint.things.len() && blueprint.lacks_wire(place);
            (!form.is_seen || lacks_wire || thing.id == START).then_some(())?;
            let name = Some(blueprint.name_of(place))
                .filter(|name| !name.is_empty())
                .unwrap_or(thing.entry().shown_name().into());
            let above = Vec3::y() * (outline.half.y + 0.2) * f32::from(form.is_seen);
            let colour = if thing.id == START { FITS } else { self.colour_into(place) };
            let text = if lacks_wire { tr!("building-no-wire", name) } else { name };
            Some(Tag { place, text, pixel: self.lens.pixel(outline.at.translation.vector + above)?, colour })
        };
        (0..self.view.things.len()).filter_map(tag).collect()
    }
}
