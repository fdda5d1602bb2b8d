//! How a net of edition 3 reads: each mark gives its patch's part, and marks that touch give their ligature's.

use super::{
    dealing::Deal, maps::radial, neuron::weight, Candidate, Grammar, NetSettings, Reading, SlotLevels, MOST_PARTS,
};
use crate::glyph::{Glyph, Mark, Page, Spot, MARKS_PER_GLYPH};
use crate::spell::{PartKind, PartLevel};
use arrayvec::ArrayVec;

/// Each shape past the first opens a stage, and a longer chain seldom gets to its end.
const MOST_SHAPES: usize = 3;

/// What gives a page a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartSource {
    Mark(Mark),
    /// Two marks that touch, in the order of their glyphs.
    Ligature([Mark; 2]),
}

impl PartSource {
    pub fn marks(&self) -> &[Mark] {
        match self {
            Self::Mark(mark) => std::slice::from_ref(mark),
            Self::Ligature(marks) => marks,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct ThirdEdition {
    pub parts: Vec<Candidate>,
    /// Of each part's node, from 0 to 1. It ranks the parts that a page wakes, so their order is the same on every page.
    biases: Vec<f32>,
    is_opener: Vec<bool>,
    deal: Deal,
}

impl ThirdEdition {
    pub fn new(seed: u64, settings: &NetSettings, parts: Vec<Candidate>, grammar: &Grammar) -> Self {
        Self {
            biases: parts.iter().map(|part| weight(seed, &format!("part/{}", part.id))).collect(),
            is_opener: parts.iter().map(|part| grammar.openers.contains(&part.id)).collect(),
            deal: Deal::new(seed, settings, &parts, grammar),
            parts,
        }
    }

    fn part_of(&self, source: PartSource) -> Option<usize> {
        match source {
            PartSource::Mark(Mark { glyph, spot }) => {
                let (map, parts) = &self.deal.maps[glyph.index()];
                parts.get(map.unit_at(spot)).copied()
            }
            PartSource::Ligature([one, other]) => self.deal.ligatures[one.glyph.index()][other.glyph.index()],
        }
    }

    /// Each unit that a page wakes, with its part.
    fn woken<'a>(&'a self, page: &'a Page) -> impl Iterator<Item = (PartSource, usize)> + 'a {
        let alone = page.marks().iter().filter(|&&mark| !page.marks().iter().any(|&other| mark.joins(other)));
        let sources = alone.map(|&mark| PartSource::Mark(mark)).chain(page.ligatures().map(PartSource::Ligature));
        sources.filter_map(|source| Some((source, self.part_of(source)?)))
    }

    pub fn sources(&self, page: &Page) -> Vec<(PartSource, &Candidate)> {
        self.woken(page).map(|(source, part)| (source, &self.parts[part])).collect()
    }

    /// Each node's output. Those that the page wakes are over 1. Any other is the greater, the nearer a mark is to waking it.
    pub fn scores(&self, page: &Page) -> Vec<(&Candidate, f32)> {
        let mut scores = vec![0.0_f32; self.parts.len()];
        let mut raise = |part: usize, score: f32| scores[part] = scores[part].max(score);
        for mark in page.marks() {
            let (map, parts) = &self.deal.maps[mark.glyph.index()];
            parts.iter().enumerate().for_each(|(unit, &part)| raise(part, map.activation(unit, mark.spot)));
            for other in page.marks() {
                let (across, up) = (mark.spot.x() - other.spot.x(), mark.spot.y() - other.spot.y());
                let part = self.part_of(PartSource::Ligature([*mark, *other]));
                part.into_iter().for_each(|part| raise(part, radial(across * across + up * up)));
            }
        }
        self.woken(page).for_each(|(_, part)| raise(part, 1.0 + self.biases[part]));
        self.parts.iter().zip(scores).collect()
    }

    /// Allocates nothing.
    pub fn read(&self, page: &Page) -> Reading {
        // The best of each kind, each with how many marks its glyph has.
        let [mut shapes, mut effects]: [ArrayVec<(usize, usize), MOST_PARTS>; 2] = Default::default();
        let rank = |part: usize| (self.is_opener[part], self.biases[part], part);
        self.woken(page).for_each(|(source, part)| {
            let marks = source.marks().iter().map(|mark| page.count(mark.glyph)).max().unwrap_or(1);
            let best = if self.parts[part].kind == PartKind::Shape { &mut shapes } else { &mut effects };
            if let Some(own) = best.iter_mut().find(|own| own.0 == part) {
                own.1 = own.1.max(marks);
                return;
            }
            let place = best.iter().filter(|better| rank(better.0) > rank(part)).count();
            if place < MOST_PARTS {
                best.truncate(MOST_PARTS - 1);
                best.insert(place, (part, marks));
            }
        });
        for (best, plain) in [(&mut shapes, self.deal.plain_shape), (&mut effects, self.deal.plain_effect)] {
            if best.is_empty() && !page.is_empty() {
                best.extend(plain.map(|part| (part, 1)));
            }
        }
        // An effect leads a page of one shape. Several shapes carry all the effects to where the last one hits.
        let (leading, later) = effects.split_at(usize::from(shapes.len() < 2).min(effects.len()));
        let chosen = || leading.iter().chain(shapes.iter().take(MOST_SHAPES)).chain(later).take(MOST_PARTS);
        let level = |marks: usize| PartLevel::ALL[PartLevel::ALL.len() - 1 - (MARKS_PER_GLYPH - marks)];
        let strengths: ArrayVec<_, MOST_PARTS> = chosen().map(|&(_, marks)| level(marks)).collect();
        Reading {
            parts: chosen().map(|&(part, _)| self.parts[part].clone()).collect(),
            levels: SlotLevels::of_strengths(&strengths),
            strengths,
        }
    }

    /// Every way to draw a part with the first `known` glyphs: single marks, the nearest to a patch's centre first, and then ligatures.
    fn ways_to(&self, wanted: usize, known: usize) -> Vec<PartSource> {
        let glyphs = || Glyph::ALL.iter().copied().take(known);
        let marks = || glyphs().flat_map(|glyph| Spot::all().map(move |spot| Mark { glyph, spot }));
        let mut alone: Vec<_> = marks().filter(|&mark| self.part_of(PartSource::Mark(mark)) == Some(wanted)).collect();
        let depth = |mark: &Mark| {
            let map = &self.deal.maps[mark.glyph.index()].0;
            map.activation(map.unit_at(mark.spot), mark.spot)
        };
        alone.sort_by(|one, other| depth(other).total_cmp(&depth(one)));
        let beside = |mark: Mark| {
            let spot = Spot::nearest(mark.spot.x() + Spot::STEP, mark.spot.y());
            glyphs()
                .filter(move |&glyph| glyph > mark.glyph)
                .map(move |glyph| PartSource::Ligature([mark, Mark { glyph, spot }]))
        };
        let joined = marks().flat_map(beside).filter(|&source| self.part_of(source) == Some(wanted));
        alone.into_iter().map(PartSource::Mark).chain(joined).collect()
    }

    /// A page of the first `known` glyphs that wakes these parts and no others.
    pub fn page_of(&self, known: usize, wanted: &[usize]) -> Option<Page> {
        page_from(wanted.iter().map(|&part| self.ways_to(part, known)).collect())
    }
}

/// A page with one of each list of ways, the earlier the better, such that no two of them touch.
pub(crate) fn page_from(mut ways: Vec<Vec<PartSource>>) -> Option<Page> {
    /// Enough for any few parts that can be drawn together.
    const MOST_TRIES: usize = 20_000;
    fn extend(page: Page, ways: &[Vec<PartSource>], tries: &mut usize) -> Option<Page> {
        let Some((next, rest)) = ways.split_first() else { return Some(page) };
        next.iter().find_map(|source| {
            *tries = tries.checked_sub(1)?;
            let mut longer = page.clone();
            for &mark in source.marks() {
                longer
                    .place(mark.glyph, mark.spot)
                    .ok()
                    .filter(|()| !page.marks().iter().any(|&own| own.joins(mark)))?;
            }
            extend(longer, rest, tries)
        })
    }
    ways.sort_by_key(Vec::len);
    extend(Page::default(), &ways, &mut { MOST_TRIES })
}
