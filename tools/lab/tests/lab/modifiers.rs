use crate::harness::*;
use serde_json::json;

#[test]
fn damage_speed_duration_and_delay_scale_a_shape() {
    let seen = with_spell(
        "orb damage=2.5 speed=0.5 delay=1",
        json!([dummy(6.0), cast(), after(55, "waiting"), after(10, "flying"), after(90, "end")]),
    );
    assert_eq!((&seen["waiting"]["peak_live_shapes"], seen.health("end", "dummy")), (&json!(0), 75.0));
    assert_within(seen.shapes("flying", "velocity")[0][2], 4.99..5.01);
    let seen = with_spell("orb ghost duration=0.2", json!([cast(), after(55, "alive"), after(8, "gone")]));
    assert_eq!([&seen["alive"]["live_shapes"], &seen["gone"]["live_shapes"]], [1, 0]);
}

#[test]
fn duration_stretches_effects_and_force_strengthens_pushes() {
    let seen = with_spell("beam damage=0 poison=2 duration=2", json!([dummy(4.0), cast(), after(700, "end")]));
    assert_within(seen.health("end", "dummy"), 79.9..80.1);
    let slid = |force| {
        with_spell(&format!("orb force={force}"), json!([crate::effects::hit_a_crate(), after(120, "end")]))
            .position("end", "crate")[2]
            - 4.0
    };
    assert!(slid(1) < 0.2 && slid(6) > 1.0);
}

#[test]
fn size_stretches_a_shape_along_its_own_axes() {
    for (size, health) in [(json!(1), 100.0), (json!(8), 90.0), (json!([8, 1, 1]), 90.0), (json!([1, 8, 8]), 100.0)] {
        let seen = with_nodes(
            json!([{"part": "orb"}, {"part": "size", "amount": size}]),
            json!([put("dummy", "dummy", [1.0, 0.0, 6.0]), cast(), after(60, "end")]),
        );
        assert_eq!(seen.health("end", "dummy"), health, "{size}");
    }
}

#[test]
fn piercing_passes_things_and_ghost_passes_walls() {
    let line = json!([
        put("dummy", "first", [0.0, 0.0, 3.0]),
        put("dummy", "second", [0.0, 0.0, 5.0]),
        put("pane", "pane", [0.0, 0.0, 7.0]),
        put("dummy", "third", [0.0, 0.0, 9.0])
    ]);
    for (spell, health) in
        [("orb ghost", [90.0, 100.0, 100.0]), ("orb piercing", [90.0, 90.0, 100.0]), ("orb piercing ghost", [90.0; 3])]
    {
        let seen = with_spell(spell, json!([line, cast(), after(90, "end")]));
        assert_eq!(["first", "second", "third"].map(|thing| seen.health("end", thing)), health, "{spell}");
    }
}

#[test]
fn ricochet_reflects_about_the_true_normal() {
    for (aim, flipped) in [([1.5, 2.0, 4.0], 2), ([2.0, 0.0, 3.0], 1)] {
        let seen = with_spell(
            "orb ricochet",
            json!([
                put("pane", "pane", [0.0, 0.0, 4.0]),
                cast_at(aim),
                after(2, "before"),
                after(if flipped == 2 { 30 } else { 24 }, "after")
            ]),
        );
        let mut expected = seen.shapes("before", "velocity")[0];
        expected[flipped] *= -1.0;
        assert_within(distance(seen.shapes("after", "velocity")[0], expected), ..0.01);
    }
}

#[test]
fn a_trail_reuses_its_pool_of_ten_and_its_orbs_hit() {
    let seen = with_spell(
        "orb trail speed=0.2",
        json!([
            cast(),
            after(80, "full"),
            after(150, "later"),
            put("dummy", "dummy", [0.0, 0.0, 6.6]),
            after(5, "touched"),
            after(200, "end")
        ]),
    );
    assert_eq!(
        [&seen["full"]["live_shapes"], &seen["later"]["peak_live_shapes"], &seen["end"]["live_shapes"]],
        [11, 11, 0]
    );
    assert_eq!(seen["full"]["nodes"], seen["later"]["nodes"]);
    assert_eq!([seen.health("touched", "dummy"), seen.health("end", "dummy")], [90.0, 90.0]);
}
