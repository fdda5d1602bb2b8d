use crate::harness::*;
use serde_json::json;

#[test]
fn cast_speed_moves_the_signal() {
    for (speed, signal) in [(0.5, 30), (1.0, 15), (3.0, 5)] {
        let seen = with_spell(
            &format!("orb cast-speed={speed}"),
            json!([{"press": "cast"}, after(signal - 2, "before"), after(4, "after")]),
        );
        assert_eq!([&seen["before"]["peak_live_shapes"], &seen["after"]["live_shapes"]], [0, 1], "{speed}");
    }
}

#[test]
fn continuous_casts_five_a_second_while_held_and_once_for_a_tap() {
    let seen = with_spell(
        "orb continuous speed=0.1 duration=2",
        json!([{"press": "cast", "ticks": 130}, after(60, "held"), cast(), after(60, "tapped")]),
    );
    assert_eq!([&seen["held"]["live_shapes"], &seen["tapped"]["live_shapes"]], [10, 11]);
}

#[test]
fn a_continuous_child_repeats_on_the_spot_for_three_seconds() {
    let seen = with_spell(
        "beam duration=0.1 on-hit continuous area duration=3 damage=0",
        json!([cast_at([0.0, 0.0, 8.0]), after(80, "half"), after(300, "end")]),
    );
    assert_eq!([&seen["half"]["live_shapes"], &seen["end"]["live_shapes"]], [7, 15]);
}

#[test]
fn charge_up_fires_on_release_stronger_and_faster() {
    for (ticks, speed, health) in
        [(1, 10.0..10.3, 89.5..90.1), (45, 14.7..15.3, 79.5..80.5), (200, 19.99..20.01, 69.9..70.1)]
    {
        let seen = with_spell(
            "orb charge-up",
            json!([dummy(12.0), {"hold": "cast"}, after(ticks - 1, "held"), {"release": "cast"}, after(18, "fired"), after(90, "end")]),
        );
        assert_eq!(seen["held"]["peak_live_shapes"], 0);
        assert_within(seen.shapes("fired", "velocity")[0][2], speed);
        assert_within(seen.health("end", "dummy"), health);
    }
}

#[test]
fn a_self_cast_of_heal_does_no_damage_and_its_shape_still_fires() {
    let seen = with_spell("self-instant orb heal", json!([dummy(4.0), cast(), after(60, "end")]));
    assert_eq!([seen.health("end", "player"), seen.health("end", "dummy")], [100.0, 90.0]);
    assert_eq!([seen.bears("end", "player", "heal"), seen.bears("end", "dummy", "heal")], [true, false]);
}

#[test]
fn self_toggle_lasts_until_cast_again_and_self_hold_while_held() {
    let seen = with_spell(
        "self-toggle haste",
        json!([cast(), after(900, "on"), cast(), after(2, "off"), cast(), after(2, "on again")]),
    );
    assert_eq!(["on", "off", "on again"].map(|label| seen.bears(label, "player", "haste")), [true, false, true]);
    let seen = with_spell(
        "self-hold haste",
        json!([{"hold": "cast"}, after(900, "held"), {"release": "cast"}, after(2, "let go"), cast(), after(5, "tapped")]),
    );
    assert_eq!(["held", "let go", "tapped"].map(|label| seen.bears(label, "player", "haste")), [true, false, false]);
    let seen = with_spell("self-hold delay=1 haste", json!([{"press": "cast", "ticks": 30}, after(120, "too late")]));
    assert!(!seen.bears("too late", "player", "haste"));
}

#[test]
fn number_keys_and_the_wheel_choose_a_saved_spell_and_put_the_book_down() {
    let seen = play(
        json!({"steps": [{"book": []}, {"press": "spell-2"}, after(1, "key"), {"press": "next-spell"}, after(1, "wheel")]}),
    );
    assert_eq!(
        (&seen["key"]["equipped"], &seen["key"]["held_page"], &seen["wheel"]["equipped"]),
        (&json!("Sparks"), &json!(null), &json!("Flamethrower"))
    );
}

#[test]
fn an_apprentice_cannot_cast_an_undiscovered_part() {
    let seen = play(json!({"mode": "apprentice", "steps": [{"equip": "Sparks"}, cast(), after(5, "end")]}));
    assert_eq!((&seen["end"]["peak_live_shapes"], &seen["end"]["discoveries"]), (&json!(0), &json!([])));
    assert!(seen["end"]["hints"][0].as_str().unwrap().contains("not discovered"));
}
