//! The straight kit, and the ready-made puzzle pieces.

use crate::harness::*;
use crate::levels::{Project, LEVEL};
use serde_json::json;

#[test]
fn a_plate_a_lever_and_a_door_make_a_puzzle_that_a_save_remembers() {
    let project = Project::new();
    project.apply(
        LEVEL,
        "add data/kit/straight-doorway.rgs / position=[0,0,5]\n\
         add data/kit/straight-wall.rgs / position=[2,0,5]\n\
         add data/kit/straight-stair.rgs / position=[0,0,8]\n\
         add data/kit/straight-floor.rgs / position=[0,1,10]\n\
         add data/fixtures/plate.rgs / position=[3,0,0]\n\
         add data/fixtures/lever.rgs / position=[0,0,1.5]\n\
         add Pivot / name=Both position=[-3,1,0]\n\
         script Both AllGate AllGate.inputs=[\"Plate\",\"Lever\"]\n\
         script Both Spawner Spawner.input=Both Spawner.prefab=data/props/duck.rgs\n\
         add data/fixtures/door.rgs / position=[0,0,5] Door.input=Both",
    );
    assert_eq!(project.lab(&["check", LEVEL]).problems, "");
    let pull = json!([{"stand": [0, 0, 0], "look": [0, 0.6, 1.5]}, {"wait": 5}, {"press": "open"}]);
    let try_door = |x: f32, label| json!([{"stand": [x, 0, 3], "look": [x, 1.6, 20]}, {"press": "forward", "ticks": 135}, after(30, label)]);
    let seen = project.play(json!({"steps": [
        pull, {"wait": 150}, try_door(0.0, "shut"), put("crate", "crate", [3.0, 0.1, 0.0]), {"wait": 150}, try_door(2.0, "wall"),
        {"reload": true}, try_door(0.0, "through"), pull, {"wait": 150}, try_door(0.0, "shut again")]}));
    for label in ["shut", "wall", "shut again"] {
        assert_within(seen.position(label, "player")[2], 4.0..5.0);
    }
    assert!(distance(seen.position("through", "player"), [0.0, 1.0, 10.0]) < 0.9, "{}", seen["through"]["player"]);
    assert_eq!(
        ["shut", "wall", "through"].map(|label| seen[label]["props"].as_u64()),
        [0, 2, 2].map(Some),
        "one duck is spawned, and kept"
    );
}

#[test]
fn a_new_level_has_its_card_a_book_and_no_problems() {
    let project = Project::new();
    std::fs::copy(project.path("data/scenes/template.rgs"), project.path("data/scenes/level-1.rgs")).unwrap();
    assert_eq!(project.lab(&["check", "data/scenes/level-1.rgs"]).problems, "");
    let listed = project.lab(&["levels", "--json"]).lines().remove(0);
    let ids: Vec<_> = listed.as_array().unwrap().iter().map(|level| level["id"].as_str().unwrap()).collect();
    assert_eq!(ids[..4], ["tower", "garden", "level-1", "workshop"]);
    let seen = project
        .play(json!({"scene": "data/scenes/level-1.rgs", "steps": [{"watch": "Spellbook"}, {"walk": [-1.5, 0, -2.4]},
        {"look": [-1.63, 1.1, -1]}, {"wait": 5}, {"press": "take"}, after(5, "end")]}));
    assert_eq!(seen["end"]["held_page"], json!([]));
}

#[test]
fn the_list_of_shipped_files_is_up_to_date() {
    let listed = marginalia::levels::Shipped::text_of(&marginalia::headless::engine().unwrap().resource_manager);
    assert!(listed == std::fs::read_to_string(format!("{ROOT}/data/shipped.txt")).unwrap(), "run `cargo lab ship`");
}
