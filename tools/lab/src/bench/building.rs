//! The time of trying a draft and coming back, and what the fullest blueprint costs.

use super::{
    figures::{Row, Times},
    findings::megabytes,
};
use crate::Outcome;
use marginalia::saves::{Store, Throwaway};
use marginalia::screens::{blueprint_link, Screen};
use marginalia::{headless::RANGE, sim::world::Action};
use seat::Seat;
use spellcraft::blueprint::{Blueprint, BuildPalette, PlacedThing, Stored};
use std::{rc::Rc, time::Instant};

const RUNS: usize = 7;
/// With a gong and the three marks, each limit is reached.
const FULLEST: [(&str, usize); 7] =
    [("crate", 138), ("brazier", 12), ("gargoyle", 24), ("platform", 40), ("fan", 16), ("sconce", 24), ("plinth", 142)];

fn room_of(things: &[(&str, usize)]) -> Outcome<Blueprint> {
    let mut blueprint = Blueprint::new(BuildPalette::get().room("hall").ok_or("there is no hall")?);
    blueprint.add(PlacedThing::new("gong", [0.0, 1.2, 7.5]));
    for (nth, id) in things.iter().flat_map(|&(id, count)| vec![id; count]).enumerate() {
        let [x, z, y] = [nth % 11, nth / 11 % 10, nth / 110].map(|own| own as f32);
        blueprint.add(PlacedThing::new(id, [x - 5.0, y * 1.2 + 0.5, z - 3.0]));
    }
    Ok(blueprint.checked()?)
}

/// In milliseconds, with the dozen ticks that a key's press and the wait take.
fn timed(seat: &mut Seat, screen: Screen, work: impl FnOnce(&mut Seat)) -> f64 {
    let began = Instant::now();
    work(seat);
    seat.await_screen(screen);
    began.elapsed().as_secs_f64() * 1000.0
}

pub fn rows() -> Outcome<Vec<Row>> {
    let store = Rc::new(Throwaway::default());
    store.write("draft-1.json", &Stored::new(room_of(&[("crate", 20), ("plinth", 6), ("gargoyle", 3)])?).write())?;
    let mut seat = Seat::at_title(RANGE, [1920.0, 1080.0], store);
    ["build", "open"].into_iter().for_each(|button| seat.press(button));
    seat.await_screen(Screen::Building);
    let both =
        |_| [Screen::Playing, Screen::Building].map(|screen| timed(&mut seat, screen, |seat| seat.tap(Action::Build)));
    let runs: Vec<_> = (0..RUNS).map(both).collect();
    let [play, back] = [0, 1].map(|nth| Times::sorted(runs.iter().map(|run| run[nth]).collect()).worst());

    let (code, before) = (blueprint_link(None, &room_of(&FULLEST)?)?, megabytes());
    let opening = timed(&mut seat, Screen::Playing, |seat| _ = seat.screens.links().follow_link(&code));
    let ticks = Times::of(600, || {
        seat.wait(1);
        Ok(())
    })?;
    Ok(vec![
        Row::capped("Playing a draft of 30 things, at worst", "ms", play, 500.0),
        Row::capped("Going back to building it, at worst", "ms", back, 500.0),
        Row::capped("Opening the fullest blueprint", "ms", opening, 1000.0),
        Row::capped("A tick of it", "ms", ticks.median(), 16.0),
        Row::capped("The memory that it adds", "MB", megabytes() - before, 200.0),
    ])
}
