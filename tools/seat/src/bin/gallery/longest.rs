//! Every screen with the longest content.

use crate::sheet::{Outcome, Sheet, Studio};
use marginalia::TOWER;
use seat::{Shelf, PHONE};

pub fn all(studio: &Studio, name: &str, size: [f32; 2]) -> Outcome {
    let (mut sheet, mut outcome, store) = (Sheet::default(), Ok(()), Shelf::crowded());
    studio.seat(TOWER, size, store.clone())?.tour_longest(&store, size == PHONE, |seat, caption| {
        outcome = std::mem::replace(&mut outcome, Ok(())).and(sheet.take(seat, caption));
    });
    outcome.and(studio.save(name, 2, sheet))
}
