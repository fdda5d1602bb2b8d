//! Where portals meet the rest: rays, hands, doors and steering.

use crate::harness::*;
use crate::levels::{Project, LEVEL};
use serde_json::{json, Value};

const OPEN: &str = "beam portal damage=0";
const AHEAD: [f64; 3] = [0.0, 1.0, 15.0];

/// A portal on the wall at x = 15.
fn side_portal() -> Value {
    json!([{"stand": [5, 0, -5]}, zap(OPEN, [15.0, 1.0, -5.0], 30)])
}

/// That one, and one on the wall ahead.
fn pair() -> Value {
    json!([side_portal(), {"stand": [0, 0, 11]}, zap(OPEN, AHEAD, 30)])
}

fn shot_at_a_portal(spell: &str, dummy_at: [f64; 3]) -> Reports {
    with_spells(json!([pair(), put("dummy", "dummy", dummy_at), {"stand": [0, 0, 13.5]}, after(60, "before"),
        zap(spell, AHEAD, 3), {"report": "cast"}, after(200, "end")]))
}

#[test]
fn a_beam_a_chain_and_a_cone_go_through_a_portal() {
    for shape in ["beam", "chain", "cone", "beam ghost", "orb on-end beam duration=4"] {
        let shape = shape.replace("orb", "orb damage=0 duration=0.1 speed=0.1");
        let seen = shot_at_a_portal(&shape, [13.0, 0.0, -5.0]);
        assert_eq!(seen.health("end", "dummy"), 90.0, "{shape}");
        assert_eq!(seen["end"]["looks"], seen["before"]["looks"], "{shape}");
    }
}

#[test]
fn a_ray_is_seen_beyond_a_portal_and_reaches_no_farther_for_it() {
    for shape in ["beam", "cone"] {
        let seen = shot_at_a_portal(&format!("{shape} size=0.1 size=5"), [-12.0, 0.0, -5.0]);
        let looks = |label: &str| seen[label]["looks"].as_u64().unwrap();
        assert_eq!(seen.health("end", "dummy"), 100.0, "{shape}");
        // One on each side, and the wand's wind-up as it fades.
        assert!(shape == "cone" || looks("cast") == looks("before") + 3, "{}", looks("cast"));
    }
}

#[test]
fn an_arcane_beam_closes_a_portal_and_a_beam_does_not_enter_the_one_that_it_opens() {
    assert_eq!(shot_at_a_portal("beam arcane", [13.0, 0.0, -5.0]).health("end", "dummy"), 100.0);
    let seen = with_spells(json!([side_portal(), put("dummy", "dummy", [13.0, 0.0, -5.0]), {"stand": [0, 0, 11]},
        zap("beam portal", AHEAD, 60), {"report": "opened"}, zap("beam", AHEAD, 30), {"report": "shot"}]));
    assert_eq!(["opened", "shot"].map(|label| seen.health(label, "dummy")), [100.0, 90.0]);
}

#[test]
fn a_beam_between_two_portals_that_face_each_other_ends() {
    let seen = with_spells(json!([zap(OPEN, [0.0, 0.0, 5.0], 30), zap(OPEN, [0.0, 10.0, 5.0], 30),
        zap("orb damage=0 duration=0.1 on-end beam size=8 tilt=90", [0.0, 1.6, 5.0], 120), {"report": "end"}]));
    assert_eq!(seen["end"]["live_shapes"], 0);
}

fn pick_up(z: f64) -> Value {
    json!([put("crate", "crate", [0.0, 0.0, z]), {"wait": 20}, {"look": [0, 0.25, z]}, {"wait": 2}, {"hold": "carry"},
        {"wait": 10}, {"look": [0, 1.5, 15]}, {"wait": 30}])
}

#[track_caller]
fn assert_carried(seen: &Reports, label: &str) {
    let ([x, y, z], held) = (seen.position(label, "player"), seen.position(label, "crate"));
    assert_within(held[1] - y, 0.9..1.8);
    assert_within((held[0] - x).hypot(held[2] - z), 0.8..1.6);
}

#[test]
fn a_crate_is_carried_through_a_portal_at_a_walk_at_a_run_and_backwards() {
    let walk = json!({"press": "forward", "ticks": 100});
    let run = json!([{"hold": "run"}, {"press": "forward", "ticks": 70}]);
    let back = json!([{"look": [0, 1.5, -15]}, {"wait": 60}, {"press": "back", "ticks": 130}]);
    for way in [walk, run, back] {
        let seen = with_spells(json!([pair(), pick_up(12.3), way, after(60, "through")]));
        assert_within(seen.position("through", "player")[0], 10.0..15.0);
        assert_carried(&seen, "through");
    }
}

#[test]
fn a_crate_is_held_through_a_portal_drawn_back_or_left_there() {
    let reach_in = json!([pair(), pick_up(12.3), {"walk": [0, 0, 14.2]}, {"look": [0, 1.5, 15]}, after(60, "held")]);
    let seen = with_spells(json!([reach_in, {"press": "back", "ticks": 50}, after(60, "back")]));
    assert_within(seen.position("held", "player")[2], 14.0..14.6);
    assert_within(distance(seen.position("held", "crate"), [14.3, 1.2, -5.0]), ..0.5);
    assert_carried(&seen, "back");
    let seen = with_spells(json!([reach_in, {"release": "carry"}, after(90, "left")]));
    assert_within(distance(seen.position("left", "crate"), [14.3, 0.0, -5.0]), ..0.5);
}

#[test]
fn a_crate_is_carried_down_through_a_floor() {
    let seen = with_spells(json!([side_portal(), {"stand": [0, 0, 0]}, zap(OPEN, [0.0, 0.0, 5.0], 30), pick_up(1.3),
        {"press": "forward", "ticks": 110}, after(60, "through")]));
    assert_within(seen.position("through", "player")[0], 10.0..15.0);
    assert_carried(&seen, "through");
}

#[test]
fn a_portal_goes_with_its_door_across_an_undo_and_a_reload_too() {
    let project = Project::new();
    project.apply(
        LEVEL,
        "add data/fixtures/plate.rgs / position=[-4,0,4]\n\
         add data/fixtures/door.rgs / position=[0,0,5] Door.input=Plate Door.swing=0 Door.slide=[4,0,0]",
    );
    let undo = json!([{"fire": "Dart", "ticks": 0}, {"press": "undo"}]);
    for midway in [json!([]), json!({"reload": true}), undo] {
        let walk = |x: f64, label| json!([{"stand": [x, 0, 3], "look": [x, 1.6, 15]}, {"press": "forward", "ticks": 80}, {"report": label}]);
        let steps = json!([side_portal(), {"stand": [0, 0, 0]}, zap(OPEN, [0.0, 1.0, 5.0], 30), put("crate", "crate", [-4.0, 0.1, 4.0]),
            {"wait": 50}, midway, {"wait": 150}, walk(0.0, "doorway"), walk(4.0, "door")]);
        let mut spells = spells_named_in(&steps);
        spells.as_array_mut().unwrap().push(json!({"name": "Dart", "nodes": nodes("orb")}));
        let seen = project.play(json!({"spells": spells, "steps": steps}));
        assert_within(distance(seen.position("doorway", "player"), [0.0, 0.0, 7.1]), ..0.5);
        assert_within(seen.position("door", "player")[0], 10.0..15.0);
    }
}

#[test]
fn a_portal_closes_when_what_it_is_on_comes_loose() {
    let on_a_crate = json!([side_portal(), {"stand": [0, 0, 0]}, put("crate", "crate", [0.0, 4.0, 4.0]),
        zap("beam pin damage=0 duration=0.6", [0.0, 3.7, 4.0], 15), zap("orb portal damage=0", [0.0, 3.7, 4.0], 60), {"report": "open"}]);
    let seen = with_spells(json!([on_a_crate, after(300, "loose")]));
    assert_within(seen.position("open", "crate")[1], 3.0..);
    // A portal has two looks.
    assert_within(seen["open"]["looks"].clone(), 4.0..);
    assert_eq!(seen["loose"]["looks"], 2);
}

#[test]
fn a_wide_loop_holds_a_wizard_who_waits_and_not_one_who_steers() {
    let wide = "beam portal=3.2 damage=0";
    for other in [[0.0, 10.0, 5.0], [0.0, 0.0, -5.0]] {
        for key in ["forward", "left"] {
            let seen = with_spells(json!([zap(wide, [0.0, 0.0, 5.0], 30), zap(wide, other, 30),
                {"stand": [0, 2, 5], "look": [0, 3.6, 15]}, after(600, "waited"), after(7, "waiting"), {"press": key, "ticks": 300}, after(60, "out"), after(7, "still")]));
            let speed = |label| seen.of(label, "player")["velocity"][1].as_f64().unwrap().abs();
            assert_within(speed("waited").max(speed("waiting")), 0.3..);
            assert_within(distance(seen.position("out", "player"), seen.position("still", "player")), ..0.01);
            assert_eq!(seen["still"]["death"], Value::Null, "{other:?}, {key}");
        }
    }
}
