//! Every screen with the longest content. What does not fit is also listed.

use crate::sheet::{Outcome, Sheet, Studio};
use marginalia::TOWER;
use seat::{Shelf, PHONE};

pub fn all(studio: &Studio, name: &str, size: [f32; 2]) -> Outcome {
    let (mut sheet, mut outcome, store) = (Sheet::default(), Ok(()), Shelf::crowded());
    studio.seat(TOWER, size, store.clone())?.tour_longest(&store, size == PHONE, |seat, caption| {
        for fault in [seat.overflowing(), seat.unreachable()].concat() {
            eprintln!("{name}, {caption}: {fault}");
        }
        outcome = std::mem::replace(&mut outcome, Ok(())).and(sheet.take(seat, caption));
    });
    outcome.and(studio.save(name, 2, sheet))
}
