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
const SWING_TICKS: isize = 12;
/// The middle of the tower's practice hall, and where the wizard stands and looks there.
const HALL: [[f32; 3]; 2] = [[0.0, 18.0, -1.0], [0.0, 19.0, 5.0]];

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

/// Casts with the wand at a dummy and some crates, and takes a picture at each of some ticks after the signal.
fn shoot(seat: &mut Seat, sheet: &mut Sheet, spell: &str, [from, at]: [[f32; 3]; 2], ticks: &[isize]) -> Outcome {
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
    let is_charged = spell.contains("charge-up") || spell == "Storm lance";
    let mut now = -SWING_TICKS;
    if is_charged {
        seat.wait(80);
    }
    for &tick in ticks {
        if is_charged && tick >= 0 && now < 0 {
            seat.request(WindowRequest::Input(InputEvent::Release(Action::Cast)));
            now = 0;
        }
        seat.wait((tick - now).max(0) as usize);
        sheet.take(seat, &if ticks.len() > 1 { format!("{spell}, tick {tick}") } else { spell.into() })?;
        now = tick;
    }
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
            shoot(&mut seat, &mut sheet, format!("{shape} {element}").trim(), [HALL[0], [0.0, 18.8, 4.0]], &[ticks])?;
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
        shoot(&mut seat, &mut sheet, &spell, [[0.0; 3], [0.0, 0.75, 3.2]], &[ticks])?;
    }
    studio.save("parts", 5, sheet)
}

pub fn spells(studio: &Studio) -> Outcome {
    const HEAPS: [&str; 6] = [
        "cone fire continuous split=6 damage=0",
        "area size=0.6 damage=0 fireball=2.5 split=8",
        "orb fire split=16 speed=0.3 damage=0 piercing on-timer=0.1 orb split=16 speed=0.2 damage=0 piercing",
        "orb ice split=16 speed=0.3 damage=0 piercing on-timer=0.1 orb split=16 speed=0.2 damage=0 piercing",
        "area damage=0 poison heal haste thorns glow invincible bounce slick heavy soak",
        "beam tether",
    ];
    let (mut seat, mut sheet) = (archmage(studio, TOWER)?, Sheet::default());
    let examples: Vec<_> = seat.tower().library.spells().map(|spell| spell.name.clone()).collect();
    for spell in &examples {
        shoot(&mut seat, &mut sheet, spell, HALL, &[-3, 12, 40, 85])?;
    }
    for spell in HEAPS {
        let at = if spell.contains("tether") { [0.0, 24.0, 3.0] } else { [0.0, 18.3, 2.5] };
        shoot(&mut seat, &mut sheet, spell, [HALL[0], at], &[45])?;
    }
    studio.save("spells", 4, sheet)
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
