//! Every screen as it is laid out for fingers.

use crate::sheet::{Outcome, Sheet, Studio};
use marginalia::TOWER;
use seat::{Shelf, PHONE};
use std::rc::Rc;

pub fn all(studio: &Studio) -> Outcome {
    let (mut sheet, mut outcome) = (Sheet::default(), Ok(()));
    studio.seat(TOWER, PHONE, Rc::new(Shelf::default()))?.tour_by_touch(|seat, caption| {
        outcome = std::mem::replace(&mut outcome, Ok(())).and(sheet.take(seat, caption));
    });
    outcome.and(studio.save("phone", 2, sheet))
}
