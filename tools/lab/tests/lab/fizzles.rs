//! A spell does what its words say, or shows that it cannot and says why.

use crate::harness::*;
use serde_json::{json, Value};

#[test]
fn an_effect_that_cannot_act_fizzles_each_time_and_says_why_once() {
    let gap = json!([
        put("pane", "near", [0.0, 0.0, 3.85]),
        put("pane", "far", [0.0, 0.0, 4.15]),
        put("die", "die", [0.0, 0.0, 4.0])
    ]);
    let still = put("crate", "crate", [0.0, 0.0, 4.0]);
    let cases: [(&str, &Value, &str); 5] = [
        ("beam ghost damage=0 swap", &gap, "no room for the two of you"),
        ("beam damage=0 rewind", &still, "nothing to rewind"),
        ("caster duplicate", &still, "cannot be copied"),
        ("caster swap", &still, "already where you are"),
        ("book poison", &still, "acts on a book"),
    ];
    for (spell, scene, reason) in cases {
        let cast = |label| json!([{"wait": 200}, zap(spell, [0.0, 0.04, 4.0], 2), {"report": label}]);
        let seen = with_spells(json!([scene, {"wait": 400}, cast("first"), cast("again")]));
        assert_eq!(
            seen["first"]["hints"].to_string().matches(reason).count(),
            1,
            "{spell}: {}",
            seen["first"]["hints"]
        );
        assert_eq!(seen["again"]["hints"], json!([]), "{spell}");
        assert_within(seen["again"]["looks"].clone(), 1.0..);
        assert_eq!((seen.health("again", "player"), seen.position("again", "player")[2]), (100.0, 0.0), "{spell}");
    }
}

#[test]
fn a_fixed_thing_says_that_it_cannot_be_moved() {
    for effect in ["launch", "grow", "duplicate", "swap", "levitate"] {
        let spell = format!("beam damage=0 {effect}");
        let steps = json!([{"stand": [0, 0, 4.2]}, zap(&spell, [0.0, 0.3, 6.15], 5), {"report": "end"}]);
        let hints = &crate::tower::in_the_tower(steps)["end"]["hints"];
        assert!(hints.to_string().contains("fixed in place"), "{effect}: {hints}");
    }
}

#[test]
fn with_no_book_in_hand_a_book_charm_takes_the_last_one_held() {
    let seen = with_spells(json!([{"book": [[0, 0, 0]]}, zap("book poison", [0.0, 1.6, 5.0], 20), {"report": "end"}]));
    assert_eq!(seen["end"]["held_page"], json!(null));
    assert!(seen.bears("end", "book", "poison") && !seen.bears("end", "player", "poison"));
}

#[test]
fn the_step_fire_casts_as_the_wand_does() {
    let health = |spell: &str, step: Value| {
        with_spell(spell, json!([dummy(5.0), step, after(60, "end")])).health("end", "dummy")
    };
    assert_eq!([health("orb", cast()), health("orb", json!({"fire": "Test"}))], [90.0; 2]);
    assert_eq!(health("orb charge-up", json!({"fire": "Test"})), 70.0);
}
