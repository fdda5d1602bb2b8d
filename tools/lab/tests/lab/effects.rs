use crate::harness::*;
use serde_json::{json, Value};

/// A crate 4 m ahead, and a cast that has just hit it.
pub fn hit_a_crate() -> Value {
    json!([put("crate", "crate", [0.0, 0.0, 4.0]), cast_at([0.0, 0.25, 4.0]), {"wait": 26}])
}

#[test]
fn a_fireball_falls_off_with_distance_then_burns() {
    let seen = with_spell(
        "orb damage=0 fireball=20",
        json!([
            put("dummy", "hit", [0.0, 0.0, 6.0]),
            put("dummy", "beside", [2.0, 0.0, 6.0]),
            put("dummy", "far", [5.0, 0.0, 6.0]),
            cast(),
            after(36, "blast"),
            after(120, "burning"),
            after(300, "out"),
            after(60, "later")
        ]),
    );
    assert_within(seen.health("blast", "hit"), 79.5..=80.0);
    assert_within(seen.health("blast", "beside"), 85.0..97.0);
    assert_within(seen.health("blast", "hit") - seen.health("burning", "hit"), 3.9..4.1);
    assert_eq!((seen.health("later", "hit"), seen.health("later", "far")), (seen.health("out", "hit"), 100.0));
}

#[test]
fn levitate_lifts_then_lets_fall() {
    let seen = with_spell("orb levitate=0.5", json!([hit_a_crate(), after(240, "up"), after(240, "down")]));
    assert_within(seen.position("up", "crate")[1], 1.6..2.1);
    assert_within(seen.position("down", "crate")[1], -0.02..0.02);
    assert_eq!(seen.of("down", "crate")["statuses"], json!([]));
}

#[test]
fn launch_throws_the_way_the_spell_faces_or_up_and_keeps_no_timer() {
    let seen = with_spell("orb launch=6", json!([hit_a_crate(), after(40, "end")]));
    assert_within(seen.position("end", "crate")[2], 6.0..9.0);
    assert_eq!(seen.of("end", "crate")["statuses"], json!([]));
    let seen = with_spell("caster launch=6", json!([cast(), after(36, "end")]));
    assert_within(seen.position("end", "player")[1], 1.6..2.0);
}

#[test]
fn grow_and_shrink_multiply_change_the_mass_and_are_undone() {
    let seen =
        with_spell("orb grow=2 grow=2 shrink=0.5", json!([hit_a_crate(), after(60, "grown"), after(360, "undone")]));
    let (grown, undone) = (seen.of("grown", "crate"), seen.of("undone", "crate"));
    assert_eq!((&grown["size"], &undone["size"]), (&json!(2.0), &json!(1.0)));
    assert_eq!(grown["mass"].as_f64().unwrap(), undone["mass"].as_f64().unwrap() * 8.0);
    assert_within(seen.position("grown", "crate")[1], -0.03..0.03);
}

#[test]
fn a_grown_crate_has_a_grown_collider() {
    let seen = with_spell(
        "orb damage=0 grow=3",
        json!([hit_a_crate(), {"wait": 60}, put("crate", "on top", [0.0, 1.6, 4.0]), after(60, "end")]),
    );
    assert_within(seen.position("end", "on top")[1], 1.45..1.55);
}

#[test]
fn the_wizard_grows_until_the_ceiling() {
    let seen = with_spell("caster grow=4 grow=2", json!([cast(), after(180, "end")]));
    assert_within(seen.of("end", "player")["size"].clone(), 4.5..5.75);
    assert_within(seen.position("end", "player")[1], -0.3..0.1);
}

#[test]
fn duplicate_copies_things_but_never_the_wizard() {
    let seen = with_spell("orb duplicate=3", json!([hit_a_crate(), after(30, "end")]));
    assert_eq!(seen["end"]["props"], 4);
    assert_eq!(with_spell("caster duplicate=3", json!([cast(), after(30, "end")]))["end"]["props"], 0);
}

#[test]
fn heal_restores_its_amount_over_time() {
    let seen = with_spell(
        "orb damage=3 heal=20",
        json!([put("dummy", "dummy", [0.0, 0.0, 4.0]), cast(), after(175, "half"), after(200, "end")]),
    );
    assert_within(seen.health("half", "dummy"), 79.0..81.0);
    assert_within(seen.health("end", "dummy"), 89.99..90.01);
}

#[test]
fn every_effect_is_stronger_at_level_5_than_at_level_1() {
    type Measure = fn(&Reports) -> f64;
    let size: Measure = |seen| (seen.of("end", "dummy")["size"].as_f64().unwrap() - 1.0).abs();
    let cases: [(&str, Measure); 7] = [
        ("fireball", |seen| -seen.health("end", "dummy")),
        ("levitate", |seen| seen.position("end", "dummy")[1]),
        ("launch", |seen| seen.position("end", "dummy")[2]),
        ("grow", size),
        ("shrink", size),
        ("duplicate", |seen| seen["end"]["props"].as_f64().unwrap()),
        ("heal", |seen| seen.health("end", "dummy")),
    ];
    for (effect, measure) in cases {
        let at = |level| {
            let nodes = json!([{"part": "orb"}, {"part": effect, "levels": {"power": level}}]);
            measure(&with_nodes(nodes, json!([put("dummy", "dummy", [0.0, 0.0, 5.0]), cast(), after(60, "end")])))
        };
        assert!(at(5) > at(1), "{effect}");
    }
}

#[test]
fn a_crate_breaks_and_a_dummy_gets_up() {
    let seen = with_spell(
        "nearby damage=10",
        json!([
            put("crate", "crate", [1.5, 0.0, 0.0]),
            put("dummy", "dummy", [0.0, 0.0, 2.0]),
            cast(),
            after(60, "killed"),
            after(240, "later")
        ]),
    );
    assert_eq!(
        (seen.of("killed", "crate"), seen.health("killed", "dummy"), seen.health("later", "dummy")),
        (&json!(null), 0.0, 100.0)
    );
}

#[test]
fn one_shot_effects_keep_no_timer_and_lasting_ones_end_on_the_target_alone() {
    let once = [
        "launch",
        "scatter",
        "duplicate",
        "blink",
        "teleport",
        "pull",
        "push",
        "mend",
        "swap",
        "conjure",
        "portal",
        "transmute",
    ];
    for effect in
        all_parts().iter().filter(|part| part["category"] == "effect").map(|part| part["id"].as_str().unwrap())
    {
        // With no duration, these last until they are stripped.
        let timed = if matches!(effect, "pin" | "glue" | "hinge" | "spring" | "helm") { "duration=2" } else { "" };
        let seen = with_spell(
            &format!("orb speed=2.5 damage=0 {effect} {timed}"),
            json!([
                put("anvil", "anvil", [0.0, 0.0, 8.0]),
                cast_at([0.0, 0.2, 8.0]),
                after(25, "hit"),
                after(2000, "end")
            ]),
        );
        let expected = if once.contains(&effect) { json!([]) } else { json!([effect]) };
        assert_eq!(
            (&seen.of("hit", "anvil")["statuses"], &seen.of("hit", "player")["statuses"]),
            (&expected, &json!([])),
            "{effect}"
        );
        assert_eq!(
            (&seen.of("end", "anvil")["statuses"], &seen["end"]["time_scale"]),
            (&json!([]), &json!(1.0)),
            "{effect}"
        );
    }
}

#[test]
fn of_several_poisons_the_strongest_counts() {
    let seen = with_spell("beam damage=0 poison=2 poison=6", json!([dummy(4.0), cast(), after(400, "end")]));
    assert_within(seen.health("end", "dummy"), 69.9..70.1);
}

#[test]
fn haste_and_heavy_change_how_the_wizard_moves() {
    let seen =
        with_spells(json!([zap("haste=2", [0.0, 1.6, 9.0], 0), {"press": "forward", "ticks": 60}, after(300, "ran"),
        zap("heavy=4", [0.0, 1.6, 15.0], 5), {"press": "jump"}, after(6, "jumped")]));
    assert_within(seen.position("ran", "player")[2], 6.0..6.8);
    assert_within(seen.position("jumped", "player")[1], 0.15..0.3);
}

#[test]
fn slow_time_slows_the_world_and_ends_in_real_time() {
    let seen = with_spell(
        "slow-time=0.2",
        json!([cast(), {"wait": 2}, put("anvil", "anvil", [3.0, 8.0, 0.0]), after(60, "slow"), after(230, "still"), after(12, "over")]),
    );
    assert_within(seen.position("slow", "anvil")[1], 7.75..7.85);
    assert_eq!(["slow", "still", "over"].map(|label| seen[label]["time_scale"].as_f64().unwrap()), [0.2, 0.2, 1.0]);
}

#[test]
fn time_returns_to_1_when_its_bearer_is_lost_or_dies() {
    let seen = with_spell(
        "orb speed=10 damage=0 slow-time=0.5 poison=16 duration=10",
        json!([
            put("potion-round", "potion", [0.0, 0.0, 4.0]),
            cast_at([0.0, 0.1, 4.0]),
            after(10, "slow"),
            after(120, "broken")
        ]),
    );
    assert_eq!([&seen["slow"]["time_scale"], &seen["broken"]["time_scale"]], [0.5, 1.0]);
    let seen = with_spell("self-toggle slow-time=0.5 poison=16", json!([cast(), after(800, "dead")]));
    assert_eq!((&seen["dead"]["death"], &seen["dead"]["time_scale"]), (&json!("poison"), &json!(1.0)));
}

#[test]
fn thorns_hurt_what_hurts_or_touches_the_target() {
    let seen = with_spells(
        json!([dummy(3.0), zap("beam damage=0 thorns=0.5 duration=3", [0.0, 1.0, 3.0], 30), zap("beam damage=2", [0.0, 1.0, 3.0], 30), {"report": "struck"},
        {"press": "forward", "ticks": 100}, {"report": "touched"}]),
    );
    assert_eq!([seen.health("struck", "dummy"), seen.health("struck", "player")], [80.0, 90.0]);
    assert_within(seen.health("touched", "player"), 80.0..89.0);
}

#[test]
fn invincible_lasts_its_amount() {
    let seen = with_spell("invincible=2 poison=10", json!([cast(), after(115, "safe"), after(300, "end")]));
    assert_eq!(seen.health("safe", "player"), 100.0);
    assert_within(seen.health("end", "player"), 69.5..70.5);
}

#[test]
fn blink_and_scatter_move_the_target_and_not_the_caster() {
    for (effect, range) in [("blink=6", 3.0..6.1), ("scatter=6", 0.5..9.0)] {
        let seen = with_spell(&format!("orb damage=0 {effect}"), json!([hit_a_crate(), after(150, "end")]));
        assert_within(distance(seen.position("end", "crate"), [0.0, 0.0, 4.0]), range);
        assert_within(distance(seen.position("end", "player"), [0.0; 3]), ..0.05);
    }
}

#[test]
fn teleport_ends_in_free_space_inside_the_level() {
    for (spell, aim, near) in [
        ("lance teleport", [0.0, 1.6, 15.0], [0.0, 0.0, 14.6]),
        ("lance teleport", [3.0, 10.0, 3.0], [3.0, 0.0, 3.0]),
        ("lance teleport", [15.0, 0.0, 15.0], [14.6, 0.0, 14.6]),
        ("lance ghost duration=0.5 on-end teleport", [0.0, 1.6, 15.0], [0.0, 0.0, 14.6]),
    ] {
        let seen = with_spell(spell, json!([cast_at(aim), after(240, "end")]));
        assert_within(distance(seen.position("end", "player"), near), ..0.6);
    }
}
