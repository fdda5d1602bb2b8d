//! Hinge, spring, helm and lure, and the example spells that build with them.

use crate::harness::*;
use serde_json::{json, Value};

const HINGE: &str = "area lighter-than=6 damage=0 hinge";
const WHEELS: [&str; 4] = ["w0", "w1", "w2", "w3"];

/// `fire` names an example spell, and `equip` a shorthand.
fn audited(steps: Value) -> Reports {
    play(json!({"seed": 7, "audit": true, "spells": spells_named_in(&steps), "steps": steps}))
}

fn example(name: &str, at: [f64; 3], ticks: u32) -> Value {
    json!([{"look": at}, {"wait": 2}, {"fire": name, "ticks": ticks}])
}

/// A pallet at (0, 5), with a wheel standing at each corner.
fn timber() -> Value {
    let corners = [[-0.56, 4.5], [0.56, 4.5], [-0.56, 5.5], [0.56, 5.5]];
    let wheels = WHEELS.into_iter().zip(corners).map(|(name, [x, z])| put("wheel", name, [x, 0.0, z]));
    json!([put("pallet", "bed", [0.0, 0.0, 5.0]), wheels.collect::<Vec<_>>(), {"wait": 20}])
}

fn board_cart() -> Value {
    json!([timber(), example("Cart", [0.0, 0.1, 5.0], 90), {"stand": [0, 0.3, 5], "look": [0, 1.5, 90]}, {"wait": 20}, {"press": "open"}])
}

fn flat_gap(one: [f64; 3], other: [f64; 3]) -> f64 {
    distance([one[0], 0.0, one[2]], [other[0], 0.0, other[2]])
}

fn moved(seen: &Reports, [from, to]: [&str; 2], thing: &str) -> [f64; 3] {
    let (from, to) = (seen.position(from, thing), seen.position(to, thing));
    [0, 1, 2].map(|axis| to[axis] - from[axis])
}

#[test]
fn a_cart_waits_for_its_driver_and_goes_the_way_that_they_would_walk() {
    let seen = audited(
        json!([board_cart(), after(600, "waiting"), {"hold": "forward"}, after(120, "ahead"), {"recheck": 60},
        {"hold": "forward"}, {"look": [-900, 1.5, 10]}, after(90, "turned"), {"reload": true}, {"hold": "forward"}, after(60, "right"), {"release": "forward"},
        after(90, "stopped"), {"press": "back", "ticks": 60}, after(60, "backed"), {"press": "open"}, {"press": "left", "ticks": 60}, after(200, "off")]),
    );
    assert_eq!([&seen["waiting"]["joints"], &seen["waiting"]["moving"]], [&json!(4), &json!([])]);
    assert_within(seen.position("waiting", "bed")[1], 0.06..0.08);
    assert_within(moved(&seen, ["waiting", "ahead"], "bed")[2], 4.0..5.0);
    let [x, _, z] = moved(&seen, ["turned", "right"], "bed");
    assert!(x < -1.8 && z.abs() < 0.5, "{x} {z}");
    assert_within(moved(&seen, ["stopped", "backed"], "bed")[0], 2.0..3.0);
    assert_within(flat_gap(seen.position("backed", "bed"), seen.position("backed", "player")), ..0.2);
    assert_within(distance(moved(&seen, ["backed", "off"], "bed"), [0.0; 3]), ..0.1);
    assert_within(flat_gap(seen.position("off", "bed"), seen.position("off", "player")), 2.0..);
}

#[test]
fn a_cart_with_no_helm_drives_itself_also_on_wheels_that_were_stood_askew() {
    let askew =
        json!([{"stand": [-2, 0, 4.2]}, zap("orb damage=0 force=0.5", [-0.6, 0.3, 4.3], 120), {"stand": [0, 0, 0]}]);
    for before in [json!([]), askew] {
        let seen = audited(json!([
            timber(),
            before,
            zap(&format!("{HINGE} spin=5"), [0.0, 0.0, 5.0], 60),
            after(0, "off"),
            after(120, "on")
        ]));
        let [x, y, z] = moved(&seen, ["off", "on"], "bed");
        assert!(
            seen["on"]["joints"] == 4 && x.abs() < 0.4 && y.abs() < 0.02 && (z.abs() - 3.0).abs() < 0.2,
            "{x} {y} {z}"
        );
    }
}

#[test]
fn a_cart_is_grown_copied_thrown_and_sent_through_a_portal_and_comes_to_rest_whole() {
    let shot = |effect: &str, at| zap(&format!("orb damage=0 {effect}"), at, 90);
    let (bed, wheel) = ([0.0, 0.15, 4.25], [-0.56, 0.4, 4.2]);
    let portals = json!([shot("portal=2", [9.0, 2.0, 15.0]), {"wait": 60}, shot("portal=2", bed)]);
    for (deed, props) in [
        (shot("grow=2 duration=10", bed), 5),
        (shot("grow=2 duration=10", wheel), 5),
        (shot("shrink duration=10", bed), 5),
        (shot("duplicate", wheel), 7),
        (shot("launch=20", bed), 5),
        (shot("blink", wheel), 5),
        (shot("pin", bed), 5),
        (shot("thrust duration=0.3", bed), 5),
        (portals.clone(), 5),
    ] {
        let seen = audited(json!([timber(), zap(HINGE, [0.0, 0.0, 5.0], 400), deed, after(900, "end")]));
        let end = &seen["end"];
        assert_eq!([&end["moving"], &end["joints"], &end["props"]], [&json!([]), &json!(4), &json!(props)], "{deed}");
        assert!(
            WHEELS.iter().all(|wheel| flat_gap(seen.position("end", wheel), seen.position("end", "bed")) < 1.7),
            "{deed}"
        );
        assert!(deed != portals || seen.position("end", "bed")[0] > 6.0, "{end}");
    }
}

#[test]
fn arcane_takes_a_cart_apart_and_a_broken_bed_frees_its_wheels() {
    for undoing in ["area arcane damage=0", "orb damage=10 damage=2 force=0.1"] {
        let seen = audited(json!([
            timber(),
            zap(HINGE, [0.0, 0.0, 5.0], 400),
            zap(undoing, [0.0, 0.15, 4.25], 90),
            after(0, "end")
        ]));
        assert_eq!(seen["end"]["joints"], 0, "{undoing}");
        assert!(WHEELS.iter().all(|wheel| !seen.bears("end", wheel, "hinge")));
    }
}

#[test]
fn an_airship_is_steered_through_a_window_hovers_and_comes_down_when_it_is_left() {
    // The opening is 2 m wide, from 4 m to 7 m up.
    let wall =
        [[-3.0, 3.5], [3.0, 3.5], [0.0, 0.0], [0.0, 7.0]].map(|[x, y]| json!({"spawn": "pane", "at": [x, y, 9]}));
    let seen = audited(json!([wall, put("pallet", "deck", [3.0, 0.0, 0.0]), {"stand": [3, 0.2, 0]}, {"wait": 30},
        example("Airship", [3.0, 0.0, 0.5], 30), {"press": "open"},
        {"look": [-297, 450, 400]}, {"press": "forward", "ticks": 150}, after(180, "up"), after(600, "hovering"), {"recheck": 60},
        {"look": [0, 6.2, 900]}, {"press": "forward", "ticks": 180}, after(120, "through"), {"press": "open"}, after(900, "down")]));
    assert_within(seen.position("up", "deck")[1], 4.2..4.9);
    assert_within(distance(moved(&seen, ["up", "hovering"], "deck"), [0.0; 3]), ..0.05);
    assert!(
        seen.position("through", "deck")[2] > 11.0 && seen.position("through", "player")[1] > 4.0,
        "{}",
        seen["through"]
    );
    assert!(seen.position("down", "deck")[1] < 0.02 && seen.health("down", "player") == 100.0);
}

/// The wizard faces its long side, and its near end is on their right.
fn plank() -> Value {
    json!([put("plank", "plank", [0.0, 0.0, 6.0]), {"stand": [2.5, 0, 4.7]}, {"wait": 20}])
}

const PLANKS_END: [f64; 3] = [0.3, 0.07, 4.65];

#[test]
fn a_drawbridge_rises_holds_and_lies_down_where_it_was() {
    let seen = audited(
        json!([plank(), example("Drawbridge", PLANKS_END, 90), after(0, "up"), {"recheck": 30}, after(60, "held"), after(600, "down")]),
    );
    assert_within(seen.position("up", "plank")[2], 5.0..5.5);
    assert_eq!(seen.position("up", "plank"), seen.position("held", "plank"));
    assert_within(distance(seen.position("down", "plank"), [0.0, 0.0, 6.0]), ..0.03);
    assert_eq!([&seen["down"]["joints"], &seen["down"]["moving"]], [&json!(1), &json!([])]);
}

#[test]
fn a_catapult_throws_what_is_on_its_arm_and_stays_on_its_axle() {
    let seen = audited(json!([
        plank(),
        put("duck", "duck", [0.0, 0.15, 7.2]),
        example("Catapult", PLANKS_END, 100),
        after(0, "thrown"),
        after(600, "end")
    ]));
    assert_within(seen.position("thrown", "duck")[1], 2.0..);
    assert_within(seen.position("end", "duck")[2], ..0.0);
    assert_within(flat_gap(seen.position("end", "plank"), [0.0, 0.0, 4.65]), ..1.45);
}

#[test]
fn a_hinge_needs_something_to_touch_and_takes_no_wizard() {
    let seen = audited(json!([
        put("crate", "crate", [0.0, 0.0, 4.0]),
        zap("beam damage=0 levitate=1 on-hit delay=2 hinge", [0.0, 0.25, 4.0], 150),
        zap("caster hinge helm spring", [0.0, 1.0, 4.0], 30),
        after(0, "end")
    ]));
    let hints = seen["end"]["hints"].to_string();
    assert!(
        seen["end"]["joints"] == 0 && hints.contains("A hinge needs") && hints.contains("A wizard cannot"),
        "{hints}"
    );
}

#[test]
fn a_spring_hangs_a_duck_and_an_anvil_alike_and_its_loose_end_is_saved() {
    let tie = |at| zap("orb speed=3 damage=0 spring", at, 30);
    for prop in ["duck", "anvil"] {
        let seen = audited(
            json!([put(prop, "load", [0.0, 0.0, 4.0]), tie([0.0, 0.2, 4.0]), after(0, "loose"), {"reload": true}, tie([0.0, 10.0, 4.0]),
            {"recheck": 60}, after(1500, "hung"), zap("nearby size=3 arcane damage=0", [0.0, 4.6, 4.0], 0), after(200, "cut")]),
        );
        assert_eq!([&seen["loose"]["joints"], &seen["hung"]["joints"], &seen["cut"]["joints"]], [0, 1, 0], "{prop}");
        assert_within(seen.position("hung", "load")[1], 4.2..4.8);
        assert_within(flat_gap(seen.position("hung", "load"), [0.0, 0.0, 4.0]), ..0.2);
        assert_within(seen.position("cut", "load")[1], ..0.1);
    }
}

#[test]
fn a_spring_draws_two_things_together_and_lets_go_of_one_that_is_whisked_off() {
    let seen = audited(json!([
        put("crate", "left", [3.0, 0.0, 5.0]),
        put("crate", "right", [-3.0, 0.0, 5.0]),
        zap("nearby size=3 damage=0 spring", [0.0, 0.0, 5.0], 300),
        after(0, "drawn"),
        zap("nearby size=3 damage=0 nearest=1 blink=20", [0.0, 0.0, 5.0], 60),
        after(0, "parted")
    ]));
    assert_within(flat_gap(seen.position("drawn", "left"), seen.position("drawn", "right")), 1.0..3.8);
    assert_eq!([&seen["drawn"]["joints"], &seen["parted"]["joints"]], [1, 0]);
}

#[test]
fn toads_are_led_into_a_pen_by_the_newest_lure_and_nudge_a_thing_that_has_one() {
    // A pane stands between the toads and the pen, so they go by way of its end.
    let (gate, pen) = ([3.2, 0.0, 6.6], [0.0, 0.0, 8.0]);
    let seen = audited(
        json!([{"spawn": "pane", "at": [0, 0, 6]}, put("toad", "one", [0.5, 0.0, 4.0]), put("toad", "two", [-1.0, 0.0, 3.0]),
        put("crate", "crate", [0.0, 0.0, 11.0]), {"stand": [6, 0, 8]}, example("Toad whistle", gate, 300), {"recheck": 60}, example("Toad whistle", pen, 480), after(0, "penned"),
        example("Toad whistle", [0.0, 0.3, 11.0], 600), after(0, "nudged")]),
    );
    assert!(
        ["one", "two"].iter().all(|toad| flat_gap(seen.position("penned", toad), pen) < 1.0),
        "{}",
        seen["penned"]["things"]
    );
    assert_within(moved(&seen, ["penned", "nudged"], "crate")[2], 0.3..);
}

#[test]
fn an_animated_thing_leaves_the_wizard_for_a_lure_until_that_ends() {
    let spot = [5.0, 0.0, 6.0];
    let seen = audited(json!([
        put("crate", "crate", [0.0, 0.0, 4.0]),
        zap("beam damage=0 animate duration=10", [0.0, 0.25, 4.0], 10),
        example("Toad whistle", spot, 600),
        after(0, "lured"),
        after(900, "back")
    ]));
    assert_within(flat_gap(seen.position("lured", "crate"), spot), ..1.2);
    assert_within(flat_gap(seen.position("back", "crate"), [0.0; 3]), ..2.2);
}

#[test]
fn the_practice_hall_has_a_cart_to_drive() {
    let seen = play(
        json!({"scene": "data/scenes/tower.rgs", "steps": [{"watch": "pallet 1"}, {"stand": [0, 18, -1]}, {"wait": 60},
        example("Cart", [1.5, 18.1, 1.0], 90), {"stand": [1.5, 18.3, 1], "look": [-90, 19.5, -40]}, {"wait": 20}, {"press": "open"}, {"press": "forward", "ticks": 80}, after(30, "end")]}),
    );
    assert_within(flat_gap(seen.position("end", "pallet 1"), [1.5, 0.0, 1.0]), 1.0..);
    assert_within(flat_gap(seen.position("end", "pallet 1"), seen.position("end", "player")), ..0.4);
}
