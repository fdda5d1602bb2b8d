use crate::harness::*;
use serde_json::json;

#[test]
fn orb_on_hit_three_homing_orbs_casts_the_same_through_a_reference() {
    let steps = json!([dummy(5.0), put("dummy", "other", [3.0, 0.0, 3.0]), {"equip": "Main"}, cast(), after(32, "split"), after(200, "end")]);
    let inline = play(
        json!({"spells": [{"name": "Main", "nodes": nodes("orb fire on-hit orb split=3 homing")}], "steps": steps}),
    );
    let main = json!([{"part": "orb"}, {"part": "fire"}, {"part": "on-hit"}, {"ref": "Sparks"}]);
    let referring = play(
        json!({"spells": [{"name": "Main", "nodes": main}, {"name": "Sparks", "nodes": nodes("orb split=3 homing")}], "steps": steps}),
    );
    assert_eq!(inline.0, referring.0);
    let children = inline["split"]["shapes"].as_array().unwrap();
    assert_eq!(children.iter().map(|shape| &shape["element"]).collect::<Vec<_>>(), ["fire"; 3]);
    assert_within(inline.health("split", "dummy"), 89.5..=90.0);
    assert_within(inline.health("end", "dummy") + inline.health("end", "other"), ..160.0);
}

#[test]
fn a_beams_child_starts_at_the_hit_point_along_the_beam() {
    let seen = with_spell(
        "beam duration=0.1 on-hit explosion",
        json!([put("dummy", "dummy", [0.2, 0.0, 7.0]), cast_at([0.0, 1.6, 7.0]), after(8, "child")]),
    );
    assert_within(distance(seen.shapes("child", "position")[0], [0.0, 1.6, 7.0]), ..0.06);
}

#[test]
fn a_child_with_no_shape_acts_on_what_its_parent_hit() {
    let seen = with_spell("orb on-hit grow", json!([dummy(4.0), cast(), after(40, "end")]));
    assert_eq!(
        (seen.bears("end", "dummy", "grow"), seen.bears("end", "player", "grow"), seen.health("end", "dummy")),
        (true, false, 90.0)
    );
}

#[test]
fn on_hit_includes_walls_and_on_end_fires_on_any_ending() {
    for (spell, children) in [
        ("lance on-hit area", 1),
        ("lance on-end area", 1),
        ("lance duration=0.1 on-hit area", 0),
        ("lance duration=0.1 on-end area", 1),
    ] {
        assert_eq!(with_spell(spell, json!([cast(), after(60, "end")]))["end"]["live_shapes"], children, "{spell}");
    }
}

#[test]
fn on_timer_fires_all_along_a_shapes_life() {
    let seen =
        with_spell("orb speed=0.1 on-timer=0.5 area duration=3 size=0.1 damage=0", json!([cast(), after(330, "end")]));
    assert_eq!(seen["end"]["live_shapes"], 10);
    assert_within(seen.shapes("end", "position")[9][2] - seen.shapes("end", "position")[0][2], 4.45..4.55);
}

#[test]
fn on_kill_includes_kills_by_a_lasting_effect() {
    for (spell, children) in [("beam", 0), ("beam damage=10", 1), ("beam poison=16 duration=2", 1)] {
        let seen = with_spell(
            &format!("{spell} on-kill area duration=5 damage=0"),
            json!([dummy(6.0), cast(), after(420, "end")]),
        );
        assert_eq!(seen["end"]["live_shapes"], children, "{spell}");
    }
}

#[test]
fn a_runaway_spell_stays_within_the_limit_and_fizzles_visibly() {
    let spell = format!("continuous {} orb damage=0 split=8", "orb damage=0 split=8 on-hit ".repeat(3));
    let seen = with_spell(
        &spell,
        json!([{"look": [0, 0, 3]}, {"press": "cast", "ticks": 300}, after(1, "held"), after(1200, "end")]),
    );
    assert_within(seen["end"]["peak_live_shapes"].clone(), 2000.0..=10_000.0);
    assert_eq!(seen["end"]["live_shapes"], 0);
    assert!(seen["held"]["hints"][0].as_str().unwrap().contains("fizzle"));
}

#[test]
fn delayed_children_spend_the_first_casts_budget() {
    // 256 shapes each leave 16 slow ones, and all of those outlive the last start.
    let seen = with_spell(
        "orb ghost damage=0 split=16 split=16 duration=0.1 on-end delay=1 orb ghost damage=0 split=16",
        json!([cast(), after(120, "end")]),
    );
    assert_eq!(seen["end"]["live_shapes"], 2000 - 256);
}

#[test]
fn stages_with_no_shape_cannot_multiply_without_end() {
    let seen = with_spell(&"on-hit continuous heal ".repeat(16), json!([cast(), after(900, "end")]));
    assert_eq!(seen.of("end", "player")["statuses"], json!([]));
}
