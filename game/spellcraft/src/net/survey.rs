//! What a net does over many pages, for designers. The pages are seeded, so an answer repeats.

use super::{random_page, Chooser, Net};
use crate::glyph::{Page, Spot};
use crate::spell::PartId;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::Serialize;

const CENSUS_PAGES: usize = 3000;
/// A search tries this many pages, and then moves the marks of the most promising.
const SEARCH_PAGES: usize = 20_000;
const CLIMBS: usize = 12;

/// How often a part turns up, as shares of all pages.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PartCount {
    pub id: PartId,
    pub appears: f32,
    pub leads: f32,
}

fn pages(known: usize) -> impl Iterator<Item = Page> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    std::iter::repeat_with(move || random_page(&mut random, known))
}

impl Net {
    /// Every part, commonest first, over pages drawn with the first `known` glyphs.
    pub fn census(&self, known: usize) -> Vec<PartCount> {
        let mut counts = vec![(0, 0); self.candidates().count()];
        for page in pages(known).take(CENSUS_PAGES) {
            for (nth, part) in self.read(&page).parts.iter().enumerate() {
                if let Some(place) = self.candidates().position(|other| other == part) {
                    counts[place] = (counts[place].0 + 1, counts[place].1 + usize::from(nth == 0));
                }
            }
        }
        let share = |count: usize| count as f32 / CENSUS_PAGES as f32;
        let tally = |(part, (appears, leads)): (&super::Candidate, _)| PartCount {
            id: part.id.clone(),
            appears: share(appears),
            leads: share(leads),
        };
        let mut tallies: Vec<_> = self.candidates().zip(counts).map(tally).collect();
        tallies.sort_by(|a, b| b.appears.total_cmp(&a.appears));
        tallies
    }

    /// The smallest page that was found to have a flourish, of the first `known` glyphs.
    pub fn find_flourish(&self, known: usize, wanted: &PartId) -> Option<Page> {
        let found = pages(known).take(SEARCH_PAGES).filter(|page| self.flourishes_of(page).contains(wanted));
        found.min_by_key(|page| page.marks().len())
    }

    /// A page of the first `known` glyphs whose spell has all the `wanted` parts, and as few others as were found.
    pub fn find_page(&self, known: usize, wanted: &[PartId]) -> Option<Page> {
        let casts_them = |page: &Page| {
            self.spell(page).is_some_and(|spell| wanted.iter().all(|id| spell.parts().any(|part| part.id == *id)))
        };
        if let Chooser::Radial(radial) = &self.chooser {
            let places = wanted.iter().map(|id| radial.parts.iter().position(|part| part.id == *id));
            return radial.page_of(known, &places.collect::<Option<Vec<_>>>()?).filter(casts_them);
        }
        // How far the weakest wanted part is from beating the strongest unwanted one.
        let lead = |page: &Page| {
            let ranking = self.ranking(page);
            let weakest = ranking.iter().rfind(|(part, _)| wanted.contains(&part.id));
            let rival = ranking.iter().find(|(part, _)| !wanted.contains(&part.id));
            weakest.map_or(0.0, |part| part.1) - rival.map_or(0.0, |part| part.1)
        };
        let (found, missed): (Vec<_>, Vec<_>) = pages(known).take(SEARCH_PAGES).partition(casts_them);
        found.into_iter().min_by_key(|page| (page.kinds(), page.marks().len())).or_else(|| {
            let mut starts: Vec<_> = missed
                .into_iter()
                .filter(|page| page.kinds() >= wanted.len())
                .map(|page| (lead(&page), page))
                .collect();
            starts.sort_by(|a, b| b.0.total_cmp(&a.0));
            starts.into_iter().take(CLIMBS).map(|(_, page)| climb(page, lead)).find(casts_them)
        })
    }
}

/// Moves each mark in turn to its best spot, twice over.
fn climb(page: Page, merit: impl Fn(&Page) -> f32) -> Page {
    (0..page.marks().len()).cycle().take(page.marks().len() * 2).fold(page, |page, mark| {
        let moved = Spot::all().map(|spot| page.with_mark_at(mark, spot));
        moved.map(|page| (merit(&page), page)).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(page, |best| best.1)
    })
}
