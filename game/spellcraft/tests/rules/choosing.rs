use crate::{candidate, candidates};
use rand::SeedableRng;
use spellcraft::glyph::Page;
use spellcraft::net::{chain, choose, random_page, Net, NetSettings, Reading, SlotLevels};
use spellcraft::spell::{PartLevel, Spell};

fn chosen(ranking: &str, count: usize) -> String {
    let ranking: Vec<_> = ranking.split(' ').map(candidate).collect();
    let parts = choose(&ranking.iter().collect::<Vec<_>>(), count);
    parts.iter().map(|part| &*part.id).collect::<Vec<_>>().join(" ")
}

fn chained(parts: &str, levels: SlotLevels) -> Spell {
    chain(&Reading { parts: parts.split(' ').map(candidate).collect(), levels, ..Reading::default() }, &"book".into())
        .unwrap()
}

fn stages(parts: &str) -> Vec<String> {
    let spell = chained(parts, SlotLevels::default());
    let stages = spell.stages().into_iter().map(|stage| {
        assert_eq!(stage.modifiers.damage, 0.0);
        let ids: Vec<_> = stage.shape.iter().chain(&stage.effects).map(|part| &*part.id).collect();
        ids.join(" ")
    });
    stages.collect()
}

#[test]
fn the_top_effect_comes_first() {
    assert_eq!(chosen("orb lance grow heal", 1), "grow");
    assert_eq!(chosen("orb lance grow heal", 2), "grow orb");
    assert_eq!(chosen("orb lance grow heal", 4), "grow orb lance heal");
}

#[test]
fn a_last_shape_with_no_effect_gives_way() {
    assert_eq!(chosen("orb lance nearby grow heal", 3), "grow orb heal");
    assert_eq!(chosen("grow orb heal lance", 4), "grow orb lance heal");
}

#[test]
fn later_shapes_open_stages() {
    assert_eq!(stages("grow"), ["book grow"]);
    assert_eq!(stages("grow heal orb launch"), ["orb grow heal launch"]);
    assert_eq!(stages("grow projectile nearby launch"), ["projectile grow", "nearby launch"]);
    assert_eq!(stages("grow orb lance nearby heal"), ["orb grow", "lance", "nearby heal"]);
}

#[test]
fn parts_use_the_slots_in_turn() {
    let slots = [1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4].map(|number| PartLevel::ALL[number - 1]);
    let spell = chained("grow orb nearby heal", SlotLevels(slots));
    let levels: Vec<_> = spell
        .parts()
        .map(|part| part.levels())
        .map(|levels| [levels.size, levels.power, levels.duration, levels.speed].map(PartLevel::number))
        .collect();
    // In the order orb, grow, nearby, heal.
    assert_eq!(levels, [[2, 5, 3, 5], [1, 4, 2, 3], [3, 1, 4, 1], [1, 4, 2, 3]]);
}

#[test]
fn an_empty_page_has_no_spell() {
    assert_eq!(Net::new(1, &NetSettings::default(), &candidates(), None).spell(&Page::default()), None);
}

#[test]
fn adding_a_part_leaves_the_other_scores_alone() {
    let page = serde_json::from_str("[[0,0.5,0.5],[2,-1,0]]").unwrap();
    let mut more = candidates();
    more.insert(0, candidate("petrify"));
    let [before, after] = [candidates(), more].map(|parts| Net::new(5, &NetSettings::default(), &parts, None));
    let mut ranking = after.ranking(&page);
    ranking.retain(|(part, _)| &*part.id != "petrify");
    assert_eq!(ranking, before.ranking(&page));
}

#[test]
fn a_reading_allocates_nothing_and_agrees_with_the_whole_ranking() {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    let every_glyph = serde_json::json!((0..10u8)
        .map(|glyph| (glyph, f32::from(glyph % 5) / 2.0 - 1.0, f32::from(glyph / 5) - 0.5))
        .collect::<Vec<_>>());
    let pages = (0..300).map(|_| random_page(&mut random, 10)).chain([serde_json::from_value(every_glyph).unwrap()]);
    let nets = [-3.0, 0.0, 3.0].map(|shape_bias| {
        Net::new(4, &NetSettings { shape_bias, hidden_layers: 1, ..Default::default() }, &candidates(), None)
    });
    for page in pages {
        for net in &nets {
            let mut reading = None;
            assert_eq!(allocation_counter::measure(|| reading = Some(net.read(&page))).count_total, 0);
            let ranking: Vec<_> = net.ranking(&page).into_iter().map(|(part, _)| part).collect();
            assert!(reading.unwrap().parts.iter().eq(choose(&ranking, page.kinds())));
        }
    }
}
