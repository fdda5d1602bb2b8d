//! What the screen tells a player is true, and says what to do next.

use marginalia::prelude::*;
use marginalia::screens::Screen;
use marginalia::sim::world::{motion, Action, SimEvent};
use marginalia::WindowRequest::Escape;
use seat::Seat;
use std::collections::HashSet;

const SIZE: [f32; 2] = [1280.0, 720.0];

#[test]
fn a_book_that_is_thrown_out_of_sight_is_pointed_at_and_can_be_called_back() {
    let mut seat = Seat::new("archmage", SIZE);
    seat.tap(Action::Skip);
    let book = seat.hold_book("[[0,1,1]]");
    seat.fire("book launch");
    motion::teleport(&mut seat.simulation.world().unwrap(), book, Pose::from(Vec3::new(8.0, 0.1, -6.0))).unwrap();
    seat.wait(30);
    assert!(seat.words().contains("Your book is 10 m away.") && seat.words().contains("Call your book"));
    assert!((0.0..SIZE[0] * 0.1).contains(&seat.find("pointer").x), "the book is behind, on the left");
    seat.tap(Action::Take);
    assert_eq!(seat.simulation.world().unwrap().player().held_book, Some(book));
}

#[test]
fn a_book_that_is_taken_before_it_is_opened_is_what_the_hint_speaks_of() {
    let mut seat = Seat::new("apprentice", SIZE);
    seat.hold_book("[]");
    assert!(seat.words().contains("Press E to open the book in your hand") && !seat.words().contains("Walk to"));
}

#[test]
fn after_three_pages_and_a_trial_the_hints_lead_to_a_seal_and_the_journal_says_where_the_others_are() {
    let mut seat = Seat::at_title(marginalia::TOWER, SIZE, std::rc::Rc::new(seat::Shelf::default()));
    seat.press("apprentice");
    for page in ["[[0,1,1]]", "[[0,-1,1]]", "[[1,0,0]]"] {
        assert!(!seat.words().contains("Seals lock"));
        seat.hold_book(page);
        seat.tap(Action::Cast);
        seat.wait(60);
    }
    seat.simulation.world().unwrap().tower_mut().visits.insert("aim-1".into(), Default::default());
    seat.hold_book("[]");
    // The hint waits for the last discovery to be read.
    seat.wait(480);
    assert!(seat.words().contains("Seals lock the door") && seat.words_in("pointer") == "Seal\n");
    seat.tap(Action::Journal);
    seat.click(seat.find("seals") + Vec2::new(-100.0, 10.0));
    assert!(
        seat.words().contains("my book kept dry. (") && seat.words().contains("m away, above you)"),
        "{}",
        seat.words()
    );

    seat.request(Escape);
    seat.simulation.world().unwrap().tower_mut().seals.insert("candles".into());
    seat.wait(2);
    assert!(!seat.words().contains("Seals lock"));
}

#[test]
fn the_last_seal_sends_the_wizard_to_the_door() {
    let mut seat = Seat::at_title(marginalia::TOWER, SIZE, std::rc::Rc::new(seat::Shelf::default()));
    seat.press("archmage");
    let mut world = seat.simulation.world().unwrap();
    world.tower_mut().seals = world.seals().iter().map(|seal| seal.id.clone()).filter(|id| id != "perch").collect();
    seat.stand([2.3, 28.1, 2.88], [0.0; 3]);
    seat.wait(150);
    assert!(seat.words().contains("12 of 12 seals are broken. Go and try the door."), "{}", seat.words());
}

#[test]
fn the_journal_says_how_to_get_a_book_and_asks_before_it_writes_over_a_page() {
    let mut seat = Seat::new("apprentice", SIZE);
    let book = seat.hold_book("[[0,1,1]]");
    seat.tap(Action::Cast);
    seat.wait(30);
    motion::let_go(&mut seat.simulation.world().unwrap(), book).unwrap();
    seat.tap(Action::Journal);
    seat.press("copy-page");
    assert!(seat.words_in("refused").contains("You hold no book"));

    seat.request(Escape);
    seat.hold_book("[[1,0,0]]");
    seat.tap(Action::Journal);
    seat.press("copy-page");
    assert_eq!(seat.report().held_page, serde_json::from_str("[[1,0,0]]").ok());
    seat.confirm();
    assert_eq!(seat.report().held_page, serde_json::from_str("[[0,1,1]]").ok());
}

#[test]
fn a_notice_waits_while_a_page_is_open_and_stays_in_its_tower() {
    let mut seat = Seat::new("archmage", SIZE);
    seat.hold_book("[]");
    seat.simulation.world().unwrap().emit(SimEvent::Arrived { title: "Tidings".into(), text: "Of note.".into() });
    seat.tap(Action::Open);
    seat.wait(120);
    assert!(!seat.words().contains("Tidings"));
    seat.tap(Action::Open);
    assert!(seat.words().contains("Tidings"));
    seat.request(Escape);
    seat.press("to-title");
    assert!(!seat.words().contains("Tidings"));
    seat.press("apprentice");
    assert!(seat.screens.current() == Screen::Playing && !seat.words().contains("Tidings"));
}

#[test]
fn a_spells_card_names_its_element_and_its_casting() {
    let mut seat = Seat::new("archmage", SIZE);
    seat.equip("Flamethrower");
    seat.wait(2);
    assert!(["Cone\n", "Fire\n", "Continuous\n", "Hold to cast\n"].iter().all(|line| seat.words().contains(line)));
}

#[test]
fn no_two_spells_on_the_keys_share_an_icon() {
    let seat = Seat::new("archmage", SIZE);
    let icons = seat.pictures_in("hotbar");
    assert_eq!((icons.len(), icons.iter().collect::<HashSet<_>>().len()), (9, 9), "{icons:?}");
    assert!(icons.iter().any(|icon| icon.contains("gravity-well")), "Black hole has none of its own: {icons:?}");
}

#[test]
fn a_heap_of_statuses_shows_only_a_few_looks() {
    let mut seat = Seat::new("archmage", SIZE);
    let dummy = seat.spawn("dummy", [0.0, 0.0, 4.0]);
    seat.fire("orb damage=0 poison heal haste thorns glow invincible bounce slick heavy");
    seat.wait(150);
    assert_eq!(seat.simulation.world().unwrap().thing(dummy).unwrap().statuses.ids().len(), 9);
    assert_eq!(seat.report().looks, 3);
}
