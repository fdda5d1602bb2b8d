use crate::harness::*;
use serde_json::json;

const AT_THE_CRATE: [f64; 3] = [0.0, 0.25, 4.0];

#[test]
fn fire_spreads_through_wood_paper_and_cloth_but_not_metal_or_a_gap() {
    let row = json!([
        put("crate", "crate", [0.0, 0.0, 4.0]),
        put("tome", "tome", [0.5, 0.0, 4.0]),
        put("cushion", "cushion", [1.05, 0.0, 4.0]),
        put("anvil", "anvil", [-0.7, 0.0, 4.0]),
        put("crate", "apart", [0.0, 0.0, 6.0])
    ]);
    let seen =
        with_spells(json!([row, zap("orb damage=0 fire", AT_THE_CRATE, 40), {"report": "lit"}, after(170, "spread")]));
    let burning =
        |label| ["crate", "tome", "cushion", "anvil", "apart"].map(|thing| seen.bears(label, thing, "fireball"));
    assert_eq!(
        (burning("lit"), burning("spread")),
        ([true, false, false, false, false], [true, true, true, false, false])
    );
}

#[test]
fn the_elements_meet_as_the_table_says() {
    for (first, second, statuses) in [
        ("fire", "soak", json!(["soak"])),
        ("fire", "ice", json!([])),
        ("soak", "fire", json!([])),
        ("soak", "fireball", json!([])),
        ("soak", "ice", json!(["freeze"])),
        ("freeze", "fire", json!(["soak"])),
        ("ice", "lightning", json!([])),
        ("poison glow thorns", "arcane heavy", json!(["heavy"])),
    ] {
        let seen = with_spells(
            json!([put("crate", "crate", [0.0, 0.0, 4.0]), zap(&format!("orb damage=0 {first}"), AT_THE_CRATE, 30),
            zap(&format!("orb damage=0 {second}"), AT_THE_CRATE, 30), {"report": "end"}]),
        );
        assert_eq!(seen.of("end", "crate")["statuses"], statuses, "{first}, then {second}");
    }
}

#[test]
fn a_frozen_thing_is_brittle() {
    let seen = with_spells(
        json!([dummy(4.0), zap("beam damage=0 freeze", [0.0, 1.0, 4.0], 30), zap("beam", [0.0, 1.0, 4.0], 5), {"report": "end"}]),
    );
    assert_eq!(seen.health("end", "dummy"), 70.0);
}

#[test]
fn lightning_jumps_along_metal_to_a_wet_thing() {
    let chain = json!([
        put("anvil", "first", [0.0, 0.0, 4.0]),
        put("anvil", "second", [2.0, 0.0, 4.0]),
        put("dummy", "wet", [4.0, 0.0, 4.0]),
        put("dummy", "dry", [2.0, 0.0, 5.5])
    ]);
    let seen = with_spells(
        json!([chain, zap("orb damage=0 soak", [4.0, 1.5, 4.0], 50), zap("orb damage=0 lightning", [0.0, 0.2, 4.0], 30), {"report": "end"}]),
    );
    assert_eq!(
        (seen.health("end", "wet"), seen.health("end", "dry"), seen.bears("end", "second", "shock")),
        (85.0, 100.0, true)
    );
}

#[test]
fn water_puts_a_brazier_out_and_fire_lights_it_and_melts_ice() {
    let aim = [0.0, 0.5, 4.0];
    let seen = with_spells(
        json!([put("brazier", "brazier", [0.0, 0.0, 4.0]), put("ice-block", "ice", [4.0, 0.0, 0.0]), zap("orb damage=0 soak=3", aim, 240), {"report": "doused"},
        zap("orb damage=0 fire", aim, 40), zap("orb damage=0 fire", [4.0, 0.5, 0.0], 40), zap("orb damage=0 fire", [4.0, 0.5, 0.0], 40), {"report": "end"}]),
    );
    assert_eq!(
        [&seen.of("doused", "brazier")["lit"], &seen.of("end", "brazier")["lit"], seen.of("end", "ice")],
        [&json!(false), &json!(true), &json!(null)]
    );
}

#[test]
fn a_potion_releases_its_effect_where_it_breaks() {
    let seen = with_spells(
        json!([put("potion-square", "potion", [0.0, 0.0, 5.0]), put("crate", "beside", [1.0, 0.0, 5.0]), put("crate", "far", [4.0, 0.0, 5.0]), zap("beam", [0.0, 0.1, 5.0], 60), {"report": "end"}]),
    );
    assert_eq!(["beside", "far", "player"].map(|thing| seen.bears("end", thing, "grow")), [true, false, false]);
}

#[test]
fn a_fall_is_heard_and_a_thing_at_rest_is_not() {
    let seen = play(
        json!({"steps": [put("crate", "resting", [2.0, 0.0, 0.0]), after(60, "quiet"), put("crate", "dropped", [0.0, 2.0, 3.0]), after(60, "landed")]}),
    );
    assert_eq!(seen["quiet"]["sounds"], 0);
    assert_within(seen["landed"]["sounds"].clone(), 1.0..4.0);
}
