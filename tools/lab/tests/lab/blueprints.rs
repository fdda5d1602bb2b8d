//! Blueprints as a stored format, and to and from scenes.

use crate::{harness::*, levels::Project, saves::sample};
use marginalia::screens::{blueprint_in, blueprint_link};
use serde_json::json;
use spellcraft::blueprint::{Blueprint, BuildPalette, PlacedThing, Value};

fn checked(blueprint: &Blueprint) -> Ran {
    lab_on("check", blueprint_link(None, blueprint).unwrap())
}

fn in_room(room: &str) -> Blueprint {
    let mut blueprint = Blueprint::new(BuildPalette::get().room(room).unwrap());
    blueprint.add(PlacedThing::new("gong", [0.0, 1.2, 2.0]));
    blueprint
}

#[test]
fn a_blueprint_of_format_1_opens_and_is_proved() {
    let ran = lab_on("check", sample("blueprint-1.txt"));
    assert!(ran.out.contains("fine (things: 33, proved)"), "{}{}", ran.out, ran.problems);
}

#[test]
fn every_released_room_thing_and_setting_keeps_its_id() {
    let (palette, released) = (BuildPalette::get(), sample("palette-1.txt"));
    assert!(released.lines().count() > 100);
    for line in released.lines() {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["room", id] => assert!(palette.room(id).is_some(), "{line}"),
            [id, ref settings @ ..] => {
                let entry = palette.entry(id).expect(line);
                assert!(settings.iter().all(|&id| entry.settings().any(|own| own.0 == id)), "{line}");
            }
            _ => unreachable!(),
        }
    }
}

#[test]
fn every_thing_with_every_setting_changed_plays_and_comes_back_from_a_scene() {
    let mut blueprint = in_room("hall");
    let watched = blueprint.add(PlacedThing::new("crate", [0.0, 0.4, 0.0]));
    for (nth, (_, entry)) in BuildPalette::get().search("").into_iter().enumerate() {
        let mut thing = PlacedThing::new(
            &entry.id,
            [(nth % 6) as f32 * 2.0 - 5.0, (nth / 36) as f32 * 2.0 + 1.0, (nth / 6 % 6) as f32 * 2.0 - 3.0],
        );
        for (id, setting) in entry.settings() {
            let value = match (setting.range, &setting.choices[..]) {
                (Some([least, most, step]), _) => {
                    Value::Number(if step == 1.0 { most - 1.0 } else { least + (most - least) * 0.4375 })
                }
                (_, [_, second, ..]) => Value::Text(second.0.clone()),
                _ if setting.letters > 0 => Value::Text("Hello".into()),
                _ => continue,
            };
            thing.set.insert(id.into(), value);
        }
        let place = blueprint.add(thing);
        blueprint.wires.retain(|wire| wire[0] != place);
        blueprint.wires.extend(entry.inlet.as_ref().map(|inlet| [if inlet.watches { watched } else { 3 }, place]));
    }
    let ran = checked(&blueprint);
    assert!(ran.out.contains("not proved"), "{}", ran.problems);
    let project = Project::new();
    let code = blueprint_link(None, &blueprint).unwrap();
    assert_eq!(project.lab(&["blueprint", &code, "--to", "data/scenes/all.rgs"]).problems, "");
    project.lab(&["blueprint", &code, "--to", "data/scenes/all.rgs"]).assert_refused(&["exists"]);
    let back = project.lab(&["blueprint", "data/scenes/all.rgs"]);
    let mut back = blueprint_in(&back.out).expect(&back.problems).unwrap();
    back.things.iter().zip(&blueprint.things).skip(3).for_each(|(back, sent)| assert_eq!(back, sent));
    back.wires.sort();
    blueprint.wires.sort();
    assert_eq!((back.things.len(), back.wires), (blueprint.things.len(), blueprint.wires));

    project.apply("data/scenes/all.rgs", "set Crate mass=77\nadd data/fixtures/mirror.rgs / name=Glass");
    project.lab(&["blueprint", "data/scenes/all.rgs"]).assert_refused(&["Crate", "mass", "Glass"]);
}

#[test]
fn a_loop_of_wires_runs_in_every_room() {
    for room in &BuildPalette::get().rooms {
        let mut blueprint = in_room(&room.id);
        let gates = [1.0, 2.0, 3.0].map(|y| blueprint.add(PlacedThing::new("not", [0.0, y, 0.0])));
        blueprint.wires.extend([0, 1, 2].map(|nth| [gates[nth], gates[(nth + 1) % 3]]));
        assert_eq!(checked(&blueprint).problems, "");
    }
}

#[test]
fn most_trials_go_to_a_blueprint_and_back_with_their_replays_winning() {
    let (project, mut whole, mut refused) = (Project::new(), 0, Vec::new());
    let levels = lab(&["levels", "--json"], b"").lines().remove(0);
    for level in levels.as_array().unwrap().iter().filter(|level| level["kind"] == "trial") {
        let code = project.lab(&["blueprint", level["scene"].as_str().unwrap()]);
        if code.code != Some(0) {
            refused.push(code.problems);
            continue;
        }
        let copy = format!("data/scenes/copy-{}", level["id"].as_str().unwrap());
        assert_eq!(project.lab(&["blueprint", code.out.trim(), "--to", &format!("{copy}.rgs")]).problems, "");
        for measure in ["ink", "casts", "seconds"] {
            let played = project.lab(&["play", &format!("{copy}.{measure}.replay")]).lines().remove(0);
            assert_eq!(played["trial"]["won"], json!(true), "{copy} {measure}");
        }
        whole += 1;
    }
    assert!(whole >= 16, "{whole}: {refused:#?}");
}
