//! Magic as its caster sees it.

use crate::sheet::{Outcome, Sheet, Studio};
use marginalia::headless::RANGE;
use marginalia::prelude::*;
use marginalia::saves::Throwaway;
use marginalia::sim::{
    spells::SpellManager,
    world::{motion, Action, InputEvent},
};
use marginalia::{WindowRequest, TOWER};
use seat::Seat;
use spellcraft::words::{Category, Word};
use std::rc::Rc;

const SIZE: [f32; 2] = [640.0, 360.0];
/// From a click to the wand's signal.
const SWING_TICKS: usize = 12;
/// Where the wizard stands and looks in the tower's practice hall.
const HALL: [[f32; 3]; 2] = [[0.0, 18.0, -1.0], [0.0, 18.8, 4.0]];

fn archmage(studio: &Studio, level: &str) -> Outcome<Seat> {
    let mut seat = studio.seat(level, SIZE, Rc::new(Throwaway::default()))?;
    seat.press("archmage");
    seat.tap(Action::Skip);
    Ok(seat)
}

fn words(seat: &mut Seat) -> Outcome<Vec<Word>> {
    let world = seat.simulation.world()?;
    Ok(SpellManager::of(&world).map_err(|error| error.to_string())?.catalogue().words().words().to_vec())
}

/// Casts with the wand at a dummy and some crates, and takes a picture some ticks after the signal.
fn shoot(seat: &mut Seat, sheet: &mut Sheet, spell: &str, [from, at]: [[f32; 3]; 2], ticks: usize) -> Outcome {
    seat.tidy();
    seat.spawn("dummy", [at[0] + 1.2, from[1], at[2] + 0.5]);
    for [x, y] in [[0.0, 0.0], [0.0, 0.5], [-1.0, 0.0]] {
        seat.spawn("crate", [at[0] + x, from[1] + y, at[2]]);
    }
    seat.stand(from, at);
    let book = spell.starts_with("book").then(|| seat.hold_book("[]"));
    seat.equip(spell);
    // A wired spell puts the book down, where it would be out of view.
    if let Some(book) = book {
        let on_the_crates = Pose::from(Vec3::new(at[0], from[1] + 1.0, at[2]));
        motion::teleport(&mut seat.simulation.world()?, book, on_the_crates).map_err(|error| error.to_string())?;
    }
    seat.request(WindowRequest::Input(InputEvent::Press(Action::Cast)));
    if spell.contains("charge-up") {
        seat.wait(80);
        seat.request(WindowRequest::Input(InputEvent::Release(Action::Cast)));
    } else {
        seat.wait(SWING_TICKS);
    }
    seat.wait(ticks);
    sheet.take(seat, spell)?;
    seat.request(WindowRequest::Input(InputEvent::Release(Action::Cast)));
    Ok(())
}

pub fn shapes(studio: &Studio) -> Outcome {
    let (mut seat, mut sheet) = (archmage(studio, TOWER)?, Sheet::default());
    let words = words(&mut seat)?;
    let ids = |category| words.iter().filter(move |word| word.category() == category).map(|word| &*word.id);
    for shape in ids(Category::Shape) {
        for element in std::iter::once("").chain(ids(Category::Element)) {
            let ticks = if shape == "lance" { 6 } else { 14 };
            shoot(&mut seat, &mut sheet, format!("{shape} {element}").trim(), HALL, ticks)?;
        }
    }
    studio.save("shapes", 5, sheet)
}

pub fn others(studio: &Studio) -> Outcome {
    let (mut seat, mut sheet) = (archmage(studio, RANGE)?, Sheet::default());
    for word in words(&mut seat)? {
        let amount = word.amounts.as_ref().and_then(|amounts| amounts.suggested).map(|amount| format!("={amount}"));
        let node = format!("{}{}", word.id, amount.unwrap_or_default());
        let (spell, ticks) = match word.category() {
            Category::Shape | Category::Element => continue,
            Category::Effect => (format!("orb damage=0 {node}"), 26),
            Category::Path => (format!("orb trail {node}"), 16),
            Category::Filter => (format!("area damage=0 launch=4 {node}"), 16),
            Category::Modifier => (format!("orb {node}"), 10),
            Category::Trigger => (format!("orb damage=10 {node} explosion size=0.4"), 30),
            Category::Casting => (format!("orb glow {node}"), 14),
        };
        shoot(&mut seat, &mut sheet, &spell, [[0.0; 3], [0.0, 0.75, 3.2]], ticks)?;
    }
    studio.save("parts", 5, sheet)
}

/// The two portals are in one corner of the range, so that both are in view.
pub fn portals(studio: &Studio) -> Outcome {
    const ENTRY: [f32; 3] = [11.5, 1.2, 15.0];
    const EXIT: [f32; 3] = [15.0, 1.2, 13.0];
    let (mut seat, mut sheet) = (archmage(studio, RANGE)?, Sheet::default());
    for portal in [EXIT, ENTRY] {
        seat.stand([10.5, 0.0, 10.5], portal);
        seat.fire("beam portal damage=0");
        seat.wait(40);
    }
    seat.spawn("dummy", [9.5, 0.0, 13.0]);
    for spell in ["beam", "beam fire", "cone ice size=2", "chain"] {
        seat.stand([11.5, 0.0, 10.5], ENTRY);
        seat.fire(spell);
        seat.stand([10.0, 0.0, 10.0], [13.0, 1.2, 14.0]);
        seat.wait(if spell == "chain" { 0 } else { 8 });
        sheet.take(&mut seat, spell)?;
        seat.wait(90);
    }
    seat.spawn("crate", [11.5, 0.0, 13.5]);
    seat.stand([11.5, 0.0, 12.2], [11.5, 0.25, 13.5]);
    seat.request(WindowRequest::Input(InputEvent::Press(Action::Carry)));
    seat.stand([11.5, 0.0, 12.2], [11.5, 1.3, 15.0]);
    seat.wait(30);
    seat.request(WindowRequest::Input(InputEvent::Press(Action::Forward)));
    for (caption, ticks) in [("a crate, carried in", 15), ("and out", 50)] {
        seat.wait(ticks);
        sheet.take(&mut seat, caption)?;
    }
    studio.save("portals", 3, sheet)
}
