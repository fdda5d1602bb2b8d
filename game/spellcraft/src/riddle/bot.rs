//! A player of riddles that has no net to look into. It sets their pars, and shows that they can be solved.
//!
//! For each part it keeps the places that fit all the warmth so far, and casts the page that best tells those apart.

use super::warmth::{Warmth, HOT_STEPS, WARM_STEPS};
use crate::glyph::{Glyph, Mark, Page, Spot, STARTING_GLYPHS};
use crate::net::{page_from, PartSource};
use crate::spell::PartId;

const MOST_CASTS: usize = 40;
/// How far a patch's centre may lie off a crossing, in steps of the ruling.
const SLACK: f32 = 0.45;
/// A mark this near to a patch's centre is likely to be in it, and two marks this near touch.
const LIKELY_STEPS: f32 = 1.1;
const TOUCHING_STEPS: f32 = 1.5;

/// All that the screen shows after a cast: the warmth of each named part, and what the chart gains.
pub struct Sighting {
    pub warmth: Vec<Warmth>,
    pub sources: Vec<(PartSource, PartId)>,
}

/// Where a part may be.
#[derive(Clone, Copy)]
enum Guess {
    Centre(Mark),
    Ligature([Glyph; 2]),
}

fn glyphs() -> impl Iterator<Item = Glyph> {
    Glyph::ALL.iter().copied().take(STARTING_GLYPHS)
}

fn steps(one: Spot, other: Spot) -> f32 {
    let (across, up) = (one.x() - other.x(), one.y() - other.y());
    (across * across + up * up).sqrt() / Spot::STEP
}

impl Guess {
    fn all() -> Vec<Self> {
        let centres = glyphs().flat_map(|glyph| Spot::all().map(move |spot| Self::Centre(Mark { glyph, spot })));
        let pairs = glyphs().flat_map(|one| glyphs().filter(move |&other| one < other).map(move |other| [one, other]));
        centres.chain(pairs.map(Self::Ligature)).collect()
    }

    /// How many steps a page is from it, by the nearest mark.
    fn distance(self, page: &Page) -> f32 {
        let nearest = |glyph, to| page.spots_of(glyph).map(|spot| steps(spot, to)).fold(f32::MAX, f32::min);
        match self {
            Self::Centre(mark) => nearest(mark.glyph, mark.spot),
            Self::Ligature([one, other]) => {
                page.spots_of(one).map(|spot| nearest(other, spot)).fold(f32::MAX, f32::min)
            }
        }
    }

    fn fits(self, page: &Page, warmth: Warmth, charted: &[Mark]) -> bool {
        let distance = self.distance(page);
        let is_ruled_out = match self {
            Self::Centre(mark) => charted.contains(&mark),
            Self::Ligature(_) => distance < TOUCHING_STEPS,
        };
        !is_ruled_out
            && match warmth {
                Warmth::Found => true,
                Warmth::Hot => distance <= HOT_STEPS + SLACK,
                Warmth::Warm => (HOT_STEPS - SLACK..=WARM_STEPS + SLACK).contains(&distance),
                Warmth::Cold => distance >= WARM_STEPS - SLACK,
            }
    }

    /// `is_alone` says, for each glyph, whether its mark touches no other.
    fn expected(self, page: &Page, is_alone: &[bool]) -> Warmth {
        let reach = match self {
            Self::Centre(mark) if is_alone[mark.glyph.index()] => LIKELY_STEPS,
            Self::Centre(_) => -1.0,
            Self::Ligature(_) => TOUCHING_STEPS,
        };
        match self.distance(page) {
            distance if distance <= reach => Warmth::Found,
            distance if distance <= HOT_STEPS => Warmth::Hot,
            distance if distance <= WARM_STEPS => Warmth::Warm,
            _ => Warmth::Cold,
        }
    }
}

/// What is known of one named part.
struct Lead {
    guesses: Vec<Guess>,
    sources: Vec<PartSource>,
    /// Whether a page has had it, with or without a mark for it.
    is_found: bool,
}

/// One mark of each glyph that may still have a part, placed so that the fewest guesses are likely to be left.
fn probe(leads: &[Lead], cast: &[Page]) -> Page {
    let open = || leads.iter().filter(|lead| !lead.is_found);
    let left_over = |page: &Page| {
        let mut is_alone = [false; STARTING_GLYPHS];
        for &mark in page.marks() {
            is_alone[mark.glyph.index()] = !page.marks().iter().any(|&own| own.joins(mark));
        }
        let of_lead = |lead: &Lead| {
            let mut counts = [0_u64; 4];
            lead.guesses.iter().for_each(|guess| counts[guess.expected(page, &is_alone) as usize] += 1);
            // As a share, so that a part that is nearly found counts for as much as one that is not.
            let all = lead.guesses.len().max(1) as u64;
            counts[1..].iter().map(|count| count * count).sum::<u64>() * 10_000 / (all * all)
        };
        open().map(of_lead).sum::<u64>()
    };
    let may_have_one = |glyph: &Glyph| {
        open().flat_map(|lead| &lead.guesses).any(|guess| match guess {
            Guess::Centre(mark) => mark.glyph == *glyph,
            Guess::Ligature(pair) => pair.contains(glyph),
        })
    };
    let settle = |page: Page, mark: usize| {
        // A mark that has been cast would tell little more.
        let is_new = |moved: &Page| cast.iter().all(|old| !old.marks().contains(&moved.marks()[mark]));
        Spot::all().map(|spot| page.with_mark_at(mark, spot)).filter(is_new).min_by_key(left_over).unwrap_or(page)
    };
    // Each is first placed with only those before it in the way, and then moved to suit them all.
    let page = glyphs().filter(may_have_one).fold(Page::default(), |page, glyph| {
        let new = Mark { glyph, spot: Spot::nearest(0.0, 0.0) };
        settle(Page::of(page.marks().iter().copied().chain([new])), page.marks().len())
    });
    (0..page.marks().len()).fold(page, settle)
}

/// The marks that were seen to give a part, and then others that may, for when those would touch another part's.
fn ways(lead: &Lead, charted: &[Mark]) -> Vec<PartSource> {
    let others = |&source: &PartSource| {
        Spot::all().filter_map(move |spot| match source {
            PartSource::Mark(Mark { glyph, spot: own }) => Some(Mark { glyph, spot })
                .filter(|mark| own.touches(spot) && !charted.contains(mark))
                .map(PartSource::Mark),
            PartSource::Ligature(marks) => Some(PartSource::Ligature(marks.map(|mark| Mark { spot, ..mark }))),
        })
    };
    lead.sources.iter().copied().chain(lead.sources.iter().flat_map(others)).collect()
}

/// The pages that it casts, of which the last has all the parts and nothing else. None if it gives up.
pub fn solve(parts: &[PartId], mut cast: impl FnMut(&Page) -> Sighting) -> Option<Vec<Page>> {
    let new_lead = |_| Lead { guesses: Guess::all(), sources: Vec::new(), is_found: false };
    let (mut leads, mut charted, mut pages) = (parts.iter().map(new_lead).collect::<Vec<_>>(), Vec::new(), Vec::new());
    while pages.len() < MOST_CASTS {
        let page = match leads.iter().all(|lead| lead.is_found) {
            true => {
                let drawn = leads.iter().filter(|lead| !lead.sources.is_empty());
                page_from(drawn.map(|lead| ways(lead, &charted)).collect())?
            }
            false => probe(&leads, &pages),
        };
        let Sighting { warmth, sources } = cast(&page);
        charted.extend(sources.iter().filter_map(|(source, _)| match source {
            PartSource::Mark(mark) => Some(*mark),
            PartSource::Ligature(_) => None,
        }));
        for ((lead, id), &warmth) in leads.iter_mut().zip(parts).zip(&warmth) {
            lead.guesses.retain(|guess| guess.fits(&page, warmth, &charted));
            lead.sources.extend(sources.iter().filter(|(_, own)| own == id).map(|&(source, _)| source));
            lead.is_found |= warmth == Warmth::Found;
        }
        pages.push(page);
        if warmth.iter().all(|&own| own == Warmth::Found) && sources.iter().all(|(_, id)| parts.contains(id)) {
            return Some(pages);
        }
    }
    None
}
