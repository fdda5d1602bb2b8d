//! The second half of a double click never reaches the screen that the first half opened.

use crate::saves::sample;
use fyrox::{event::MouseButton, keyboard::KeyCode};
use marginalia::headless::RANGE;
use marginalia::saves::{Store, Throwaway};
use marginalia::screens::Screen;
use marginalia::sim::world::{laws::harm, Action, Harm};
use marginalia::Control;
use marginalia::WindowRequest::Escape;
use seat::{Seat, PHONE};
use std::rc::Rc;

const CLICK: Control = Control::Mouse(MouseButton::Left);

fn double_click(seat: &mut Seat, button: &str) {
    seat.press(button);
    seat.is_hasty = true;
    seat.click(seat.cursor());
    seat.is_hasty = false;
    seat.wait(30);
}

fn double_tap(seat: &mut Seat, button: &str) {
    let at = seat.find(button);
    seat.swipe(at, at);
    seat.is_hasty = true;
    seat.swipe(at, at);
    seat.is_hasty = false;
    seat.wait(30);
}

fn kill(seat: &mut Seat) {
    let mut world = seat.simulation.world().unwrap();
    let wizard = world.player().body;
    harm::hurt(&mut world, wizard, Harm { amount: 1e4, cause: "a test", source: None });
    seat.wait(4);
}

fn armed() -> Seat {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    seat.equip("orb");
    seat
}

#[test]
fn no_way_back_into_play_casts() {
    type Way<'a> = (&'a str, &'a dyn Fn(&mut Seat));
    let ways: [Way; 5] = [
        ("resume", &|seat| seat.request(Escape)),
        ("resume", &|seat| seat.tap(Action::Editor)),
        ("continue", &|seat| {
            seat.request(Escape);
            seat.press("to-title");
        }),
        ("wake", &kill),
        ("copy-page", &|seat| {
            let page = serde_json::from_str("[[0,1,1]]").unwrap();
            let entry = marginalia::sim::world::JournalEntry { page, parts: Vec::new() };
            seat.simulation.world().unwrap().tower_mut().journal.push(entry);
            seat.hold_book("[]");
            seat.tap(Action::Journal);
        }),
    ];
    for (button, open) in ways {
        let mut seat = armed();
        open(&mut seat);
        double_click(&mut seat, button);
        assert_eq!(seat.screens.current(), Screen::Playing, "{button}");
        assert!(seat.tower().discoveries.is_empty(), "{button} cast a spell");
        seat.strike(CLICK);
        seat.wait(30);
        assert!(!seat.tower().discoveries.is_empty(), "a click that was meant cast nothing after {button}");
    }
}

#[test]
fn other_towers_leads_to_the_title_and_no_further() {
    let mut seat = armed();
    seat.request(Escape);
    double_click(&mut seat, "to-title");
    assert_eq!(seat.screens.current(), Screen::Title);
}

#[test]
fn on_the_menus_a_double_click_does_what_one_click_does() {
    let walk = ["to-towers", "delete", "no", "back", "to-levels", "back", "to-settings", "U"];
    for by_touch in [false, true] {
        let [mut once, mut twice] = [(); 2].map(|()| {
            let store = Rc::new(Throwaway::default());
            store.write("tower-1.json", &sample("tower-1.json")).unwrap();
            Seat::at_title(RANGE, [1280.0, 720.0], store)
        });
        for button in walk {
            if by_touch {
                once.poke(button);
                double_tap(&mut twice, button);
            } else {
                once.press(button);
                double_click(&mut twice, button);
            }
            assert_eq!(twice.words(), once.words(), "after {button}");
        }
    }
}

#[test]
fn a_double_tap_on_a_thumbs_button_neither_casts_nor_draws() {
    let mut seat = Seat::at_title(RANGE, PHONE, Rc::new(Throwaway::default()));
    seat.poke("archmage");
    seat.hold_book("[[0,1,1]]");
    let page = seat.report().held_page;
    double_tap(&mut seat, "open");
    assert_eq!(seat.report().open_page, page);
    double_tap(&mut seat, "seal");
    assert!(seat.tower().journal.is_empty());
}

#[test]
fn a_click_that_was_meant_for_a_cast_does_not_wake_the_dead() {
    let mut seat = armed();
    seat.strike(CLICK);
    kill(&mut seat);
    seat.is_hasty = true;
    seat.press("wake");
    assert!(seat.report().death.is_some());
}

#[test]
fn a_quick_click_elsewhere_or_after_a_key_counts() {
    let mut seat = armed();
    seat.request(Escape);
    seat.is_hasty = true;
    seat.press("to-settings");
    seat.press("back");
    assert_eq!(seat.screens.current(), Screen::Paused);
    seat.press("resume");
    seat.strike(Control::Key(KeyCode::KeyW));
    seat.strike(CLICK);
    seat.wait(30);
    assert!(seat.report().peak_live_shapes > 0);
}

#[test]
fn escape_pauses_the_dead_who_can_still_leave_or_wake() {
    let mut seat = armed();
    kill(&mut seat);
    seat.request(Escape);
    assert_eq!(seat.screens.current(), Screen::Paused);
    seat.press("resume");
    assert!(seat.words().contains("You died of a test"));
    seat.request(Escape);
    seat.press("tidy");
    seat.wait(10);
    assert_eq!(seat.report().death, None);
}
