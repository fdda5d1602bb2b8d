//! Riddles: their warmth and scores, the twelve, and one for every day.

use crate::{editions::nets_of, harness::*, levels::Project, saves::sample};
use marginalia::headless::RANGE;
use marginalia::levels::Day;
use marginalia::screens::Screen;
use marginalia::sim::{commands::Command, world::Action};
use marginalia::WindowRequest::{Escape, Leave};
use seat::{Seat, Shelf, PHONE};
use serde_json::{json, Value};
use spellcraft::glyph::{Glyph, Mark, Page, Spot};
use spellcraft::riddle::{RiddleQuestion, Warmth};
use std::{collections::BTreeSet, rc::Rc};

/// It wants a crate that burns and floats.
const THIRD: &str = "data/trials/riddles/riddle-03.rgs";

fn page_of(parts: &[&str]) -> Value {
    lab(&[&["find", "--seed", "30", "--edition", "3"], parts].concat(), b"").lines().remove(0)["marks"].take()
}

fn try_page(page: &Value, label: &str) -> Value {
    json!([{"book": page}, {"wait": 20}, {"press": "cast"}, after(200, label)])
}

fn at_title() -> Seat {
    Seat::at_title(RANGE, [1280.0, 720.0], Rc::new(Shelf::default()))
}

fn question(parts: &[&str]) -> RiddleQuestion {
    RiddleQuestion { parts: parts.iter().map(|&id| id.into()).collect(), emphasis: 1 }
}

#[test]
fn the_twelve_have_answers_that_win_and_pars() {
    let levels = lab(&["levels", "--json"], b"").lines().remove(0);
    let riddles: Vec<_> = levels.as_array().unwrap().iter().filter(|level| level["kind"] == "riddle").collect();
    assert_eq!((riddles.len(), &levels[0]["kind"]), (12, &json!("level")));
    for riddle in &riddles {
        assert_within(riddle["trial"]["par"]["pages"].clone(), 1.0..=14.0);
        assert_within(riddle["trial"]["par"]["marks"].clone(), 1.0..=4.0);
    }
    let scenes = riddles.iter().map(|level| level["scene"].as_str().unwrap());
    let ran = lab(&["check"].into_iter().chain(scenes).collect::<Vec<_>>(), b"");
    assert_eq!((ran.code, ran.problems.as_str()), (Some(0), ""));
}

#[test]
fn a_mark_warms_toward_a_parts_patch_and_is_cold_on_another_glyphs_map() {
    let (asked, centre) = (question(&["soak"]), |mark: Mark| [mark.spot.x(), mark.spot.y()].map(|at| at / Spot::STEP));
    for net in nets_of(3) {
        let warmth = |mark| Warmth::of_page(net, &Page::of([mark]), &asked.parts)[0];
        let marks = |glyph| Spot::all().map(move |spot| Mark { glyph, spot });
        assert!(marks(Glyph::Ember).chain(marks(Glyph::Gale)).all(|mark| warmth(mark) == Warmth::Cold));
        let [x, y] = centre(asked.answer(net).unwrap().marks()[0]);
        for mark in marks(Glyph::Tide).filter(|&mark| warmth(mark) != Warmth::Found) {
            let [across, up] = [centre(mark)[0] - x, centre(mark)[1] - y];
            let allowed = [0.0..3.0, 1.9..5.0, 4.0..12.0][warmth(mark) as usize - 1].clone();
            assert!(allowed.contains(&(across * across + up * up).sqrt()), "{mark:?} is {:?}", warmth(mark));
        }
    }
}

#[test]
fn the_bot_finds_any_three_effects_even_ligatures() {
    let asked = question(&["grow", "levitate", "thorns"]);
    let drawable = nets_of(3).iter().filter(|net| asked.answer(net).is_some());
    let mut casts: Vec<_> = drawable.map(|net| asked.search(net).unwrap().len()).collect();
    assert!(casts.len() >= 45);
    casts.sort();
    assert!(casts[casts.len() / 2] <= 9, "{casts:?}");
}

#[test]
fn one_page_must_do_the_whole_deed_and_no_undo_restart_or_reload_takes_a_page_back() {
    let [fire, lift, both] = [&["fireball"][..], &["levitate"], &["fireball", "levitate"]].map(page_of);
    let steps = json!([
        after(10, "start"), try_page(&fire, "fire"), try_page(&lift, "lift"),
        {"press": "undo"}, after(5, "undone"), {"press": "restart"}, {"reload": true}, after(20, "reloaded"),
        {"press": "cast"}, after(60, "again"), try_page(&both, "both"), try_page(&json!([[2, 1, 1]]), "after"),
    ]);
    let seen = play(json!({"scene": THIRD, "mode": "apprentice", "seed": 7, "steps": steps}));
    let labels = ["start", "fire", "lift", "undone", "reloaded", "again", "both", "after"];
    assert_eq!(labels.map(|label| seen[label]["trial"]["pages"].as_u64().unwrap()), [0, 1, 2, 2, 2, 2, 3, 3]);
    assert_eq!(labels.map(|label| seen[label]["trial"]["won"] == true), labels.map(|label| label == "both"));
    assert_eq!(seen["fire"]["trial"]["warmth"], json!({"fireball": "found", "levitate": "cold"}));
    assert_eq!([&seen["both"]["trial"]["marks"], &seen["reloaded"]["held_page"]], [&json!(2), &lift]);
    assert_eq!([&seen["after"]["discoveries"], &seen["start"]["held_page"]], [&json!([]); 2]);
}

#[test]
fn no_wired_spell_and_no_later_glyph_works_in_a_riddle() {
    let steps = json!([
        {"wait": 10}, {"press": "spell-1"}, {"press": "open"}, {"wait": 30}, {"press": "glyph-5"}, {"press": "open"},
        after(5, "keys"), zap("orb fireball levitate", [0.0, 0.25, 0.6], 200), after(0, "wired"),
    ]);
    let seen = play(json!({"scene": THIRD, "spells": spells_named_in(&steps), "steps": steps}));
    assert_eq!([&seen["keys"]["held_page"], &seen["keys"]["glyphs"]], [&json!([]), &json!(3)]);
    assert_eq!([&seen["wired"]["trial"]["casts"], &seen["wired"]["trial"]["won"]], [&json!(0), &json!(false)]);
    assert!(seen["wired"]["hints"].to_string().contains("answered with a page"));
}

#[test]
fn a_designers_riddle_is_checked_and_goes_into_a_pack() {
    let project = Project::new();
    let level = "data/scenes/candle.rgs";
    std::fs::copy(project.path("data/scenes/template.rgs"), project.path(level)).unwrap();
    let edit = |edits: &str| {
        std::fs::write(project.path("edits.txt"), edits).unwrap();
        assert_eq!(project.lab(&["edit", level, "edits.txt"]).problems, "");
        project.lab(&["check", level])
    };
    let unsolvable = r#"
        add data/props/crate.rgs / name=Crate position=[0,0.001,-1]
        add Pivot / name=Wet
        script Wet "Sensor: Status" StatusSensor.subjects=["Crate"] StatusSensor.watched=Wet
        add data/fixtures/riddle.rgs / name=Riddle position=[2,0,0] Trial.input=Wet Riddle.target=Crate"#;
    edit(unsolvable).assert_refused(&["do not win"]);
    edit(r#"set Riddle Riddle.parts=["orb","sokk"]"#).assert_refused(&["sokk", "not a shape or an effect"]);
    edit(r#"set Riddle Riddle.parts=["soak","soak"]"#).assert_refused(&["two to four"]);
    edit(r#"set Riddle Riddle.parts=["soak","portal"]"#).assert_refused(&["cannot be drawn", "seed 3-3"]);
    assert_eq!(edit(r#"set Riddle Riddle.parts=["orb","soak"]"#).problems, "");
    assert_eq!(project.lab(&["pack", level, "--to", "candle.marginalia"]).code, Some(0));
    assert_eq!(project.lab(&["check", "candle.marginalia"]).problems, "");
}

#[test]
fn a_days_riddle_never_changes_and_its_answer_wins() {
    let days = lab(&["riddle", "--date", "2027-01-01", "--days", "96"], b"").lines();
    let asked: Vec<_> =
        days.iter().map(|day| format!("{} {} {} {}", day["date"], day["seed"], day["wanted"], day["task"])).collect();
    assert_eq!(asked, sample("riddles-1.txt").lines().collect::<Vec<_>>());
    assert_eq!(days.iter().filter(|day| day["won"] != true).collect::<Vec<_>>(), [&Value::Null; 0]);
    assert!(days.iter().map(|day| day["wanted"].to_string()).collect::<BTreeSet<_>>().len() >= 20);
    let mut casts: Vec<_> = days.iter().map(|day| day["bot_casts"].as_u64().unwrap()).collect();
    casts.sort();
    assert!((5..=8).contains(&casts[48]) && casts[95] <= 12, "{casts:?}");
    assert_eq!(lab(&["riddle", "--date", "2027-02-29"], b"").code, Some(2));
}

#[test]
fn todays_riddle_is_one_click_from_the_title_and_goes_on_after_the_game_is_closed() {
    let (folder, first) = (tempfile::tempdir().unwrap(), Day::today());
    let mut seat = Seat::starting(RANGE, folder.path());
    seat.press("riddle");
    seat.wait(20);
    let key = seat.report().level;
    assert!([first.key(), Day::today().key()].contains(&key), "{key}");
    seat.simulation.send(Command::WritePage(serde_json::from_str("[[1,0,0]]").unwrap())).unwrap();
    seat.wait(4);
    assert!(seat.words_in("spell").contains("Cast it, to find out") && seat.words_in("parts").is_empty());
    seat.tap(Action::Cast);
    seat.wait(60);
    assert!(seat.words_in("spell").contains("Wanted, on page 1") && !seat.words_in("parts").is_empty());
    seat.tap(Action::Editor);
    assert!(seat.screens.current() == Screen::Playing && seat.tower().journal.is_empty());
    seat.request(Leave);
    drop(seat);

    let mut seat = Seat::starting(RANGE, folder.path());
    seat.press("continue");
    seat.wait(20);
    let report = seat.report();
    assert_eq!((report.level, report.trial.unwrap().riddle.unwrap().score.pages), (key, 1));
    assert_eq!(report.held_page.unwrap().marks().len(), 1);
}

#[test]
fn an_open_book_puts_its_reader_out_and_names_the_part_under_a_mark_that_is_pointed_at() {
    let mut seat = at_title();
    seat.press("apprentice");
    seat.simulation.send(Command::Travel("riddle-3".into())).unwrap();
    seat.wait(20);
    // Three marks do not spare their caster. The chart that shows first is the last mark's.
    let found: Page = serde_json::from_value(page_of(&["fireball", "levitate", "spin"])).unwrap();
    let page = Page::of(found.marks().iter().copied().collect::<BTreeSet<_>>());
    let ember = page.marks()[0].spot;
    seat.stand([0.0, 0.0, -2.2], [0.0, 0.0, -2.1]);
    seat.simulation.send(Command::WritePage(page)).unwrap();
    seat.tap(Action::Cast);
    seat.wait(60);
    assert!(!seat.report().player.unwrap().statuses.is_empty());
    seat.tap(Action::Open);
    seat.wait(60);
    seat.point_on_page([ember.x(), ember.y()]);
    assert!(seat.report().player.unwrap().statuses.is_empty());
    assert!(seat.words().contains("Ember: Fireball"), "{}", seat.words());
}

#[test]
fn a_result_has_a_row_for_each_page_and_no_spoiler_and_its_link_opens_that_day() {
    let (mut seat, mut result) = (at_title(), String::new());
    seat.screens.set_site(Some("https://example.org/game/".into()));
    seat.tour_riddle(false, |seat, caption| {
        if caption == "solved" {
            result.clone_from(&seat.screens.clipboard().spare);
        }
    });
    let (lines, pages): (Vec<_>, _) = (result.lines().collect(), seat.riddle_pages().len());
    assert_eq!(lines[0], format!("Marginalia's riddle of 2 March 2025: {pages} pages, 3 marks"));
    assert_eq!(lines[pages..], ["🟩🟩🟩", "https://example.org/game/#riddle=2025-03-02"]);
    assert!(lines[1..pages].iter().all(|row| row.chars().filter(|square| "🟩🟥🟨🟦".contains(*square)).count() == 3));
    assert!(seat.words_in("calendar").contains(&format!("{pages} pages")));
    seat.press("3");
    seat.wait(20);
    assert_eq!(seat.report().level, "day-2025-03-03");

    let mut friend = at_title();
    assert!(friend.screens.links().follow_link(&format!("Beat that! {result}.")));
    friend.wait(30);
    assert_eq!((friend.screens.current(), friend.report().level), (Screen::Playing, "day-2025-03-02".into()));
    friend.request(Escape);
    for (date, problem) in [("9999-01-01", "has not yet begun"), ("soon", "a day is written like")] {
        friend.screens.links().riddle = Some(date.into());
        friend.wait(4);
        assert!(friend.words().contains(problem) && friend.report().level == "day-2025-03-02");
    }
}

#[test]
fn a_riddles_screens_fit_a_desktop_and_a_phone() {
    for (size, by_touch) in [([1150.0, 720.0], false), (PHONE, true)] {
        let mut problems = Vec::new();
        Seat::at_title(RANGE, size, Rc::new(Shelf::default())).tour_riddle(by_touch, |seat, caption| {
            let small = if by_touch { seat.hard_to_tap() } else { Vec::new() };
            let found = [seat.overflowing(), seat.unreachable(), small].concat();
            problems.extend(found.into_iter().map(|problem| format!("{caption}: {problem}")));
        });
        assert_eq!(problems, [""; 0]);
    }
}
