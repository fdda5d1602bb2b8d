//! A level under the real screens, since a measured tick includes their refresh.

use super::figures::Times;
use crate::Outcome;
use fyrox::scene::rigidbody::RigidBody;
use marginalia::{nodes, prelude::*, saves::Throwaway, screens::Screen, sim::world::World, WindowRequest};
use seat::Seat;
use std::{rc::Rc, time::Instant};

/// How many ticks pass before the timing, and how many are timed.
pub const TICKS: [usize; 2] = [300, 600];

/// As on the desktop, another thread does the saving.
pub fn open(level: &str) -> Seat {
    let mut seat = Seat::at_title(level, [1920.0, 1080.0], Rc::new(Throwaway::default()));
    seat.screens.autosave().work_in_background();
    seat.press("archmage");
    seat
}

/// Puts a crate that cannot sleep at each place.
pub fn add_crates(seat: &mut Seat, places: impl Iterator<Item = Vec3>) -> Outcome<Vec<Handle<Node>>> {
    add_props(seat, "crate", places)
}

/// The same for any prop.
pub fn add_props(seat: &mut Seat, name: &str, places: impl Iterator<Item = Vec3>) -> Outcome<Vec<Handle<Node>>> {
    let prefab = seat.simulation.prefab(format!("data/props/{name}.rgs").as_ref())?;
    let world = seat.simulation.world()?;
    let mut props = Vec::new();
    for place in places {
        let body = nodes::spawn(&prefab, world.scene, Pose::from(place))?;
        world.scene.graph[body].cast_mut::<RigidBody>().ok_or("a prop is not a body")?.set_can_sleep(false);
        props.push(body);
    }
    seat.simulation.settle()?;
    Ok(props)
}

/// The milliseconds that some work and the tick after it take.
pub fn time_one(seat: &mut Seat, work: impl FnOnce(&mut World) -> Outcome) -> Outcome<f64> {
    resume(seat);
    let (before, began) = (seat.simulation.world()?.clock().ticks(), Instant::now());
    work(&mut seat.simulation.world()?)?;
    seat.wait(1);
    let time = began.elapsed().as_secs_f64() * 1000.0;
    match seat.simulation.world()?.clock().ticks() > before {
        true => Ok(time),
        false => Err(format!("the world stood still, and the screen says: {}", seat.words()).into()),
    }
}

/// Leaves the screen of an ending that a spell has brought about, since it pauses the world.
fn resume(seat: &mut Seat) {
    if seat.screens.current() != Screen::Playing {
        seat.request(WindowRequest::Escape);
    }
}

pub fn tidy(seat: &mut Seat) {
    resume(seat);
    seat.tidy();
}

/// `work` is timed with each tick, and `check` must pass after each timed one.
pub fn time(
    seat: &mut Seat,
    mut work: impl FnMut(&mut World) -> Outcome,
    mut check: impl FnMut(&World) -> Outcome,
) -> Outcome<Times> {
    let mut times = Vec::new();
    for tick in 0..TICKS[0] + TICKS[1] {
        let time = time_one(seat, &mut work)?;
        let checked = check(&seat.simulation.world()?);
        if tick >= TICKS[0] {
            times.push(checked.map(|()| time)?);
        }
    }
    Ok(Times::sorted(times))
}

/// The median tick of a level that is left alone.
pub fn at_rest(seat: &mut Seat) -> Outcome<f64> {
    Ok(time(seat, |_| Ok(()), |_| Ok(()))?.median())
}
