//! What presses a plate.

use crate::harness::*;
use crate::levels::{Project, LEVEL};
use serde_json::json;

#[test]
fn only_what_bears_on_a_plate_presses_it() {
    let project = Project::new();
    project.apply(
        LEVEL,
        "add data/fixtures/plate.rgs / position=[0,0,4] WeightSensor.least=5\n\
         add Pivot / name=Held position=[-9,0,9]\nscript Held TimerGate TimerGate.input=Plate TimerGate.after=1\n\
         script Held Spawner Spawner.input=Held Spawner.prefab=data/props/duck.rgs\n\
         add Pivot / name=Away position=[9,0,9]\n\
         add data/fixtures/plate.rgs / name=Heavy position=[4,0,4] WeightSensor.least=12\n\
         script Away TimerGate TimerGate.input=Heavy TimerGate.after=1\n\
         script Away Spawner Spawner.input=Away Spawner.prefab=data/props/duck.rgs",
    );
    let spells = json!([{"name": "pin", "nodes": nodes("beam pin damage=0")}]);
    let lay = |name, x: f64, y: f64| put("crate", name, [x, y, 4.0]);
    let pin = |x: f64, y: f64| json!([{"look": [x, y, 4]}, {"wait": 1}, {"fire": "pin", "ticks": 30}]);
    for (what, steps, is_pressed) in [
        ("a crate", json!([lay("a", 0.0, 0.1)]), true),
        ("the wizard", json!([{"walk": [0, 0, 4]}]), true),
        ("a crate pinned on it", json!([lay("a", 0.0, 0.06), pin(0.0, 0.3)]), true),
        ("a crate pinned above it", json!([lay("a", 0.0, 0.75), pin(0.0, 1.0)]), false),
        ("a crate on one pinned above it", json!([lay("a", 0.0, 0.2), pin(0.0, 0.4), lay("b", 0.0, 0.72)]), false),
        ("one crate of the two needed", json!([lay("a", 4.0, 0.06)]), false),
        ("a stack of two", json!([lay("a", 4.0, 0.06), lay("b", 4.0, 0.58)]), true),
    ] {
        let seen = project.play(json!({"spells": spells, "steps": [steps, {"report": "laid"}, after(150, "end")]}));
        assert_eq!(seen["end"]["props"] != seen["laid"]["props"], is_pressed, "{what}");
    }
}

#[test]
fn a_crate_that_flies_over_a_plate_does_not_press_it() {
    let project = Project::new();
    project.apply(
        LEVEL,
        "add data/fixtures/plate.rgs / position=[0,0,5.2]\nadd Pivot / name=Gift position=[9,0,9]\n\
         script Gift Spawner Spawner.input=Plate Spawner.prefab=data/props/duck.rgs",
    );
    let spells = json!([{"name": "Push", "nodes": nodes("beam damage=0 push=9")}]);
    let steps = json!([put("crate", "crate", [0.0, 0.5, 4.0]), {"look": [0, 0.75, 4]}, {"wait": 1}, {"fire": "Push", "ticks": 8},
        {"report": "over"}, after(90, "end")]);
    let seen = project.play(json!({"spells": spells, "steps": steps}));
    assert_within(distance(seen.position("over", "crate"), [0.0, 0.5, 5.2]), ..0.5);
    assert_eq!(seen["end"]["props"], 1);
}
