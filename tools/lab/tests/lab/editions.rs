//! What holds from edition 2 on, with the nets as the tower's prefabs make them. `--nocapture` prints the figures.

use crate::{harness::*, saves::sample};
use marginalia::headless::{Simulation, RANGE};
use marginalia::sim::{
    spells::SpellManager,
    world::{Action, Mode, Tower},
};
use marginalia::TOWER;
use rand::{seq::SliceRandom, Rng, SeedableRng};
use rand_distr::{Distribution, Normal};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use seat::Seat;
use serde_json::{json, Value};
use spellcraft::glyph::{Glyph, Page, Spot};
use spellcraft::graph::{nodes_of_page, Compiler};
use spellcraft::library::Library;
use spellcraft::net::{random_page, Net};
use spellcraft::spell::PartId;
use spellcraft::tower::Seed;
use spellcraft::words::Vocabulary;
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

const PAGES: usize = 1000;
pub const FROM_THE_WAND: [&str; 7] = ["orb", "lance", "projectile", "beam", "cone", "gravity-well", "chain"];
/// In edition 2.
const GIFTS: [&[&str]; 7] = [
    &["glue", "conjure"],
    &["upend", "puddle"],
    &["thrust", "rune"],
    &["pin"],
    &["portal"],
    &["chain"],
    &["transmute"],
];

/// What edition 3 adds to the seventh glyph's, and to each after it.
const LATER_GIFTS: [&str; 4] = ["hinge", "spring", "helm", "lure"];

/// Of the fourth glyph and each after it.
pub fn gifts(edition: u32) -> Vec<Vec<&'static str>> {
    let later = |place: usize| LATER_GIFTS.get(place.checked_sub(3)?).filter(|_| edition >= 3);
    GIFTS.iter().enumerate().map(|(place, own)| own.iter().chain(later(place)).copied().collect()).collect()
}

static MADE: LazyLock<([Vec<Net>; 2], Arc<Vocabulary>)> = LazyLock::new(|| {
    let mut simulation = Simulation::open(RANGE.as_ref(), None, Mode::Archmage).unwrap();
    let world = simulation.world().unwrap();
    let manager = SpellManager::of(&world).unwrap();
    let catalogue = manager.catalogue();
    let nets = |edition| {
        (0..50).map(move |seed| manager.net_of(Seed::new(seed, edition), &catalogue.candidates_in(edition), catalogue))
    };
    (EDITIONS.map(|edition| nets(edition).collect()), catalogue.words().clone())
});
const EDITIONS: [u32; 2] = [2, 3];

/// Of the seeds 0 to 49.
pub fn nets_of(edition: u32) -> &'static [Net] {
    &MADE.0[edition as usize - 2]
}

pub fn words() -> &'static Vocabulary {
    &MADE.1
}

/// The least, the mean and the most, over the seeds, of the share of trials that hold.
pub fn shares_over(nets: &[Net], name: &str, trial: impl Fn(&Net, &mut Random) -> Option<bool>) -> [f32; 3] {
    let of_seed = |(seed, net): (usize, &Net)| {
        let mut random = Random::seed_from_u64(1000 + seed as u64);
        let answers: Vec<_> = (0..PAGES).filter_map(|_| trial(net, &mut random)).collect();
        answers.iter().filter(|&&holds| holds).count() as f32 / answers.len() as f32
    };
    let all: Vec<_> = nets.iter().enumerate().map(of_seed).collect();
    let found = [
        all.iter().copied().fold(1.0, f32::min),
        all.iter().sum::<f32>() / all.len() as f32,
        all.iter().copied().fold(0.0, f32::max),
    ];
    println!("{name}: {:.1?}%", found.map(|share| share * 100.0));
    found
}

pub fn page_of(glyphs: impl IntoIterator<Item = Glyph>, random: &mut Random) -> Page {
    let (mut page, spots) = (Page::default(), Spot::all().collect::<Vec<_>>());
    glyphs.into_iter().for_each(|glyph| page.place(glyph, *spots.choose(random).unwrap()).unwrap());
    page
}

pub fn first_page(random: &mut Random) -> Page {
    let glyphs: Vec<_> = (0..random.gen_range(1..=2)).map(|_| Glyph::ALL[random.gen_range(0..3)]).collect();
    page_of(glyphs, random)
}

pub fn has_any(net: &Net, page: &Page, ids: &[&str]) -> bool {
    net.read(page).parts.iter().any(|part| ids.contains(&&*part.id))
}

#[test]
fn most_first_pages_leave_the_wand_and_a_few_act_on_the_book() {
    let [least, ..] = shares_over(nets_of(2), "first pages that leave the wand", |net, random| {
        Some(has_any(net, &first_page(random), &FROM_THE_WAND))
    });
    let [_, book, _] = shares_over(nets_of(2), "first pages on the book", |net, random| {
        Some(has_any(net, &first_page(random), &["book"]))
    });
    assert!(least >= 0.7 && (0.02..0.15).contains(&book));
}

#[test]
fn no_first_page_takes_a_third_of_the_wizards_health() {
    let (mut random, mut tried) = (Random::seed_from_u64(3), BTreeSet::new());
    for (edition, (seed, net)) in EDITIONS
        .into_iter()
        .flat_map(|edition| std::iter::repeat(edition).zip(nets_of(edition).iter().enumerate().take(3)))
    {
        let pages: Vec<_> = (0..300)
            .map(|_| first_page(&mut random))
            .filter(|page| {
                tried.insert((
                    edition,
                    net.read(page).parts.iter().map(|part| part.id.clone()).take(2).collect::<Vec<_>>(),
                ))
            })
            .collect();
        let sights = [[0.0, 0.0, 0.5], [0.0, 0.3, 1.2], [0.0, 6.0, 3.0]];
        let cast_one = |(page, sight): (&Page, &[f64; 3])| json!([put("crate", "crate", [0.0, 0.0, 1.2]), {"book": page}, cast_at(*sight), after(300, &json!(page).to_string()), {"tidy": true}]);
        let steps: Vec<_> = pages.iter().zip(sights.iter().cycle()).map(cast_one).collect();
        for report in play(json!({"scene": "data/scenes/template.rgs", "seed": seed, "edition": edition, "steps": [steps.iter().map(|cast| json!([{"stand": [0, 0, 0]}, cast])).collect::<Vec<_>>()]})).0 {
            assert!(report["player"]["health"].as_f64() > Some(67.0), "seed {seed}-{edition}: {report}");
        }
    }
    assert!(tried.len() > 100, "{}", tried.len());
}

#[test]
fn the_three_promises_hold() {
    let error = Normal::new(0.0, 0.04).unwrap();
    for (edition, known) in EDITIONS.into_iter().flat_map(|edition| [3, 4, 10].map(|known| (edition, known))) {
        let [_, kept, _] = shares_over(
            nets_of(edition),
            &format!("edition {edition}, {known} glyphs: a redraw keeps the parts and flourishes"),
            |net, random| {
                let (page, mut redrawn) = (random_page(random, known), Page::default());
                for mark in page.marks() {
                    redrawn
                        .place(
                            mark.glyph,
                            Spot::nearest(mark.spot.x() + error.sample(random), mark.spot.y() + error.sample(random)),
                        )
                        .unwrap();
                }
                Some(
                    net.read(&page).parts == net.read(&redrawn).parts
                        && net.flourishes_of(&page) == net.flourishes_of(&redrawn),
                )
            },
        );
        let [_, jumps, _] = shares_over(
            nets_of(edition),
            &format!("edition {edition}, {known} glyphs: a nudge jumps a level"),
            |net, random| {
                let page = random_page(random, known);
                let (nth, angle) =
                    (random.gen_range(0..page.marks().len()), random.gen_range(0.0..std::f32::consts::TAU));
                let from = page.marks()[nth].spot;
                let [before, after] = [
                    &page,
                    &page.with_mark_at(nth, Spot::nearest(from.x() + 0.2 * angle.cos(), from.y() + 0.2 * angle.sin())),
                ]
                .map(|page| net.read(page));
                (before.parts == after.parts).then(|| {
                    before.levels.0.iter().zip(after.levels.0).any(|(a, b)| a.number().abs_diff(b.number()) > 1)
                })
            },
        );
        let leads =
            nets_of(edition).iter().flat_map(|net| net.census(known)).map(|tally| tally.leads).fold(0.0, f32::max);
        println!("edition {edition}, {known} glyphs: led by the commonest part, worst seed: {:.1}%", leads * 100.0);
        assert!(kept >= 0.98 && jumps < 0.01 && leads < 0.25);
    }
}

#[test]
fn each_later_glyph_brings_parts_that_no_earlier_one_can_cast() {
    for (edition, (known, gifts)) in
        EDITIONS.into_iter().flat_map(|edition| std::iter::repeat(edition).zip((4..).zip(gifts(edition))))
    {
        let glyph = Glyph::ALL[known - 1];
        let [least, ..] = shares_over(
            nets_of(edition),
            &format!("edition {edition}: {}'s pages with its own parts", glyph.name()),
            |net, random| {
                let page = random_page(random, known);
                assert!(page.count(glyph) > 0 || !has_any(net, &page, &gifts));
                (page.count(glyph) > 0).then(|| has_any(net, &page, &gifts))
            },
        );
        assert!(least > if edition == 2 { 0.1 } else { 0.05 });
    }
}

#[test]
fn an_apprentice_reaches_every_new_part_and_flourish_by_drawing_pages() {
    let mut simulation = Simulation::open(RANGE.as_ref(), None, Mode::Archmage).unwrap();
    let world = simulation.world().unwrap();
    let manager = SpellManager::of(&world).unwrap();
    for edition in EDITIONS {
        let wanted: Vec<PartId> = gifts(edition).concat().into_iter().map(Into::into).collect();
        let mut counts = Vec::new();
        for net in nets_of(edition) {
            let (mut learner, mut random) = (Tower::new(0, Mode::Apprentice), Random::seed_from_u64(5));
            learner.parts = manager.catalogue().candidates_in(edition);
            let is_done = |_: &usize| {
                let page = random_page(&mut random, manager.progress_of(&learner, Some([0, 0])).glyphs);
                learner
                    .discoveries
                    .extend(net.read(&page).parts.into_iter().map(|part| part.id).chain(net.flourishes_of(&page)));
                wanted.iter().chain(net.flourishes()).all(|id| learner.discoveries.contains(id))
            };
            counts.push((1..2000).find(is_done).expect("something was never cast"));
        }
        counts.sort();
        println!(
            "edition {edition}: random pages to every new part and flourish: median {}, most {}",
            counts[counts.len() / 2],
            counts[counts.len() - 1]
        );
    }
}

#[test]
fn flourishes_come_from_extra_marks_and_open_as_the_same_graph() {
    let (words, mut random) = (&MADE.1, Random::seed_from_u64(2));
    let mean_with = |glyphs: &[Glyph], random: &mut Random| {
        nets_of(2).iter().map(|net| net.flourishes_of(&page_of(glyphs.to_vec(), random)).len()).sum::<usize>() as f32
            / nets_of(2).len() as f32
    };
    let means = [Glyph::ALL.to_vec(), Glyph::ALL[..1].repeat(2), Glyph::ALL[..3].repeat(3), Glyph::ALL.repeat(3)]
        .map(|glyphs| mean_with(&glyphs, &mut random));
    println!("flourishes with single marks, a pair, nine marks and thirty: {means:?}");
    assert!(means[0] == 0.0 && (0.3..1.0).contains(&means[1]) && means[2] > 2.5 && means[3] > 2.5);
    for net in MADE.0.iter().flatten().cycle().take(4000) {
        let page = random_page(&mut random, 10);
        let spell = net.spell(&page).unwrap();
        let graph = nodes_of_page("Page", &spell, words);
        let verdict = Compiler::draft(words, &Library::default(), &graph);
        assert_eq!((verdict.spell, verdict.warnings), (Some(spell), Vec::new()), "{}", json!(page));
        assert!(net.flourishes_of(&page).iter().all(|id| graph.nodes.iter().any(|node| node.label() == &**id)));
    }
}

#[test]
fn a_seed_of_edition_2_casts_what_it_cast() {
    let readings: Vec<Value> =
        sample("read-7-2.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let pages: String = readings.iter().map(|reading| format!("{}\n", reading["marks"])).collect();
    assert_eq!(
        (readings.len(), lab(&["read", "--seed", "7", "--edition", "2"], pages.as_bytes()).lines()),
        (200, readings)
    );
    assert_eq!(lab(&["read", "--seed", "7", "--edition", "4"], b"").code, Some(2));
    lab_on("play", r#"{"edition": 4, "steps": []}"#).assert_refused(&["no edition 4"]);
}

#[test]
fn a_chance_tower_has_the_newest_edition_and_a_bare_number_the_first() {
    let founded = |typed: &str, takes_offer: bool| {
        let mut seat =
            Seat::at_title(RANGE, [1280.0, 720.0], std::rc::Rc::new(marginalia::saves::Throwaway::default()));
        seat.screens.links().seed = Some(typed.into());
        seat.wait(4);
        let is_offered = seat.words().contains("edition 1");
        if takes_offer {
            seat.press("newest");
        }
        seat.press("apprentice");
        seat.request(marginalia::WindowRequest::Escape);
        seat.press("copy-seed");
        let copied = seat.screens.clipboard().spare.clone();
        assert!(seat.words().contains(&format!("seed is {copied}\n")));
        (
            is_offered,
            seat.tower().parts.len(),
            if typed.is_empty() { copied[copied.len() - 2..].into() } else { copied },
        )
    };
    assert_eq!(founded("", false), (false, 56, "-3".into()));
    assert_eq!([founded("7", false), founded("7", true)], [(true, 42, "7".into()), (true, 56, "7-3".into())]);
    for typed in [
        "7-2",
        " 7, Edition 2.",
        "7\u{2013}2",
        "https://example.org/#seed=7-2",
        "https://example.org/#seed=7&edition=2",
    ] {
        assert_eq!(founded(typed, false), (false, 52, "7-2".into()), "{typed}");
    }
}

#[test]
fn an_old_tower_reads_as_it_did_until_the_player_moves_it_to_the_newest_edition() {
    let folder = crate::saves::folder_with(&sample("tower-1.json"));
    let mut seat = crate::saves::resumed(TOWER, folder.path());
    let (seed, page) = (seat.tower().seed.to_string(), "[[0, 1, 1], [0, -1, 0.5], [1, 0, 0]]");
    let reads_as = |seat: &mut Seat, edition| {
        let world = seat.simulation.world().unwrap();
        let own = SpellManager::of(&world).unwrap().net().unwrap().transcribe(serde_json::from_str(page).unwrap());
        json!(own.parts) == lab(&["read", "--seed", &seed, "--edition", edition], page.as_bytes()).lines()[0]["parts"]
    };
    assert!(reads_as(&mut seat, "1") && !reads_as(&mut seat, "2"));
    seat.request(marginalia::WindowRequest::Escape);
    let before = seat.tower();
    seat.press("Move to edition 3");
    assert!(seat.words().contains("Every page is read afresh"));
    seat.request(marginalia::WindowRequest::Escape);
    assert!(reads_as(&mut seat, "1"));
    seat.press("Move to edition 3");
    seat.confirm();
    seat.simulation.reload().unwrap();
    let after = seat.tower();
    assert!(reads_as(&mut seat, "3") && after.parts.len() == 56);
    assert_eq!(
        (after.discoveries, after.library, after.books, after.journal),
        (before.discoveries, before.library, before.books, before.journal)
    );
}

/// An Apprentice of seed 7-3 who has cast some pages, with the last in hand.
pub fn having_cast(pages: &[&str]) -> Seat {
    let mut seat = Seat::at_title(RANGE, [1280.0, 720.0], std::rc::Rc::new(marginalia::saves::Throwaway::default()));
    seat.press("newest");
    seat.press("apprentice");
    for page in pages {
        seat.hold_book(page);
        seat.tap(Action::Cast);
        seat.wait(40);
    }
    seat
}

#[test]
fn a_flourish_is_hidden_until_it_is_cast_and_the_card_tells_what_a_stroke_changed() {
    const PAGE: &str = "[[0, 1, 1], [0, -1, 0.5], [0, 0, -1]]";
    let flourish = nets_of(3)[7].flourishes_of(&serde_json::from_str(PAGE).unwrap()).remove(0);
    let name = &MADE.1.get(&flourish).unwrap().name;
    let mut seat = having_cast(&[]);
    let book = seat.hold_book(PAGE);
    let redraw = |seat: &mut Seat, page: &str| {
        marginalia::sim::books::Spellbook::write(
            &mut seat.simulation.world().unwrap(),
            book,
            serde_json::from_str(page).unwrap(),
        )
        .unwrap();
        seat.wait(3);
        seat.words_in("changes")
    };
    assert!(!seat.words_in("spell").contains(name));
    seat.tap(Action::Open);
    assert_eq!([redraw(&mut seat, "[[0, 1, 1]]"), redraw(&mut seat, PAGE)], ["", ""]);
    seat.tap(Action::Open);
    seat.tap(Action::Cast);
    seat.wait(30);
    assert!(seat.words_in("spell").contains(name) && seat.tower().discoveries.contains(&flourish));
    seat.tap(Action::Open);
    let told = redraw(&mut seat, "[[0, 1, 1]]");
    assert!(told.contains("something unknown") || told.contains(&format!("Lost {name}")), "{told}");
}

#[test]
fn the_journal_is_searched_filtered_by_part_and_starred() {
    let mut seat = having_cast(&["[[0, 1, 1]]", "[[1, -1, 1]]", "[[2, 0, -1]]"]);
    seat.tap(Action::Journal);
    let listed = |seat: &Seat| seat.words_in("did").lines().map(str::to_owned).collect::<Vec<_>>();
    let all = listed(&seat);
    seat.press("search");
    seat.write("TIDE");
    seat.strike(marginalia::Control::Key(fyrox::keyboard::KeyCode::KeyQ));
    assert_eq!((all.len(), listed(&seat)), (3, all[1..2].to_vec()));
    seat.press("star");
    seat.press("search");
    seat.write("zz");
    assert!(listed(&seat).is_empty() && seat.words().contains("No page matches"));

    seat.request(marginalia::WindowRequest::Escape);
    assert!(seat.simulation.reload().unwrap().contains("\"stars\":[1]"));
    seat.wait(8);
    seat.tap(Action::Journal);
    seat.press("All pages");
    assert_eq!(listed(&seat), all[1..2]);
    seat.press("Starred only");
    let part = seat.tower().journal[0].parts.last().unwrap().clone();
    seat.click(seat.find_picture(&format!("data/ui/parts/{part}.png")));
    assert!(listed(&seat).contains(&all[0]) && listed(&seat).len() < 3);
}
