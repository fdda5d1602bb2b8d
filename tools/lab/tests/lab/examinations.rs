//! Examinations: their rules, their screens, and what the twelve promise.

use crate::{challenges::paste, harness::*};
use marginalia::screens::Screen;
use marginalia::sim::{commands::Command, world::Action};
use marginalia::WindowRequest::Escape;
use marginalia::TOWER;
use seat::Seat;
use serde_json::{json, Value};
use spellcraft::tower::Measure;
use std::fs;

const FIRST: &str = "data/trials/5-examinations/examination-01.rgs";
/// It wins the first two layouts, whose things are all near the aim.
const TUNED: &str = "area size=1.75 except only-wood";
const SOUND: &str = "area size=3 except only-wood spare-caster";

fn shipped() -> Vec<Value> {
    let levels = lab(&["levels", "--json"], b"").lines().remove(0);
    levels.as_array().unwrap().iter().filter(|level| level["kind"] == "examination").cloned().collect()
}

fn examine(scene: &str, spells: &[Value], options: &[&str]) -> Ran {
    let named: Vec<_> = spells
        .iter()
        .zip(1..)
        .map(|(nodes, number)| json!({"name": format!("Spell {number}"), "nodes": nodes}))
        .collect();
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, json!({"format": 1, "spells": named}).to_string()).unwrap();
    lab(&[&["examine", scene, file.path().to_str().unwrap()], options].concat(), b"")
}

/// The nodes of its answers for ink, seconds and shapes.
fn answers(level: &Value) -> Vec<Value> {
    let read = |path: &Value| {
        serde_json::from_str::<Value>(&fs::read_to_string(format!("{ROOT}/{}", path.as_str().unwrap())).unwrap())
    };
    level["trial"]["replays"]
        .as_array()
        .unwrap()
        .iter()
        .map(|path| read(path).unwrap()["spells"][0]["nodes"].take())
        .collect()
}

#[test]
fn each_par_has_an_answer_that_also_wins_with_every_thing_moved_and_no_answer_meets_all_three() {
    let levels = shipped();
    assert_eq!(levels.len(), 12);
    for level in &levels {
        let (scene, par, answers) = (level["scene"].as_str().unwrap(), &level["trial"]["par"], answers(level));
        let measures = ["ink", "seconds", "shapes"];
        for (line, own) in examine(scene, &answers, &[]).lines().iter().zip(measures) {
            let meets = |measure: &str| line[measure].as_f64() <= par[measure].as_f64();
            assert!(line["won"] == true && meets(own) && !measures.into_iter().all(meets), "{scene}: {line} for {par}");
        }
        for line in examine(scene, &answers, &["--nudge", "1"]).lines() {
            assert_eq!(line["won"], true, "{scene}: {line}");
        }
    }
    assert!(levels.iter().filter(|level| level["trial"]["par"]["ink"].as_u64() >= Some(8)).count() >= 8);
}

#[test]
fn no_answer_passes_more_than_two() {
    let levels = shipped();
    let all: Vec<_> = levels.iter().flat_map(answers).collect();
    let mut passes = vec![0; all.len()];
    for level in &levels {
        for (count, line) in passes.iter_mut().zip(examine(level["scene"].as_str().unwrap(), &all, &[]).lines()) {
            *count += u32::from(line["won"] == true);
        }
    }
    assert!(passes.iter().all(|count| (1..=2).contains(count)), "{passes:?}");
}

#[test]
fn examine_grades_each_spell_by_itself_and_refuses_what_cannot_be_cast() {
    let spells = [SOUND, TUNED, "area size=3 spare-caster", "area ghost", "area orb", SOUND].map(nodes);
    let lines = examine(FIRST, &spells, &[]).lines();
    assert_eq!([&lines[0]["won"], &lines[0]["ink"], &lines[0]["shapes"]], [&json!(true), &json!(7), &json!(1)]);
    assert_eq!([&lines[1]["won"], &lines[1]["layouts"]], [&json!(false), &json!([true, true, false, false, false])]);
    assert_eq!(lines[2]["why"], json!(["Something wooden has been harmed."; 5].to_vec()));
    assert_eq!(lines[3], json!({"name": "Spell 4", "won": false, "refused": "This trial does not allow Ghost."}));
    assert!(lines[4]["refused"].as_str().unwrap().contains("shape"));
    assert_eq!([&lines[5]["seconds"], &lines[5]["why"]], [&lines[0]["seconds"], &lines[0]["why"]]);
    examine("data/trials/1-aim/aim-1.rgs", &spells, &[]).assert_refused(&["is not an examination"]);
    let traced = examine(FIRST, &spells[..1], &["--trace", "2"]).lines();
    assert!(
        traced.len() >= 2
            && traced[0]["things"].get("Barrel 2.1").is_some()
            && traced[0]["things"].get("Crate 1.1").is_none()
    );
}

#[test]
fn harm_just_after_the_goal_still_fails_and_a_charge_is_full() {
    let spells = [
        format!("{SOUND} on-hit delay=0.5 area size=3 spare-caster"),
        format!("{SOUND} damage=0.3"),
        format!("{SOUND} damage=0.3 charge-up"),
    ];
    let won: Vec<_> = examine(FIRST, &spells.map(|spell| nodes(&spell)), &[])
        .lines()
        .iter()
        .map(|line| line["won"] == true)
        .collect();
    assert_eq!(won, [false, false, true]);
}

#[test]
fn cheese_says_what_share_of_random_spells_wins() {
    let lines = lab(&["cheese", FIRST, "--random", "30"], b"").lines();
    assert_eq!(lines, [json!({"random": 30, "wins": 0, "share": 0.0})]);
    let folder = tempfile::tempdir().unwrap();
    let easy = edited(
        &folder,
        &(1..=5)
            .map(|layout| format!("set \"Layout {layout}\" ExaminationLayout.input=Examination\n"))
            .collect::<String>(),
    );
    assert_within(lab(&["cheese", &easy, "--random", "10"], b"").lines().pop().unwrap()["share"].clone(), 0.1..);
}

fn edited(folder: &tempfile::TempDir, edits: &str) -> String {
    let [level, list] = ["own.rgs", "edits"].map(|name| folder.path().join(name).display().to_string());
    fs::copy(format!("{ROOT}/{FIRST}"), &level).unwrap();
    fs::write(&list, edits).unwrap();
    let ran = lab(&["edit", &level, &list], b"");
    assert_eq!(ran.code, Some(0), "{}", ran.problems);
    level
}

#[test]
fn the_level_check_finds_a_missing_layout_and_a_wire_between_two() {
    let folder = tempfile::tempdir().unwrap();
    let level = edited(&folder, "remove \"Layout 5\"\nset \"Layout 1\" ExaminationLayout.input=\"All 2.1\"\nadd Pivot / name=Bare\nscript Bare \"Examination Layout\"\nadd Pivot / name=Sixth\nscript Sixth \"Examination Layout\"");
    lab(&["check", &level], b"").assert_refused(&[
        "has 5 layouts, and this has 6",
        "only in another layout",
        "\"Bare\": it has no goal",
    ]);
}

fn sit(folder: &std::path::Path) -> Seat {
    let mut seat = Seat::starting(TOWER, folder);
    seat.press("apprentice");
    seat.simulation.send(Command::Travel("examination-1".into())).unwrap();
    seat.wait(8);
    seat
}

#[test]
fn a_failure_says_where_and_why_and_a_pass_is_kept_watched_and_sent() {
    let folder = tempfile::tempdir().unwrap();
    let mut seat = sit(folder.path());
    seat.tap(Action::Command);
    seat.wait(8);
    assert!(seat.words_in("task").contains("Layout 2 of 5"));
    seat.hand_in(TUNED);
    assert!(
        seat.words().contains("Layouts 3, 4, 5: The spell ended") && seat.overflowing().is_empty(),
        "{}",
        seat.words()
    );
    assert!(!seat.tower().visits.get("examination-1").is_some_and(|visit| visit.is_finished));
    seat.press("Watch 4\nFailed");
    seat.wait(30);
    assert!(seat.words_in("task").contains("Layout 4 of 5"));
    seat.await_card();
    assert!(seat.words().contains("Layouts 3, 4, 5"));
    seat.press("resume");
    seat.hand_in(SOUND);
    assert!(
        seat.words().contains("Shapes")
            && !seat.words().contains("Casts")
            && seat.words().contains("On to Examination 2")
    );
    seat.press("challenge");
    let challenge = seat.screens.clipboard().spare.clone();
    assert!(challenge.starts_with("Beat my 1 shape in Examination 1") && challenge.len() < 600, "{challenge}");
    seat.request(marginalia::WindowRequest::Leave);
    drop(seat);

    let mut seat = crate::saves::resumed(TOWER, folder.path());
    assert_eq!(seat.tower().visits["examination-1"].bests.by(Measure::Shapes).unwrap().score.shapes, Some(1));
    seat.request(Escape);
    seat.press("to-scores");
    seat.press("watch");
    seat.wait(900);
    assert!(seat.words_in("task").contains("Won.") && seat.screens.current() == Screen::Playing);
    seat.request(Escape);
    seat.wait(8);
    assert!(!seat.report().trial.unwrap().won);

    let elsewhere = tempfile::tempdir().unwrap();
    let mut friend = sit(elsewhere.path());
    friend.request(Escape);
    paste(&mut friend, &challenge);
    friend.wait(900);
    assert!(friend.words_in("task").contains("Beat your friend's 1 shape."), "{}", friend.words());
    assert!(friend.tower().visits["examination-1"].bests.is_empty());
}

#[test]
fn a_sitting_that_is_stopped_left_or_saved_in_the_middle_counts_for_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut seat = sit(folder.path());
    seat.equip(SOUND);
    let ways: [fn(&mut Seat); 3] = [
        |seat| seat.request(Escape),
        |seat| _ = seat.simulation.reload().unwrap(),
        |seat| seat.simulation.send(Command::Travel("tower".into())).unwrap(),
    ];
    for leave in ways {
        seat.equip(SOUND);
        seat.tap(Action::Cast);
        seat.wait(200);
        assert!(seat.simulation.world().unwrap().sitting().is_some());
        leave(&mut seat);
        seat.wait(900);
        let world = seat.simulation.world().unwrap();
        assert!(world.sitting().is_none() && !world.is_replay());
        assert!(world.tower().visits.values().all(|visit| visit.bests.is_empty()));
    }
}

#[test]
fn the_glass_casts_the_draft_in_any_layout() {
    let folder = tempfile::tempdir().unwrap();
    let mut seat = sit(folder.path());
    seat.tap(Action::Editor);
    seat.paste(&seat::spell_file("Tuned", TUNED));
    seat.wait(160);
    assert!(
        seat.words_in("glass").contains("Layout 1") && seat.words_in("glass").contains("Won in"),
        "{}",
        seat.words_in("glass")
    );
    (0..2).for_each(|_| seat.press("layout"));
    seat.wait(520);
    assert!(
        seat.words_in("glass").contains("Layout 3") && seat.words_in("glass").contains("The spell ended"),
        "{}",
        seat.words_in("glass")
    );
    assert!(seat.tower().visits.values().all(|visit| visit.bests.is_empty()));
}
