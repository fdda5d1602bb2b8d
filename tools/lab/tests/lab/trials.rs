//! Trials: their terms, scores and replays.

use crate::harness::*;
use fyrox::keyboard::KeyCode;
use marginalia::prelude::*;
use marginalia::screens::Screen;
use marginalia::sim::{
    commands::Command,
    report::TrialReport,
    world::{Action, InputEvent},
};
use marginalia::WindowRequest::{Escape, Input};
use marginalia::{Control, TOWER};
use seat::Seat;
use serde_json::{json, Value};
use spellcraft::graph::{ink, nodes_of, Compiler};
use spellcraft::library::{Library, SavedSpell};
use spellcraft::tower::{Attempt, Measure, Score};
use std::collections::BTreeMap;

const FIRST: &str = "data/trials/1-aim/aim-1.rgs";
/// Where to aim a curving orb there.
const WIDE: [f32; 3] = [4.3, 1.2, 9.0];

fn shipped() -> Vec<Value> {
    let levels = lab(&["levels", "--json"], b"").lines().remove(0);
    levels.as_array().unwrap().iter().filter(|level| level["kind"] == "trial").cloned().collect()
}

fn in_trial(scene: &str, mode: &str, steps: Value) -> Reports {
    play(json!({"scene": scene, "mode": mode, "spells": spells_named_in(&steps), "steps": steps}))
}

#[test]
fn every_par_has_a_replay_that_meets_it_and_in_half_the_trials_they_pull_apart() {
    let (trials, mut wings, mut divided) = (shipped(), BTreeMap::<String, u32>::new(), 0);
    for level in &trials {
        *wings.entry(level["title"].as_str().unwrap().split(' ').next().unwrap().into()).or_default() += 1;
        let mut played = BTreeMap::new();
        let replays = level["trial"]["replays"].as_array().unwrap().iter().map(|path| {
            let text = std::fs::read_to_string(format!("{ROOT}/{}", path.as_str().unwrap())).unwrap();
            played.entry(text.clone()).or_insert_with(|| lab_on("play", text).lines().remove(0)["trial"].take()).clone()
        });
        let scores: Vec<_> = replays.collect();
        let meets = |nth: usize, measure: &str| {
            scores[nth]["won"] == true && scores[nth][measure].as_f64() <= level["trial"]["par"][measure].as_f64()
        };
        assert!(meets(0, "ink") && meets(1, "casts") && meets(2, "seconds"), "{level}: {scores:?}");
        divided += u32::from(
            [(1, "casts"), (2, "seconds")].into_iter().any(|(nth, other)| !meets(0, other) && !meets(nth, "ink")),
        );
    }
    assert_eq!(json!(wings), json!({"Aim": 6, "Building": 6, "Clockwork": 6, "Sorting": 6}));
    assert!(divided >= 12, "{divided}");
    let scenes = trials.iter().map(|level| level["scene"].as_str().unwrap());
    let ran = lab(&["check"].into_iter().chain(scenes).collect::<Vec<_>>(), b"");
    assert_eq!((ran.code, ran.problems.as_str()), (Some(0), ""));
}

#[test]
fn cheese_finds_a_plain_spell_where_one_wins_and_at_least_16_trials_have_none() {
    let cheesed = shipped()
        .into_iter()
        .filter(|level| !lab(&["cheese", level["scene"].as_str().unwrap()], b"").lines().is_empty());
    let cheesed: Vec<_> = cheesed.map(|level| level["id"].clone()).collect();
    println!("a plain spell wins {cheesed:?}");
    assert!(cheesed.len() <= 8, "{cheesed:?}");

    let (folder, edits) = (tempfile::tempdir().unwrap(), "set Trial Trial.barred=[]");
    let [level, list] = ["lax.rgs", "edits"].map(|name| folder.path().join(name).display().to_string());
    std::fs::copy(format!("{ROOT}/{FIRST}"), &level).unwrap();
    std::fs::write(&list, edits).unwrap();
    assert_eq!(lab(&["edit", &level, &list], b"").code, Some(0));
    assert!(lab(&["cheese", &level], b"").out.contains("ghost"));
    lab(&["check", &level], b"").assert_refused(&["its par for ink has no replay"]);
    lab(&["cheese", "data/scenes/range.rgs"], b"").assert_refused(&["has no Trial"]);
}

#[test]
fn no_unaimed_spell_wins_more_than_three() {
    let file: Value = serde_json::from_str(include_str!("../spells/unaimed.json")).unwrap();
    let names: Vec<_> = file["spells"].as_array().unwrap().iter().map(|spell| &spell["name"]).collect();
    let attempt = |name: &&Value| json!([{"press": "restart"}, {"wait": 20}, {"equip": name}, {"press": "cast"}, {"wait": 240}, {"report": name}]);
    let mut wins = vec![0; names.len()];
    for level in shipped() {
        let seen = play(
            json!({"scene": level["scene"], "spells": file["spells"], "steps": names.iter().map(attempt).collect::<Vec<_>>()}),
        );
        wins.iter_mut().zip(&seen.0).for_each(|(count, report)| *count += u32::from(report["trial"]["won"] == true));
    }
    assert!(wins.iter().all(|&count| count <= 3) && wins.iter().any(|&count| count > 0), "{names:?}: {wins:?}");
}

#[test]
fn no_trial_is_won_by_waiting_or_by_hand() {
    for level in shipped() {
        let grab = json!([{"hold": "run"}, {"hold": "forward"}, {"hold": "carry"}, {"wait": 40}, {"release": "carry"}]);
        let seen = in_trial(
            level["scene"].as_str().unwrap(),
            "archmage",
            json!([after(300, "idle"), vec![grab; 8], {"report": "end"}]),
        );
        assert_eq!([&seen["idle"]["trial"]["spoilt"], &seen["end"]["trial"]["won"]], [false, false], "{level}");
    }
}

#[test]
fn a_card_lends_bars_caps_and_keeps_the_wizard_on_the_dais() {
    let gong = [0.0, 1.2, 9.6];
    let seen = in_trial(
        FIRST,
        "apprentice",
        json!([zap("orb ghost", gong, 90), {"report": "barred"}, {"fire": "orb ghost", "ticks": 90},
        zap("orb size=3 split=2", gong, 10), {"press": "forward", "ticks": 120}, {"report": "lent"}]),
    );
    assert_eq!(seen["barred"]["hints"], json!(["This trial does not allow Ghost."]));
    assert_eq!(
        [&seen["lent"]["trial"]["ink"], &seen["lent"]["trial"]["casts"], &seen["lent"]["discoveries"]],
        [&json!(6), &json!(1), &json!([])]
    );
    assert_within(seen.position("lent", "player")[2], 1.0..1.2);

    let steps = json!([zap("beam", gong, 5), zap("area", [0.0, 0.0, 5.2], 30), zap("area only-wood damage=2", [0.0, 0.0, 5.3], 60), {"report": "spoilt"}, {"reload": true}, {"report": "kept"},
        {"press": "restart"}, zap("area", [0.0, 0.0, 5.2], 30), {"press": "undo"}, zap("area only-wood damage=2", [0.0, 0.0, 5.3], 60), {"report": "won"}]);
    let seen = in_trial("data/trials/3-sorting/sorting-1.rgs", "archmage", steps);
    assert!(["not allow Beam", "no more casts"]
        .iter()
        .all(|words| seen["spoilt"]["hints"].to_string().contains(words)));
    assert_eq!(
        [&seen["spoilt"]["trial"]["spoilt"], &seen["spoilt"]["trial"]["won"], &seen["won"]["trial"]["won"]],
        [true, false, true]
    );
    assert_eq!([&seen["kept"]["trial"], &seen["won"]["trial"]["ink"]], [&seen["spoilt"]["trial"], &json!(4)]);
    assert_eq!(play(json!({"steps": [{"press": "restart"}, {"report": "end"}]}))["end"]["trial"], Value::Null);
}

#[test]
fn a_spell_written_as_nodes_again_is_the_same_spell_and_ink_counts_its_references() {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    let (library, world) = (seat.tower().library, seat.simulation.world().unwrap());
    let words = marginalia::sim::spells::SpellManager::of(&world).unwrap().catalogue().words().clone();
    let odd = [
        "orb split=16 split=7 speed=10 speed=4 delay=10 delay=5",
        "orb force=0.1 force=0.5 on-near=3 turn=20 turn=-5 on-end",
    ];
    for name in library.spells().map(|spell| spell.name.as_str()).chain(odd) {
        let spell = seat.spell(name);
        let again = SavedSpell { nodes: nodes_of(&spell, &words), ..SavedSpell::default() };
        assert_eq!(Compiler::draft(&words, &Library::default(), &again).spell, Some(spell), "{name}");
    }
    let inks = ["orb poison", "orb size=8 ghost", "orb damage=0 size=0.5", "Sparks", "Firework"]
        .map(|name| ink(&seat.spell(name), &words));
    assert_eq!(inks, [2, 6, 3, 6, 12]);
}

fn trial_of(seat: &mut Seat) -> TrialReport {
    TrialReport::of(&seat.simulation.world().unwrap()).unwrap()
}

fn level_of(seat: &mut Seat) -> String {
    seat.simulation.world().unwrap().level_id().into()
}

/// Turns with the mouse, a little each tick.
fn turn_to(seat: &mut Seat, point: [f32; 3]) {
    for _ in 0..12 {
        let world = seat.simulation.world().unwrap();
        let player = world.player();
        let sight = Vec3::from(point) - world.things().centre(player.eye);
        let gap = Vec2::new(player.yaw - sight.x.atan2(sight.z), (-sight.y).atan2(sight.xz().norm()) - player.pitch);
        seat.request(Input(InputEvent::Turn(gap * 0.5 / 0.12_f32.to_radians())));
    }
}

/// Wires nothing: the first trial is won with a miss, a pause, an undo and a stroll on the way.
fn fumble_and_win(seat: &mut Seat) {
    seat.equip("orb");
    seat.tap(Action::Cast);
    seat.request(Input(InputEvent::Press(Action::Back)));
    seat.request(Escape);
    seat.request(Escape);
    seat.wait(30);
    seat.strike(Control::Key(KeyCode::KeyU));
    seat.tap(Action::Cast);
    seat.wait(30);
    seat.equip("orb curve");
    turn_to(seat, WIDE);
    seat.tap(Action::Cast);
    seat.wait(260);
}

#[test]
fn a_win_is_shown_kept_and_watched_and_a_stale_replay_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let mut seat = Seat::starting(TOWER, folder.path());
    seat.press("apprentice");
    seat.screens.settings().play.game_speed = 0.7;
    seat.simulation.send(Command::Travel("aim-1".to_string())).unwrap();
    seat.wait(8);
    assert!(seat.words_in("task").contains("Ring the gong") && !seat.words().contains("Paths"));
    seat.tap(Action::Skip);
    assert!(
        seat.words().contains("Look under Paths")
            && !seat.words().contains("Wire Orb to Curve")
            && !seat.tower().is_guided
    );
    fumble_and_win(&mut seat);
    let score = trial_of(&mut seat).score;
    assert!(trial_of(&mut seat).won);
    assert_eq!((seat.screens.current(), score.ink, score.casts), (Screen::Scores, 3, 2));
    assert!(seat.words_in("scores").contains("On to Aim 2") && seat.overflowing().is_empty());
    seat.request(marginalia::WindowRequest::Leave);
    drop(seat);

    let mut seat = crate::saves::resumed(TOWER, folder.path());
    let watch = |seat: &mut Seat| {
        seat.request(Escape);
        seat.press("to-scores");
        seat.press("watch");
        // The player's own keys fly the camera, and reach no wizard.
        seat.tap(Action::Cast);
        seat.request(Input(InputEvent::Press(Action::Forward)));
        seat.wait(700);
    };
    watch(&mut seat);
    assert_eq!(
        (trial_of(&mut seat).won, trial_of(&mut seat).score, seat.screens.current()),
        (true, score, Screen::Playing)
    );
    seat.request(Escape);
    assert_eq!(trial_of(&mut seat).score, Score::default());

    let mut world = seat.simulation.world().unwrap();
    let bests = &mut world.tower_mut().visits.get_mut("aim-1").unwrap().bests;
    let stale = bests.by(Measure::Ink).unwrap().replay.as_ref().unwrap().replace("curve", "upwards");
    bests.add(Attempt::new(score, Some(stale)));
    watch(&mut seat);
    assert!(seat.words().contains("no longer wins"));
    seat.request(Escape);
    seat.request(Escape);
    seat.press("to-levels");
    assert!(seat.words().contains("Won. Least ink: 3. Fewest casts: 2."));
}

#[test]
fn the_hints_lead_from_three_pages_to_a_riddle_and_a_wired_spell_and_through_a_mirror_that_follows_its_wing() {
    let mut seat = Seat::at_title(TOWER, [1280.0, 720.0], std::rc::Rc::new(seat::Shelf::default()));
    seat.press("apprentice");
    for page in ["[[0,1,1]]", "[[0,-1,1]]", "[[1,0,0]]"] {
        seat.hold_book(page);
        seat.tap(Action::Cast);
        seat.wait(60);
    }
    seat.hold_book("[]");
    // The hint waits for the last discovery to be read.
    seat.wait(480);
    assert!(seat.words().contains("a riddle waits behind it"));
    seat.stand([0.85, 0.0, -2.24], [2.1, 1.6, -2.9]);
    seat.request(Input(InputEvent::Press(Action::Forward)));
    seat.wait(30);
    seat.request(Input(InputEvent::Release(Action::Forward)));
    assert_eq!(level_of(&mut seat), "riddle-1");
    seat.tap(Action::Cast);
    seat.wait(60);
    assert!(seat.words_in("warmth").contains("Hot"));
    seat.request(Escape);
    seat.press("go-home");
    seat.wait(10);
    seat.stand([0.0, 0.0, -3.0], [0.0, 1.6, 0.0]);
    assert!(seat.words().contains("Press Tab to wire them"), "{}", seat.words());
    seat.tap(Action::Editor);
    crate::editor::wire(&mut seat, "heal");
    seat.tap(Action::Editor);
    assert!(
        seat.words().contains("walk into the mirror") && seat.words_in("pointer") == "Mirror\n",
        "{}",
        seat.words()
    );
    let enter = |seat: &mut Seat| {
        seat.stand([-2.9, 0.0, 0.98], [-4.3, 1.6, 1.35]);
        seat.request(Input(InputEvent::Press(Action::Forward)));
        seat.wait(30);
        seat.request(Input(InputEvent::Release(Action::Forward)));
        seat.strike(Control::Key(KeyCode::KeyT));
        level_of(seat)
    };
    assert_eq!(enter(&mut seat), "aim-1");
    assert!(seat.words().contains("Press Tab and wire a spell for this trial"));
    fumble_and_win(&mut seat);
    seat.press("Stay here");
    seat.request(Escape);
    seat.press("go-home");
    assert!(level_of(&mut seat) == "tower" && seat.words().contains("Seals lock the door"));
    assert_eq!(enter(&mut seat), "aim-2");
}

#[test]
fn a_pack_carries_a_trial_with_its_replays() {
    let project = crate::levels::Project::new();
    let pack = project.path("bend.marginalia").display().to_string();
    assert_eq!(project.lab(&["pack", FIRST, "--to", &pack]).code, Some(0));
    let ran = lab(&["check", &pack], b"");
    assert_eq!((ran.code, ran.problems.as_str()), (Some(0), ""));
    lab_on("play", r#"{"format": 3, "tricks": []}"#).assert_refused(&["newer release"]);
}

#[test]
fn todays_tower_has_the_date_for_its_seed_and_goes_on_when_it_is_chosen_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut seat = Seat::starting(marginalia::headless::RANGE, folder.path());
    seat.press("today");
    let tower = seat.tower();
    assert!((20_250_101..21_000_101).contains(&tower.seed) && tower.parts.len() == 56);

    seat.simulation.world().unwrap().tower_mut().discoveries.insert("orb".into());
    seat.request(marginalia::WindowRequest::Leave);
    drop(seat);
    let mut seat = Seat::starting(marginalia::headless::RANGE, folder.path());
    seat.press("today");
    // Unless midnight has just passed.
    assert!(seat.tower().knows("orb") || seat.tower().seed > tower.seed);
}

#[test]
fn a_trial_and_a_replay_of_format_1_still_win() {
    let ran = lab(&["check", "tools/lab/tests/formats/trial-1.rgs"], b"");
    assert_eq!((ran.code, ran.problems.as_str()), (Some(0), ""));
}
