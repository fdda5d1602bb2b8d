use crate::harness::*;
use serde_json::json;

#[test]
fn nothing_spawns_before_the_wands_signal_and_a_held_button_casts_once() {
    let seen = with_spell("orb", json!([{"hold": "cast"}, after(13, "before"), after(5, "after"), after(50, "held")]));
    assert_eq!(
        [&seen["before"]["peak_live_shapes"], &seen["after"]["live_shapes"], &seen["held"]["peak_live_shapes"]],
        [0, 1, 1]
    );
}

#[test]
fn an_orb_hits_the_first_thing_and_a_lance_everything() {
    for (shape, behind) in [("orb", 100.0), ("lance", 90.0)] {
        let seen = with_spell(
            shape,
            json!([
                put("dummy", "near", [0.0, 0.0, 5.0]),
                put("dummy", "far", [0.0, 0.0, 8.0]),
                cast(),
                after(90, "end")
            ]),
        );
        assert_eq!(["near", "far", "player"].map(|thing| seen.health("end", thing)), [90.0, behind, 100.0], "{shape}");
        assert_eq!(seen["end"]["live_shapes"], 0);
    }
}

#[test]
fn missiles_reach_ten_metres_at_every_level() {
    for shape in ["orb", "lance", "projectile"] {
        for level in [1, 5] {
            let levels = json!({"size": level, "speed": level, "range": level, "direction": 6 - level});
            let seen = with_nodes(
                json!([{"part": shape, "levels": levels}]),
                json!([put("dummy", "dummy", [0.0, 0.0, 11.0]), cast_at([0.0, 1.0, 11.0]), after(180, "end")]),
            );
            assert_eq!(seen.health("end", "dummy"), 90.0, "{shape} at level {level}");
        }
    }
}

#[test]
fn nearby_hits_everything_in_reach_once_and_spares_the_caster() {
    let seen = with_spell(
        "nearby",
        json!([
            put("dummy", "ahead", [0.0, 0.0, 2.0]),
            put("dummy", "behind", [0.0, 0.0, -3.0]),
            put("dummy", "far", [4.0, 0.0, 0.0]),
            cast(),
            after(60, "end")
        ]),
    );
    assert_eq!(["ahead", "behind", "far", "player"].map(|thing| seen.health("end", thing)), [90.0, 90.0, 100.0, 100.0]);
}

#[test]
fn the_caster_shape_or_none_acts_on_the_caster_without_damage() {
    for shape in ["caster", ""] {
        let seen = with_spell(&format!("{shape} shrink"), json!([cast(), after(30, "end")]));
        assert!(seen.bears("end", "player", "shrink"), "{shape}");
        assert_eq!(seen.health("end", "player"), 100.0);
    }
}

#[test]
fn projectile_then_nearby_is_a_thrown_bomb() {
    let seen = with_spell(
        "projectile on-hit nearby levitate",
        json!([
            put("crate", "left", [1.5, 0.0, 8.0]),
            put("crate", "right", [-1.5, 0.0, 8.0]),
            put("crate", "by the wizard", [1.5, 0.0, 0.0]),
            cast_at([0.0, 0.0, 8.0]),
            after(20, "in flight"),
            after(100, "end")
        ]),
    );
    assert!(!seen.bears("in flight", "left", "levitate"));
    assert_eq!(
        ["left", "right", "by the wizard", "player"].map(|thing| seen.bears("end", thing, "levitate")),
        [true, true, false, false]
    );
}

#[test]
fn aiming_straight_up_or_down_stays_finite() {
    for height in [-5.0, 9.0] {
        let seen = with_spell("lance on-hit orb", json!([cast_at([0.0, height, 0.0]), after(400, "end")]));
        assert_within(seen.position("end", "player")[1], -0.05..0.05);
        assert_eq!(seen["end"]["live_shapes"], 0);
    }
}

#[test]
fn looks_are_pooled() {
    let volley = json!([cast(), {"wait": 240}]);
    let seen = with_spell(
        "orb on-hit nearby fireball",
        json!([volley, {"report": "first"}, volley, volley, volley, {"report": "last"}]),
    );
    assert_eq!(seen["first"]["nodes"], seen["last"]["nodes"]);
}

#[test]
fn a_beam_hits_everything_along_twelve_metres_up_to_a_wall() {
    let line = json!([
        put("dummy", "near", [0.0, 0.0, 3.0]),
        put("dummy", "far", [0.0, 0.0, 11.0]),
        put("dummy", "beyond", [0.0, 0.0, 13.5])
    ]);
    let health = |wall| {
        let seen = with_spell("beam", json!([line, wall, cast(), after(40, "end")]));
        ["near", "far", "beyond", "player"].map(|thing| seen.health("end", thing))
    };
    assert_eq!(health(json!([])), [90.0, 90.0, 100.0, 100.0]);
    assert_eq!(health(put("pane", "pane", [0.0, 0.0, 7.0])), [90.0, 100.0, 100.0, 100.0]);
}

#[test]
fn a_cone_spreads() {
    let seen = with_spell(
        "cone",
        json!([
            put("dummy", "wide and far", [2.0, 0.0, 5.0]),
            put("dummy", "wide and near", [-2.0, 0.0, 1.0]),
            put("dummy", "behind", [0.0, 0.0, -2.0]),
            cast(),
            after(40, "end")
        ]),
    );
    assert_eq!(
        ["wide and far", "wide and near", "behind", "player"].map(|thing| seen.health("end", thing)),
        [90.0, 100.0, 100.0, 100.0]
    );
}

#[test]
fn placed_shapes_appear_at_the_aim_within_twelve_metres_and_can_hurt_the_caster() {
    for shape in ["explosion", "area", "wall"] {
        let seen = with_spell(shape, json!([dummy(6.0), cast_at([0.0, 0.0, 5.6]), after(60, "end")]));
        assert_eq!(["dummy", "player"].map(|thing| seen.health("end", thing)), [90.0, 100.0], "{shape}");
        let seen = with_spell(
            shape,
            json!([cast(), after(3, "far"), {"wait": 40}, cast_at([0.0, 0.0, 0.2]), after(30, "underfoot")]),
        );
        assert_within(seen.shapes("far", "position")[0][2], 12.0..12.5);
        assert_eq!(seen.health("underfoot", "player"), 90.0, "{shape}");
    }
}

#[test]
fn an_area_acts_once_on_each_and_a_wall_at_each_touch() {
    for (shape, health) in [("area", 90.0), ("wall", 80.0)] {
        let seen = with_spell(
            &format!("{shape} duration=3"),
            json!([cast_at([0.0, 0.0, 3.0]), {"walk": [0, 0, 6]}, {"walk": [0, 0, 0]}, {"report": "end"}]),
        );
        assert_eq!((seen.health("end", "player"), &seen["end"]["live_shapes"]), (health, &json!(1)), "{shape}");
    }
}

#[test]
fn a_gravity_well_pulls_props_and_after_its_grace_the_wizard() {
    let seen = with_spell(
        "gravity-well damage=0",
        json!([put("crate", "crate", [3.0, 0.0, 3.0]), cast(), after(50, "grace"), after(100, "later")]),
    );
    assert_within(seen.position("grace", "crate")[0], ..2.5);
    assert_within(seen.position("grace", "player")[2], -0.01..0.01);
    assert_within(seen.position("later", "player")[2], 2.0..);
}

#[test]
fn nothing_tunnels_through_a_pane() {
    for spell in [
        "orb",
        "lance",
        "projectile",
        "orb homing",
        "orb size=8",
        "gravity-well",
        "beam",
        "cone size=3",
        "nearby size=4",
        "nearby upwards",
    ] {
        for speed in ["", "speed=10 speed=10"] {
            let seen = with_spell(
                &format!("{spell} {speed}"),
                json!([put("pane", "pane", [0.0, 0.0, 4.0]), dummy(4.6), cast(), after(150, "end")]),
            );
            assert_eq!(
                (seen.health("end", "dummy"), seen.position("end", "dummy")[2]),
                (100.0, 4.6),
                "{spell} {speed}"
            );
        }
    }
    let seen = with_spell(
        "orb damage=0 launch=40 force=10",
        json!([
            put("anvil", "anvil", [0.0, 0.0, 3.0]),
            put("pane", "pane", [0.0, 0.0, 5.0]),
            cast_at([0.0, 0.2, 3.0]),
            after(60, "end")
        ]),
    );
    assert_within(seen.position("end", "anvil")[2], ..5.0);
}

#[test]
fn every_shape_takes_every_path_and_modifier_and_ends() {
    let of = |category| {
        all_parts()
            .into_iter()
            .filter(move |part| part["category"] == category)
            .map(|part| part["id"].as_str().unwrap().to_owned())
    };
    for shape in of("shape") {
        let spells = of("path")
            .map(|path| format!("{shape} {path} damage=0 trail ricochet split=2 size=0.1 ice speed=10 duration=0.3"));
        let volleys: Vec<_> = spells
            .zip([[0.0, 9.0, 0.0], [0.0, 1.0, 3.0], [0.0, -1.0, 0.0]].iter().cycle())
            .map(|(spell, &aim)| zap(&spell, aim, 20))
            .collect();
        let ticks = match &*shape {
            "rune" => 2200,
            "puddle" => 400,
            _ => 200,
        };
        let seen = with_spells(json!([dummy(3.0), volleys, after(ticks, "end")]));
        assert_within(seen["end"]["peak_live_shapes"].clone(), 1.0..);
        assert_eq!(
            (&seen["end"]["live_shapes"], seen.position("end", "player")[1].is_finite()),
            (&json!(0), true),
            "{shape}"
        );
    }
}
