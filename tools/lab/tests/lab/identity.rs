//! Books and instances stay themselves through journeys and a designer's updates.

use crate::harness::*;
use crate::levels::{Project, LEVEL};
use crate::restoring::fire;
use marginalia::TOWER;
use serde_json::{json, Value};

const WORKSHOP: &str = "data/scenes/workshop.rgs";

fn take(stand: [f64; 3], look: [f64; 3]) -> Value {
    json!([{"stand": stand, "look": look}, {"wait": 3}, {"press": "take"}, {"wait": 30}])
}

fn take_workshops_book() -> Value {
    take([0.45, 0.0, -2.2], [0.45, 0.84, -1.1])
}

fn take_towers_book() -> Value {
    take([0.0, 0.0, -1.1], [-0.13, 1.09, -0.03])
}

/// Takes up or puts down a book on the floor of the tower's study.
fn take_on_floor() -> Value {
    take([2.0, 0.0, -3.0], [2.0, 0.02, -2.0])
}

fn draw(glyph: u32) -> Value {
    json!([{"press": "open"}, {"wait": 40}, {"cursor": [0, 0]}, {"press": format!("glyph-{glyph}")}, {"wait": 3}, {"press": "open"}, {"wait": 20}])
}

fn rehearsal(scene: &str, steps: Value) -> Value {
    json!({"scene": scene, "seed": 7, "spells": spells_named_in(&steps), "steps": steps})
}

#[test]
fn two_books_that_are_carried_between_levels_keep_their_own_marks() {
    let seen = play(rehearsal(
        WORKSHOP,
        json!([
            take_workshops_book(), {"report": "workshop's"}, {"travel": "tower"}, take_on_floor(), take_towers_book(), draw(0), {"report": "tower's"},
            {"travel": "workshop"}, {"travel": "aim-1"}, {"travel": "tower"}, take_on_floor(), {"report": "workshop's again"},
            {"travel": "workshop"}, {"travel": "tower"}, {"tidy": true}, take_towers_book(), {"report": "tower's again"}
        ]),
    ));
    assert_ne!(seen["workshop's"]["held_page"], seen["tower's"]["held_page"]);
    assert_eq!(seen["workshop's again"]["held_page"], seen["workshop's"]["held_page"]);
    assert_eq!(seen["tower's again"]["held_page"], seen["tower's"]["held_page"]);
}

#[test]
fn a_book_that_is_carried_home_does_not_overwrite_what_was_drawn_there_meanwhile() {
    let seen = play(rehearsal(
        WORKSHOP,
        json!([
            take_workshops_book(), {"report": "first"}, {"travel": "tower"}, take_on_floor(), {"travel": "workshop"},
            take_workshops_book(), draw(2), {"report": "drawn"}, take([0.0, 0.0, -3.0], [0.0, 0.0, -4.0]),
            {"travel": "tower"}, take_on_floor(), {"travel": "workshop"}, {"report": "home"}
        ]),
    ));
    assert_ne!(seen["drawn"]["held_page"], seen["first"]["held_page"]);
    assert_eq!(seen["home"]["held_page"], seen["drawn"]["held_page"]);
}

#[test]
fn an_undo_from_before_a_book_was_brought_leaves_it_in_the_hand() {
    let seen = with_spells(json!([
        fire("caster damage=0", [0.0, 1.0, 5.0], 5), {"travel": "workshop"}, {"book": [[0, 1, 1]]}, {"travel": "range"},
        {"press": "undo"}, {"report": "undone"}
    ]));
    assert_eq!(seen["undone"]["hints"], json!([]));
    assert_eq!(seen["undone"]["held_page"], json!([[0, 1.0, 1.0]]));
}

#[test]
fn a_brought_book_that_falls_off_the_world_comes_back_within_reach() {
    let toss = json!({"name": "Toss", "nodes": nodes("book damage=0 launch=12")});
    let seen = play(json!({"scene": WORKSHOP, "spells": [toss], "steps": [
        {"book": [[0, 0.5, 0.5]]}, {"travel": "tower"}, {"stand": [0, 0, -10.5], "look": [0, 6, -20]}, {"wait": 5}, {"fire": "Toss", "ticks": 170},
        {"reload": true}, {"tidy": true}, {"watch": "Spellbook"}, {"report": "falling"}, after(400, "back")
    ]}));
    assert_within(seen.position("falling", "Spellbook")[1], ..0.0);
    assert_within(distance(seen.position("back", "Spellbook"), seen.position("back", "player")), ..1.0);
}

#[test]
fn a_wizard_who_dies_with_a_book_in_hand_can_call_it_back() {
    let seen = play(rehearsal(
        TOWER,
        json!([
            take_towers_book(), draw(0), {"report": "held"}, {"stand": [60, -30, 0]}, after(120, "dead"), {"press": "wake"},
            {"look": [0, 9, -3]}, after(5, "awake"), {"press": "take"}, after(5, "called")
        ]),
    ));
    assert!(seen["dead"]["death"].is_string());
    assert!(seen["awake"]["held_page"].is_null());
    assert_eq!(seen["called"]["held_page"], seen["held"]["held_page"]);
}

/// Plays a level and saves, has its designer change it, and continues with some things watched.
fn updated(first: &str, steps: Value, update: &str, then: Value) -> Reports {
    let project = Project::new();
    project.apply(LEVEL, first);
    project.play(rehearsal(LEVEL, json!([{"wait": 240}, steps, {"save": "save.json"}])));
    project.apply(LEVEL, update);
    project.play(json!({"scene": LEVEL, "save": "save.json", "steps": [then, after(120, "end")]}))
}

const CRATE: &str = "add data/props/crate.rgs / name=Old position=[0,0,4]";

fn shove() -> Value {
    fire("beam damage=0 push", [0.0, 0.3, 4.0], 240)
}

#[test]
fn a_crate_that_takes_anothers_place_does_not_take_its_fate() {
    for deed in [shove(), fire("beam damage=10", [0.0, 0.3, 4.0], 30)] {
        let update = "remove Old\nadd data/props/crate.rgs / name=Old position=[5,0,0]";
        let seen = updated(CRATE, deed, update, json!({"watch": "Old"}));
        assert_within(distance(seen.position("end", "Old"), [5.0, 0.0, 0.0]), ..0.01);
    }
}

#[test]
fn a_moved_crate_stays_where_the_player_left_it_whatever_it_is_called_and_whatever_joins_it() {
    let update = "add data/props/crate.rgs / name=Old position=[5,0,0]\nset Old#1 name=Renamed\nmove Renamed [-5,0,0]";
    let seen = updated(CRATE, shove(), update, json!([{"watch": "Old"}, {"watch": "Renamed"}]));
    assert_within(distance(seen.position("end", "Old"), [5.0, 0.0, 0.0]), ..0.01);
    assert_within(seen.position("end", "Renamed")[2], 4.3..);
}

#[test]
fn what_has_only_settled_follows_an_update() {
    let first = "add data/props/crate.rgs / name=Dropped position=[0,0.4,4]\nadd data/props/candlestick.rgs / name=Candle position=[4,0,4]";
    let update = "move Dropped [-3.1,0,2.2]\nadd data/kit/block.rgs / position=[4,0,4]\nmove Candle [4,1,4]";
    let seen = updated(first, json!([]), update, json!([{"watch": "Dropped"}, {"watch": "Candle"}]));
    assert_within(distance(seen.position("end", "Dropped"), [-3.1, 0.0, 2.2]), ..0.02);
    assert_within(distance(seen.position("end", "Candle"), [4.0, 1.0, 4.0]), ..0.02);
}

#[test]
fn a_wizard_whom_an_update_has_walled_in_is_at_the_start() {
    let update = "add data/kit/block.rgs / position=[6,0,6]\nadd data/kit/block.rgs / position=[6,0.6,6]";
    let seen = updated(CRATE, json!([{"stand": [6, 0, 6]}, {"wait": 5}]), update, json!([]));
    assert_within(distance(seen.position("end", "player"), [0.0; 3]), ..0.05);
}

#[test]
fn a_renamed_book_keeps_its_marks_from_the_one_that_takes_its_name() {
    let book = |name, x| format!("add data/props/spellbook.rgs / name={name} position=[{x},0,1]");
    let take_at = |x| take([x, 0.0, 0.0], [x, 0.02, 1.0]);
    let update = format!("set Diary name=Ledger\n{}", book("Diary", 4));
    let then = json!([{"tidy": true}, take_at(4.0), {"report": "new"}, take_at(0.0)]);
    let seen = updated(&book("Diary", 0), json!([take_at(0.0), draw(1)]), &update, then);
    assert_eq!(seen["new"]["held_page"], json!([]));
    assert_eq!(seen["end"]["held_page"][0][0], 1);
}

#[test]
fn instances_that_shared_an_id_get_their_own_and_an_older_save_still_finds_them() {
    let project = Project::new();
    // As the engine alone leaves them.
    project.edit(LEVEL, LEVEL, |scene, project| {
        project.add(scene, "data/props/crate.rgs", "Left", [0.0, 0.0, 4.0]);
        project.add(scene, "data/props/crate.rgs", "Right", [5.0, 0.0, 4.0]);
    });
    project.play(rehearsal(LEVEL, json!([{"wait": 30}, shove(), {"save": "save.json"}])));
    project.apply(LEVEL, "set Left name=Renamed\nset Right name=Left");
    let seen = project
        .play(json!({"save": "save.json", "steps": [{"watch": "Left"}, {"watch": "Renamed"}, {"report": "end"}]}));
    assert_within(seen.position("end", "Renamed")[2], 4.3..);
    assert_within(distance(seen.position("end", "Left"), [5.0, 0.0, 4.0]), ..0.01);
}
