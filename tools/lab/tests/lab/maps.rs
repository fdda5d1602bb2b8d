//! Edition 3's net, as the tower's prefabs make it. `--nocapture` prints the figures.

use crate::editions::{first_page, gifts, has_any, nets_of, page_of, shares_over, FROM_THE_WAND};
use crate::{harness::*, saves::sample};
use marginalia::headless::{Simulation, RANGE};
use marginalia::sim::{spells::SpellManager, world::Mode};
use rand::{seq::SliceRandom, Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use serde_json::Value;
use spellcraft::glyph::{Glyph, Mark, Page, Spot};
use spellcraft::net::{random_page, Candidate, Net};
use spellcraft::spell::{PartId, PartKind};
use spellcraft::tower::{Seed, SharedPage};
use std::collections::BTreeSet;

fn shares(name: &str, trial: impl Fn(&Net, &mut Random) -> Option<bool>) -> [f32; 3] {
    shares_over(nets_of(3), name, trial)
}

fn parts(net: &Net, page: &Page) -> Vec<PartId> {
    net.read(page).parts.into_iter().map(|part| part.id).collect()
}

/// What a mark gives by itself.
fn meaning(net: &Net, mark: Mark) -> PartId {
    let (part, cast) = (net.sources(&Page::of([mark])).remove(0).1, parts(net, &Page::of([mark])));
    assert!(cast.len() == 2 && cast.contains(&part), "{part} in {cast:?}");
    part
}

fn map(net: &Net, glyph: Glyph) -> BTreeSet<PartId> {
    Spot::all().map(|spot| meaning(net, Mark { glyph, spot })).collect()
}

/// Of `count` different glyphs among the first `known`.
fn marks(count: usize, known: usize, random: &mut Random) -> Vec<Mark> {
    let glyphs: Vec<_> = Glyph::ALL[..known].choose_multiple(random, count).copied().collect();
    page_of(glyphs, random).marks().to_vec()
}

/// None at the page's edge.
fn step_from(spot: Spot, random: &mut Random) -> Option<Spot> {
    let (across, up) = *[(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)].choose(random)?;
    Some(Spot::nearest(spot.x() + across * Spot::STEP, spot.y() + up * Spot::STEP)).filter(|&next| next != spot)
}

#[test]
fn each_glyph_has_a_map_of_a_dozen_patches_and_the_first_three_reach_most_parts() {
    let patches =
        nets_of(3).iter().flat_map(|net| Glyph::ALL.iter().map(|&glyph| map(net, glyph).len())).min().unwrap();
    let reached = |net| Glyph::ALL[..3].iter().flat_map(|&glyph| map(net, glyph)).collect::<BTreeSet<_>>().len();
    let reached = nets_of(3).iter().map(reached).min().unwrap();
    println!("fewest patches on a map: {patches}; fewest parts that single starting marks reach: {reached}");
    assert!(patches >= 12 && reached >= 36);
    for known in [3, 10] {
        let [least, _, most] = shares(&format!("{known} glyphs: a step keeps the part"), |net, random| {
            let mark = marks(1, known, random)[0];
            Some(meaning(net, mark) == meaning(net, Mark { spot: step_from(mark.spot, random)?, ..mark }))
        });
        assert!(least >= 0.5 && most <= 0.8);
    }
}

#[test]
fn marks_that_stand_apart_keep_their_meanings() {
    for (count, known, required) in [(2, 3, 0.9), (2, 10, 0.9), (3, 3, 0.85), (3, 10, 0.85)] {
        let [least, ..] = shares(&format!("{known} glyphs: {count} marks apart keep their parts"), |net, random| {
            let page = Page::of(marks(count, known, random));
            let cast = parts(net, &page);
            let is_apart = page.ligatures().next().is_none();
            is_apart.then(|| page.marks().iter().all(|&mark| cast.contains(&meaning(net, mark))))
        });
        assert!(least >= required);
    }
}

#[test]
fn a_mark_that_gives_a_shape_takes_the_place_of_the_first_shape() {
    let [least, ..] = shares("a shape's mark and an effect's cast just those two", |net, random| {
        let page = Page::of(marks(2, 3, random));
        let (spell, given) = (net.spell(&page)?, net.sources(&page));
        let is_shape = |id: &PartId| crate::editions::words().shape(id).is_some();
        let ([(_, one), (_, other)], first) = (<[_; 2]>::try_from(given).ok()?, &spell.first);
        (is_shape(&one) && !is_shape(&other)).then(|| {
            spell.parts().count() == 2 && first.shape.as_ref().unwrap().id == one && first.effects[0].id == other
        })
    });
    assert_eq!(least, 1.0);
}

#[test]
fn marks_that_touch_make_a_ligature_that_neither_gives_and_some_parts_come_only_so() {
    let [least, ..] = shares("touching marks give a part that neither gives", |net, random| {
        let [one, other] = marks(2, 10, random).try_into().unwrap();
        let other = Mark { spot: step_from(one.spot, random)?, ..other };
        let alone = [one, other].map(|mark| parts(net, &Page::of([mark]))).concat();
        Some(parts(net, &Page::of([one, other])).iter().any(|part| !alone.contains(part)))
    });
    assert!(least >= 0.7);
    for net in nets_of(3) {
        let on_maps: BTreeSet<_> = Glyph::ALL.iter().flat_map(|&glyph| map(net, glyph)).collect();
        let mut ligatures = BTreeSet::new();
        for (one, other) in [(Glyph::Ember, Glyph::Tide), (Glyph::Ember, Glyph::Gale), (Glyph::Gale, Glyph::Tide)] {
            let pages = Spot::all().flat_map(|here| {
                Spot::all()
                    .filter(move |there| there.touches(here))
                    .map(move |there| Page::of([Mark { glyph: one, spot: here }, Mark { glyph: other, spot: there }]))
            });
            let cast: BTreeSet<_> = pages.map(|page| parts(net, &page)).collect();
            assert_eq!(cast.len(), 1, "always the same for those two");
            ligatures.insert(cast.first().unwrap()[0].clone());
        }
        assert!(ligatures.len() == 3 && ligatures.is_disjoint(&on_maps));
        assert_eq!(on_maps.len() + ligatures.len(), net.candidates().count());
    }
}

#[test]
fn more_marks_of_a_glyph_keep_the_part_and_raise_its_level() {
    let [least, ..] = shares("a second mark beside the first keeps the part, a level higher", |net, random| {
        let mark = marks(1, 10, random)[0];
        let (part, second) = (meaning(net, mark), Mark { spot: step_from(mark.spot, random)?, ..mark });
        let power = |page: Page| Some(net.spell(&page)?.parts().find(|own| own.id == part)?.levels().power.number());
        Some(
            [power(Page::of([mark])), power(Page::of([mark, second])), power(Page::of([mark, second, mark]))]
                == [3, 4, 5].map(Some),
        )
    });
    let [_, flourished, _] = shares("two marks of a glyph bring a flourish", |net, random| {
        Some(!net.flourishes_of(&page_of([Glyph::ALL[random.gen_range(0..3)]; 2], random)).is_empty())
    });
    assert!(least >= 0.75 && flourished > 0.3);
}

#[test]
fn names_keep_a_little_of_their_promise_and_all_else_is_by_chance() {
    for net in nets_of(3) {
        let promises = Glyph::ALL.iter().zip(["fireball", "soak", "push"]);
        promises.for_each(|(&glyph, part)| assert!(map(net, glyph).contains(part)));
        for (&glyph, gifts) in Glyph::ALL[3..].iter().zip(gifts(3)) {
            assert!(gifts.iter().all(|&gift| map(net, glyph).contains(gift)));
        }
    }
    let [.., most] = shares("another seed casts the same parts", |net, random| {
        let (other, page) = (nets_of(3).choose(random)?, random_page(random, 3));
        (!std::ptr::eq(net, other)).then(|| parts(net, &page) == parts(other, &page))
    });
    let [least, ..] = shares("first pages that leave the wand", |net, random| {
        Some(has_any(net, &first_page(random), &FROM_THE_WAND))
    });
    assert!(most < 0.08 && least >= 0.7);
}

#[test]
fn the_order_of_drawing_does_not_matter_and_no_page_lacks_a_shape_or_an_effect() {
    let [least, ..] = shares("a page drawn in another order casts the same", |net, random| {
        let page = random_page(random, 10);
        let (mut marks, spell) = (page.marks().to_vec(), net.spell(&page).unwrap());
        marks.shuffle(random);
        let last = *spell.stages().last().unwrap();
        assert!(last.shape.is_some() && !last.effects.is_empty());
        Some(net.spell(&Page::of(marks)) == Some(spell))
    });
    assert_eq!(least, 1.0);
}

#[test]
fn any_two_effects_and_a_shape_of_the_starting_glyphs_can_be_drawn_together() {
    let mut random = Random::seed_from_u64(4);
    for net in nets_of(3) {
        let common = net.candidates().map(|part| part.id.clone()).filter(|id| !gifts(3).concat().contains(&&**id));
        let (shapes, effects): (Vec<_>, Vec<_>) = common.partition(|id| crate::editions::words().shape(id).is_some());
        for _ in 0..20 {
            let wanted: Vec<_> =
                effects.choose_multiple(&mut random, 2).chain(shapes.choose(&mut random)).cloned().collect();
            let page = net.find_page(3, &wanted).unwrap_or_else(|| panic!("{wanted:?}"));
            assert_eq!(BTreeSet::from_iter(parts(net, &page)), BTreeSet::from_iter(wanted));
        }
    }
}

#[test]
fn a_page_for_the_caster_acts_on_them_unless_it_would_hurt() {
    let (net, spares) = (&nets_of(3)[7], |net: &Net, effect: &str| {
        let page = net.find_page(3, &["caster".into(), effect.into()]).filter(|page| page.marks().len() == 2);
        page.map(|page| !net.spell(&page).unwrap().first.filters.is_empty())
    });
    assert_eq!([spares(net, "push"), spares(net, "fireball")], [Some(false), Some(true)]);
}

#[test]
fn a_designers_part_takes_one_patch_and_leaves_the_rest_of_the_maps_alone() {
    let mut simulation = Simulation::open(RANGE.as_ref(), None, Mode::Archmage).unwrap();
    let world = simulation.world().unwrap();
    let manager = SpellManager::of(&world).unwrap();
    let mut parts = manager.catalogue().candidates_in(3);
    parts.push(Candidate { id: "petrify".into(), kind: PartKind::Effect });
    for (seed, plain) in (0..10).zip(nets_of(3)) {
        let net = manager.net_of(Seed::new(seed, 3), &parts, manager.catalogue());
        let marks = Glyph::ALL.iter().flat_map(|&glyph| Spot::all().map(move |spot| Mark { glyph, spot }));
        let changed: Vec<_> = marks.filter(|&mark| meaning(&net, mark) != meaning(plain, mark)).collect();
        assert!(
            !changed.is_empty()
                && changed.iter().all(|&mark| mark.glyph.index() < 3 && &*meaning(&net, mark) == "petrify")
        );
    }
}

#[test]
fn a_shared_page_keeps_its_edition() {
    let mut tower = crate::editions::having_cast(&[]).tower();
    let shared = SharedPage::read(&sample("page-2.json")).unwrap().unwrap();
    assert!(shared.is_at_home_in(&tower) && shared == SharedPage::of(shared.page.clone(), &tower));
    tower.edition = 2;
    assert!(!shared.is_at_home_in(&tower));
    let newer = sample("page-2.json").replace("\"edition\":3", "\"edition\":4");
    assert!(SharedPage::read(&newer).unwrap().unwrap_err().contains("no edition 4"));
}

#[test]
fn a_seed_of_edition_3_casts_what_it_cast() {
    let readings: Vec<Value> =
        sample("read-7-3.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let pages: String = readings.iter().map(|reading| format!("{}\n", reading["marks"])).collect();
    assert_eq!(
        (readings.len(), lab(&["read", "--seed", "7", "--edition", "3"], pages.as_bytes()).lines()),
        (200, readings)
    );
}
