//! The garden, and the levels that the editor starts from.

use crate::sheet::{Outcome, Sheet, Studio};
use crate::trials::enter;
use marginalia::saves::Throwaway;
use marginalia::sim::world::Action;
use marginalia::{levels::TEMPLATES, TOWER};
use std::{path::Path, rc::Rc};

pub fn views(studio: &Studio) -> Outcome {
    let (mut seat, mut sheet) = (studio.seat(TOWER, [800.0, 450.0], Rc::new(Throwaway::default()))?, Sheet::default());
    seat.press("archmage");
    seat.tap(Action::Skip);
    enter(&mut seat, "garden")?;
    for (name, from, at) in [
        ("the landing", [-0.5, 0.0, -2.0], [1.5, 1.5, 6.0]),
        ("the seesaw", [-1.5, 0.0, -1.0], [2.7, 1.0, 1.0]),
        ("the conveyor", [0.0, 0.0, 13.0], [0.0, 0.5, 18.0]),
        ("the wheel", [1.0, 0.0, 14.0], [8.0, 1.5, 18.0]),
        ("the lift", [14.0, 0.0, 14.5], [14.0, 2.2, 21.0]),
        ("the fan", [15.0, 5.0, 23.5], [11.0, 6.2, 28.0]),
        ("the glasshouse", [9.2, 8.0, 26.2], [5.0, 9.2, 30.0]),
        ("the way back", [8.0, 8.0, 26.0], [4.0, 0.0, 12.0]),
    ] {
        seat.stand(from, at);
        sheet.take(&mut seat, name)?;
    }
    for (name, file) in &TEMPLATES[1..] {
        enter(&mut seat, &Path::new(file).file_stem().unwrap_or_default().to_string_lossy())?;
        sheet.take(&mut seat, name)?;
    }
    studio.save("garden", 3, sheet)
}
