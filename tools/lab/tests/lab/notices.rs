//! Notices are timely, or are dropped.

use marginalia::sim::{
    commands::Command,
    world::{SimEvent, Tower},
};
use marginalia::TOWER;
use seat::Seat;
use std::rc::Rc;

#[test]
fn brisk_casts_are_told_of_at_once_and_never_later() {
    let mut seat = Seat::new("apprentice", [1280.0, 720.0]);
    for (spell, heading) in [
        ("orb heal glow", "Discovered: Orb, Heal, Glow\n"),
        ("lance grow shrink push pull", "Discovered: Lance, Grow, Shrink, Push, Pull\n"),
        ("beam", "Discovered: Beam\n"),
    ] {
        seat.fire(spell);
        seat.wait(20);
        let words = seat.words_in("notices");
        assert!(words.contains(heading), "{words}");
        assert_eq!(words.matches("Discovered").count(), 1, "{words}");
    }
    seat.wait(240);
    assert!(!seat.words_in("notices").contains("Discovered"));
}

#[test]
fn what_was_crowded_out_does_not_come_late() {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    let events = (1..=5).map(|nth| SimEvent::Arrived { title: format!("Event {nth}"), text: String::new() });
    events.for_each(|event| seat.simulation.world().unwrap().emit(event));
    seat.wait(4);
    assert!(seat.words_in("notices").contains("Event 5"));
    seat.wait(370);
    assert_eq!(seat.words_in("notices"), "");
}

#[test]
fn a_levels_notices_stay_behind_in_it() {
    let mut seat = Seat::at_title(TOWER, [1280.0, 720.0], Rc::new(seat::Shelf::default()));
    seat.press("archmage");
    for (level, title) in [("aim-1", "Aim 1"), ("aim-2", "Aim 2")] {
        seat.fire("orb");
        seat.simulation.send(Command::Travel(level.to_string())).unwrap();
        seat.simulation.settle().unwrap();
        seat.wait(10);
        let words = seat.words_in("toasts");
        assert!(words.contains(title), "{words}");
        assert_eq!(words.lines().count(), 2, "{words}");
    }
}

#[test]
fn continuing_in_a_level_that_is_gone_names_no_id() {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    let save = Tower { level: Some("gnomes/cellar".into()), ..seat.tower() }.write().unwrap();
    seat.import(&save);
    let words = seat.words_in("notices");
    assert!(words.contains("The level that you were in is no longer installed."), "{words}");
    assert!(!words.contains("gnomes"), "{words}");
}
