use crate::harness::*;
use serde_json::{json, Value};

/// Opens the book in hand, and waits for the view to settle on its page.
fn open() -> Value {
    json!([{"press": "open"}, {"wait": 60}])
}

fn draw(glyph: u32, cursor: [f64; 2]) -> Value {
    json!([{"cursor": cursor}, {"press": format!("glyph-{glyph}")}, {"wait": 20}])
}

/// Where the middle of the page, and crossings two lines right and two up of it, are in the view.
const MIDDLE: [f64; 2] = [0.0, 0.175];
const RIGHT: [f64; 2] = [0.24, 0.175];
const UP: [f64; 2] = [0.0, 0.415];

#[test]
fn marks_are_placed_dragged_and_erased() {
    let seen = play(json!({"steps": [{"book": []}, open(), draw(0, MIDDLE), draw(1, RIGHT), {"report": "drawn"},
        {"hold": "cast"}, {"cursor": UP}, {"release": "cast"}, after(20, "dragged"),
        {"cursor": MIDDLE}, {"press": "carry"}, {"press": "open"}, after(30, "closed")]}));
    assert_eq!(seen["drawn"]["open_page"], json!([[0, 0.0, 0.0], [1, 0.5, 0.0]]));
    assert_eq!(seen["dragged"]["open_page"], json!([[0, 0.0, 0.0], [1, 0.0, 0.5]]));
    assert_eq!((&seen["closed"]["open_page"], &seen["closed"]["held_page"]), (&json!(null), &json!([[1, 0.0, 0.5]])));
    assert_eq!(seen["closed"]["peak_live_shapes"], 0, "a click on the page is no cast");
}

#[test]
fn closing_a_book_in_mid_drag_keeps_the_mark() {
    let seen =
        play(json!({"steps": [{"book": [[2, 0, 0]]}, open(), {"cursor": MIDDLE}, {"hold": "cast"}, {"cursor": RIGHT},
        {"press": "open"}, {"release": "cast"}, after(30, "end")]}));
    assert_eq!(seen["end"]["held_page"], json!([[2, 0.5, 0.0]]));
}

#[test]
fn a_fourth_mark_and_an_unlearnt_glyph_are_refused_with_a_hint() {
    let page = json!([[0, 1.0, 1.0], [0, -1.0, 1.0], [0, 1.0, -1.0]]);
    let seen = play(
        json!({"mode": "apprentice", "steps": [{"book": page}, open(), draw(0, MIDDLE), draw(3, MIDDLE), {"report": "end"}]}),
    );
    assert_eq!(seen["end"]["open_page"], page);
    let hints = seen["end"]["hints"].to_string();
    assert!(hints.contains("only 3 marks of Ember") && hints.contains("not learnt"), "{hints}");
}

#[test]
fn an_empty_page_casts_nothing_and_says_so() {
    let seen = play(json!({"steps": [{"book": []}, cast(), after(10, "end")]}));
    assert_eq!(seen["end"]["peak_live_shapes"], 0);
    assert!(seen["end"]["hints"][0].as_str().unwrap().contains("empty"));
}

#[test]
fn a_book_casts_what_the_net_read_and_does_no_damage_of_its_own() {
    let page = page_casting(7, &["grow", "orb"]);
    let seen = play(
        json!({"seed": 7, "steps": [put("dummy", "dummy", [0.0, 0.0, 5.0]), {"book": page}, cast(), after(90, "end")]}),
    );
    assert!(seen.bears("end", "dummy", "grow"));
    assert_eq!(seen.health("end", "dummy"), 100.0);
    assert_eq!(seen["end"]["discoveries"], json!(["grow", "orb"]));
}

#[test]
fn a_page_with_no_shape_acts_on_the_book_and_takes_it_from_the_hand() {
    let seen = play(json!({"seed": 7, "steps": [{"book": page_casting(7, &["grow"])}, cast(), after(60, "end")]}));
    assert!(seen.bears("end", "book", "grow") && !seen.bears("end", "player", "grow"));
    assert_eq!(seen["end"]["held_page"], json!(null));
}

#[test]
fn a_duplicated_book_has_the_same_marks() {
    let page = page_casting(7, &["duplicate"]);
    let seen = play(json!({"seed": 7, "steps": [{"book": page}, cast(), after(120, "copied"),
        {"look": [0, 0, 0.8]}, {"wait": 2}, {"press": "open"}, after(5, "opened")]}));
    assert_eq!(seen["copied"]["held_page"], page);
    assert_within(seen["copied"]["props"].clone(), 2.0..=4.0);
    assert_eq!((&seen["opened"]["open_page"], seen["opened"]["hints"].as_array().unwrap().len()), (&page, 0));
}

#[test]
fn discoveries_teach_all_ten_glyphs() {
    let mut steps = vec![json!({"report": "start"})];
    // With the three starting glyphs alone, one page for each part that they reach.
    let mut found = Vec::new();
    for reading in readings(7, 3, 3000) {
        let new: Vec<_> =
            reading["parts"].as_array().unwrap().iter().filter(|part| !found.contains(*part)).cloned().collect();
        if !new.is_empty() {
            found.extend(new);
            steps.push(json!([{"book": reading["marks"]}, cast(), {"stand": [50, -50, 0]}, {"wait": 2}, {"press": "wake"}, {"wait": 2}]));
        }
    }
    let seen = play(json!({"seed": 7, "mode": "apprentice", "steps": [steps, {"report": "end"}]}));
    assert_eq!((&seen["start"]["glyphs"], &seen["end"]["glyphs"]), (&json!(3), &json!(10)));
}
