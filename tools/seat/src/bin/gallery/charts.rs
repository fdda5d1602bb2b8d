//! The chart, as a newcomer fills it in.

use crate::sheet::{Outcome, Sheet, Studio};
use marginalia::sim::world::Action;
use marginalia::{WindowRequest::Escape, TOWER};
use seat::{Seat, Shelf};
use spellcraft::glyph::{Glyph, Mark, Page, Spot};
use std::rc::Rc;

pub fn all(studio: &Studio) -> Outcome {
    let (seat, mut sheet) = (&mut studio.seat(TOWER, [1280.0, 720.0], Rc::new(Shelf::default()))?, Sheet::default());
    seat.screens.links().seed = Some("7-3".into());
    seat.wait(4);
    seat.press("apprentice");
    seat.tap(Action::Journal);
    seat.press("to-chart");
    sheet.take(seat, "journal, a blank chart")?;
    seat.request(Escape);
    seat.hold_book("[[0, -0.5, 0.5]]");
    seat.tap(Action::Cast);
    seat.wait(400);
    draw(seat, Glyph::Ember, [0.5, -0.25]);
    seat.point_on_page([-0.5, 0.5]);
    sheet.take(seat, "the first patch")?;
    seat.tap(Action::Open);

    let marks = Spot::all().map(|spot| Page::of([Mark { glyph: Glyph::Tide, spot }]));
    seat.note_as_cast(marks.enumerate().filter(|(nth, _)| nth % 9 < 5 || nth % 7 == 0).map(|(_, page)| page));
    seat.wait(400);
    draw(seat, Glyph::Tide, [0.75, 0.0]);
    sheet.take(seat, "half a chart, and a ligature")?;
    seat.tap(Action::Open);
    seat.wait(30);
    seat.tap(Action::Cast);
    seat.wait(40);
    sheet.take(seat, "the ligature is cast")?;
    seat.tap(Action::Journal);
    seat.press("to-chart");
    seat.click(seat.find_picture("data/ui/parts/soak.png"));
    sheet.take(seat, "journal, a part picked on the chart")?;
    seat.request(Escape);
    seat.request(Escape);
    sheet.take(seat, "pause")?;
    studio.save("charts", 2, sheet)
}

fn draw(seat: &mut Seat, glyph: Glyph, at: [f32; 2]) {
    seat.tap(Action::Open);
    seat.wait(90);
    seat.point_on_page(at);
    seat.tap(Action::Draw(glyph));
    seat.wait(40);
}
