//! The tower's floors and view, the hands, and the pictures and the clip of the README.

use crate::sheet::{Outcome, Sheet, Studio};
use marginalia::saves::Throwaway;
use marginalia::screens::Screen;
use marginalia::sim::world::{Action, InputEvent};
use marginalia::{WindowRequest, TOWER};
use seat::Seat;
use std::rc::Rc;

/// Even on a slow machine, a clip is saved within this many frames.
const MOST_SAVING_FRAMES: usize = 2000;

fn archmage(studio: &Studio, size: [f32; 2]) -> Outcome<Seat> {
    let mut seat = studio.seat(TOWER, size, Rc::new(Throwaway::default()))?;
    seat.press("archmage");
    seat.tap(Action::Skip);
    seat.wait(400);
    Ok(seat)
}

pub fn views(studio: &Studio) -> Outcome {
    let (mut seat, mut sheet) = (archmage(studio, [800.0, 450.0])?, Sheet::default());
    for (name, from, at) in [
        ("the study", [0.0, 0.0, -3.5], [0.0, 1.4, 4.0]),
        ("the library", [0.0, 6.0, -3.5], [0.0, 7.4, 4.0]),
        ("the laboratory", [2.0, 12.0, -2.5], [-3.0, 13.4, 3.0]),
        ("the hall", [0.0, 18.0, -1.0], [0.0, 19.4, 5.0]),
        ("the roof", [1.0, 24.0, -3.0], [3.0, 26.5, -9.0]),
        ("the balcony", [0.0, 0.0, -9.6], [0.0, 1.0, -20.0]),
        ("the valley", [0.0, 0.0, -10.2], [6.0, -2.5, -20.0]),
    ] {
        seat.stand(from, at);
        // The balcony has an ending.
        if seat.screens.current() != Screen::Playing {
            seat.request(WindowRequest::Escape);
        }
        sheet.take(&mut seat, name)?;
    }
    for [x, y] in [[0.0, 0.0], [0.5, 0.0], [0.1, 0.5]] {
        seat.spawn("crate", [x, 12.0 + y, -4.6]);
    }
    seat.spawn("toad", [-0.7, 12.0, -4.4]);
    for (spell, at) in [("beam ice damage=0", [1.4, 12.0, -4.4]), ("orb soak damage=0", [-1.3, 12.0, -4.0])] {
        seat.stand([0.0, 12.0, -2.6], at);
        seat.fire(spell);
    }
    seat.stand([0.0, 12.0, -2.6], [0.1, 12.4, -4.6]);
    seat.wait(40);
    seat.fire("beam damage=0 glue");
    seat.wait(60);
    sheet.take(&mut seat, "glue, and the marks of ice and water")?;
    seat.stand([0.0, 0.0, -3.5], [0.0, 1.4, 4.0]);
    seat.hold_book("[[0, 0, 0]]");
    sheet.take(&mut seat, "a book in hand")?;
    seat.tap(Action::Open);
    for (caption, ticks) in [("it opens", 8), ("a page turns", 26), ("it is open", 40)] {
        seat.wait(ticks);
        sheet.take(&mut seat, caption)?;
    }
    seat.tap(Action::Open);
    for (caption, exit) in [("a portal to another floor", 12.0), ("a portal that looks back", 18.0)] {
        for (from, at) in [([1.0, exit, -3.0], [1.9, exit + 1.3, -7.0]), ([0.5, 18.0, 3.6], [-2.3, 19.2, 6.6])] {
            seat.stand(from, at);
            seat.fire("beam portal=1 damage=0");
            seat.wait(60);
        }
        sheet.take(&mut seat, caption)?;
    }
    studio.save("tower", 3, sheet)
}

/// Draws twenty frames a second, as a clip records them.
fn film(seat: &mut Seat, ticks: usize, turn: f32) -> Outcome {
    for _ in 0..ticks / 3 {
        seat.simulation.world()?.player_mut().yaw += turn * 3.0 / ticks as f32;
        seat.wait(3);
        seat.draw()?;
    }
    Ok(())
}

pub fn readme(studio: &Studio) -> Outcome {
    let folder = studio.folder.join("readme");
    std::fs::create_dir_all(&folder)?;
    let mut seat = archmage(studio, [1024.0, 576.0])?;
    seat.stand([0.0, 0.0, -3.5], [0.3, 1.3, 4.0]);
    seat.hold_book("[[0, -0.5, 0.5], [1, 0.5, 0.25], [2, 0, -0.5]]");
    seat.fire("orb fire split=5 damage=0 speed=0.6");
    seat.wait(22);
    seat.picture("")?.save(folder.join("study.jpg"))?;
    seat.tidy();
    seat.hold_book("[[0, -0.5, 0.5], [1, 0.5, 0.25], [2, 0, -0.5]]");
    seat.tap(Action::Open);
    seat.wait(90);
    seat.picture("")?.save(folder.join("page.jpg"))?;
    seat.tap(Action::Open);
    seat.equip("Firework");
    seat.tap(Action::Editor);
    seat.wait(90);
    seat.picture("")?.save(folder.join("editor.jpg"))?;
    drop(seat);

    // The game keeps the clip in `clips` there.
    std::env::set_var("MARGINALIA_HOME", &folder);
    let mut seat = archmage(studio, [1280.0, 720.0])?;
    seat.record_clips()?;
    seat.stand([0.0, 18.0, -3.0], [0.6, 19.0, 4.0]);
    for (spell, ticks, turn) in [("Frost comet", 60, -0.2), ("Firework", 90, 0.15), ("Black hole", 75, 0.0)] {
        seat.equip(spell);
        seat.request(WindowRequest::Input(InputEvent::Press(Action::Cast)));
        film(&mut seat, 3, 0.0)?;
        seat.request(WindowRequest::Input(InputEvent::Release(Action::Cast)));
        film(&mut seat, ticks, turn)?;
    }
    seat.tap(Action::Clip);
    for _ in 0..MOST_SAVING_FRAMES {
        film(&mut seat, 3, 0.0)?;
        if !seat.screens.clips().is_saving() {
            println!("{}", folder.display());
            return Ok(());
        }
    }
    Err("the clip was not saved".into())
}
