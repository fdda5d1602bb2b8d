//! Each trial from its start, and the screens that go with trials.

use crate::sheet::{Outcome, Sheet, Studio};
use marginalia::saves::Throwaway;
use marginalia::sim::{commands::Command, trials, world::Action};
use marginalia::WindowRequest::Escape;
use marginalia::TOWER;
use seat::{Seat, Shelf, PHONE};
use spellcraft::tower::Measure;
use std::{path::Path, rc::Rc};

const SIZE: [f32; 2] = [800.0, 450.0];
/// Of a card's picture.
const CARD: [u32; 2] = [320, 180];

pub fn enter(seat: &mut Seat, id: &str) -> Outcome {
    seat.simulation.send(Command::Travel(id.to_string()))?;
    seat.simulation.settle()?;
    seat.simulation.world()?.take_events();
    seat.wait(70);
    Ok(())
}

/// It also writes the picture for each trial's card, to be copied beside its level.
pub fn rooms(studio: &Studio) -> Outcome {
    let (mut seat, mut sheet) = (studio.seat(TOWER, SIZE, Rc::new(Throwaway::default()))?, Sheet::default());
    seat.press("apprentice");
    let levels = seat.simulation.world()?.levels().all().to_vec();
    std::fs::create_dir_all(studio.folder.join("cards"))?;
    for card in levels
        .iter()
        .filter(|level| level.is_listed)
        .map(|level| &level.card)
        .filter(|card| card.scene.starts_with("data/trials"))
    {
        enter(&mut seat, &card.id)?;
        sheet.take(&mut seat, &card.id)?;
        let picture = image::imageops::thumbnail(&seat.scenery()?, CARD[0], CARD[1]);
        picture.save(
            studio
                .folder
                .join(format!("cards/{}.jpg", Path::new(&card.scene).file_stem().unwrap_or_default().display())),
        )?;
    }
    studio.save("trials", 3, sheet)
}

pub fn riddles(studio: &Studio) -> Outcome {
    for (name, size, by_touch) in [("riddles", [1150.0, 720.0], false), ("riddles-phone", PHONE, true)] {
        let (mut seat, mut sheet) = (studio.seat(TOWER, size, Rc::new(Shelf::default()))?, Sheet::default());
        let mut outcome = Ok(());
        seat.tour_riddle(by_touch, |seat, caption| {
            if outcome.is_ok() {
                outcome = sheet.take(seat, caption);
            }
        });
        outcome.and_then(|()| studio.save(name, 2, sheet))?;
    }
    Ok(())
}

pub fn examinations(studio: &Studio) -> Outcome {
    let (mut seat, mut sheet) = (studio.seat(TOWER, SIZE, Rc::new(Throwaway::default()))?, Sheet::default());
    seat.press("archmage");
    seat.tap(Action::Skip);
    seat.stand([-1.6, 24.0, -2.4], [-3.7, 25.2, -2.1]);
    sheet.take(&mut seat, "the mirror")?;
    seat.stand([-0.2, 18.0, -1.4], [1.2, 18.1, 1.0]);
    seat.fire("Cart");
    seat.wait(330);
    sheet.take(&mut seat, "a cart")?;
    for (spell, from, at) in [
        ("orb damage=0 spring", [0.0, 18.0, -1.0], [-4.6, 18.2, 0.0]),
        ("orb damage=0 spring", [0.0, 18.0, -1.0], [-4.0, 23.5, 0.0]),
        ("Toad whistle", [0.0, 18.0, -1.0], [-3.0, 18.0, -0.9]),
        ("Drawbridge", [0.0, 18.0, -0.8], [-1.8, 18.07, -0.85]),
    ] {
        seat.stand(from, at);
        seat.fire(spell);
        seat.wait(70);
    }
    seat.stand([0.5, 18.0, -1.6], [-3.0, 19.4, 0.0]);
    sheet.take(&mut seat, "a drawbridge, a spring and a lure")?;
    enter(&mut seat, "examination-1")?;
    seat.tap(Action::Editor);
    seat.paste(&seat::spell_file("Tuned", "area size=1.75 except only-wood"));
    seat.wait(150);
    sheet.take(&mut seat, "a layout in the glass")?;
    seat.tap(Action::Editor);
    seat.tap(Action::Cast);
    seat.wait(75);
    sheet.take(&mut seat, "handed in")?;
    seat.await_card();
    sheet.take(&mut seat, "failed")?;
    seat.press("resume");
    seat.hand_in("area size=3 except only-wood spare-caster");
    sheet.take(&mut seat, "passed")?;
    studio.save("examinations", 2, sheet)
}

pub fn screens(studio: &Studio) -> Outcome {
    let (mut seat, mut sheet) = (studio.seat(TOWER, SIZE, Rc::new(Throwaway::default()))?, Sheet::default());
    sheet.take(&mut seat, "title")?;
    seat.press("apprentice");
    seat.tap(Action::Skip);
    for (name, from, at) in [
        ("a toad", [1.2, 0.0, 5.0], [2.0, 0.1, 4.6]),
        ("study mirror", [-0.8, 0.0, -1.2], [-4.3, 1.2, 1.35]),
        ("riddle mirror", [-0.8, 0.0, -2.2], [2.1, 1.2, -2.9]),
        ("library mirror", [0.0, 6.0, -0.6], [4.4, 7.2, -0.5]),
        ("laboratory mirror", [0.6, 12.0, 2.6], [-3.5, 13.2, 2.0]),
        ("hall mirror", [0.5, 18.0, 0.0], [-1.4, 19.2, -4.2]),
        ("a scrap", [0.85, 0.0, -1.8], [0.85, 0.05, -0.45]),
    ] {
        seat.stand(from, at);
        sheet.take(&mut seat, name)?;
    }
    seat.tap(Action::Open);
    sheet.take(&mut seat, "a note")?;
    seat.request(Escape);
    enter(&mut seat, "aim-3")?;
    (0..2).for_each(|_| seat.tap(Action::Skip));
    seat.tap(Action::Editor);
    seat.paste(&seat::spell_file("Candles", "orb fire split=8 ring size=2"));
    seat.wait(20);
    sheet.take(&mut seat, "the editor in a trial")?;
    seat.tap(Action::Editor);
    seat.stand([0.0; 3], [0.0, 0.9, 3.5]);
    seat.tap(Action::Cast);
    seat.wait(20);
    sheet.take(&mut seat, "both hints")?;
    seat.wait(100);
    sheet.take(&mut seat, "won")?;
    seat.request(Escape);
    let replay = std::fs::read_to_string(trials::replay_file("data/trials/1-aim/aim-3.rgs".as_ref(), Measure::Ink))?;
    seat.simulation.send(Command::Watch(trials::read_replay(&replay)?.into()))?;
    seat.wait(70);
    sheet.take(&mut seat, "a replay")?;
    (0..2).for_each(|_| seat.request(Escape));
    sheet.take(&mut seat, "paused in a trial")?;
    seat.press("to-levels");
    sheet.take(&mut seat, "levels")?;
    studio.save("scores", 2, sheet)
}
