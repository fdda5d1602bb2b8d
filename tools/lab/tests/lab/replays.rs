//! A replay does what the attempt did, however that was paused and however long it was.

use crate::harness::*;
use marginalia::headless::Simulation;
use marginalia::prelude::*;
use marginalia::sim::{
    commands::Command,
    report::TrialReport,
    trials,
    world::{Action, InputEvent, Mode},
};
use rand::{Rng, SeedableRng};
use serde_json::{json, Value};
use spellcraft::graph::Compiler;
use spellcraft::library::Library;
use spellcraft::rehearsal::Rehearsal;
use spellcraft::tape::Tape;
use spellcraft::tower::{Attempt, Measure, Score};

const FIRST: &str = "data/trials/1-aim/aim-1.rgs";

fn open(scene: &str) -> Simulation {
    std::env::set_current_dir(ROOT).unwrap();
    Simulation::open(scene.as_ref(), Some(7), Mode::Archmage).unwrap()
}

fn send(simulation: &mut Simulation, event: InputEvent) {
    simulation.send(Command::Input(event)).unwrap();
}

fn trial_of(simulation: &mut Simulation) -> TrialReport {
    TrialReport::of(&simulation.world().unwrap()).unwrap()
}

/// Pauses, and resumes as a click does: after the tick has begun, and before its scripts.
fn pause_and_resume(simulation: &mut Simulation) {
    simulation.send(Command::Pause(true)).unwrap();
    simulation.tick().unwrap();
    simulation.tick_with(|mut sim| sim.send(Command::Pause(false))).unwrap();
}

/// Ticks until the trial is won, and returns its score.
fn play_out(simulation: &mut Simulation, mut before_tick: impl FnMut(&mut Simulation)) -> Score {
    for _ in 0..3000 {
        before_tick(simulation);
        simulation.tick().unwrap();
        if trial_of(simulation).won {
            return trial_of(simulation).score;
        }
    }
    panic!("the trial is not won");
}

/// Casts what wins the first trial from where it starts.
fn cast_to_win(simulation: &mut Simulation) {
    let mut world = simulation.world().unwrap();
    let words = marginalia::sim::spells::SpellManager::of(&world).unwrap().catalogue().words().clone();
    let library = Library::read(&seat::spell_file("Bend", "orb curve")).unwrap();
    world.sim().send(Command::Equip("Bend".into(), Compiler::new(&words, &library).saved("Bend").spell.unwrap()));
    let sight = Vec3::new(4.3, 1.2, 9.0) - world.things().centre(world.player().eye);
    world.player_mut().turn_toward(sight, 1.0);
    (0..3).for_each(|_| simulation.tick().unwrap());
    send(simulation, InputEvent::Press(Action::Cast));
    send(simulation, InputEvent::Release(Action::Cast));
}

fn replay_of(simulation: &mut Simulation) -> Option<String> {
    trials::last_replay(&simulation.world().unwrap()).map(str::to_owned)
}

#[test]
fn resuming_with_a_click_costs_no_time_that_the_replay_lacks() {
    let mut simulation = open(FIRST);
    (0..20).for_each(|_| simulation.tick().unwrap());
    cast_to_win(&mut simulation);
    (0..3).for_each(|_| simulation.tick().unwrap());
    let score = play_out(&mut simulation, pause_and_resume);
    let replay = replay_of(&mut simulation).unwrap();
    simulation.send(Command::Watch(trials::read_replay(&replay).unwrap().into())).unwrap();
    simulation.tick().unwrap();
    assert_eq!(play_out(&mut simulation, |_| {}), score);
}

#[test]
fn a_pause_between_every_two_ticks_changes_no_trial() {
    let levels = lab(&["levels", "--json"], b"").lines().remove(0);
    for level in levels.as_array().unwrap().iter().filter(|level| level["kind"] == "trial") {
        let mut simulation = open(level["scene"].as_str().unwrap());
        let replay = std::fs::read_to_string(level["trial"]["replays"][2].as_str().unwrap()).unwrap();
        let [plain, paused] = [|_: &mut Simulation| {}, pause_and_resume].map(|before_tick| {
            simulation.send(Command::Watch(trials::read_replay(&replay).unwrap().into())).unwrap();
            simulation.tick().unwrap();
            play_out(&mut simulation, before_tick)
        });
        assert_eq!(paused, plain, "{}", level["id"]);
    }
}

#[test]
fn ten_minutes_of_turning_while_walking_have_a_replay_that_is_saved_and_wins() {
    let mut simulation = open(FIRST);
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    let mut sweep = Vec2::zeros();
    for tick in 0..36_000 {
        sweep = sweep * 0.95 + Vec2::new(random.gen_range(-6.0..6.0), random.gen_range(-2.0..2.0));
        send(&mut simulation, InputEvent::Turn(sweep.map(f32::round)));
        if tick % 20 == 0 {
            let key = [Action::Left, Action::Right, Action::Run][random.gen_range(0..3)];
            send(&mut simulation, if random.gen() { InputEvent::Press(key) } else { InputEvent::Release(key) });
        }
        send(&mut simulation, InputEvent::Walk(Vec2::new(0.0, 0.5)));
        simulation.tick().unwrap();
    }
    simulation.send(Command::ReleaseAll).unwrap();
    // Back to the middle of the dais, where the winning aim is known.
    for _ in 0..300 {
        let world = simulation.world().unwrap();
        let home = -world.pose(world.player().body).translation.vector;
        let way = world.player().heading().inverse() * home;
        send(&mut simulation, InputEvent::Walk(Vec2::new(-way.x, way.z).cap_magnitude(0.1) * 8.0));
        simulation.tick().unwrap();
    }
    send(&mut simulation, InputEvent::Walk(Vec2::zeros()));
    cast_to_win(&mut simulation);
    let score = play_out(&mut simulation, |_| {});
    let replay = replay_of(&mut simulation).expect("a replay");
    println!("the replay takes {} bytes", replay.len());
    assert!(replay.len() < 300 << 10);

    simulation.reload().unwrap();
    let kept =
        simulation.world().unwrap().tower().visits.values().find_map(|visit| visit.bests.by(Measure::Ink).cloned());
    assert_eq!(kept, Some(Attempt::new(score, Some(replay.clone()))));
    let end = lab_on("play", replay).lines().remove(0);
    assert_eq!(end["trial"]["won"], true);
    assert_eq!(end["trial"]["seconds"].as_f64().map(|seconds| seconds as f32), Some(score.seconds));
}

#[test]
fn a_tape_holds_a_quarter_of_an_hour_of_two_restless_sticks_and_no_more() {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    let mut tape = Tape::default();
    let mut add_tick = |tape: &mut Tape| {
        let mut noise = |steps: i32, step: f32| [0; 2].map(|_| random.gen_range(-steps..steps) as f32 / step);
        tape.tick(&[], None, noise(100, 100.0), 1.0);
        tape.see(noise(15_000, 10_000.0), true);
    };
    (0..54_000).for_each(|_| add_tick(&mut tape));
    let replay = tape.write(FIRST).unwrap();
    println!("the replay takes {} bytes", replay.len());
    assert!(trials::read_replay(&replay).is_ok());
    add_tick(&mut tape);
    assert_eq!(tape.write(FIRST), None);
}

#[test]
fn a_tower_that_is_full_of_replays_keeps_them_and_the_new_score() {
    let mut simulation = open(FIRST);
    let long = Attempt::new(Score::new(1, 1, 1.0), Some("x".repeat(1 << 20)));
    for nth in 0..6 {
        let mut world = simulation.world().unwrap();
        let visits = &mut world.tower_mut().visits;
        visits.entry(format!("elsewhere-{nth}")).or_default().bests.add(long.clone());
    }
    (0..20).for_each(|_| simulation.tick().unwrap());
    cast_to_win(&mut simulation);
    let score = play_out(&mut simulation, |_| {});
    simulation.reload().unwrap();
    let visits = simulation.world().unwrap().tower().visits.clone();
    let bests: Vec<_> = visits.values().filter_map(|visit| visit.bests.by(Measure::Ink)).collect();
    assert_eq!(bests.iter().filter(|&&best| *best == long).count(), 6);
    assert!(bests.contains(&&Attempt::new(score, None)));
}

#[test]
fn damaged_packed_steps_are_refused() {
    let mut tape = Tape::default();
    for tick in 0..5000 {
        tape.tick(&[], None, [0.0; 2], 1.0);
        tape.see([tick as f32, 0.0], true);
    }
    let whole: Value = serde_json::from_str(&tape.write(FIRST).unwrap()).unwrap();
    let packed = whole["packed"].as_str().unwrap();
    for damaged in ["not base64!", "AAAA", &packed[..packed.len() / 8 * 4], &packed[..packed.len() - 4]] {
        let text = json!({"format": 2, "steps": [], "packed": damaged}).to_string();
        let problem = Rehearsal::read(&text).unwrap().steps().err().unwrap();
        assert!(problem.contains("packed steps are damaged"), "{problem}");
    }
}

#[test]
fn a_bar_covers_the_matching_level() {
    let casts = |scene: &str, levels: Value| {
        let spells = json!([{"name": "Shot", "nodes": [{"part": "orb"}, {"part": "on-hit"}, {"part": "orb", "levels": levels}]}]);
        let steps = json!([{"equip": "Shot"}, cast(), after(5, "end")]);
        let seen =
            play(json!({"scene": format!("data/trials/2-clockwork/{scene}.rgs"), "spells": spells, "steps": steps}));
        (seen["end"]["trial"]["casts"].clone(), seen["end"]["hints"].clone())
    };
    let refused = |level| (json!(0), json!([format!("This trial does not allow a {level} level other than 3.")]));
    assert_eq!(casts("clockwork-4", json!({"speed": 5})), refused("speed"));
    assert_eq!(casts("clockwork-4", json!({"speed": 1})), refused("speed"));
    assert_eq!(casts("clockwork-1", json!({"size": 4})), refused("size"));
    assert_eq!(casts("clockwork-4", json!({"speed": 3, "size": 5})), (json!(1), json!([])));
}

#[test]
fn a_packed_replay_of_format_2_still_wins() {
    let end = lab(&["play", "tools/lab/tests/formats/replay-2.replay"], b"").lines().remove(0);
    assert_eq!(end["trial"]["won"], true);
}

#[test]
fn an_attempt_that_is_saved_and_continued_has_a_replay_that_wins_the_same() {
    // Before any cast, in the middle of a jump, and with the winning orb in the air.
    for ticks_after_cast in [None, Some(30)] {
        let mut simulation = open(FIRST);
        send(&mut simulation, InputEvent::Press(Action::Run));
        send(&mut simulation, InputEvent::Press(Action::Jump));
        (0..20).for_each(|_| simulation.tick().unwrap());
        simulation.reload().unwrap();
        (0..60).for_each(|_| simulation.tick().unwrap());
        cast_to_win(&mut simulation);
        if let Some(ticks) = ticks_after_cast {
            (0..ticks).for_each(|_| simulation.tick().unwrap());
            simulation.reload().unwrap();
        }
        let score = play_out(&mut simulation, |_| {});
        let replay = replay_of(&mut simulation).unwrap();
        simulation.send(Command::Watch(trials::read_replay(&replay).unwrap().into())).unwrap();
        simulation.tick().unwrap();
        assert_eq!(play_out(&mut simulation, |_| {}), score);
        assert_eq!(score.casts, 1);
    }
}
