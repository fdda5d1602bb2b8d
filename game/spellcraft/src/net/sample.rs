use super::neuron::signed_unit;
use crate::glyph::{Glyph, Page, Spot, MARKS_PER_GLYPH, STARTING_GLYPHS};
use rand::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const SAMPLE_SIZE: usize = 1024;
const MOST_KINDS: usize = 5;

/// The pages over which outputs are centred and scaled. They are part of what a seed means:
/// changing them changes every tower's spells.
pub fn calibration_pages() -> impl Iterator<Item = Page> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    [STARTING_GLYPHS, Glyph::ALL.len()]
        .into_iter()
        .cycle()
        .take(SAMPLE_SIZE)
        .map(move |known| random_page(&mut random, known))
}

/// Pages that have a glyph, as a wizard draws them who has just learnt it. They too are part of what a seed means.
pub(super) fn pages_with(glyph: Glyph) -> impl Iterator<Item = Page> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let pages = std::iter::repeat_with(move || random_page(&mut random, glyph.index() + 1));
    pages.filter(move |page| page.count(glyph) > 0).take(SAMPLE_SIZE / 8)
}

/// A page with one to five of the first `known` glyphs, and one to three marks of each, anywhere.
pub fn random_page(random: &mut impl RngCore, known: usize) -> Page {
    let mut unused: Vec<Glyph> = Glyph::ALL.iter().copied().take(known.max(1)).collect();
    let mut page = Page::default();
    for _ in 0..=below(random, unused.len().min(MOST_KINDS)) {
        let glyph = unused.swap_remove(below(random, unused.len()));
        for _ in 0..=below(random, MARKS_PER_GLYPH) {
            let spot = Spot::nearest(signed_unit(random), signed_unit(random));
            page.place(glyph, spot).expect("each glyph is drawn once, within its allowance");
        }
    }
    page
}

fn below(random: &mut impl RngCore, bound: usize) -> usize {
    (random.next_u64() % bound as u64) as usize
}
