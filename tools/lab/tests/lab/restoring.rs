//! After an undo or a reload, the game goes on as it would have without one.

use crate::harness::*;
use marginalia::TOWER;
use serde_json::{json, Value};

pub fn fire(spell: &str, at: [f64; 3], ticks: u32) -> Value {
    json!([{"equip": spell}, {"look": at}, {"wait": 1}, {"fire": spell, "ticks": ticks}])
}

/// A cast that does nothing, and its undoing.
fn idle_undo() -> Value {
    json!([fire("caster damage=0", [0.0, 9.0, -5.0], 5), {"press": "undo"}])
}

fn in_scene(scene: &str, steps: Value) -> Reports {
    play(json!({"scene": scene, "seed": 7, "spells": spells_named_in(&steps), "steps": steps}))
}

/// Checks ten seconds from each of some ticks after a set-up. No tumble may excuse a difference.
#[track_caller]
fn assert_goes_on_the_same(set_up: Value, waits: &[u32]) {
    let checks: Vec<_> = waits.iter().map(|wait| json!([{"wait": wait}, {"recheck": 600}])).collect();
    let seen = with_spells(json!([set_up, checks, {"report": "end"}]));
    assert_eq!(seen["end"]["rechecks"], json!({"same": 2 * waits.len(), "parted": 0}));
}

fn crates() -> Value {
    json!([put("crate", "near", [0.0, 0.0, 5.0]), put("crate", "beside", [0.53, 0.0, 5.0]), put("crate", "far", [3.0, 0.0, 9.0]), {"wait": 200}])
}

#[test]
fn shapes_in_flight_and_waiting_stages_go_on() {
    let spells = [
        fire(
            "orb damage=0 speed=0.3 duration=4 ricochet trail on-timer=0.7 delay=1 projectile damage=0 homing",
            [2.0, 2.0, 9.0],
            3,
        ),
        fire("lance damage=0 speed=0.2 duration=5 boomerang glow on-end continuous beam damage=0", [0.0, 0.3, 5.0], 3),
        fire("orb damage=0 orbit duration=3 on-near=2 nearby damage=0 soak", [0.0, 1.0, 5.0], 0),
    ];
    assert_goes_on_the_same(json!([crates(), spells]), &[0, 1, 50]);
}

#[test]
fn chance_goes_on() {
    assert_goes_on_the_same(json!([crates(), fire("delay=2 caster damage=0 blink", [0.0, 1.0, 5.0], 0)]), &[7]);
}

#[test]
fn fire_spreads_and_a_poison_still_starts_its_trigger() {
    let spells = [
        fire("beam damage=0 fire", [0.0, 0.3, 5.0], 5),
        fire("beam damage=0 poison=16 on-kill rune damage=0", [3.0, 0.3, 9.0], 0),
    ];
    assert_goes_on_the_same(json!([crates(), spells]), &[20, 100]);
}

#[test]
fn slabs_pins_leashes_and_slowed_time_end_when_they_would_have() {
    let spells = [
        fire("beam damage=0 conjure duration=0.3", [-4.0, 0.0, 4.0], 2),
        fire("beam damage=0 pin haste duration=0.5", [3.0, 0.3, 9.0], 2),
        fire("beam damage=0 levitate duration=3", [0.0, 0.3, 5.0], 2),
        fire("self-instant slow-time duration=0.4", [0.0, 9.0, 5.0], 2),
        fire("beam damage=0 tether", [0.0, 10.0, 1.0], 2),
    ];
    assert_goes_on_the_same(json!([crates(), spells]), &[3, 61]);
}

#[test]
fn a_rewind_finds_the_way_that_a_thing_came() {
    let spells = [
        fire("beam damage=0 levitate duration=0.3", [3.0, 0.3, 9.0], 60),
        fire("delay=1 nearby size=8 damage=0 spare-caster rewind", [0.0, 1.0, 5.0], 0),
    ];
    assert_goes_on_the_same(json!([crates(), spells]), &[10, 60]);
}

#[test]
fn the_tower_and_its_toads_go_on() {
    let seen = in_scene(TOWER, json!([{"wait": 400}, {"recheck": 600}, {"report": "end"}]));
    assert_eq!(seen["end"]["rechecks"], json!({"same": 2, "parted": 0}));
}

#[test]
fn a_glued_beam_keeps_its_rest_pose() {
    let beam: Vec<_> = (0..8).map(|nth| put("crate", &nth.to_string(), [0.52 * f64::from(nth), 2.0, 4.0])).collect();
    let again: Vec<_> = (0..3).map(|_| json!([idle_undo(), {"wait": 300}, {"reload": true}, {"wait": 60}])).collect();
    let seen = with_spells(json!([
        beam, fire("nearby size=4 glue spare-caster damage=0", [0.0, 2.25, 4.0], 2), fire("beam pin damage=0", [0.0, 2.2, 4.0], 600),
        {"report": "built"}, again, fire("beam damage=0 glow", [3.6, 1.9, 4.0], 300), {"report": "end"}
    ]));
    assert_within(seen.position("built", "7")[1], 1.6..1.7);
    assert_within(distance(seen.position("built", "7"), seen.position("end", "7")), ..0.02);
}

#[test]
fn undoing_a_later_cast_leaves_a_rink_and_a_rune() {
    let seen = with_spells(json!([
        fire("puddle damage=0 ice duration=10", [0.0, 0.0, 5.0], 30), fire("rune duration=10", [4.0, 0.0, 4.0], 30), {"report": "laid"},
        idle_undo(), {"report": "undone"}, {"reload": true}, {"report": "reloaded"}
    ]));
    assert_eq!(seen["laid"]["live_shapes"], 2);
    for label in ["undone", "reloaded"] {
        assert_eq!(seen[label]["shapes"], seen["laid"]["shapes"]);
        assert_eq!(seen[label]["looks"], seen["laid"]["looks"]);
        assert_eq!(seen[label]["sounds"], 0);
    }
}

#[test]
fn an_undo_goes_back_to_between_two_ticks() {
    let aside = fire("orb damage=0 speed=0.2 duration=10", [-9.0, 1.6, 9.0], 0);
    for (spell, held) in [("orb", 1), ("charge-up orb", 50), ("continuous beam", 40)] {
        let undone = with_spells(
            json!([aside, {"equip": spell}, {"press": "cast", "ticks": held}, {"wait": 30}, {"press": "undo"}, {"report": "end"}]),
        );
        let each_tick: Vec<_> = (0..60).map(|tick| after(1, &tick.to_string())).collect();
        let uncast = with_spells(json!([aside, each_tick]));
        assert_eq!(undone["end"]["live_shapes"], 1, "{spell}");
        assert!(uncast.0.iter().any(|report| report["shapes"] == undone["end"]["shapes"]), "{spell}");
    }
}

#[test]
fn no_undo_or_reload_gets_the_wizard_past_a_traps_rays() {
    for trick in [
        json!([{"press": "cast"}, {"wait": 17}, {"press": "undo"}]),
        json!([{"reload": true}, {"hold": "run"}, {"hold": "forward"}]),
    ] {
        let dashes: Vec<_> = [(1, 14), (11, 9), (1, 9), (9, 8)]
            .map(|(pause, run)| json!([{"wait": pause}, {"hold": "forward"}, {"wait": run}, trick, {"wait": 9}, {"release": "forward"}, {"wait": 20}]))
            .into();
        let seen = in_scene(
            "data/trials/2-clockwork/clockwork-3.rgs",
            json!([
                {"aim": [[0, 0]]}, {"wait": 20}, {"equip": "haste"}, {"hold": "run"}, {"hold": "forward"}, {"wait": 30}, {"release": "forward"},
                {"wait": 20}, dashes, {"hold": "forward"}, after(40, "end")
            ]),
        );
        assert_eq!(seen["end"]["trial"]["won"], false);
        assert_eq!(seen["end"]["trial"]["spoilt"], true);
    }
}

#[test]
fn undo_outlasts_a_reload_and_a_journey() {
    let seen = with_spells(json!([
        fire("orb damage=0 conjure", [0.0, 0.0, 4.0], 60), fire("caster poison=16 duration=10", [0.0, 0.0, 4.0], 300),
        {"reload": true}, after(120, "dead"), {"press": "undo"}, after(600, "saved"),
        {"travel": "workshop"}, {"press": "undo"}, {"report": "away"}, {"reload": true}, {"travel": "range"}, {"press": "undo"}, {"report": "unbuilt"}
    ]));
    assert!(seen["dead"]["death"].is_string());
    assert_eq!(seen.health("saved", "player"), 100.0);
    assert_eq!(seen["away"]["hints"], json!(["There is nothing to undo."]));
    assert_eq!([&seen["saved"]["props"], &seen["unbuilt"]["props"]], [1, 0]);
}

#[test]
fn undo_takes_back_a_waking_with_all_that_was_built_since_the_last_cast() {
    let seen = with_spells(json!([
        put("crate", "crate", [3.0, 0.0, 3.0]), {"stand": [40, -30, 0]}, after(120, "dead"), {"press": "wake"}, after(2, "awake"),
        {"press": "undo"}, after(120, "undone")
    ]));
    assert!(seen["dead"]["death"].is_string());
    assert_eq!([&seen["awake"]["props"], &seen["undone"]["props"]], [0, 1]);
    assert_eq!(seen.health("undone", "player"), 100.0);
}

#[test]
fn a_thing_weighs_what_its_material_does_whatever_it_was_between() {
    let [paper, metal] =
        [1, 5].map(|material| fire(&format!("beam damage=0 transmute={material}"), [0.0, 0.08, 3.0], 5));
    let toad = put("toad", "toad", [0.0, 0.0, 3.0]);
    let seen = with_spells(json!([toad, paper, metal, {"report": "metal"}, {"reload": true}, {"report": "reloaded"}]));
    assert_eq!(["metal", "reloaded"].map(|label| seen.of(label, "toad")["mass"].as_f64()), [Some(15.0); 2]);
}

#[test]
fn a_hasted_thing_gets_no_faster_by_a_reload() {
    let seen = with_spells(json!([
        put("crate", "crate", [0.0, 8.0, 5.0]), fire("nearby size=8 damage=0 spare-caster haste", [0.0, 8.0, 5.0], 10),
        {"report": "before"}, {"reload": true}, after(1, "after")
    ]));
    let [before, after] = ["before", "after"].map(|label| seen.of(label, "crate")["velocity"][1].as_f64().unwrap());
    assert!(seen.bears("before", "crate", "haste"));
    assert_within(after / before, 1.0..1.15);
}

#[test]
fn a_save_of_ten_thousand_shapes_keeps_the_mine_and_its_undo_keeps_all() {
    let swarm: Vec<_> =
        (0..40).map(|_| fire("orb split=16 split=16 ricochet damage=0 duration=10", [0.0, 9.0, 9.0], 0)).collect();
    let seen = with_spells(json!([
        fire("rune duration=10", [4.0, 0.0, 4.0], 2), swarm, after(10, "full"), idle_undo(), {"report": "undone"}, {"reload": true}, {"report": "reloaded"}
    ]));
    assert_eq!([&seen["full"]["live_shapes"], &seen["undone"]["live_shapes"]], [10_000; 2]);
    assert_eq!(seen["reloaded"]["live_shapes"], 1);
    assert_eq!(seen["reloaded"]["shapes"][0]["id"], "rune");
}

#[test]
fn a_loose_body_with_no_health_is_put_back_too() {
    let project = crate::levels::Project::new();
    project.apply(crate::levels::LEVEL, "add RigidBody / name=Boulder position=[0,6,5]\nadd Collider Boulder");
    let seen = project.play(json!({"steps": [{"watch": "Boulder"}, after(30, "before"), {"reload": true}, {"report": "after"}, after(20, "later")]}));
    assert_eq!(seen.of("after", "Boulder"), seen.of("before", "Boulder"));
    assert_within(seen.position("later", "Boulder")[1], ..3.0);
}

#[test]
fn a_thing_that_has_shrunk_or_grown_rests_on_the_floor_as_it_would_after_a_reload() {
    for effect in ["shrink=0.7", "grow=1.6"] {
        let seen = with_spells(
            json!([crates(), fire(&format!("nearby size=8 damage=0 spare-caster {effect}"), [0.0, 0.3, 5.0], 100), {"report": "end"}]),
        );
        assert!(seen.of("end", "far")["size"] != 1.0);
        assert_within(seen.position("end", "far")[1], -0.006..0.002);
    }
}

#[test]
fn a_recheck_compares_nothing_in_an_examination() {
    let steps = json!([{"press": "back", "ticks": 10}, {"recheck": 20}, {"report": "end"}]);
    let seen = play(json!({"scene": "data/trials/5-examinations/examination-02.rgs", "steps": steps}));
    assert_eq!(seen["end"]["rechecks"]["same"].as_u64().unwrap_or(0), 0);
    assert_within(seen.position("end", "player")[2], ..-0.3);
}
