//! `lab outline` and `lab edit`, on a copy of the project's data.

use crate::levels::{Project, LEVEL};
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
    let after = outline(&project, LEVEL);
    let added: Vec<_> = after.lines().filter(|line| !before.contains(line)).collect();
    assert!(added.len() == 3 && added[0].contains("Health.maximum=77") && added[2].contains("+Flicker"), "{added:#?}");
    assert!(old_ids.len() > 10 && old_ids.is_subset(&ids(&project, LEVEL)));

    project.apply(LEVEL, "remove Group");
    let seen = project.play(json!({"steps": [{"watch": "Crate Zoë"}, crate::harness::after(10, "end")]}));
    assert_eq!((seen.health("end", "Crate Zoë"), seen.position("end", "Crate Zoë")[0]), (77.0, 3.0));
    project.apply(LEVEL, "remove \"Crate Zoë\"");
    assert!(outline(&project, LEVEL) == before && old_ids.is_subset(&ids(&project, LEVEL)));
}

#[test]
fn a_screen_is_edited_in_the_same_way() {
    const SCREENS: &str = marginalia::screens::SCREENS;
    let project = Project::new();
    let (before, old_ids) = (outline(&project, SCREENS), ids(&project, SCREENS));
    project.apply(SCREENS, "add Text title name=motto text=\"[b]Mind the step\"");
    let after = outline(&project, SCREENS);
    let added: Vec<_> = after.lines().filter(|line| !before.contains(line)).collect();
    assert!(added.len() == 1 && added[0].contains("[b]Mind the step"), "{added:#?}");
    assert!(old_ids.len() > 100 && old_ids.is_subset(&ids(&project, SCREENS)));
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
