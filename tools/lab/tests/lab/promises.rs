//! What earlier releases wrote, and what they offered to designers. The samples stay for good.

use crate::harness::*;
use crate::saves::{folder_with, resumed, sample};
use marginalia::headless::{self, RANGE};
use marginalia::prelude::*;
use marginalia::saves::{Folder, Settings};
use marginalia::sim::{commands::Command, world::Action};
use serde_json::{json, Value};
use std::collections::BTreeSet;

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_seed_casts_what_it_cast() {
    for seed in ["1", "7", "3542768938"] {
        let readings: Vec<_> = sample(&format!("read-{seed}.jsonl")).lines().map(parsed).collect();
        let pages: String = readings.iter().map(|reading| format!("{}\n", reading["marks"])).collect();
        assert_eq!((readings.len(), lab(&["read", "--seed", seed], pages.as_bytes()).lines()), (200, readings));
    }
}

#[test]
fn there_is_a_save_of_every_format_and_each_opens() {
    for format in 1..=spellcraft::tower::SAVE_FORMAT {
        let text = sample(&format!("tower-{format}.json"));
        assert_eq!(parsed(&text)["format"], format);
        assert!(!spellcraft::tower::Tower::read(&text).unwrap().discoveries.is_empty());
    }
}

#[test]
fn settings_of_format_1_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.json"), sample("settings-1.json")).unwrap();
    let settings = Settings::load(&Folder(folder.path().into())).unwrap();
    /// A later release may know more.
    fn holds(whole: &Value, part: &Value) -> bool {
        part.as_object().map_or(whole == part, |fields| fields.iter().all(|(name, part)| holds(&whole[name], part)))
    }
    let now = serde_json::to_string(&settings).unwrap();
    assert!(settings != Settings::default() && holds(&parsed(&now), &parsed(&sample("settings-1.json"))), "{now}");
}

#[test]
fn a_shared_page_of_format_1_goes_into_a_book_of_its_tower() {
    let folder = folder_with(&sample("tower-1.json"));
    let mut seat = resumed(RANGE, folder.path());
    seat.hold_book("[]");
    seat.tap(Action::Journal);
    seat.paste(&sample("page-1.json"));
    assert_eq!(json!(seat.report().held_page), parsed(&sample("page-1.json"))["page"]);
}

#[test]
fn a_designers_level_of_format_1_passes_its_check_and_plays() {
    const LEVEL: &str = "tools/lab/tests/formats/level-1.rgs";
    let checked = lab(&["check", LEVEL], b"");
    assert_eq!((checked.code, checked.problems.as_str()), (Some(0), ""));
    let seen = play(json!({"scene": LEVEL, "steps": [{"watch": "lectern"}, {"watch": "Portcullis"},
        put("crate", "one", [3.3, 0.0, 3.5]), put("crate", "two", [2.7, 0.0, 3.5]),
        {"stand": [0, 0, -2], "look": [0.45, 0.83, -1.1]}, {"wait": 200}, {"press": "take"},
        cast_at([-1.08, 0.8, 1.05]), after(60, "end")]}));
    assert!(seen.bears("end", "lectern", "grow") && seen.position("end", "Portcullis")[1] == 2.3);
}

#[test]
fn every_released_script_keeps_its_id_and_its_fields() {
    /// A line for the value, and one for each of its fields and of theirs.
    fn list(value: &dyn Reflect, path: String, lines: &mut BTreeSet<String>) {
        value.fields_ref(&mut |fields| {
            for field in fields {
                let (inner, path) = (field.value.field_value_as_reflect(), format!("{path} {}", field.name));
                match inner.type_name().starts_with("marginalia::") {
                    true => list(inner, path, lines),
                    false => _ = lines.insert(path),
                }
            }
        });
        lines.insert(path);
    }
    let (engine, mut lines) = (headless::engine().unwrap(), BTreeSet::new());
    for (id, script) in engine.serialization_context.script_constructors.map().iter_mut() {
        list(&(script.constructor)(), id.to_string(), &mut lines);
    }
    let released = sample("scripts-1.txt") + &sample("scripts-2.txt");
    assert!(released.lines().count() > 1100);
    assert_eq!(released.lines().filter(|&line| !lines.contains(line)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_released_part_keeps_its_id_and_its_amounts() {
    let parts = all_parts();
    for released in (sample("parts-1.jsonl") + &sample("parts-2.jsonl")).lines().map(parsed) {
        let part = parts.iter().find(|part| part["id"] == released["id"]).unwrap_or_else(|| panic!("{released}"));
        assert_eq!([&part["category"], &part["amounts"]], [&released["category"], &released["amounts"]]);
    }
}

/// The images that held the keywords' icons, which are now on their prefabs. Nothing could refer to them.
const REMOVED: &str =
    "0654e355 0d3fa741 0e453806 0fca64e9 10e4b6ac 1705b99e 171d0943 21e60981 2d724470 37ea72e1 37f5b3ae \
    3a94a841 47592076 4a1275d9 4a66aa0e 53674819 55ba719c 57cf66ec 69be2aea 6f36920d 72ff3074 76caa4bf \
    89c02bdb 9b501475 b3978c5c b8b7fd37 bb69cd31 d1e08f3c d2ea0292 e4369624 e8fdb06a efe83d3c";

/// A designer's level finds the nodes of a prefab by these. The sample has the first eight digits of each.
#[test]
fn every_released_node_and_widget_keeps_its_id() {
    let engine = headless::engine().unwrap();
    let mut files = marginalia::assets::prefabs_under(&engine.resource_manager, "data");
    // A floor has the same ids as its nodes in the tower, and must not stand in for them.
    files.retain(|file| !file.starts_with("data/floors"));
    files.push(marginalia::screens::SCREENS.into());
    files.extend(std::fs::read_dir("data/ui/screens").unwrap().map(|file| file.unwrap().path()));
    let ids: BTreeSet<_> =
        files.iter().flat_map(|file| crate::content::ids_in(file)).map(|id| id[..8].to_owned()).collect();
    let released = sample("ids-1.txt");
    let lost: Vec<_> = released.split_whitespace().filter(|&id| !ids.contains(id) && !REMOVED.contains(id)).collect();
    assert!(lost.is_empty() && released.len() > 10_000, "{lost:?}");
}

#[test]
fn a_pack_of_format_1_plays_to_its_end() {
    let steps = json!([{"press": "back", "ticks": 90}, {"watch": "garden gnome"}, {"press": "forward", "ticks": 150}, after(1, "end")]);
    let seen = play(json!({"pack": "tools/lab/tests/formats/pack-1.marginalia", "scene": "level-1", "steps": steps}));
    assert_eq!([&seen["end"]["level"], &seen["end"]["epilogue"]], ["level-2", "Finished"]);
    assert_eq!(seen.health("end", "garden gnome"), 40.0);
}

#[test]
fn the_worlds_of_a_save_of_format_2_open_whole() {
    let steps = json!([{"watch": "Practice dummy"}, {"report": "away"}, {"travel": "tower"}, {"watch": "crate 6"}, {"watch": "candle-1"}, {"report": "home"}]);
    let seen =
        play(json!({"scene": marginalia::TOWER, "save": "tools/lab/tests/formats/tower-2.json", "steps": steps}));
    assert!(seen["away"]["level"] == "workshop" && seen["away"]["held_page"] == json!([[0, 1.0, 1.0]]));
    assert!(seen.bears("away", "Practice dummy", "poison") && seen.of("home", "candle-1")["lit"] == true);
    assert!(distance(seen.position("home", "crate 6"), [2.0, 0.0, -2.0]) < 0.05);
}

/// Each value in a document, with the names of the fields that lead to it.
fn leaves(value: &Value, path: &str, found: &mut Vec<(String, String)>) {
    match value {
        Value::Object(fields) => fields.iter().for_each(|(name, own)| leaves(own, &format!("{path}/{name}"), found)),
        Value::Array(items) => items.iter().for_each(|item| leaves(item, path, found)),
        leaf => found.push((path.into(), leaf.to_string())),
    }
}

/// Until format 4, a cause of harm was its English words. These are the ones in the samples.
pub fn with_keyed_causes(save: &str) -> String {
    save.replace("being on fire", "burning").replace("a long fall", "long-fall").replace("your own spell", "own-spell")
}

#[test]
fn a_save_of_format_2_that_uses_every_field_is_written_again_with_all_its_values() {
    /// The ends of the paths that later formats have moved. The next test plays what they held.
    const MOVED: [&str; 7] = ["/format", "/is_copy", "/rig", "/joints", "/loan/level", "/loan/book", "/loan/stand_in"];
    let released = sample("tower-2-full.json");
    let tower = spellcraft::tower::Tower::read(&released).unwrap();
    let (mut before, mut after) = (Vec::new(), Vec::new());
    leaves(&parsed(&with_keyed_causes(&released)), "", &mut before);
    leaves(&parsed(&tower.write().unwrap()), "", &mut after);
    before.iter_mut().for_each(|(path, _)| *path = path.replacen("/travels/", "/tower/", 1));
    before.retain(|(path, _)| !MOVED.iter().any(|end| path.ends_with(end)));
    after.retain(|(path, _)| before.iter().any(|(own, _)| own == path));
    // The sort keeps the order of each list.
    before.sort_by(|one, other| one.0.cmp(&other.0));
    after.sort_by(|one, other| one.0.cmp(&other.0));
    assert!(before.len() > 2000);
    assert_eq!(before, after);
}

#[test]
fn a_save_of_format_2_that_uses_every_field_plays_on() {
    let steps = json!([
        {"report": "away"}, {"travel": "range"}, {"travel": "tower"}, {"report": "home"}, {"travel": "range"},
        {"look": [0, 9, -9]}, {"press": "take"}, after(60, "range"), {"equip": "self-toggle haste"}, cast(), after(30, "toggled")
    ]);
    let seen =
        play(json!({"scene": marginalia::TOWER, "save": "tools/lab/tests/formats/tower-2-full.json", "steps": steps}));
    assert_eq!(seen["away"]["level"], "workshop");
    assert_eq!(seen["home"]["held_page"], json!([[0, 0.0, -0.25]]));
    assert_eq!(seen["home"]["seals"], json!(["candles"]));
    assert_eq!(seen["home"]["is_free"], true);
    assert_eq!(seen["range"]["joints"], 1);
    assert!(seen.bears("range", "player", "haste"));
    assert!(!seen.bears("toggled", "player", "haste"));

    let folder = folder_with(&sample("tower-2-full.json"));
    let mut seat = resumed(marginalia::TOWER, folder.path());
    let props = |seat: &mut seat::Seat, level: &str| {
        seat.simulation.send(Command::Travel(level.to_string())).unwrap();
        seat.simulation.settle().unwrap();
        marginalia::sim::snapshots::take(&seat.simulation.world().unwrap()).things
    };
    let in_workshop = props(&mut seat, "workshop");
    assert_eq!(
        in_workshop.iter().filter_map(|thing| Some(&*thing.loan.as_ref()?.level)).collect::<Vec<_>>(),
        ["tower"]
    );
    let things = [in_workshop, props(&mut seat, "range")].concat();
    let rigs: BTreeSet<_> = things.iter().flat_map(|thing| &thing.rigs).map(|rig| rig.0.as_str()).collect();
    assert_eq!(rigs, ["conjured", "glue", "pin", "thrust"].into());
    assert_eq!(things.iter().filter(|thing| thing.copied_at.is_some()).count(), 5);
}

#[test]
fn a_save_of_format_3_is_written_again_whole_and_plays_on() {
    let released = sample("tower-3.json");
    let again = spellcraft::tower::Tower::read(&released).unwrap().write().unwrap();
    assert_eq!(parsed(&again)["tower"], parsed(&with_keyed_causes(&released))["tower"]);
    let steps = json!([{"report": "start"}, after(60, "later")]);
    let seen =
        play(json!({"scene": marginalia::TOWER, "save": "tools/lab/tests/formats/tower-3.json", "steps": steps}));
    assert_within(seen["start"]["live_shapes"].clone(), 3.0..);
    assert_within(seen["later"]["joints"].clone(), 1.0..);
}
