//! `lab check`, and the data that ships.

use crate::harness::*;
use serde_json::json;

fn file(nodes: serde_json::Value) -> String {
    json!({"format": 1, "spells": [{"name": "Fine", "nodes": [{"part": "orb"}]}, {"name": "Dart", "nodes": nodes}]})
        .to_string()
}

#[test]
fn every_part_has_a_name_and_help_and_the_docs_list_it() {
    let parts = all_parts();
    let count = |category| parts.iter().filter(|part| part["category"] == category).count();
    assert_eq!(
        ["element", "casting", "path", "modifier", "trigger", "shape", "effect", "filter"].map(count),
        [4, 6, 9, 18, 7, 15, 41, 10]
    );
    assert!(parts.iter().all(|part| part["name"] != "" && part["help"].as_str().unwrap().ends_with('.')));
    let page = std::fs::read_to_string(format!("{ROOT}/docs/parts.md")).unwrap().replace('\r', "");
    assert!(page == lab(&["parts", "--markdown"], b"").out, "run: cargo lab parts --markdown > docs/parts.md");
}

#[test]
fn the_shipped_files_pass_with_no_warning() {
    let files =
        ["data/spells", "data/scenes"].iter().flat_map(|folder| std::fs::read_dir(format!("{ROOT}/{folder}")).unwrap());
    let files: Vec<_> = files
        .map(|file| file.unwrap().path().display().to_string())
        .filter(|file| file.ends_with(".json") || file.ends_with(".rgs"))
        .collect();
    let ran = lab(&["check"].into_iter().chain(files.iter().map(String::as_str)).collect::<Vec<_>>(), b"");
    assert!(ran.out.contains("tower.rgs: fine"), "{}", ran.problems);
    assert_eq!((ran.code, ran.problems.as_str()), (Some(0), ""));
    assert!(ran.out.contains("spells: 27"));
}

#[test]
fn every_example_does_something() {
    let examples: serde_json::Value =
        serde_json::from_str(include_str!("../../../../data/spells/examples.json")).unwrap();
    for name in examples["spells"].as_array().unwrap().iter().map(|spell| &spell["name"]) {
        let seen = play(
            json!({"steps": [dummy(5.0), {"equip": name}, {"hold": "cast"}, after(40, "held"), {"release": "cast"}, after(400, "end")]}),
        );
        assert!(seen["end"]["peak_live_shapes"] != 0 || seen.of("held", "player")["statuses"] != json!([]), "{name}");
    }
}

#[test]
fn check_names_spell_node_and_cause() {
    lab_on("check", file(nodes("orb Poisen"))).assert_refused(&["\"Dart\"", "node 2", "did you mean \"poison\""]);
    lab_on("check", file(nodes("orb poison=99"))).assert_refused(&["\"Dart\"", "node 2", "from 0.5 to 16"]);
    lab_on("check", file(json!([{"ref": "Fin"}]))).assert_refused(&["\"Dart\"", "node 1", "did you mean \"Fine\""]);
    lab_on("check", " ".repeat(11 << 20)).assert_refused(&["1 MB"]);
    lab_on("check", b"{\"format\": 1, \"spells\": [{\"name\": \"Zo\xeb\", \"nodes\": []}]}").assert_refused(&["UTF-8"]);
    lab(&["check", "missing.json", "data/spells/examples.json"], b"").assert_refused(&["missing.json"]);
}

#[test]
fn a_warning_does_not_fail_a_check() {
    let ran = lab_on("check", format!("\u{feff}{}", file(nodes("caster heal homing"))));
    assert!(ran.code == Some(0) && ran.problems.contains("warning: spell \"Dart\", node 3"), "{}", ran.problems);
}
