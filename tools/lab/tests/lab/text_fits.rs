//! No text on any screen is cut off, overprinted or out of reach.

use marginalia::{sim::world::Action, TOWER};
use seat::{Seat, Shelf, PHONE};

#[test]
fn the_longest_content_fits_every_screen_of_a_phone_and_a_desktop() {
    let mut faults = Vec::new();
    // The desktop's is the least room that the screens are ever given. Any other size only scales it, or adds to it.
    for size in [PHONE, [1150.0, 720.0]] {
        let store = Shelf::crowded();
        Seat::at_title(TOWER, size, store.clone()).tour_longest(&store, size == PHONE, |seat, caption| {
            let found = [seat.overflowing(), seat.unreachable()].concat();
            faults.extend(found.into_iter().map(|fault| format!("{size:?}, {caption}: {fault}")));
        });
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_search_for_faults_finds_each_kind() {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    seat.tap(Action::Journal);
    assert_eq!([seat.overflowing(), seat.unreachable()].concat(), [""; 0]);
    let has = |faults: Vec<String>, words: &str| faults.iter().any(|fault| fault.contains(words));
    seat.displace("paste", [0.0, 60.0]);
    assert!(has(seat.overflowing(), "spell\" is cut off"), "{:?}", seat.overflowing());
    seat.displace("paste", [115.0, 0.0]);
    assert!(has(seat.overflowing(), "spell\" lies under"), "{:?}", seat.overflowing());
    assert!(has(seat.unreachable(), "paste"));
    seat.resize([320.0, 200.0]);
    assert!(has(seat.overflowing(), "pixels high"));
}
