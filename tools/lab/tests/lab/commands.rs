//! `lab`'s own contract: what it prints, and what it says to bad input.

use crate::harness::*;
use serde_json::{json, Value};

#[test]
fn a_wrong_call_exits_with_2() {
    assert_eq!(lab(&["read"], b"").code, Some(2));
    assert_eq!(lab(&["juggle"], b"").code, Some(2));
}

#[test]
fn read_prints_settled_marks_parts_and_levels() {
    let lines = lab(&["read", "--seed", "7"], b"[[0, 0.3, -0.1], [2, 1, 1]]\n\n[]\n").lines();
    assert_eq!(lines[0]["marks"], json!([[0, 0.25, 0.0], [2, 1.0, 1.0]]));
    assert_eq!(lines[0]["parts"].as_array().unwrap().len(), 2);
    assert_eq!(lines[0]["levels"].as_array().unwrap().len(), 14);
    assert_eq!((lines.len(), &lines[1]["parts"]), (2, &json!([])));
}

#[test]
fn read_names_a_bad_line() {
    for (line, cause) in
        [("[[0,0,0],[0,1,0],[0,0,1],[0,1,1]]", "at most 3"), ("[[12,0,0]]", "no glyph 12"), ("[[0,0", "EOF")]
    {
        lab(&["read", "--seed", "7"], format!("[[0,0,0]]\n{line}\n").as_bytes()).assert_refused(&["line 2", cause]);
    }
}

#[test]
fn the_tower_uses_the_net_whose_promises_are_tested() {
    use spellcraft::net::{Candidate, Net, NetSettings};
    let parts = all_parts();
    let candidate = |part: &Value| serde_json::from_value(json!({"id": part["id"], "kind": part["category"]})).ok();
    let is_old = |part: &Candidate| !crate::editions::gifts(3).concat().contains(&&*part.id);
    let candidates: Vec<Candidate> = parts.iter().filter_map(candidate).filter(is_old).collect();
    let listed: String = candidates.iter().map(|part| format!("{} {}\n", <&str>::from(part.kind), part.id)).collect();
    assert_eq!(listed, include_str!("../../../../game/spellcraft/tests/rules/parts.txt").replace('\r', ""));
    let net = Net::new(7, &NetSettings::default(), &candidates, None);
    let pages = include_str!("../../../../executor-wasm/test/pages.txt");
    let expected = pages.lines().map(|line| json!(net.transcribe(serde_json::from_str(line).unwrap())));
    assert_eq!(lab(&["read", "--seed", "7"], pages.as_bytes()).lines(), expected.collect::<Vec<_>>());
}

#[test]
fn play_names_a_bad_step() {
    for (step, cause) in [
        (json!({"wiat": 3}), "not a step"),
        (json!({"wait": -3}), "whole number"),
        (json!({"wait": 3, "tick": 1}), "unknown field `tick`"),
        (json!({"press": "fly"}), "no action \"fly\""),
        (json!({"spawn": "piano", "at": [0, 0, 0]}), "no prop \"piano\""),
        (json!({"stand": [0, 0]}), "[x, y, z]"),
        (json!({"stand": [0, 0, 1e30]}), "[x, y, z]"),
        (json!({"equip": "Dart"}), "no spell named \"Dart\""),
        (json!({"book": [[0, 4, 0]]}), "off the page"),
    ] {
        lab_on("play", json!({"steps": [{"wait": 1}, step]}).to_string()).assert_refused(&["step 2", cause]);
    }
    lab_on("play", "{\n\"steps\": [,]}").assert_refused(&["line 2"]);
    lab_on("play", r#"{"scene": "data/scenes/attic.rgs", "steps": []}"#).assert_refused(&["attic.rgs"]);
}

#[test]
fn a_rehearsal_gives_the_same_output_however_it_was_saved() {
    let clean = json!({"seed": 7, "spells": [{"name": "Böom", "nodes": nodes("orb fireball launch")}], "steps": [
        put("crate", "crate", [0.0, 0.0, 4.0]), {"look": [0, 0.3, 4]}, {"equip": "Böom"}, {"press": "cast"}, {"wait": 200}, {"report": "end"}]});
    let clean = format!("{clean:#}");
    let expected = lab_on("play", &clean).lines();
    assert_ne!(expected[0]["things"]["crate"]["position"], json!([0.0, 0.0, 4.0]));
    let notepad = format!("\u{feff}{}", clean.replace('\n', "\r\n").replace("200", "200.0").replace("orb", "Orb"));
    assert_eq!(lab_on("play", &notepad).lines(), expected);
    let powershell: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(lab_on("play", powershell).lines(), expected);
}

#[test]
fn a_script_error_fails_a_rehearsal() {
    let copy = tempfile::tempdir().unwrap();
    copy_dir::copy_dir(format!("{ROOT}/data"), copy.path().join("data")).unwrap();
    let wand = copy.path().join("data/wizard/wand.rgs");
    std::fs::write(&wand, std::fs::read_to_string(&wand).unwrap().replace("spell_cast", "spell_lost")).unwrap();
    std::fs::write(copy.path().join("cast.json"), r#"{"steps": [{"wait": 1}, {"press": "cast"}]}"#).unwrap();
    lab_in(copy.path(), &["play", "cast.json"], b"").assert_refused(&["step 2", "Wand", "spell_cast signal"]);
}

#[test]
fn census_counts_every_part_and_find_draws_a_page_that_casts_the_wanted_ones() {
    let census = lab(&["census", "--seed", "7", "--json"], b"").lines().remove(0);
    let leads: f64 = census.as_array().unwrap().iter().map(|tally| tally["leads"].as_f64().unwrap()).sum();
    assert_eq!(census.as_array().unwrap().len(), 42);
    assert_within(leads, 0.999..1.001);

    let found = lab(&["find", "--seed", "7", "--glyphs", "6", "Orb", "fireball", "heal"], b"").lines().remove(0);
    let reread = lab(&["read", "--seed", "7"], found["marks"].to_string().as_bytes()).lines().remove(0);
    assert!(["orb", "fireball", "heal"].iter().all(|id| reread["parts"].as_array().unwrap().contains(&json!(id))));
    lab(&["find", "--seed", "7", "firebal"], b"").assert_refused(&["did you mean \"fireball\""]);
    lab(&["find", "--seed", "7", "--glyphs", "1", "grow", "heal"], b"").assert_refused(&["no page"]);
}
