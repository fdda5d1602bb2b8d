//! `lab outline` and `lab edit`, on a copy of the project's data.

use crate::harness::*;
use crate::levels::{Project, LEVEL};
use marginalia::TOWER;
use serde_json::json;
use std::{collections::BTreeSet, fs};

fn outline(project: &Project, file: &str) -> String {
    let ran = project.lab(&["outline", file]);
    assert_eq!((ran.code, ran.problems.as_str()), (Some(0), ""));
    ran.out
}

fn ids(project: &Project, file: &str) -> BTreeSet<String> {
    ids_in(&project.path(file))
}

/// The ids of a file's nodes or widgets.
pub fn ids_in(file: &std::path::Path) -> BTreeSet<String> {
    let text = fs::read_to_string(file).unwrap();
    let id = |rest: &str| rest[..36].to_owned();
    text.split("InstanceId<uuid:").skip(1).chain(text.split(">Id<uuid:").skip(1)).map(id).collect()
}

#[test]
fn edits_show_in_the_outline_and_in_play_and_keep_every_id() {
    let project = Project::new();
    let (before, old_ids) = (outline(&project, LEVEL), ids(&project, LEVEL));
    project.apply(
        LEVEL,
        "\u{feff}# A test room\r\
        add data/props/crate.rgs / name=\"Crate Zoë\" Health.maximum=77\r\n\
        move \"Crate Zoë\" [3, 0, 0]\r\n\
        add Pivot / name=Group\r\n\
        copy \"Crate Zoë\" Group name=Twin\r\n\
        move Twin [5, 0, 0]\r\n\
        script Twin Flicker\r\n",
    );
    let edited = outline(&project, LEVEL);
    let added: Vec<_> = edited.lines().filter(|line| !before.contains(line)).collect();
    assert!(added.len() == 3 && added[0].contains("Health.maximum=77") && added[2].contains("+Flicker"), "{added:#?}");
    assert!(old_ids.len() > 10 && old_ids.is_subset(&ids(&project, LEVEL)));

    project.apply(LEVEL, "remove Group");
    let seen = project.play(json!({"steps": [{"watch": "Crate Zoë"}, after(10, "end")]}));
    assert_eq!((seen.health("end", "Crate Zoë"), seen.position("end", "Crate Zoë")[0]), (77.0, 3.0));
    project.apply(LEVEL, "remove \"Crate Zoë\"");
    assert!(outline(&project, LEVEL) == before && old_ids.is_subset(&ids(&project, LEVEL)));
}

#[test]
fn a_screen_is_edited_in_the_same_way() {
    const TITLE: &str = "data/ui/screens/title.ui";
    let project = Project::new();
    let (before, old_ids) = (outline(&project, TITLE), ids(&project, TITLE));
    project.apply(TITLE, "add Text title name=motto text=\"[b]Mind the step\"");
    let edited = outline(&project, TITLE);
    let added: Vec<_> = edited.lines().filter(|line| !before.contains(line)).collect();
    assert!(added.len() == 1 && added[0].contains("[b]Mind the step"), "{added:#?}");
    assert!(old_ids.len() > 40 && old_ids.is_subset(&ids(&project, TITLE)));
}

#[test]
fn a_bad_edit_is_refused_by_its_line_and_neither_it_nor_an_empty_list_touches_the_file() {
    let project = Project::new();
    let bytes = fs::read(project.path(LEVEL)).unwrap();
    for (edit, cause) in [
        ("move Nobody [0, 0, 0]", "no node \"Nobody\""),
        ("set Wizard colour=1", "colour"),
        ("add data/props/piano.rgs /", "piano.rgs"),
        ("move Wizard north", "north"),
        ("script Wizard Juggler", "Juggler"),
        ("remove Wizard/Eyes", "belongs to a prefab"),
        ("link Wizard Wizard/Eyes", "below itself"),
        ("paint Wizard", "not one of"),
    ] {
        fs::write(project.path("edits.txt"), format!("move Wizard [1, 0, 0]\n\n{edit}\n")).unwrap();
        project.lab(&["edit", LEVEL, "edits.txt"]).assert_refused(&["line 3", cause]);
    }
    project.apply(LEVEL, "# Nothing yet\n");
    assert!(fs::read(project.path(LEVEL)).unwrap() == bytes);
}

#[test]
fn a_change_to_a_floors_file_reaches_the_tower_whose_file_stays_as_it_is() {
    const FLOOR: &str = "data/floors/study.rgs";
    let project = Project::new();
    let tower = fs::read(project.path(TOWER)).unwrap();
    project.apply(
        FLOOR,
        "add data/props/crate.rgs \"Study Props\" name=Newcomer position=[0,0,-2] Health.maximum=77\n\
         set candle-1 name=Stub Health.maximum=55\n\
         link Stub \"Five flames\"\n\
         script \"The mouse's parlour\" BreakageSensor BreakageSensor.subject=Newcomer\n\
         script \"Five flames\" Epilogue Epilogue.input=\"The mouse's parlour\" Epilogue.title=Splinters\n\
         remove mouse-hole-gate",
    );
    let steps = json!([{"watch": "Newcomer"}, {"watch": "Stub"}, after(5, "whole"), zap("orb damage=10", [0.0, 0.3, -2.0], 30), after(1, "broken")]);
    let seen = project.play(json!({"scene": TOWER, "spells": spells_named_in(&steps), "steps": steps}));
    assert_eq!([seen.health("whole", "Newcomer"), seen.health("whole", "Stub")], [77.0, 55.0]);
    assert_eq!([&seen["whole"]["epilogue"], &seen["broken"]["epilogue"]], [&json!(null), &json!("Splinters")]);
    assert_eq!(project.lab(&["check", TOWER, FLOOR]).problems, "");
    assert!(fs::read(project.path(TOWER)).unwrap() == tower);

    // Saved with those scripts in it, the tower lets go of them when the floor does.
    project.apply(TOWER, "set \"Five flames/Stub\"");
    fs::copy(format!("{ROOT}/{FLOOR}"), project.path(FLOOR)).unwrap();
    assert_eq!(project.lab(&["check", TOWER]).problems, "");
    assert!(!outline(&project, TOWER).contains("Epilogue.title=\"Splinters"));
    project
        .play(json!({"scene": TOWER, "steps": [{"watch": "candle-1"}, {"watch": "mouse-hole-gate"}, after(5, "end")]}));
}

#[test]
fn a_split_keeps_every_id_and_how_the_level_plays() {
    let project = Project::new();
    project.apply(
        LEVEL,
        "add Pivot / name=Corner position=[1,0,1]\n\
         add data/props/crate.rgs Corner name=Box position=[0,2,3] Health.starting_damage=5\n\
         script Box BreakageSensor BreakageSensor.subject=Wizard",
    );
    let split = |node, to| project.lab(&["split", LEVEL, node, "--to", to]);
    let bytes = fs::read(project.path(LEVEL)).unwrap();
    split("Corner", "data/floors/corner.rgs").assert_refused(&["\"Box\" names \"Wizard\""]);
    split("Box", "data/floors/corner.rgs").assert_refused(&["plain Pivot"]);
    split("Attic", "data/floors/corner.rgs").assert_refused(&["no node"]);
    assert!(fs::read(project.path(LEVEL)).unwrap() == bytes && !project.path("data/floors/corner.rgs").exists());

    project.apply(LEVEL, "set Box BreakageSensor.subject=Box");
    split("Corner", "data/floors/study.rgs").assert_refused(&["study.rgs cannot be created"]);
    split("Corner", "data/../corner.rgs").assert_refused(&["not under data/"]);
    split("Corner", "data/floors/corner.ui").assert_refused(&["same kind"]);
    let play = || project.play(json!({"steps": [{"watch": "Box"}, after(60, "end")]})).0;
    let (before, old_ids) = (play(), ids(&project, LEVEL));
    assert_eq!(split("Corner", "data/floors/corner.rgs").problems, "");
    assert!(play() == before && ids(&project, LEVEL) == old_ids);
    assert!(!outline(&project, LEVEL).contains("Box") && outline(&project, "data/floors/corner.rgs").contains("Box"));
}
