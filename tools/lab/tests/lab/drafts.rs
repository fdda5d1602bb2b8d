//! The spell editor loses no draft, changes nothing unasked, and says only what happened.

use crate::editor::{editor, wire};
use fyrox::{core::color::Color, gui::message::KeyCode};
use marginalia::{canvas::CanvasSpot, screens::Screen, sim::world::Action, Control, WindowRequest::Escape};
use seat::{spell_file, Seat};
use spellcraft::graph::{Compiler, Graph};
use spellcraft::spell::Spell;

fn in_wand(seat: &mut Seat) -> Option<(String, Spell)> {
    seat.simulation.world().unwrap().player().equipped.clone()
}

fn retitle(seat: &mut Seat, name: &str) {
    seat.press("spell-name");
    seat.key(KeyCode::End, "");
    (0..20).for_each(|_| seat.key(KeyCode::Backspace, ""));
    seat.write(name);
}

#[test]
fn looking_into_the_editor_changes_nothing() {
    let mut seat = editor(&["orb"]);
    seat.tap(Action::Editor);
    seat.hold_book("[[0,1,1]]");
    let before = (seat.tower(), seat.report().held_page);
    let ways_out: [&dyn Fn(&mut Seat); 3] =
        [&|seat| seat.request(Escape), &|seat| seat.tap(Action::Editor), &|seat| seat.press("resume")];
    for leave in ways_out {
        seat.tap(Action::Editor);
        leave(&mut seat);
        assert_eq!(seat.screens.current(), Screen::Playing);
        assert!(before.1.is_some() && (seat.tower(), seat.report().held_page) == before);
    }
    seat.tap(Action::Editor);
    seat.press("equip");
    assert!(seat.report().held_page.is_none() && in_wand(&mut seat).is_some());
}

#[test]
fn a_draft_that_cannot_be_cast_leaves_the_book_in_the_hand() {
    let mut seat = Seat::new("apprentice", [1280.0, 720.0]);
    seat.hold_book("[[0,1,1]]");
    seat.tap(Action::Editor);
    seat.press("Sparks");
    seat.tap(Action::Editor);
    assert!(seat.words().contains("have not discovered") && seat.report().held_page.is_some());
    assert_eq!(in_wand(&mut seat), None);
}

#[test]
fn whatever_takes_the_canvas_puts_the_draft_in_the_library() {
    let ways: [&dyn Fn(&mut Seat); 4] = [
        &|seat| seat.paste(&spell_file("Gift", "beam")),
        &|seat| seat.screens.links().spell = Some(spell_file("Gift", "beam")),
        &|seat| seat.press("Sparks"),
        &|seat| seat.press("new"),
    ];
    for take in ways {
        let mut seat = editor(&["lance", "heal"]);
        take(&mut seat);
        seat.wait(4);
        assert!(seat.words().contains("Your draft is in the library, as \"Untitled\"") && seat.chain() != "lance heal");
        seat.press("Untitled");
        assert_eq!(seat.chain(), "lance heal");
    }

    let mut seat = editor(&[]);
    seat.press("Sparks");
    seat.click(seat.at(CanvasSpot::Body(seat.node(2))));
    seat.ctrl(KeyCode::KeyD);
    seat.press("Firework");
    assert_eq!(seat.board().bench.desk().library.get("Sparks draft").unwrap().loose.len(), 1);
}

#[test]
fn the_wand_follows_the_library() {
    let folder = tempfile::tempdir().unwrap();
    let mut seat = Seat::starting(marginalia::headless::RANGE, folder.path());
    seat.press("archmage");
    seat.tap(Action::Choose(0));
    let (name, before) = in_wand(&mut seat).unwrap();
    seat.tap(Action::Editor);
    seat.press("Sparks");
    wire(&mut seat, "poison");
    seat.press("save");
    seat.press(&name);
    retitle(&mut seat, "Rocket");
    seat.press("rename");
    seat.request(Escape);
    seat.wait(20);

    let library = seat.tower().library;
    let now = Compiler::new(seat.board().bench.words(), &library).saved("Rocket").spell.unwrap();
    assert_ne!(now, before);
    let expected = Some(("Rocket".to_owned(), now));
    assert_eq!(in_wand(&mut seat), expected);
    assert_eq!(in_wand(&mut crate::saves::resumed(marginalia::headless::RANGE, folder.path())), expected);
}

#[test]
fn a_spell_with_an_error_arrives_error_and_all() {
    let mut sender = editor(&["orb", "beam"]);
    sender.press("copy");
    let mut friend = editor(&[]);
    friend.paste(&sender.screens.clipboard().spare.clone());
    assert!(friend.chain() == "orb beam" && friend.words().contains("already has the shape"));
}

#[test]
fn a_paste_says_what_it_added_also_from_a_chats_code_fence() {
    let file = spell_file("Gift", "beam heal");
    for text in [format!("```json\n{file}\n```"), format!("Try this: `{file}` :)"), format!("```\r\n{file}\r\n```\r\n")]
    {
        let mut seat = editor(&[]);
        seat.paste(&text);
        assert!(seat.chain() == "beam heal" && seat.words().contains("Pasted, and saved in the library."));
        seat.paste(&text);
        assert!(seat.words().contains("The library had all of it already") && !seat.words().contains("Pasted"));
    }
    crate::harness::lab_on("check", format!("```json\n{file}\n```")).assert_refused(&["backticks"]);
}

#[test]
fn an_errors_note_is_as_tall_as_its_text() {
    let seat = editor(&["orb", "beam"]);
    let heights: Vec<_> = seat.painted(Color::opaque(178, 34, 24)).iter().map(|patch| patch.h()).collect();
    assert!(!heights.is_empty() && heights.iter().all(|&height| height < 110.0), "{heights:?}");
}

#[test]
fn a_letter_closes_the_editor_unless_it_is_being_typed() {
    let key = Control::Key(fyrox::keyboard::KeyCode::KeyG);
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    seat.screens.settings().bindings.bind(Action::Editor, key);
    seat.strike(key);
    seat.press("spell-name");
    seat.strike(key);
    assert_eq!(seat.screens.current(), Screen::Editor);
    seat.click(seat.at(CanvasSpot::Body(Graph::START)));
    seat.strike(key);
    assert_eq!(seat.screens.current(), Screen::Playing);
}

#[test]
fn ctrl_s_saves_from_the_name_box() {
    let mut seat = editor(&["orb"]);
    retitle(&mut seat, "Dart");
    seat.ctrl(KeyCode::KeyS);
    assert!(seat.board().bench.desk().library.get("Dart").is_some());
}

#[test]
fn a_long_spell_opens_readable_and_can_be_framed_whole() {
    let mut seat = editor(&[]);
    seat.paste(&spell_file("Long", &format!("orb {}", "heal glow speed=1 ".repeat(60))));
    let [start, first] = [0, 1].map(|number| seat.at(CanvasSpot::Body(seat.node(number))));
    assert!((first - start).norm() > 90.0 && (0.0..1280.0).contains(&start.x) && (0.0..720.0).contains(&start.y));
    assert!(seat.words().contains("Nodes out of view"));
    seat.press("frame");
    assert!(!seat.words().contains("Nodes out of view"));
}

#[test]
fn saving_under_anothers_name_asks_first() {
    let mut seat = editor(&["lance"]);
    let sparks = |seat: &Seat| seat.board().bench.desk().library.get("Sparks").unwrap().clone();
    let before = sparks(&seat);
    retitle(&mut seat, "sparks");
    seat.key(KeyCode::Enter, "");
    let question = seat.words_in("question");
    assert!(question.contains("another spell called \"Sparks\""), "{question}");
    assert!(question.contains("\"Firework\" and \"Plague\" use it"), "{question}");
    seat.write("x");
    seat.request(Escape);
    assert_eq!((sparks(&seat), seat.chain()), (before, "lance".into()));

    seat.ctrl(KeyCode::KeyS);
    seat.confirm();
    assert_eq!(sparks(&seat).nodes.len(), 1);
    seat.press("save");
    assert_eq!(seat.words_in("question"), "");
}

#[test]
fn deleting_names_the_saved_spell_and_keeps_what_was_never_saved() {
    let mut seat = editor(&[]);
    seat.press("Wings");
    let chain = seat.chain();
    retitle(&mut seat, "Feathers");
    seat.press("delete");
    assert!(seat.words_in("question").contains("Delete \"Wings\" from the library?"));
    seat.press("no");
    assert!(seat.board().bench.desk().library.get("Wings").is_some());
    seat.press("delete");
    seat.confirm();
    assert!(seat.board().bench.desk().library.get("Wings").is_none());
    assert_eq!(seat.chain(), chain);
}

#[test]
fn ctrl_s_takes_the_amount_that_is_being_typed() {
    use fyrox::gui::message::{KeyboardModifiers, OsEvent};
    let mut seat = editor(&["orb", "size"]);
    seat.click(seat.at(CanvasSpot::Field(seat.node(2), marginalia::canvas::Slot::Amount(None), 0.5)));
    seat.write("3");
    seat.event(OsEvent::KeyboardModifiers(KeyboardModifiers { control: true, ..Default::default() }));
    seat.key(KeyCode::KeyS, "s");
    let saved = seat.board().bench.desk().library.get("Untitled").unwrap();
    assert_eq!(saved.nodes[1].amount, Some(spellcraft::library::Amount::One(3.0)));
}

#[test]
fn typing_replaces_a_name_that_was_just_clicked_and_a_second_click_places_the_caret() {
    let mut seat = editor(&["orb"]);
    seat.press("spell-name");
    seat.write("Bendy");
    assert_eq!(seat.board().bench.desk().name, "Bendy");
    seat.wait(40);
    seat.press("spell-name");
    seat.write(" orb");
    assert_eq!(seat.board().bench.desk().name, "Bendy orb");
}

#[test]
fn a_spell_that_cannot_be_cast_yet_has_a_padlock() {
    let mut seat = Seat::new("apprentice", [1280.0, 720.0]);
    let padlocks = |seat: &mut Seat| {
        seat.tap(Action::Editor);
        let count = seat.pictures_in("spells").iter().filter(|picture| picture.ends_with("locked.png")).count();
        seat.request(Escape);
        count
    };
    let all = seat.tower().library.spells().len();
    assert_eq!(padlocks(&mut seat), all);
    seat.fire("Sparks");
    assert!((1..all).contains(&padlocks(&mut seat)));
}
