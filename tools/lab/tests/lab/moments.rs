//! The saved world, undo and travel.

use crate::{dice::Dice, harness::*, saves::resumed};
use marginalia::headless::{Simulation, RANGE};
use marginalia::prelude::*;
use marginalia::sim::{
    spells::SpellManager,
    world::{motion, Mode},
};
use marginalia::{Control, TOWER};
use rand::{seq::SliceRandom, Rng};
use seat::Seat;
use serde_json::{json, Value};
use spellcraft::words::Category;

fn undo() -> Value {
    json!({"press": "undo"})
}

fn reload() -> Value {
    json!({"reload": true})
}

fn report(label: &str) -> Value {
    json!({"report": label})
}

/// Where two values first differ by more than the last digits of a number.
fn difference(one: &Value, other: &Value) -> Option<String> {
    let whole = || format!("{one} is not {other}");
    match (one, other) {
        (Value::Array(ones), Value::Array(others)) => ones
            .iter()
            .zip(others)
            .find_map(|(one, other)| difference(one, other))
            .or_else(|| (ones.len() != others.len()).then(whole)),
        (Value::Object(ones), Value::Object(others)) if ones.keys().eq(others.keys()) => ones
            .iter()
            .find_map(|(name, own)| Some(format!("{} {name}: {}", one["key"], difference(own, &others[name])?))),
        _ => one
            .as_f64()
            .zip(other.as_f64())
            .map_or(one != other, |(one, other)| (one - other).abs() > 0.02 + one.abs() * 1e-3)
            .then(whole),
    }
}

#[track_caller]
fn assert_same(seen: &Reports, one: &str, other: &str) {
    for field in ["things", "player", "props", "held_page", "equipped", "seals", "level"] {
        assert_eq!(difference(&seen[one][field], &seen[other][field]), None, "{field}");
    }
}

#[test]
fn a_reload_keeps_places_harm_sizes_flames_copies_breakages_and_the_book_in_hand() {
    let seen = with_spells(json!([
        put("crate", "grown", [-4.0, 0.0, 6.0]), put("crate", "copied", [0.0, 0.0, 6.0]), put("crate", "broken", [4.0, 0.0, 6.0]),
        put("candlestick", "candle", [2.0, 0.0, 2.0]), put("dummy", "dummy", [-6.0, 0.0, 3.0]), after(30, "start"),
        zap("beam damage=0 duplicate", [0.0, 0.3, 6.0], 30), zap("beam damage=10", [4.0, 0.3, 6.0], 30),
        zap("beam damage=0 grow", [-4.0, 0.3, 6.0], 60), zap("beam poison", [-6.0, 1.0, 3.0], 5),
        {"stand": [1, 0, -3], "look": [2, 1, 5]}, {"book": [[0, 1, 1]]}, after(5, "before"), reload(), report("after"),
        zap("caster damage=0", [0.0, 1.0, 0.0], 1), {"stand": [4, 0, 4.5]}, zap("beam damage=0 mend", [4.0, 0.0, 6.0], 2400), report("later")
    ]));
    assert_same(&seen, "before", "after");
    assert!(
        seen.of("after", "broken").is_null()
            && seen.bears("after", "dummy", "poison")
            && seen.bears("after", "grown", "grow")
    );
    assert!(seen["after"]["props"].as_u64() > seen["start"]["props"].as_u64() && seen["after"]["held_page"].is_array());
    assert!(!seen.of("later", "broken").is_null(), "what was broken can still be mended");
    assert_eq!(seen.of("later", "grown")["size"], 1.0, "an effect still ends");
}

#[test]
fn undo_goes_back_a_cast_at_a_time_ten_deep_and_keeps_what_was_learnt() {
    let casts: Vec<_> = (0..11)
        .map(|nth| json!([report(&format!("before {nth}")), zap("beam damage=0.2 glow", [0.0, 1.0, 6.0], 90)]))
        .collect();
    let undos: Vec<_> = (0..11).rev().map(|nth| json!([undo(), report(&format!("undone {nth}"))])).collect();
    let seen = with_spells(json!([dummy(6.0), casts, report("end"), undos]));
    for nth in 1..11 {
        assert_eq!(seen.health(&format!("undone {nth}"), "dummy"), seen.health(&format!("before {nth}"), "dummy"));
    }
    assert!(
        seen.health("undone 0", "dummy") == seen.health("before 1", "dummy")
            && seen.health("before 1", "dummy") < 100.0
    );
    assert_eq!(seen["undone 0"]["hints"], json!(["There is nothing to undo."]));
    assert_eq!(seen["undone 0"]["discoveries"], seen["end"]["discoveries"]);
}

#[test]
fn a_death_a_stream_and_a_tidy_are_each_undone_at_once() {
    let seen = with_spells(json!([
        dummy(6.0), {"look": [0, 1, 6]}, {"equip": "continuous beam"}, after(30, "start"),
        {"press": "cast", "ticks": 90}, report("streamed"), undo(), report("unstreamed"),
        zap("caster damage=0 poison=16 duration=5", [0.0, 1.0, 6.0], 900), report("dead"), undo(), after(60, "alive"),
        {"tidy": true}, report("tidy"), undo(), report("untidy")
    ]));
    assert!(seen.health("streamed", "dummy") < 90.0 && seen.health("unstreamed", "dummy") == 100.0);
    assert!(
        seen["dead"]["death"].is_string()
            && seen["alive"]["death"].is_null()
            && seen.health("alive", "player") == 100.0
    );
    assert_eq!([&seen["tidy"]["props"], &seen["untidy"]["props"]], [0, 1]);
}

#[test]
fn a_toggled_spell_outlasts_a_reload_and_can_still_be_ended() {
    let spell = "self-toggle haste";
    let seen =
        with_spells(json!([zap(spell, [0.0, 1.0, 6.0], 30), reload(), after(1200, "on"), cast(), after(30, "off")]));
    assert!(seen.bears("on", "player", "haste") && !seen.bears("off", "player", "haste"));
}

#[test]
fn an_open_door_is_open_from_the_first_tick_after_a_reload() {
    let seen = play(json!({"scene": "data/scenes/workshop.rgs", "steps": [{"watch": "Portcullis"},
        put("crate", "one", [3.3, 0.0, 3.5]), put("crate", "two", [2.7, 0.0, 3.5]), after(300, "before"), reload(), report("after"), after(20, "later")]}));
    assert_eq!(["before", "after", "later"].map(|label| seen.position(label, "Portcullis")[1]), [2.3; 3]);
}

#[test]
fn each_level_waits_as_it_was_left_and_the_book_in_hand_comes_along_without_multiplying() {
    let steps = json!([{"watch": "book-1"}, put("crate", "crate", [1.0, 0.0, -3.0]), {"stand": [0, 0, -1.5], "look": [-0.13, 1.1, 0]},
        {"wait": 60}, {"press": "take"}, {"press": "open"}, {"wait": 40}, {"press": "glyph-0"}, {"press": "open"}, after(60, "home"),
        {"travel": "workshop"}, report("away"), reload(), report("still away"), {"travel": "tower"}, report("back"),
        {"travel": "Workshop"}, report("away again")]);
    let seen = play(json!({"scene": TOWER, "seed": 7, "steps": steps}));
    assert_eq!([&seen["home"]["level"], &seen["away"]["level"]], ["tower", "workshop"]);
    assert!(seen["away"]["held_page"] == seen["home"]["held_page"] && seen["home"]["held_page"][0].is_array());
    assert!(seen.of("away", "crate").is_null());
    assert_same(&seen, "away", "still away");
    assert_same(&seen, "home", "back");
    assert_same(&seen, "away", "away again");
    lab_on("play", json!({"steps": [{"travel": "narnia"}]}).to_string()).assert_refused(&["step 1", "narnia"]);
}

#[test]
fn a_mirror_leads_to_its_arrival_or_else_to_the_mirror_that_leads_back() {
    let project = crate::levels::Project::new();
    let mirror = "add data/fixtures/mirror.rgs / position=[5,0,0] rotation=[0,-90,0] Mirror.level=workshop";
    project.apply(crate::levels::LEVEL, &format!("{mirror}\n{mirror} position=[5,0,5]"));
    project.apply("data/scenes/workshop.rgs", "set Mirror Mirror.level=range");
    let enter = |from: [i32; 3], toward: [i32; 3], label| json!([{"stand": from, "look": toward}, {"wait": 2}, {"press": "forward", "ticks": 16}, after(30, label)]);
    let seen = project.play(
        json!({"steps": [enter([4, 0, 0], [9, 1, 0], "there"), {"press": "back", "ticks": 120}, after(30, "back"),
        {"travel": "workshop"}, after(30, "by the list")]}),
    );
    assert_eq!(
        ["there", "back", "by the list"].map(|label| seen[label]["level"].as_str()),
        ["workshop", "range", "workshop"].map(Some)
    );
    assert!(distance(seen.position("there", "player"), [0.0, 0.0, -5.4]) < 0.6, "{}", seen["there"]["player"]);
    assert!(distance(seen.position("back", "player"), [3.8, 0.0, 0.0]) < 0.6, "{}", seen["back"]["player"]);
    project.apply("data/scenes/workshop.rgs", "add Pivot / name=Corner position=[3,0,-3]");
    project.apply(crate::levels::LEVEL, "set Mirror#2 Mirror.arrival=Corner");
    let seen = project.play(json!({"steps": [enter([4, 0, 5], [9, 1, 5], "there")]}));
    assert!(distance(seen.position("there", "player"), [3.0, 0.0, -3.0]) < 0.6);
}

#[test]
fn at_any_tick_the_next_ten_seconds_go_the_same_after_an_undo_or_a_reload() {
    std::env::set_current_dir(ROOT).unwrap();
    let mut simulation = Simulation::open(RANGE.as_ref(), Some(7), Mode::Archmage).unwrap();
    let words = SpellManager::of(&simulation.world().unwrap()).unwrap().catalogue().words().clone();
    let effects: Vec<_> = words.words().iter().filter(|word| word.category() == Category::Effect).collect();
    let rounds = std::env::var("MARGINALIA_MOMENTS").map_or(24, |rounds| rounds.parse().unwrap());
    let (mut spells, mut steps) =
        (vec![json!({"name": "Ward", "nodes": nodes("caster damage=0 invincible=16")})], Vec::new());
    for seed in 0..rounds {
        let (mut dice, [whim, touch]) =
            (Dice::new(seed, &words), ["Whim", "Touch"].map(|name| format!("{name} {seed}")));
        // A random spell often meets nothing, so one of any effect is cast on all that is near.
        let effect = &effects.choose(&mut dice.random).unwrap().id;
        spells.extend([json!(dice.spell(&whim)), json!({"name": touch, "nodes": nodes(&format!("nearby {effect}"))})]);
        let props = [
            ("crate", [0.0, 0.0, 2.0]),
            ("crate", [0.52, 0.0, 2.0]),
            ("dummy", [-2.0, 0.0, 4.0]),
            ("toad", [2.0, 0.0, 1.0]),
        ];
        steps.push(json!([
            {"tidy": true}, props.map(|(prop, at)| json!({"spawn": prop, "at": at})), {"wait": 150}, {"look": dice.sight([0.0, 0.0, 3.0])},
            {"fire": "Ward"}, {"fire": touch}, {"fire": whim, "ticks": 0}, {"fire": dice.page(), "ticks": dice.random.gen_range(0..120)}, {"recheck": 600}
        ]));
    }
    let seen = play(json!({"seed": 7, "edition": 2, "spells": spells, "steps": [steps, report("end")]}));
    println!("{}", seen["end"]["rechecks"]);
    // Each round compares twice, and most of them to the last tick.
    assert_within(seen["end"]["rechecks"]["same"].clone(), rounds as f64..);
}

#[test]
fn a_player_continues_where_they_stood_and_undoes_with_a_key() {
    let folder = tempfile::tempdir().unwrap();
    let mut seat = Seat::starting(TOWER, folder.path());
    seat.press("archmage");
    seat.stand([1.0, 0.0, 3.5], [0.0, 1.0, 6.0]);
    seat.wait(120);
    let props = seat.report().props;
    seat.fire("nearby damage=0 duplicate");
    // No event tells the game that it is ending, as in a crash.
    seat.wait(320);
    let left = seat.report();
    assert!(left.props > props);
    seat.strike(Control::Key(fyrox::keyboard::KeyCode::KeyU));
    assert_eq!(seat.report().props, props);
    drop(seat);
    let mut seat = resumed(TOWER, folder.path());
    let found = seat.report();
    assert!(
        found.props == left.props
            && difference(&json!(found.player.unwrap().position), &json!(left.player.unwrap().position)).is_none()
    );

    seat.fire("caster damage=0 poison=16 duration=5");
    seat.wait(900);
    assert!(seat.words().contains("Undo the last cast (U)"));
    seat.press("undo");
    assert_eq!(seat.report().death, None);
}

#[test]
fn a_save_outlasts_a_designers_removing_one_of_several_like_things_and_adding_another() {
    let (folder, project) = (tempfile::tempdir().unwrap(), crate::levels::Project::new());
    let mut seat = Seat::starting(TOWER, folder.path());
    seat.press("archmage");
    let mut world = seat.simulation.world().unwrap();
    for (name, x) in [("crate 1", 1.0), ("crate 6", 2.0)] {
        let node = world.scene.graph.find_by_name_from_root(name).unwrap().0;
        motion::teleport(&mut world, node, Pose::translation(x, 0.0, -2.0)).unwrap();
    }
    std::fs::write(project.path("save.json"), seat.simulation.reload().unwrap()).unwrap();
    project
        .apply("data/floors/study.rgs", "remove \"crate 1\"\nadd data/props/crate.rgs / name=New position=[-1,0,-1]");
    let seen = project.play(json!({"scene": TOWER, "save": "save.json", "steps": [{"watch": "crate 2"}, {"watch": "crate 6"}, {"watch": "New"}, report("end")]}));
    assert_eq!(["crate 2", "crate 6", "New"].map(|name| seen.position("end", name)[0]), [-1.9, 2.0, -1.0]);
}

#[test]
fn a_brought_book_outlasts_a_tidy_and_can_be_called_back_after_an_undo() {
    let seen = with_spells(json!([{"book": [[0, 1, 1]]}, {"travel": "workshop"}, {"tidy": true}, report("tidied"),
        zap("orb", [5.0, 3.0, 0.0], 60), {"stand": [4, 0, -3], "look": [9, 5, -3]}, zap("orb", [9.0, 5.0, -3.0], 10), undo(), report("undone"),
        {"press": "take"}, after(30, "called")]));
    assert!(seen["undone"]["held_page"].is_null());
    assert_eq!([&seen["tidied"]["held_page"], &seen["called"]["held_page"]], [&json!([[0, 1.0, 1.0]]); 2]);
}

#[test]
fn a_thing_that_is_gone_with_its_parent_stays_gone_after_a_reload() {
    let project = crate::levels::Project::new();
    let pair = |nth| {
        format!("add data/props/crate.rgs / name=Top{nth} position=[{nth},-39.9,50]\nadd data/props/duck.rgs Top{nth} position=[0,2,0]\n")
    };
    project.apply(crate::levels::LEVEL, &(0..8).map(pair).collect::<String>());
    let seen = project.play(json!({"steps": [report("start"), after(120, "fallen"), reload(), after(5, "again")]}));
    assert_eq!(["start", "fallen", "again"].map(|label| seen[label]["props"].as_u64()), [16, 0, 0].map(Some));
}
