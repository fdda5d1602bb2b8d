use crate::harness::*;
use serde_json::json;

#[test]
fn the_wizard_walks_runs_and_jumps() {
    let seen = play(json!({"steps": [{"press": "forward", "ticks": 60}, after(20, "walked"),
        {"hold": "run"}, {"press": "left", "ticks": 60}, after(20, "ran"), {"press": "jump"}, after(25, "up"), after(60, "down")]}));
    assert_within(seen.position("walked", "player")[2], 3.0..3.4);
    assert_within(seen.position("ran", "player")[0], 5.2..5.8);
    assert_within(seen.position("up", "player")[1], 0.8..1.1);
    assert_within(seen.position("down", "player")[1], -0.02..0.02);
    assert_eq!(seen.health("down", "player"), 100.0);
}

#[test]
fn a_wall_stops_the_wizard() {
    let seen = play(
        json!({"steps": [put("pane", "pane", [0.0, 0.0, 3.0]), {"hold": "run"}, {"press": "forward", "ticks": 120}, {"report": "end"}]}),
    );
    assert_within(seen.position("end", "player")[2], 2.6..2.75);
    assert_eq!(seen.health("end", "player"), 100.0);
}

#[test]
fn a_carried_thing_follows_the_crosshair_and_keeps_its_momentum() {
    let seen = play(
        json!({"steps": [put("crate", "crate", [0.0, 0.0, 1.5]), {"look": [0, 0.25, 1.5]}, {"wait": 5}, {"hold": "carry"},
        {"look": [0, 1.6, 5]}, after(60, "lifted"), {"press": "forward", "ticks": 40}, {"release": "carry"}, {"report": "let go"}, after(60, "landed")]}),
    );
    assert_within(seen.position("lifted", "crate")[1], 1.2..1.5);
    assert_within(seen.position("landed", "crate")[2] - seen.position("let go", "crate")[2], 1.0..3.5);
}

#[test]
fn a_long_fall_hurts() {
    let seen = play(json!({"steps": [{"stand": [0, 8, 0]}, after(120, "end")]}));
    assert_within(seen.health("end", "player"), 70.0..95.0);
}

#[test]
fn death_names_its_cause_and_waking_keeps_what_was_learnt() {
    let nodes = json!([{"part": "caster"}, {"part": "fireball", "amount": 45, "levels": {"duration": 5}}]);
    let seen = with_nodes(
        nodes,
        json!([cast(), {"wait": 60}, cast(), after(600, "dead"), {"press": "wake"}, after(10, "awake")]),
    );
    assert_eq!(seen["dead"]["death"], "being on fire");
    assert_eq!((&seen["awake"]["death"], seen.health("awake", "player")), (&json!(null), 100.0));
    assert_eq!(seen["awake"]["discoveries"], json!(["caster", "fireball"]));
}

#[test]
fn falling_out_of_the_world_ends() {
    let seen = play(
        json!({"steps": [put("spellbook", "book", [2.0, 0.0, 0.0]), put("crate", "crate", [40.0, 0.0, 0.0]), {"stand": [50, 0, 0]}, after(400, "end")]}),
    );
    assert_eq!((&seen["end"]["death"], seen.of("end", "crate")), (&json!("falling off the world"), &json!(null)));
}
