//! Things that move, and the other fixtures of the garden, among spells, undo and saves.

use crate::harness::*;
use crate::levels::{Project, LEVEL};
use crate::restoring::fire;
use serde_json::{json, Value};

const FERRY: &str = "add data/fixtures/moving/platform.rgs / name=Ferry position=[0,1,0]\nmove Ferry/Stop [0,0,6]\n";
/// By then the ferry has come to its far stop, and not yet left it.
const CROSSING: u32 = 400;

/// The range with some edits.
struct Range(Project);

impl Range {
    fn with(edits: &str) -> Self {
        let project = Project::new();
        project.apply(LEVEL, &format!("move Wizard [-8,0,-8]\n{edits}"));
        assert_eq!(project.lab(&["check", LEVEL]).problems, "");
        Self(project)
    }

    fn play(&self, steps: Value) -> Reports {
        self.0.play(json!({"audit": true, "spells": spells_named_in(&steps), "steps": steps}))
    }
}

#[track_caller]
fn assert_near(seen: [f64; 3], wanted: [f64; 3], slack: f64) {
    assert!(distance(seen, wanted) <= slack, "{seen:?} is not within {slack} of {wanted:?}");
}

#[test]
fn a_platform_carries_the_wizard_and_a_crate_there_and_back() {
    let seen = Range::with(FERRY)
        .play(json!([{"watch": "Ferry"}, {"stand": [0.5, 1, 0]}, put("crate", "crate", [-0.5, 1.0, 0.0]),
        after(CROSSING, "there"), after(380, "back")]));
    for (label, z) in [("there", 6.0), ("back", 0.0)] {
        for (thing, x) in [("Ferry", 0.0), ("player", 0.5), ("crate", -0.5)] {
            assert_near(seen.position(label, thing), [x, 1.0, z], 0.2);
        }
    }
}

#[test]
fn a_ride_is_undone_and_saved_and_slows_with_the_world() {
    let range = Range::with(FERRY);
    let aboard = json!([{"watch": "Ferry"}, {"stand": [0.5, 1, 0]}, put("crate", "crate", [-0.5, 1.0, 0.0]), after(200, "cast")]);
    let seen = range
        .play(json!([aboard, fire("caster damage=0", [0.0, 9.0, 9.0], 100), {"press": "undo"}, {"report": "undone"},
        {"reload": true}, after(200, "there")]));
    assert_near(seen.position("undone", "Ferry"), seen.position("cast", "Ferry"), 0.2);
    assert_near(seen.position("there", "crate"), [-0.5, 1.0, 6.0], 0.3);
    assert_near(seen.position("there", "player"), [0.5, 1.0, 6.0], 0.3);
    let seen = range
        .play(json!([aboard, fire("caster slow-time=0.25", [0.0, 9.0, 9.0], 30), {"report": "from"}, after(60, "to")]));
    assert_within(seen.position("to", "Ferry")[2] - seen.position("from", "Ferry")[2], 0.3..0.45);
}

#[test]
fn what_a_spell_leaves_on_a_platform_rides_with_it() {
    let range = Range::with(FERRY);
    for spell in ["orb damage=0 sticky duration=5", "rune damage=0 duration=5", "puddle damage=0 duration=5"] {
        let seen = range.play(json!([{"stand": [0, 0, -2]}, fire(spell, [0.0, 1.0, 0.0], 60), {"report": "left"}, after(CROSSING - 60, "there")]));
        assert_within(seen.shapes("there", "position")[0][2] - seen.shapes("left", "position")[0][2], 5.7..6.3);
    }
}

#[test]
fn a_lift_rises_with_its_passenger_and_comes_down_without() {
    let seen = Range::with("add data/fixtures/moving/lift.rgs / name=Lift position=[0,0.25,0]")
        .play(json!([{"watch": "Lift"},
        after(120, "empty"), {"stand": [0, 0.25, 0]}, after(300, "up"), {"stand": [5, 0, 5]}, after(300, "down")]));
    assert_near(seen.position("up", "player"), [0.0, 3.25, 0.0], 0.1);
    assert_eq!(["empty", "down"].map(|label| seen.position(label, "Lift")[1]), [0.25; 2]);
}

#[test]
fn a_wheel_turns_and_a_conveyor_carries_only_while_their_input_is_on() {
    let range = Range::with(
        "add data/fixtures/plate.rgs / name=Plate position=[-8,0,0]\n\
         add data/fixtures/moving/wheel.rgs / position=[0,0.5,-6] Wheel.input=Plate\n\
         add data/fixtures/moving/conveyor.rgs / position=[0,0,6] Conveyor.input=Plate",
    );
    let seen = range.play(json!([put("crate", "turned", [0.0, 0.5, -4.0]), put("crate", "carried", [0.0, 0.25, 4.5]),
        {"stand": [0, 0.5, -8]}, after(240, "off"), put("anvil", "anvil", [-8.0, 0.1, 0.0]), after(120, "on"), after(95, "quarter")]));
    assert_near(seen.position("off", "turned"), [0.0, 0.5, -4.0], 0.02);
    assert_near(seen.position("off", "carried"), [0.0, 0.25, 4.5], 0.02);
    assert_within(seen.position("on", "carried")[2], 6.2..6.8);
    assert_near(seen.position("quarter", "turned"), [2.0, 0.5, -6.0], 0.3);
    assert_near(seen.position("quarter", "player"), [-2.0, 0.5, -6.0], 0.3);
}

#[test]
fn a_fan_blows_light_things_farthest_and_a_wall_shelters() {
    let range = Range::with("add data/fixtures/moving/fan.rgs / position=[0,0.6,0]");
    let blown = |prop: &str, wall: Value| {
        range.play(json!([wall, put(prop, "it", [0.0, 0.0, 2.0]), after(200, "end")])).position("end", "it")[2] - 2.0
    };
    assert_within(blown("ball", json!([])), 3.0..);
    assert_within(blown("anvil", json!([])), -0.05..0.5);
    assert_within(blown("ball", put("pane", "wall", [0.0, 0.0, 1.0])), -0.05..0.05);
}

#[test]
fn a_seesaw_tips_under_the_wizard_and_a_lamp_swings_when_it_is_pushed() {
    let range = Range::with(
        "add data/fixtures/moving/seesaw.rgs /\nadd data/fixtures/moving/hanging-lamp.rgs / position=[6,0,6]",
    );
    let seen = range.play(json!([{"watch": "Lantern"}, put("duck", "duck", [0.0, 0.6, 1.8]), after(300, "duck down"),
        {"stand": [0, 1.0, -1.6]}, after(200, "duck up"), {"stand": [7, 0, 2]}, fire("beam damage=0 push", [7.0, 2.0, 6.0], 15),
        {"report": "swung"}, {"reload": true}, after(2400, "end")]));
    assert_within(seen.position("duck down", "duck")[1], ..0.4);
    assert_within(seen.position("duck up", "player")[1], ..0.35);
    assert_within(seen.position("swung", "Lantern")[2], 6.3..7.4);
    assert_near(seen.position("end", "Lantern"), seen.position("duck up", "Lantern"), 0.5);
    assert_eq!(seen["end"]["joints"], 2);
    let blow = fire("beam damage=10", [7.0, 2.0, 6.0], 0);
    let seen = range.play(
        json!([{"watch": "Lantern"}, {"stand": [7, 0, 2]}, vec![blow; 4], after(60, "broken"), {"press": "undo"},
        {"reload": true}, {"tidy": true}, after(5, "tidied")]),
    );
    assert_eq!(["broken", "tidied"].map(|label| &seen[label]["joints"]), [1, 2]);
}

#[test]
fn all_that_moves_goes_on_the_same_after_an_undo_and_a_reload() {
    let range = Range::with(&format!(
        "{FERRY}add data/fixtures/moving/wheel.rgs / position=[8,0.5,-6]\n\
         add data/fixtures/moving/conveyor.rgs / position=[8,0,6] Conveyor.speed=0.2\n\
         add data/fixtures/moving/fan.rgs / position=[-8,3,0]\n\
         add data/fixtures/moving/hanging-lamp.rgs / position=[-6,0,6]"
    ));
    let seen = range.play(json!([put("crate", "ferried", [0.0, 1.0, 0.0]), put("crate", "turned", [8.0, 0.5, -5.0]),
        put("crate", "carried", [8.0, 0.25, 4.5]), {"wait": 150}, {"recheck": 300}, {"report": "end"}]));
    assert_eq!(seen["end"]["rechecks"], json!({"same": 2, "parted": 0}));
}

#[test]
fn a_dead_wizard_wakes_at_the_last_checkpoint_even_after_a_reload() {
    let range = Range::with(
        "add data/fixtures/checkpoint.rgs / position=[4,0,0]\nadd data/fixtures/checkpoint.rgs / position=[9,0,0]",
    );
    let die = |label| json!([{"stand": [0, 0, 9]}, fire("caster poison=16 duration=5", [0.0, 9.0, 9.0], 600), {"press": "wake"}, after(30, label)]);
    let visit = |x: f32| json!([{"stand": [x, 0, 0]}, {"wait": 5}]);
    let seen =
        range.play(json!([die("none"), visit(9.0), visit(4.0), {"stand": [0, 0, 9]}, {"reload": true}, die("last")]));
    assert_near(seen.position("none", "player"), [-8.0, 0.0, -8.0], 0.1);
    assert_near(seen.position("last", "player"), [4.0, 0.0, 0.0], 0.1);
    assert_eq!(seen.health("last", "player"), seen.health("none", "player"));
}

#[test]
fn a_window_of_any_size_is_solid_until_a_spell_or_a_crate_breaks_it_and_an_undo_mends_it() {
    let range = Range::with("add data/fixtures/window.rgs / name=Window position=[0,0,4] scale=[4,2,1]");
    let walk = |label| json!([{"stand": [3.5, 0, 3], "look": [3.5, 1.6, 9]}, {"press": "forward", "ticks": 60}, {"report": label}]);
    let seen = range.play(json!([{"watch": "Window"}, walk("whole"), {"stand": [3.5, 0, 0]}, fire("orb", [3.5, 3.5, 4.0], 200), walk("broken"),
        {"press": "undo"}, walk("mended"), put("crate", "crate", [0.0, 0.0, 3.0]), {"stand": [0, 0, 0]},
        fire("beam damage=0 push=12", [0.0, 0.3, 3.0], 60), {"report": "thrown"}]));
    assert_eq!(
        ["whole", "broken", "mended"].map(|label| seen.position(label, "player")[2] > 4.0),
        [false, true, false]
    );
    assert!(seen.of("thrown", "Window").is_null() && seen.position("thrown", "crate")[2] > 5.0);
}

#[test]
fn the_garden_is_walked_from_its_mirror_to_its_crown() {
    let ride_the_fan = json!([{"walk": [11.3, 5, 25.6]}, {"look": [11.3, 6.6, 30]}, {"press": "forward", "ticks": 26}, {"wait": 150},
        {"look": [5.6, 9.6, 28]}, {"press": "forward", "ticks": 75}]);
    let steps = json!([{"walk": [0, 0, 3.5]}, {"walk": [0, 0, 5.05]}, {"wait": 300}, {"walk": [0, 0, 13.5]}, {"report": "ferried"},
        {"walk": [-2.9, 0, 15.2]}, {"look": [-2.9, 0.8, 16.3]}, {"wait": 3}, {"press": "open"}, {"wait": 400},
        {"walk": [3.2, 0, 16]}, {"walk": [5.2, 0, 16]}, {"wait": 440}, {"walk": [12, 0, 16]}, {"report": "turned"},
        {"walk": [14.1, 0, 18]}, {"walk": [14.1, 0, 21.05]}, {"wait": 260}, {"walk": [14.1, 5, 24]}, {"report": "lifted"},
        ride_the_fan, after(60, "blown"), {"walk": [8, 8, 29.5]}, fire("orb", [6.6, 9.5, 29.5], 60), {"walk": [5.6, 8, 29.5]}, after(30, "end")]);
    let seen = play(
        json!({"scene": "data/scenes/garden.rgs", "audit": true, "spells": spells_named_in(&steps), "steps": steps}),
    );
    assert_eq!(seen["end"]["epilogue"], "Head gardener");
}
