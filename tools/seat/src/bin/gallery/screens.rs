//! Every screen: empty, crowded and in error.

use crate::sheet::{Outcome, Sheet, Studio};
use fyrox::gui::message::KeyCode;
use marginalia::saves::Store;
use marginalia::sim::world::{Action, JournalEntry, Mode, Tower};
use marginalia::WindowRequest::Escape;
use marginalia::TOWER;
use seat::{spell_file, Seat, Shelf};
use spellcraft::glyph::Glyph;
use std::rc::Rc;

const FULL_PAGE: &str =
    "[[0,1,1],[1,-1,0],[2,0,-0.5],[3,0.5,0.5],[4,-0.5,1],[5,0,0],[6,1,-1],[7,-1,-1],[8,0.25,-0.75],[9,-0.75,0.5]]";

pub fn all(studio: &Studio, name: &str, size: [f32; 2]) -> Outcome {
    let mut sheet = Sheet::default();
    newcomer(&mut studio.seat(TOWER, size, Rc::new(Shelf::default()))?, &mut sheet)?;

    let store = Rc::new(Shelf::default());
    for (slot, seed) in (1..).zip([7, 3_542_768_938, u64::MAX, 12, 13, 14]) {
        store.write(&format!("tower-{slot}.json"), &Tower::new(seed, Mode::Apprentice).write()?)?;
    }
    store.write("tower-5.json", "{\"format\": 1, \"tow")?;
    store.write("last-played.txt", "3")?;
    store.write("settings.json", r#"{"format": 1, "play": {"game_speed": 0}}"#)?;
    let mut seat = studio.seat(TOWER, size, store.clone())?;
    menus(&mut seat, &mut sheet)?;
    editor(&mut seat, &mut sheet)?;
    veteran(&mut seat, &store, &mut sheet)?;
    studio.save(name, 2, sheet)
}

fn newcomer(seat: &mut Seat, sheet: &mut Sheet) -> Outcome {
    sheet.take(seat, "title, first visit")?;
    seat.press("to-towers");
    sheet.take(seat, "towers, none")?;
    seat.press("back");
    seat.press("to-levels");
    sheet.take(seat, "levels")?;
    seat.screens.offer_pack("README.md".as_ref());
    seat.wait(4);
    sheet.take(seat, "levels, a file that is no pack")?;
    seat.press("back");
    seat.press("apprentice");
    sheet.take(seat, "the first view")?;
    seat.tap(Action::Journal);
    sheet.take(seat, "journal, empty")?;
    seat.tap(Action::Editor);
    sheet.take(seat, "editor, empty")?;
    seat.request(Escape);
    seat.stand([0.0, 0.0, -1.5], [-0.13, 1.1, 0.0]);
    seat.tap(Action::Open);
    seat.wait(40);
    sheet.take(seat, "page, empty")?;
    (0..4).for_each(|_| seat.tap(Action::Draw(Glyph::Ember)));
    sheet.take(seat, "page, a mark too many")?;
    seat.tap(Action::Open);
    seat.wait(30);
    seat.tap(Action::Take);
    seat.tap(Action::Cast);
    seat.wait(30);
    sheet.take(seat, "the first cast")?;
    seat.tap(Action::Take);
    seat.stand([-1.5, 0.0, -4.0], [-2.33, 1.95, -6.58]);
    sheet.take(seat, "a note, with the book called back")
}

fn menus(seat: &mut Seat, sheet: &mut Sheet) -> Outcome {
    seat.press("seed-box");
    seat.write("x");
    seat.press("archmage");
    sheet.take(seat, "title, a bad seed and bad settings")?;
    seat.press("to-towers");
    seat.import("{\"format\": 1, \"tow");
    sheet.take(seat, "towers, crowded, a cut-off import")?;
    seat.press_beside(&spellcraft::tr!("tower-list-tower", slot = 3), "delete");
    sheet.take(seat, "deleting a tower")?;
    seat.confirm();
    sheet.take(seat, "towers, one deleted")?;
    seat.press("back");
    seat.press("to-settings");
    sheet.take(seat, "settings, unreadable")?;
    seat.press("reset");
    seat.confirm();
    seat.press("back");
    seat.screens.links().seed = Some("3542768938".into());
    seat.wait(4);
    seat.press("archmage");
    seat.tap(Action::Skip);
    Ok(())
}

fn editor(seat: &mut Seat, sheet: &mut Sheet) -> Outcome {
    seat.tap(Action::Choose(0));
    seat.tap(Action::Editor);
    seat.key(KeyCode::Space, " ");
    sheet.take(seat, "editor, adding a node")?;
    seat.request(Escape);
    seat.paste(&spell_file("Faulty", "orb beam piercing venom"));
    sheet.take(seat, "editor, errors")?;
    seat.paste(&spell_file("Long", &format!("orb {}", "heal glow speed=1 ".repeat(60))));
    sheet.take(seat, "editor, 180 nodes")?;
    seat.press("frame");
    seat.paste("Dear wizard,");
    sheet.take(seat, "editor, all 180, a bad paste")?;
    seat.request(Escape);
    Ok(())
}

fn veteran(seat: &mut Seat, store: &Shelf, sheet: &mut Sheet) -> Outcome {
    seat.fire("caster heal haste thorns glow invincible bounce slick soak");
    seat.hold_book(FULL_PAGE);
    seat.wait(20);
    sheet.take(seat, "play, crowded")?;
    seat.tap(Action::Open);
    seat.wait(40);
    sheet.take(seat, "page, full")?;
    seat.tap(Action::Open);

    let (page, mut world) = (serde_json::from_str::<spellcraft::glyph::Page>(FULL_PAGE)?, seat.simulation.world()?);
    world.tower_mut().journal.extend((0..9).map(|_| JournalEntry { page: page.clone(), parts: Vec::new() }));
    world.tower_mut().deaths.extend(["long-fall", "trap", "burning", "own-spell"].map(|cause| (cause.into(), 3)));
    seat.tap(Action::Journal);
    sheet.take(seat, "journal, crowded")?;
    store.is_full.set(true);
    seat.request(Escape);
    seat.tap(Action::Choose(2));
    seat.request(Escape);
    seat.wait(20);
    sheet.take(seat, "pause, storage full")?;
    seat.press("quit");
    sheet.take(seat, "quitting unsaved")?;
    seat.request(Escape);
    store.is_full.set(false);
    seat.press("resume");

    seat.stand([60.0, 0.0, 0.0], [0.0; 3]);
    seat.wait(320);
    sheet.take(seat, "death")?;
    seat.press("wake");
    seat.stand([0.0, 0.0, -9.6], [0.0, 1.6, -20.0]);
    sheet.take(seat, "the other ending")?;
    seat.press("resume");
    let mut world = seat.simulation.world()?;
    world.tower_mut().seals = world.seals().iter().map(|seal| seal.id.clone()).collect();
    seat.wait(20);
    sheet.take(seat, "the ending")
}
