//! Toads.

use crate::harness::*;
use serde_json::json;

#[test]
fn a_toad_hops_in_company_stays_near_home_and_rests_alone() {
    let seen = play(
        json!({"steps": [put("toad", "near", [0.0, 0.0, 3.0]), put("toad", "far", [0.0, 0.0, 14.0]), after(900, "soon"), after(2700, "late")]}),
    );
    assert_within(distance(seen.position("soon", "near"), seen.position("late", "near")), 0.05..5.0);
    assert_within(distance(seen.position("late", "far"), [0.0, 0.0, 14.0]), ..0.01);
    assert_eq!(seen.health("late", "near"), 60.0);
}

#[test]
fn a_toad_flees_fire_and_a_lost_one_turns_up() {
    let seen = with_spells(json!([
        put("toad", "toad", [0.9, 0.0, 12.0]),
        put("crate", "crate", [0.0, 0.0, 12.0]),
        zap("beam fire damage=0", [0.0, 0.3, 12.0], 240),
        after(1, "fled")
    ]));
    assert_within(distance(seen.position("fled", "toad"), [0.0, 0.0, 12.0]), 2.4..);
    let seen = with_spells(
        json!([put("toad", "toad", [0.0, 0.0, 9.0]), {"stand": [-13, 0, -13]}, zap("lance speed=3 damage=0 swap", [0.0, 0.1, 9.0], 60),
        after(1, "lost"), {"stand": [13, 0, 13]}, after(3700, "found")]),
    );
    assert_within(seen.position("lost", "toad")[2], ..-12.0);
    assert_within(distance(seen.position("found", "toad"), [0.0, 0.0, 9.0]), ..0.05);
}

#[test]
fn a_toad_rides_a_raft_and_is_carried() {
    let seen = with_spells(json!([
        put("slab", "raft", [0.0, 0.0, 5.0]),
        put("toad", "toad", [0.0, 0.25, 5.0]),
        zap("beam damage=0 thrust=1.5 duration=2", [0.5, 0.1, 4.25], 240),
        after(1, "aloft")
    ]));
    assert_within(seen.position("aloft", "toad")[1], 0.8..);
    assert_within(distance(seen.position("aloft", "toad"), seen.position("aloft", "raft")), ..0.6);
    let seen = play(
        json!({"steps": [put("toad", "toad", [0.0, 0.0, 1.5]), {"look": [0, 0.1, 1.5]}, {"wait": 5}, {"hold": "carry"}, {"look": [0, 1.6, 5]}, after(400, "held")]}),
    );
    assert_within(seen.position("held", "toad")[1], 1.3..1.7);
}

#[test]
fn a_toad_takes_every_effect_and_is_there_afterwards() {
    let effects = all_parts()
        .into_iter()
        .filter(|part| part["category"] == "effect")
        .map(|part| part["id"].as_str().unwrap().to_owned());
    let trial = |effect: String| json!([{"tidy": true}, put("toad", "toad", [0.0, 0.0, 8.0]), zap(&format!("beam damage=7 only-creatures spare-caster {effect}"), [0.0, 0.1, 8.0], 200), after(1, &effect)]);
    let steps = json!(effects.map(trial).collect::<Vec<_>>());
    for report in play(json!({"audit": true, "spells": spells_named_in(&steps), "steps": steps})).0 {
        assert!(report["things"]["toad"]["health"].as_f64() > Some(0.0), "{report}");
    }
}
