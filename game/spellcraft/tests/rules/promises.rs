//! The net's promises: repeatable, not chaotic, unsolvable. `--nocapture` prints the figures.

use crate::candidates;
use rand::{Rng, SeedableRng};
use rand_distr::{Distribution, Normal};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use spellcraft::glyph::{Page, Spot};
use spellcraft::net::{random_page, Net, NetSettings, Reading};
use spellcraft::spell::PartKind;
use std::collections::{HashMap, HashSet};
use std::f32::consts::TAU;
use std::ops::RangeBounds;
use std::sync::LazyLock;

const SEEDS: usize = 20;
const PAGES: usize = 1000;

static NETS: LazyLock<Vec<Net>> = LazyLock::new(|| nets(&NetSettings::default()));

fn nets(settings: &NetSettings) -> Vec<Net> {
    (0..SEEDS as u64).map(|seed| Net::new(seed, settings, &candidates(), None)).collect()
}

/// The share of test pages for which `holds` is true, of those for which it has an answer.
fn share(
    seeds: std::ops::Range<usize>,
    known: usize,
    mut holds: impl FnMut(usize, Page, &mut Random) -> Option<bool>,
) -> f32 {
    let mut answers = Vec::new();
    for seed in seeds {
        let mut random = Random::seed_from_u64(1000 + seed as u64);
        answers.extend((0..PAGES).filter_map(|_| holds(seed, random_page(&mut random, known), &mut random)));
    }
    answers.iter().filter(|&&answer| answer).count() as f32 / answers.len() as f32
}

fn promise(name: &str, required: impl RangeBounds<f32>, measure: impl Fn(usize) -> f32) {
    let measured = [3, 10].map(measure);
    println!("{name}: {:.2}% with 3 glyphs, {:.2}% with 10", measured[0] * 100.0, measured[1] * 100.0);
    assert!(measured.iter().all(|share| required.contains(share)), "{name}: {measured:?}");
}

/// Judges the readings before and after one mark moves by 0.2, staying on the page.
fn after_a_nudge(nets: &[Net], known: usize, judge: impl Fn(&Reading, &Reading) -> Option<bool>) -> f32 {
    share(0..SEEDS, known, |seed, mut page, random| {
        let before = nets[seed].read(&page);
        let index = random.gen_range(0..page.marks().len());
        let from = page.marks()[index].spot;
        let (x, y) = std::iter::repeat_with(|| random.gen_range(0.0..TAU))
            .map(|angle| (from.x() + 0.2 * libm::cosf(angle), from.y() + 0.2 * libm::sinf(angle)))
            .find(|(x, y)| x.abs() <= 1.0 && y.abs() <= 1.0)?;
        page.shift(index, Spot::nearest(x, y));
        judge(&before, &nets[seed].read(&page))
    })
}

fn level_jumps(before: &Reading, after: &Reading) -> Option<bool> {
    let mut pairs = before.levels.0.iter().zip(after.levels.0);
    (before.parts == after.parts).then(|| pairs.any(|(a, b)| a.number().abs_diff(b.number()) >= 2))
}

#[test]
fn a_redraw_keeps_the_parts() {
    let error = Normal::new(0.0, 0.04).unwrap();
    promise("redraw keeps the parts", 0.98.., |known| {
        share(0..SEEDS, known, |seed, page, random| {
            let mut redrawn = Page::default();
            for mark in page.marks() {
                let spot = Spot::nearest(mark.spot.x() + error.sample(random), mark.spot.y() + error.sample(random));
                redrawn.place(mark.glyph, spot).unwrap();
            }
            Some(NETS[seed].read(&page).parts == NETS[seed].read(&redrawn).parts)
        })
    });
}

#[test]
fn a_nudge_swaps_at_most_one_part() {
    promise("nudge swaps at most one part", 0.97.., |known| {
        after_a_nudge(&NETS, known, |before, after| {
            Some(after.parts.iter().filter(|part| !before.parts.contains(part)).count() <= 1)
        })
    });
}

#[test]
fn a_nudge_often_changes_something() {
    promise("nudge changes something", 0.40.., |known| {
        after_a_nudge(&NETS, known, |before, after| Some(before != after))
    });
}

#[test]
fn a_nudge_does_not_skip_a_level() {
    promise("nudge moves a level by 2 or more", ..0.01, |known| after_a_nudge(&NETS, known, level_jumps));
}

#[test]
fn independent_level_nodes_do_skip_levels() {
    let nets = nets(&NetSettings { independent_level_nodes: true, ..NetSettings::default() });
    assert!(after_a_nudge(&nets, 3, level_jumps) > 0.2);
}

#[test]
fn no_effect_leads_too_many_pages() {
    promise("commonest effect, worst seed", ..0.25, |known| {
        let commonest = |seed: usize| {
            let mut leads = HashMap::new();
            share(seed..seed + 1, known, |seed, page, _| {
                *leads.entry(NETS[seed].read(&page).parts.remove(0).id).or_insert(0.0) += 1.0 / PAGES as f32;
                None
            });
            leads.into_values().fold(0.0, f32::max)
        };
        (0..SEEDS).map(commonest).fold(0.0, f32::max)
    });
}

#[test]
fn another_seed_reads_a_page_differently() {
    promise("same parts under another seed", ..0.08, |known| {
        share(0..SEEDS, known, |seed, page, random| {
            let other = (seed + random.gen_range(1..SEEDS)) % SEEDS;
            Some(NETS[seed].read(&page).parts == NETS[other].read(&page).parts)
        })
    });
}

#[test]
fn about_two_in_three_mixed_pages_have_a_shape() {
    promise("mixed pages with a shape", 0.55..0.80, |known| {
        share(0..SEEDS, known, |seed, page, _| {
            (page.kinds() > 1).then(|| NETS[seed].read(&page).parts.iter().any(|part| part.kind == PartKind::Shape))
        })
    });
}

#[test]
fn every_level_turns_up_with_or_without_hidden_layers() {
    for hidden_layers in [0, 2] {
        let net = Net::new(3, &NetSettings { hidden_layers, ..NetSettings::default() }, &candidates(), None);
        for level in 1..=5 {
            let found = share(0..1, 3, |_, page, _| Some(net.read(&page).levels.0[0].number() == level));
            assert!(found > 0.04, "level {level} with {hidden_layers} hidden layers: {found}");
        }
    }
}

#[test]
fn nine_parts_in_ten_can_be_reached_with_the_first_three_glyphs() {
    let reached = |net: &Net| {
        let mut random = Random::seed_from_u64(1);
        let parts = (0..5 * PAGES).flat_map(|_| net.read(&random_page(&mut random, 3)).parts);
        parts.map(|part| part.id).collect::<HashSet<_>>().len() as f32 / candidates().len() as f32
    };
    let worst = NETS.iter().map(reached).fold(1.0, f32::min);
    println!("parts reached with 3 glyphs, worst seed: {:.1}%", worst * 100.0);
    assert!(worst >= 0.9, "{worst}");
}
