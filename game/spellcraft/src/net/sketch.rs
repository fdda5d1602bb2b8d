//! A page for a note in the margins.

use super::{random_page, Net};
use crate::glyph::{Mark, Page, Spot};
use crate::spell::PartId;
use rand::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::ops::RangeInclusive;

/// Few enough to copy by eye.
const MARKS: RangeInclusive<usize> = 2..=4;
const MOST_TRIES: usize = 8000;

/// A page, one of whose marks is under a blot.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub legible: Page,
    pub hidden: Mark,
    /// The blot covers this crossing and the eight round it.
    pub blot: Spot,
}

impl Sketch {
    pub fn whole(&self) -> Page {
        let mut page = self.legible.clone();
        _ = page.place(self.hidden.glyph, self.hidden.spot);
        page
    }
}

impl Net {
    /// A small page of the first `known` glyphs that casts a part, and does not without its hidden mark. The same question has the same answer.
    pub fn sketch(&self, known: usize, part: &PartId) -> Option<Sketch> {
        let casts = |page: &Page| self.read(page).parts.iter().any(|own| own.id == *part);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(part.bytes().map(u64::from).sum());
        (0..MOST_TRIES).find_map(|_| {
            let mut legible = Some(random_page(&mut random, known))
                .filter(|page| MARKS.contains(&page.marks().len()) && casts(page))?;
            let hidden = legible.erase(legible.marks().len() - 1).filter(|_| !casts(&legible))?;
            let inside = 1.0 - Spot::STEP;
            let mut near = |at: f32| (at + ((random.next_u64() % 3) as f32 - 1.0) * Spot::STEP).clamp(-inside, inside);
            Some(Sketch { legible, hidden, blot: Spot::nearest(near(hidden.spot.x()), near(hidden.spot.y())) })
        })
    }
}
