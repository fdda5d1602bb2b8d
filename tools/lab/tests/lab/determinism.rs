//! The hashes that the tests in a browser and under Wine must get too.

use crate::harness::*;
use marginalia::headless::Simulation;
use marginalia::sim::{commands::Command, trials, world::Mode};
use serde_json::json;
use std::{fs, path::Path};

const CHAOS: &str = "tools/lab/tests/determinism/chaos.replay";
const STATES: &str = "tools/lab/tests/determinism/states.txt";

fn par_replays() -> Vec<String> {
    let folders = fs::read_dir(format!("{ROOT}/data/trials")).unwrap().map(|wing| wing.unwrap().path());
    // An examination ends in a fresh scene, whose hash says nothing.
    let folders = folders.filter(|wing| !wing.ends_with("5-examinations"));
    let files = folders.flat_map(|wing| fs::read_dir(wing).into_iter().flatten()).map(|file| file.unwrap().path());
    let name = |file: &Path| file.strip_prefix(ROOT).unwrap().to_string_lossy().replace('\\', "/");
    let mut replays: Vec<_> = files.map(|file| name(&file)).filter(|file| file.ends_with(".replay")).collect();
    replays.sort();
    replays
}

#[test]
fn each_replay_ends_in_the_state_that_other_platforms_are_held_to() {
    let chaos = lab(&["play", CHAOS], b"").lines();
    let most = |field: &str| chaos.iter().filter_map(|report| report[field].as_u64()).max().unwrap();
    assert_within(most("tick") as f64, 10_800.0..);
    assert_within(most("props") as f64, 300.0..);
    assert_within(most("joints") as f64, 3.0..);

    let mut ends = vec![(CHAOS.to_owned(), chaos.last().unwrap().clone())];
    ends.extend(
        par_replays().into_iter().map(|file| (file.clone(), lab(&["play", &file], b"").lines().pop().unwrap())),
    );
    let line = |(file, end): &(String, serde_json::Value)| {
        format!("{file} {} {}\n", end["level"].as_str().unwrap(), end["state"].as_str().unwrap())
    };
    let (states, path) = (ends.iter().map(line).collect::<String>(), Path::new(ROOT).join(STATES));
    if std::env::var_os("MARGINALIA_NEW_STATES").is_some() {
        fs::write(&path, &states).unwrap();
    }
    let advice = "if gameplay was meant to change, run: MARGINALIA_NEW_STATES=1 ./test each_replay_ends";
    assert_eq!(states, fs::read_to_string(path).unwrap().replace('\r', ""), "{advice}");
}

/// The last two add a slab and joints, which take free slots in the graph.
#[test]
fn a_replay_that_is_watched_and_drawn_in_any_tower_ends_as_it_does_in_lab() {
    let mut simulation = Simulation::open(marginalia::TOWER.as_ref(), Some(99), Mode::Apprentice).unwrap();
    for (wing, level) in [("3-sorting", "sorting-1"), ("4-building", "building-1"), ("4-building", "building-5")] {
        let file = format!("data/trials/{wing}/{level}.ink.replay");
        simulation.send(Command::StopWatching).unwrap();
        (0..5).try_for_each(|_| simulation.tick()).unwrap();
        simulation.send(Command::Travel(level.into())).unwrap();
        (0..50).try_for_each(|_| simulation.tick()).unwrap();
        let playback = trials::read_replay(&fs::read_to_string(Path::new(ROOT).join(&file)).unwrap()).unwrap();
        simulation.send(Command::Watch(playback.into())).unwrap();
        let watched = (0..600).find_map(|_| {
            simulation.tick().unwrap();
            simulation.present(0.5, [640.0, 360.0].into());
            simulation.world().unwrap().playback()?.reported_state().map(str::to_owned)
        });
        assert_eq!(json!(watched), lab(&["play", &file], b"").lines()[0]["state"], "{file}");
    }
}

/// Its copies go after the nodes that the first frame has added.
#[test]
fn the_chaotic_minutes_end_alike_when_they_are_watched_and_drawn() {
    let read = |file: &str| fs::read(Path::new(ROOT).join(file)).unwrap();
    let text = |file: &str| String::from_utf8(read(file)).unwrap();
    let pack = read(&CHAOS.replace(".replay", ".marginalia"));
    let mut simulation = Simulation::open_with_pack(pack, "chaos".as_ref(), Some(99), Mode::Apprentice).unwrap();
    simulation.send(Command::Watch(trials::read_replay(&text(CHAOS)).unwrap().into())).unwrap();
    let mut last = None;
    for _ in 0..11_200 {
        simulation.tick().unwrap();
        simulation.present(0.5, [640.0, 360.0].into());
        let world = simulation.world().unwrap();
        last = world.playback().and_then(|playback| playback.reported_state()).map(str::to_owned).or(last);
    }
    assert_eq!(last.as_deref(), text(STATES).lines().next().unwrap().split(' ').nth(2));
}

#[test]
fn the_state_tells_apart_worlds_that_differ_by_a_hair() {
    let state = |x: f64| {
        play(json!({"steps": [put("crate", "crate", [x, 0.0, 3.0]), after(5, "end")]}))["end"]["state"].clone()
    };
    assert_eq!(state(1.0), state(1.0));
    assert_ne!(state(1.0), state(1.00001));
}
