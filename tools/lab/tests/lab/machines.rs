//! Pin, glue, conjure, thrust, portal, transmute and upend.

use crate::harness::*;
use serde_json::{json, Value};

const GLUE: &str = "nearby size=3 glue spare-caster damage=0";

fn audited(steps: Value) -> Reports {
    play(json!({"seed": 7, "audit": true, "spells": spells_named_in(&steps), "steps": steps}))
}

fn speed(seen: &Reports, label: &str, thing: &str) -> f64 {
    distance(serde_json::from_value(seen.of(label, thing)["velocity"].clone()).unwrap(), [0.0; 3])
}

fn gap(seen: &Reports, label: &str, [one, other]: [&str; 2]) -> f64 {
    distance(seen.position(label, one), seen.position(label, other))
}

/// Crates named for their column and row, from "00" at (0, 4), glued together.
fn raft(side: u32) -> Value {
    let crates = (0..side * side).map(|nth| (nth % side, nth / side));
    let crates =
        crates.map(|(x, z)| put("crate", &format!("{x}{z}"), [f64::from(x) * 0.52, 0.0, 4.0 + f64::from(z) * 0.52]));
    json!([crates.collect::<Vec<_>>(), {"wait": 5}, zap(GLUE, [0.0, 0.25, 4.0], 40)])
}

#[test]
fn a_pinned_anvil_that_was_hit_five_times_leaves_like_a_cannonball() {
    let at = [0.0, 0.15, 8.0];
    let hits = vec![zap("beam", at, 30); 5];
    let seen = audited(
        json!([put("anvil", "anvil", [0.0, 0.0, 8.0]), zap("beam pin damage=0", at, 30), hits, after(600, "held"),
        {"equip": "beam arcane damage=0"}, cast_at(at), after(3, "freed")]),
    );
    assert_within(distance(seen.position("held", "anvil"), [0.03, 0.0, 8.0]), ..0.01);
    assert_within(speed(&seen, "freed", "anvil"), 15.0..21.0);
}

#[test]
fn a_pin_holds_in_the_air_for_its_duration_and_the_wizard_only_briefly() {
    let seen = audited(json!([put("crate", "crate", [0.0, 0.0, 4.0]), put("crate", "other", [2.0, 0.0, 4.0]),
        zap("beam damage=0 launch=9 on-hit delay=0.3 pin duration=0.4", [0.0, 0.25, 4.0], 30), after(1, "caught"), after(60, "held"), after(150, "down"),
        zap("pin", [0.0, 1.6, 9.0], 1), {"press": "forward", "ticks": 60}, after(1, "stuck"), {"wait": 200}, {"press": "forward", "ticks": 30}, after(1, "free")]));
    assert!(
        seen.position("caught", "crate")[1] > 0.3 && seen.position("caught", "crate") == seen.position("held", "crate")
    );
    assert!(seen.position("down", "crate")[1] < 0.05 && !seen.bears("held", "other", "pin"));
    assert!(seen.position("stuck", "player")[2] < 0.01 && seen.position("free", "player")[2] > 1.0);
}

#[test]
fn glue_joins_what_touches_until_arcane_strips_it() {
    let seen = audited(json!([
        raft(2),
        put("crate", "apart", [-3.0, 0.0, 4.0]),
        after(300, "glued"),
        zap("beam damage=0 launch=20", [0.0, 0.25, 4.0], 240),
        after(1, "thrown"),
        zap("nearby size=8 arcane damage=0", [0.0, 0.0, 4.0], 60),
        after(1, "stripped")
    ]));
    assert_eq!(
        [&seen["glued"]["joints"], &seen["glued"]["moving"], &seen["stripped"]["joints"]],
        [&json!(3), &json!([]), &json!(0)]
    );
    assert!(seen.position("thrown", "11")[2] > 5.5 && seen.position("thrown", "apart")[2] == 4.0);
    assert_within(gap(&seen, "thrown", ["00", "11"]), 0.72..0.75);
}

#[test]
fn glue_on_a_lone_thing_takes_the_first_that_it_touches() {
    let seen = audited(json!([
        put("crate", "crate", [0.0, 0.0, 4.0]),
        zap("beam glue damage=0", [0.0, 0.25, 4.0], 60),
        after(1, "tacky"),
        put("crate", "top", [0.0, 0.7, 4.0]),
        after(60, "end")
    ]));
    assert_eq!([&seen["tacky"]["joints"], &seen["end"]["joints"]], [0, 1]);
}

#[test]
fn a_glued_thing_is_grown_copied_swapped_burnt_and_carried_without_a_quiver() {
    let at = [0.0, 0.25, 3.8];
    let carry = json!([{"stand": [0, 0, 2.4], "look": at}, {"wait": 5}, {"hold": "carry"}, {"look": [0, 2.2, 4]}, {"wait": 90}, {"report": "lifted"}, {"look": [-2, 0, 3]}, {"wait": 40}, {"release": "carry"}]);
    let shot = |effect: &str| zap(&format!("orb damage=0 {effect}"), at, 60);
    for (deed, joints, props) in [
        (shot("grow=2 duration=10"), 3, 4),
        (shot("shrink duration=10"), 3, 4),
        (shot("duplicate=2"), 3, 6),
        (shot("swap"), 3, 4),
        (shot("blink"), 3, 4),
        (shot("spin duration=0.4"), 3, 4),
        (shot("transmute=5"), 3, 4),
        (shot("pin"), 3, 4),
        (carry, 3, 4),
        (zap("orb damage=10 force=0.1 fire", at, 30), 0, 3),
    ] {
        let seen = audited(json!([raft(2), deed, after(480, "end")]));
        let (end, is_burnt) = (&seen["end"], props == 3);
        assert_eq!((&end["moving"], &end["props"]), (&json!([]), &json!(props)), "{deed}");
        assert!(end["joints"] == joints || (is_burnt && end["joints"].as_u64() < Some(3)), "{deed}");
        assert!(
            is_burnt || (seen.health("end", "11") == 40.0 && gap(&seen, "end", ["10", "01"]) < 1.6),
            "{deed}: {end}"
        );
        assert!(seen.0.len() == 1 || seen.position("lifted", "11")[1] > 0.8);
    }
}

#[test]
fn a_pinned_raft_moves_again_when_its_pin_ends_and_its_copies_always_do() {
    let (near, side) = ([0.0, 0.25, 3.8], [0.52, 0.25, 3.8]);
    let seen = audited(json!([
        raft(2), zap("orb damage=0 pin duration=2", near, 130), zap("orb damage=0 duplicate", side, 20),
        zap("nearby damage=0 levitate=1 size=3", near, 40), after(0, "pinned"),
        {"wait": 1500}, zap("nearby damage=0 levitate=1 size=3", near, 60), after(0, "freed"),
    ]));
    assert!(seen.bears("pinned", "00", "pin") && seen["pinned"]["props"] == 6, "{}", seen["pinned"]);
    assert_eq!(seen["pinned"]["moving"], json!(["Crate", "Crate"]));
    assert!(!seen.bears("freed", "00", "pin") && seen.position("freed", "11")[1] > 0.3);
}

#[test]
fn a_glued_raft_with_a_thrust_flies_and_is_ridden() {
    let seen = audited(
        json!([raft(3), {"stand": [0.52, 0.55, 4.52]}, {"wait": 20}, {"equip": "beam thrust damage=0"}, cast_at([0.52, 0.5, 4.9]),
        after(90, "aloft"), {"hold": "carry"}, {"wait": 5}, {"release": "carry"}, {"press": "jump"}, after(20, "jumping")]),
    );
    assert_within(seen.position("aloft", "11")[1], 3.0..6.0);
    assert_within(seen.position("aloft", "11")[2], 5.2..);
    assert_within(gap(&seen, "aloft", ["11", "player"]), 0.45..0.7);
    assert!(
        seen["jumping"]["hints"].to_string().contains("cannot lift") && gap(&seen, "jumping", ["11", "player"]) > 0.8
    );
}

#[test]
fn a_thrust_pushes_steadily_and_turns_with_its_thing() {
    let flight = |effects: &str| {
        audited(json!([
            put("crate", "crate", [0.0, 0.0, 4.0]),
            zap(&format!("beam damage=0 {effects}"), [0.0, 0.25, 4.0], 20),
            after(1, "early"),
            after(90, "late")
        ]))
    };
    let (straight, spun) = (flight("thrust"), flight("thrust spin=8"));
    assert!(speed(&straight, "late", "crate") > speed(&straight, "early", "crate") * 2.0);
    assert!(straight.position("late", "crate")[2] > 8.0 && spun.position("late", "crate")[2] < 6.0);
}

#[test]
fn a_slab_is_stood_on_and_follows_the_element_until_arcane_takes_it() {
    let steps = json!([{"stand": [0, 0, 12]}, zap("beam conjure ice", [0.0, 2.0, 15.0], 40), {"watch": "Slab"}, {"stand": [0, 3, 14.3]}, after(600, "on it"),
        {"stand": [0, 0, 12]}, zap("beam arcane", [0.0, 2.0, 14.0], 20), after(1, "end")]);
    let seen = audited(steps);
    assert_within(seen.position("on it", "player")[1], 2.1..2.2);
    assert_eq!(
        [&seen.of("on it", "Slab")["material"], &seen["on it"]["props"], &seen["end"]["props"]],
        [&json!("ice"), &json!(1), &json!(0)]
    );
    let timed = audited(json!([
        zap("area conjure duration=0.4 on-end conjure duration=0.2", [0.0, 0.0, 5.0], 130),
        after(1, "made"),
        after(90, "gone")
    ]));
    assert_eq!([&timed["made"]["props"], &timed["gone"]["props"]], [1, 0]);
}

/// A portal on the floor, and one on the ceiling above it.
fn well(x: f64, z: f64) -> Value {
    json!([zap("beam portal", [x, 0.0, z], 30), zap("beam portal", [x, 10.0, z], 30)])
}

#[test]
fn a_crate_falls_for_ever_between_two_portals_at_a_capped_speed() {
    let seen = audited(json!([
        well(0.0, 5.0),
        put("crate", "crate", [0.3, 1.0, 5.0]),
        put("crate", "beside", [2.0, 0.0, 5.0]),
        after(600, "soon"),
        after(3000, "late"),
        zap("beam arcane", [0.8, 10.0, 5.0], 120),
        after(1, "shut")
    ]));
    ["soon", "late"].into_iter().for_each(|label| assert_within(speed(&seen, label, "crate"), 24.0..30.0));
    assert_eq!((seen.health("late", "crate"), seen.position("late", "beside")[0]), (40.0, 2.0));
    assert!(seen.of("shut", "crate").is_null());
}

#[test]
fn the_wizard_a_shape_and_a_raft_go_through_the_last_two_portals() {
    let pair = json!([zap("beam portal size=2", [-15.0, 1.2, 9.0], 30), {"stand": [5, 0, -5]}, zap("beam portal", [15.0, 1.0, -5.0], 30), {"stand": [0, 0, 12]}, zap("beam portal", [0.0, 1.0, 15.0], 30)]);
    let seen = audited(
        json!([pair, zap("orb", [0.0, 1.0, 15.0], 30), after(1, "shot"), {"look": [0, 1.6, 15]}, {"press": "forward", "ticks": 100}, after(1, "walked")]),
    );
    assert!(seen.shapes("shot", "position")[0][0] > 10.0 && seen.shapes("shot", "velocity")[0][0] < -9.0);
    assert_within(distance(seen.position("walked", "player"), [12.3, 0.0, -5.0]), ..1.0);
    let seen = audited(json!([
        raft(2),
        zap("beam portal", [-6.0, 10.0, 5.0], 20),
        zap("orb portal damage=0", [0.0, 0.25, 4.0], 35),
        after(1, "through")
    ]));
    assert!(seen["through"]["joints"] == 3 && seen.position("through", "11")[1] > 7.0);
}

#[test]
fn transmuting_changes_mass_and_burning_and_spares_the_wizard() {
    let at = [0.0, 0.25, 4.0];
    let become_ = |power: u32| {
        let seen = audited(json!([
            put("crate", "crate", [0.0, 0.0, 4.0]),
            zap(&format!("area size=3 damage=0 transmute={power}"), at, 20),
            zap("beam fire damage=0", at, 5),
            after(1, "end")
        ]));
        assert_eq!(seen.of("end", "player")["mass"], 70.0);
        let own = seen.of("end", "crate");
        (own["material"].clone(), own["mass"].as_f64(), own["statuses"] == json!(["fireball"]))
    };
    assert_eq!(
        [1, 2, 4, 5].map(become_),
        [("paper", 4.0, true), ("wood", 8.0, true), ("stone", 32.0, false), ("metal", 80.0, false)]
            .map(|(name, mass, burns)| (json!(name), Some(mass), burns))
    );
}

#[test]
fn upending_takes_a_crate_and_the_wizard_to_the_ceiling_and_back() {
    let seen = audited(json!([
        put("crate", "crate", [0.0, 0.0, 4.0]),
        put("crate", "other", [3.0, 0.0, 4.0]),
        zap("beam damage=0 upend=0.5", [0.0, 0.25, 4.0], 1),
        zap("upend=0.5", [0.0, 1.6, 4.0], 200),
        after(1, "up"),
        after(240, "down")
    ]));
    assert!(
        seen.position("up", "crate")[1] > 9.4
            && seen.position("up", "player")[1] > 8.0
            && seen.position("up", "other")[1] < 0.01
    );
    assert_within(seen.position("down", "player")[1], ..0.1);
}

#[test]
fn all_that_is_built_is_saved_and_undone() {
    let build = json!([raft(2), well(6.0, 6.0), put("anvil", "anvil", [-4.0, 0.0, 2.0]), put("barrel", "barrel", [4.0, 0.0, 0.0]), put("ball", "ball", [-4.0, 0.0, -4.0]),
        zap("beam pin push=5", [-4.0, 0.15, 2.0], 30), zap("beam push=5", [-4.0, 0.15, 2.0], 30), zap("beam damage=0 transmute=5 upend duration=10", [4.0, 0.4, 0.0], 200),
        zap("beam conjure lightning", [0.0, 0.0, -5.0], 60), {"watch": "Slab"}, zap("beam damage=0 thrust=1 duration=10", [-4.0, 0.1, -4.0], 1), after(1, "built")]);

    let wreck =
        json!([zap("nearby size=8 arcane transmute=1 damage=0 on-end portal", [0.0, 0.0, 4.0], 90), {"press": "undo"}]);
    for way_back in [json!({"reload": true}), wreck] {
        let seen = audited(json!([
            build,
            way_back,
            after(1, "back"),
            put("crate", "faller", [6.0, 1.0, 6.0]),
            zap("beam arcane damage=0", [-4.0, 0.15, 2.0], 2),
            after(1, "freed"),
            after(120, "end")
        ]));
        assert_eq!([&seen["back"]["joints"], &seen["back"]["props"]], [&json!(3), &seen["built"]["props"]]);
        for thing in ["00", "11", "anvil", "barrel", "Slab", "ball"] {
            let state =
                |label| ["statuses", "material", "mass", "size"].map(|field| seen.of(label, thing)[field].clone());
            assert_eq!(state("back"), state("built"), "{thing}");
        }
        assert!(
            speed(&seen, "freed", "anvil") > 8.0
                && speed(&seen, "end", "faller") > 15.0
                && seen.position("end", "barrel")[1] > 8.0
        );
        assert_within(distance(seen.position("end", "ball"), seen.position("back", "ball")), 1.5..);
    }
}

#[test]
fn joints_and_slabs_have_their_limits() {
    let crates: Vec<_> = (0..225).map(|nth| json!({"spawn": "crate", "at": [f64::from(nth % 15) * 0.52 - 3.6, 0, 3.0 + f64::from(nth / 15) * 0.52]})).collect();
    let seen = audited(json!([
        crates,
        zap("nearby size=8 ghost glue damage=0", [0.0, 0.0, 4.0], 400),
        after(1, "glued"),
        zap("orb split=16 split=8 ring ricochet tilt=20 damage=0 on-timer=0.1 conjure=0.3", [0.0, 1.6, -4.0], 240),
        after(1, "paved")
    ]));
    assert_eq!([&seen["glued"]["joints"], &seen["glued"]["moving"]], [&json!(200), &json!([])]);
    assert!(seen["glued"]["hints"].to_string().contains("200 joints"));
    assert_within(seen["paved"]["props"].clone(), 400.0..=600.0);
}

#[test]
fn a_slab_that_is_mended_or_copied_is_still_conjured() {
    let at = [0.0, 0.1, 4.0];
    let smash = vec![zap("beam damage=10 force=0.1", at, 10); 3];
    let mend = |between: Value| json!([smash, {"report": "broken"}, between, zap("orb damage=0 mend=9", at, 60)]);
    let copy = |between: Value| json!([zap("beam damage=0 duplicate=2", at, 30), between]);
    let reload = || json!({"reload": true});
    for (deed, slabs) in [(mend(json!([])), 1), (mend(reload()), 1), (copy(json!([])), 3), (copy(reload()), 3)] {
        let strip = zap("nearby size=4 damage=0 arcane", at, 60);
        for (slab, ending) in
            [("orb damage=0 conjure fire", strip), ("orb damage=0 conjure fire duration=2", json!({"wait": 600}))]
        {
            let seen =
                audited(json!([zap(slab, [0.0, 0.0, 4.0], 60), deed, {"report": "made"}, ending, {"report": "end"}]));
            assert!(seen.0.iter().all(|report| report["label"] != "broken" || report["props"] == 0));
            assert_eq!([&seen["made"]["props"], &seen["end"]["props"]], [slabs, 0], "{slab}: {deed}");
        }
    }
}
