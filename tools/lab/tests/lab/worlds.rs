//! Two worlds in one engine.

use crate::harness::*;
use serde_json::{json, Value};

fn play_beside_a_swarm(rehearsal: Value) -> (Vec<Value>, Value) {
    let file = tempfile::Builder::new().suffix(".json").tempfile().unwrap();
    std::fs::write(&file, flattened(rehearsal).to_string()).unwrap();
    let mut reports = lab(&["play", file.path().to_str().unwrap(), "--swarm-beside", "2000"], b"").lines();
    let beside = reports.pop().unwrap();
    (reports, beside)
}

#[test]
fn a_rehearsal_gives_the_same_reports_while_a_second_world_runs_a_swarm() {
    // Chance, physics, fire, a tidy, a swarm of its own and slowed time.
    let steps = json!([
        dummy(5.0), put("crate", "crate", [1.0, 0.0, 5.0]),
        zap("orb homing fireball blink", [0.0, 1.0, 5.0], 40), after(1, "struck"),
        {"tidy": true}, dummy(6.0),
        zap("orb split=16 split=16 homing", [0.0, 4.0, 5.0], 3), after(1, "swarming"),
        zap("self-instant slow-time", [0.0, 1.0, 5.0], 10), after(1, "slowed"),
    ]);
    let rehearsal = json!({"seed": 7, "spells": spells_named_in(&steps), "steps": steps});
    let (alone, (together, beside)) = (play(rehearsal.clone()), play_beside_a_swarm(rehearsal));
    assert_eq!(together, alone.0);
    assert_eq!(alone["swarming"]["peak_live_shapes"], 256);
    assert_within(alone["slowed"]["time_scale"].clone(), ..1.0);
    // Its own budget and its own clock, which the first world's pauses and spells leave alone.
    assert_within(beside["peak_live_shapes"].clone(), 1900.0..=2000.0);
    assert_eq!(beside["time_scale"], 1.0);
    assert!(beside["tick"].as_u64() > alone["slowed"]["tick"].as_u64());
}
