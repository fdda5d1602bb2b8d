//! The effects that play with how things move.

use crate::{effects::hit_a_crate, harness::*};
use serde_json::json;

#[test]
fn pull_and_push_go_by_where_the_caster_is() {
    for (effect, range) in [("pull=4", 1.0..3.0), ("push=4", 4.7..8.0)] {
        assert_within(
            with_spell(&format!("orb damage=0 {effect}"), json!([hit_a_crate(), after(90, "end")]))
                .position("end", "crate")[2],
            range,
        );
    }
}

#[test]
fn a_bouncy_thing_bounces_and_takes_no_harm_from_the_fall() {
    let seen = with_spell("bounce=0.9", json!([cast(), {"stand": [0, 8, 0]}, after(140, "rebound")]));
    assert_within(seen.position("rebound", "player")[1], 5.0..8.0);
    assert_eq!(seen.health("rebound", "player"), 100.0);
    let seen =
        with_spell("orb damage=0 bounce=0.95", json!([hit_a_crate(), after(50, "a"), after(10, "b"), after(10, "c")]));
    assert!(["a", "b", "c"].iter().any(|label| seen.position(label, "crate")[1] > 0.15));
}

#[test]
fn a_slick_thing_slides_on_and_grips_again_afterwards() {
    let seen = with_spell(
        "orb damage=0 slick=1 duration=0.6",
        json!([hit_a_crate(), after(150, "sliding"), after(90, "stopped")]),
    );
    assert_within(seen.of("sliding", "crate")["velocity"][2].clone(), 0.5..);
    assert_within(seen.of("stopped", "crate")["velocity"][2].clone(), -0.02..0.02);
}

#[test]
fn spin_turns_the_wizard_round() {
    let seen =
        with_spell("spin=16", json!([cast(), {"wait": 110}, {"press": "forward", "ticks": 15}, {"report": "end"}]));
    assert_within(seen.position("end", "player")[2], ..-0.3);
}

#[test]
fn a_tethered_or_animated_thing_follows_the_wizard() {
    for (effect, gap) in [("tether=2", 0.5..2.6), ("animate=3", 0.5..2.2)] {
        let seen = with_spell(
            &format!("orb damage=0 {effect} duration=4"),
            json!([hit_a_crate(), {"walk": [6, 0, -4]}, after(400, "end")]),
        );
        assert_within(distance(seen.position("end", "crate"), seen.position("end", "player")), gap);
    }
}

#[test]
fn swap_changes_places() {
    let seen = with_spell("orb damage=0 swap", json!([hit_a_crate(), after(30, "end")]));
    assert_within(distance(seen.position("end", "crate"), [0.0; 3]), ..0.1);
    assert_within(distance(seen.position("end", "player"), [0.0, 0.0, 4.0]), ..0.1);
}

#[test]
fn mend_brings_back_what_broke() {
    let seen = with_spells(
        json!([put("crate", "crate", [0.0, 0.0, 4.0]), zap("beam damage=10 force=0.1", [0.0, 0.25, 4.0], 60), {"report": "broken"},
        zap("beam mend", [0.0, 0.0, 5.0], 60), {"report": "mended"}, zap("beam", [0.0, 0.25, 4.0], 30), {"report": "hit again"}]),
    );
    assert_eq!(
        (seen.of("broken", "crate"), seen.health("mended", "crate"), seen.health("hit again", "crate")),
        (&json!(null), 40.0, 30.0)
    );
    assert_within(distance(seen.position("mended", "crate"), [0.0, 0.0, 4.0]), ..0.1);
}

#[test]
fn rewind_goes_back_along_the_last_seconds() {
    let seen = with_spell(
        "rewind=2",
        json!([{"walk": [0, 0, 3]}, {"wait": 120}, {"walk": [4, 0, 3]}, cast(), after(90, "end")]),
    );
    assert_within(distance(seen.position("end", "player"), [0.0, 0.0, 3.0]), ..0.2);
}
