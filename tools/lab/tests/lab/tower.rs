//! The shipped level.

use crate::harness::*;
use serde_json::{json, Value};

pub fn in_the_tower(steps: Value) -> Reports {
    play(json!({"scene": "data/scenes/tower.rgs", "seed": 7, "spells": spells_named_in(&steps), "steps": steps}))
}

#[test]
fn nothing_breaks_or_moves_by_itself() {
    let seen = in_the_tower(json!([{"report": "start"}, after(300, "end")]));
    assert_within(seen["start"]["props"].clone(), 300.0..);
    assert_eq!(seen["end"]["props"], seen["start"]["props"]);
    assert_eq!((&seen["end"]["moving"], &seen["end"]["displaced"]), (&json!([]), &json!([])));
}

#[test]
fn the_first_walk_leads_to_a_book_whose_marks_survive_death() {
    let to_the_book = json!([{"press": "forward", "ticks": 40}, {"look": [-0.1, 1.1, 0]}, {"wait": 20}, {"press": "open"}, {"wait": 60}]);
    let seen = in_the_tower(
        json!([to_the_book, {"cursor": [0, 0.175]}, {"press": "glyph-1"}, {"press": "open"}, {"wait": 20},
        {"press": "take"}, after(2, "taken"), {"stand": [50, 0, 0]}, {"wait": 400}, {"press": "wake"}, {"wait": 5}, to_the_book, {"report": "again"}]),
    );
    assert_eq!(seen["taken"]["held_page"], json!([[1, 0.0, 0.0]]));
    assert_eq!((&seen["again"]["open_page"], &seen["again"]["held_page"]), (&seen["taken"]["held_page"], &json!(null)));
}

#[test]
fn the_wizard_can_walk_from_the_study_to_the_observatory() {
    let route: Vec<[f64; 3]> = serde_json::from_str(include_str!("route.json")).unwrap();
    let legs: Vec<_> = route.iter().map(|point| json!({"walk": point})).collect();
    let seen = in_the_tower(json!([legs, after(30, "top")]));
    assert_within(seen.position("top", "player")[1], 23.95..24.05);
    assert_eq!(seen.health("top", "player"), 100.0);
    assert_within(seen["top"]["sounds"].clone(), 40.0..);
}

#[test]
fn the_bell_pull_tidies_the_tower() {
    let seen = in_the_tower(
        json!([{"report": "start"}, zap("explosion damage=10", [-1.7, 0.5, 3.5], 120), {"report": "wrecked"},
        {"stand": [-5.3, 0, 1.4], "look": [-6.59, 1.5, 1.77]}, {"wait": 5}, {"press": "open"}, after(90, "tidied")]),
    );
    assert_ne!(seen["wrecked"]["props"], seen["start"]["props"]);
    assert_eq!((&seen["tidied"]["props"], &seen["tidied"]["displaced"]), (&seen["start"]["props"], &json!([])));
    assert_within(distance(seen.position("tidied", "player"), seen.position("start", "player")), ..0.05);
}
