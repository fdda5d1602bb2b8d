//! A score that is sent to a friend, through the real screens.

use crate::{harness::*, sharing::paste_with};
use fyrox::gui::message::KeyboardModifiers;
use fyrox::scene::camera::Camera;
use marginalia::prelude::*;
use marginalia::saves::Throwaway;
use marginalia::sim::{
    commands::Command,
    report::TrialReport,
    world::{Action, InputEvent},
};
use marginalia::{headless::RANGE, WindowRequest};
use rand::{Rng, SeedableRng};
use seat::{Seat, Shelf};
use serde_json::{json, Value};
use spellcraft::challenge::{Challenge, ChallengeError};
use spellcraft::tower::{Attempt, Measure, Score};
use std::rc::Rc;

const SIZE: [f32; 2] = [1280.0, 720.0];
/// A win of `aim-3`, as release 0.2.0 sent it.
const SENT: &str = include_str!("../formats/challenge-1.txt");

fn at_title() -> Seat {
    Seat::at_title(RANGE, SIZE, Rc::new(Throwaway::default()))
}

pub fn paste(seat: &mut Seat, text: &str) {
    paste_with(seat, KeyboardModifiers { control: true, ..Default::default() }, 'v', text);
}

#[track_caller]
pub fn wait_for(seat: &mut Seat, words: &str) {
    let has_come = (0..400).any(|_| {
        seat.wait(10);
        seat.words().contains(words)
    });
    assert!(has_come, "no {words:?} among:\n{}", seat.words());
}

/// As if its code had been pasted.
fn receive(seat: &mut Seat, challenge: &Value) {
    seat.screens.links().challenge = Some(Ok(challenge.to_string()));
}

fn par_challenge(file: &str, measure: Measure, score: Score) -> Challenge {
    let replay = std::fs::read_to_string(format!("{ROOT}/data/trials/{file}.{}.replay", measure.as_ref())).unwrap();
    let level = file.split('/').nth(1).unwrap();
    Challenge::of(level, "A trial", measure, &Attempt::new(score, Some(replay))).unwrap()
}

fn one_cast() -> Value {
    json!(par_challenge("1-aim/aim-3", Measure::Casts, Score::new(0, 1, 0.0)))
}

fn trial_of(seat: &mut Seat) -> TrialReport {
    TrialReport::of(&seat.simulation.world().unwrap()).unwrap()
}

/// Sweeps the mouse to and fro, with a key down so that every view is recorded.
fn fidget(seat: &mut Seat, seconds: usize) {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    let send = |seat: &mut Seat, event| seat.simulation.send(Command::Input(event)).unwrap();
    send(seat, InputEvent::Press(Action::Run));
    for _ in 0..seconds {
        let speed = Vec2::new(random.gen_range(-9.0..9.0), random.gen_range(-3.0..3.0));
        for tick in 0..60 {
            let tremor = Vec2::new(random.gen_range(-1.0..1.0), random.gen_range(-1.0..1.0));
            send(seat, InputEvent::Turn((speed * (1.0 - (tick as f32 / 30.0 - 1.0).abs()) + tremor).map(f32::round)));
            seat.wait(1);
        }
    }
    send(seat, InputEvent::Release(Action::Run));
}

fn win_the_candles(seat: &mut Seat, spell: &str) {
    seat.equip(spell);
    let mut world = seat.simulation.world().unwrap();
    let sight = Vec3::new(0.0, 0.9, 3.5) - world.things().centre(world.player().eye);
    world.player_mut().turn_toward(sight, 1.0);
    seat.wait(4);
    seat.tap(Action::Cast);
    wait_for(seat, "Your best");
}

#[test]
fn a_win_with_a_restless_mouse_fits_a_chat_and_becomes_a_friends_mark_that_is_saved_and_beaten() {
    let mut sender = Seat::new("archmage", SIZE);
    sender.screens.set_site(Some("https://example.org/marginalia/".into()));
    sender.simulation.send(Command::Travel("aim-3".into())).unwrap();
    sender.wait(10);
    fidget(&mut sender, 10);
    win_the_candles(&mut sender, "orb fire split=8 ring size=2 piercing");
    let ink = trial_of(&mut sender).score.ink;
    sender.press_beside("Ink", "challenge");
    wait_for(&mut sender, &format!("Copied a challenge to beat your {ink} ink"));
    let message = sender.screens.clipboard().spare.clone();
    println!("{} letters: {message}", message.len());
    assert!(message.starts_with(&format!("Beat my {ink} ink in ")) && message.contains("/#challenge=marginalia2"));
    assert_within(message.len(), 500.0..2000.0);

    let store = Rc::new(Shelf::default());
    let mut friend = Seat::at_title(RANGE, SIZE, store.clone());
    paste(&mut friend, &format!("[12:01] Zoë: {message}. Good luck!"));
    wait_for(&mut friend, &format!("Beat your friend's {ink} ink."));
    let (tower, trial) = (friend.tower(), trial_of(&mut friend));
    assert_eq!((trial.won, trial.score.casts), (false, 0));
    assert!(tower.visits["aim-3"].bests.is_empty() && !tower.visits["aim-3"].is_finished);
    assert!(tower.discoveries.is_empty() && tower.journal.is_empty());

    friend.request(WindowRequest::Leave);
    let mut friend = Seat::at_title(RANGE, SIZE, store);
    friend.screens.links().seed = None;
    friend.press("continue");
    wait_for(&mut friend, &format!("Beat your friend's {ink} ink."));
    win_the_candles(&mut friend, "orb fire split=8 ring size=2");
    wait_for(&mut friend, &format!("You have beaten your friend's {ink} ink."));
    friend.press("watch-friend");
    wait_for(&mut friend, "A replay.");
    wait_for(&mut friend, "Won.");
    assert_eq!(trial_of(&mut friend).score.ink, ink);
}

#[test]
fn a_check_shows_nothing_and_can_be_stopped_and_asked_for_again() {
    let mut seat = at_title();
    paste(&mut seat, SENT);
    wait_for(&mut seat, "Checking your friend's score");
    seat.request(WindowRequest::Escape);
    seat.wait(400);
    assert!(seat.simulation.world().unwrap().challenge().is_none() && !seat.words().contains("friend"));

    seat.request(WindowRequest::Escape);
    paste(&mut seat, SENT);
    wait_for(&mut seat, "Checking your friend's score");
    let has_camera = |seat: &mut Seat| {
        let world = seat.simulation.world().unwrap();
        let mut cameras = world.scene.graph.linear_iter().filter_map(|node| node.cast::<Camera>());
        cameras.any(|camera| camera.is_enabled() && camera.is_globally_enabled())
    };
    let shown = seat.words();
    while seat.simulation.world().unwrap().is_checking() {
        assert!(!has_camera(&mut seat) && seat.simulation.world().unwrap().settings().effects_volume == 0.0);
        assert_eq!(seat.words(), shown);
        seat.wait(1);
    }
    wait_for(&mut seat, "Beat your friend's");
    assert!(has_camera(&mut seat) && seat.simulation.world().unwrap().settings().effects_volume > 0.0);

    // With no win of one's own.
    seat.request(WindowRequest::Escape);
    seat.press("to-scores");
    seat.press("watch-friend");
    wait_for(&mut seat, "A replay.");
}

#[test]
fn a_false_challenge_is_refused_with_the_reason_and_the_true_one_stays() {
    let mut seat = at_title();
    receive(&mut seat, &one_cast());
    wait_for(&mut seat, "Beat your friend's 1 cast.");
    let kept = seat.tower().visits["aim-3"].challenge.clone();
    let barred =
        json!([{"name": one_cast()["spells"][0]["name"], "nodes": seat::nodes("nearby ghost size=8 fire fireball")}]);
    for (field, value, reason) in [
        ("mark", json!(0), "claims 0 casts, but its replay takes 1 cast"),
        ("steps", json!([{"wait": 9}]), "does not win"),
        ("steps", json!([{"wait": 9}, {"fire": "x"}]), "step 2 is not one that play records"),
        ("steps", json!([{"hold": "spell-1"}]), "step 1 holds a key that play never records"),
        ("spells", barred, "does not win"),
        ("steps", json!([{"wait": 50_000}, {"wait": 5000}]), "over 15 minutes"),
        ("views", json!({"ticks": "!", "exact": []}), "views are damaged"),
        ("title", json!("w".repeat(200_000)), "over 128 KB"),
        ("format", json!(2), "newer release"),
        ("pack", json!("some-pack"), "its level, \"A trial\", is not installed"),
        ("level", json!("riddle-1"), "not a trial"),
    ] {
        let mut changed = one_cast();
        changed[field] = value;
        receive(&mut seat, &changed);
        wait_for(&mut seat, reason);
        assert_eq!(seat.tower().visits["aim-3"].challenge, kept, "{reason}");
        assert!(seat.tower().visits.values().all(|visit| !visit.is_finished), "{reason}");
        // Until its notice has gone.
        seat.wait(if seat.words().contains("The challenge is refused") && reason == "does not win" { 1250 } else { 0 });
    }
}

#[test]
fn a_packs_trial_is_found_by_the_packs_uuid() {
    let mut challenge = one_cast();
    (challenge["level"], challenge["steps"]) = (json!("chaos"), json!([{"wait": 9}]));
    challenge["pack"] = json!("d2d486ae-43d7-4ae6-8b0d-8a2f94ac45eb");
    let saves = tempfile::tempdir().unwrap();
    let mut seat = Seat::starting(RANGE, saves.path());
    receive(&mut seat, &challenge);
    wait_for(&mut seat, "is not installed");
    seat.screens.offer_pack(format!("{ROOT}/tools/lab/tests/determinism/chaos.marginalia").as_ref());
    wait_for(&mut seat, "Chaos is installed");
    receive(&mut seat, &challenge);
    wait_for(&mut seat, "does not win");
    assert_eq!(seat.simulation.world().unwrap().level_id(), "chaos");
}

#[test]
fn a_cut_or_mistyped_code_is_refused_at_once_and_founds_no_tower() {
    let code = &SENT[SENT.find("marginalia2").unwrap()..].trim();
    let slip = format!("{}{}{}", &code[..60], if &code[60..61] == "a" { "q" } else { "a" }, &code[61..]);
    let mut seat = at_title();
    for (message, reason) in [
        (code[..code.len() - 9].to_owned(), "cut short or mistyped"),
        ("https://example.org/#challenge=margin".into(), "missing or cut short"),
        (slip, "cut short or mistyped"),
        (format!("https://example.org/#challenge={}", code.replacen('2', "9", 1)), "newer release"),
    ] {
        paste(&mut seat, &message);
        assert!(seat.words().contains("challenge is refused") && seat.words().contains(reason), "{}", seat.words());
        assert!(seat.screens.current() == marginalia::screens::Screen::Title);
    }
}

#[test]
fn every_trials_quickest_replay_is_a_true_challenge() {
    let levels = lab(&["levels", "--json"], b"").lines().remove(0);
    let mut seat = at_title();
    for level in levels.as_array().unwrap().iter().filter(|level| level["kind"] == "trial") {
        let file = level["scene"].as_str().unwrap().trim_start_matches("data/trials/").trim_end_matches(".rgs");
        let end = lab(&["play", &format!("data/trials/{file}.seconds.replay")], b"").lines().pop().unwrap();
        let seconds = end["trial"]["seconds"].as_f64().unwrap() as f32;
        let challenge = par_challenge(file, Measure::Seconds, Score::new(0, 0, seconds));
        assert_eq!(Challenge::read(&challenge.write()), Ok::<_, ChallengeError>(challenge.clone()));
        receive(&mut seat, &json!(challenge));
        wait_for(&mut seat, "Checking");
        wait_for(&mut seat, &format!("Beat your friend's {seconds:.2} seconds."));
    }
}
