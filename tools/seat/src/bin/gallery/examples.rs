//! Each example spell at four moments, among things on which it can show what it does.

use crate::sheet::{Outcome, Sheet, Studio};
use marginalia::saves::Throwaway;
use marginalia::sim::world::{Action, InputEvent};
use marginalia::{WindowRequest, TOWER};
use seat::Seat;
use std::rc::Rc;

type Point = [f32; 3];

/// From a click to the wand's signal, and how long a charge is held.
const SWING_TICKS: isize = 12;
const CHARGE_TICKS: usize = 80;
const HEAPS: [&str; 6] = [
    "cone fire continuous split=6 damage=0",
    "area size=0.6 damage=0 fireball=2.5 split=8",
    "orb fire split=16 speed=0.6 damage=0 piercing on-timer=0.2 orb split=16 speed=0.2 damage=0 piercing",
    "orb ice split=16 speed=0.6 damage=0 piercing on-timer=0.2 orb split=16 speed=0.2 damage=0 piercing",
    "area damage=0 poison heal haste thorns glow invincible bounce slick heavy soak",
    "beam tether",
];
const CRATES: &[(&str, Point)] =
    &[("crate", [0.0, 18.0, 4.6]), ("crate", [0.0, 18.5, 4.6]), ("crate", [-0.52, 18.0, 4.6])];

/// What follows the second picture.
#[derive(Clone, Copy)]
enum Sequel {
    Nothing,
    Command,
    CastAt(Point),
    Drop(Point),
    /// Comes after the first picture instead.
    Watch(Point),
}

/// In the tower's practice hall. The ticks count from the wand's signal.
#[derive(Clone, Copy)]
struct Staging {
    from: Point,
    at: Point,
    props: &'static [(&'static str, Point)],
    ticks: [isize; 4],
    sequel: Sequel,
}

const USUAL: Staging = Staging {
    from: [0.0, 18.0, 1.7],
    at: [0.0, 18.8, 4.6],
    props: CRATES,
    ticks: [-3, 8, 28, 85],
    sequel: Sequel::Nothing,
};

fn staging(spell: &str) -> Staging {
    let afar = Staging { from: [0.0, 18.0, -1.0], ..USUAL };
    let on_the_floor = Staging { from: [0.0, 18.0, 0.6], at: [0.0, 18.0, 4.0], ..USUAL };
    let at_a_dummy = Staging { at: [0.0, 19.2, 4.8], props: &[("dummy", [0.0, 18.0, 4.8])], ..USUAL };
    match spell {
        "Firework" => Staging { at: [0.0, 18.8, 4.6], ticks: [10, 34, 44, 80], ..afar },
        "Sparks" => Staging { ticks: [-3, 12, 30, 60], ..afar },
        "Frost comet" => Staging { from: [0.0, 18.0, 0.5], ticks: [12, 30, 48, 110], ..at_a_dummy },
        "Black hole" => Staging { from: [0.0, 18.0, -3.0], ticks: [-3, 40, 80, 125], ..USUAL },
        "Bouncing bomb" => Staging {
            from: [0.0, 18.0, -3.0],
            at: [0.0, 18.0, -1.5],
            ticks: [14, 45, 132, 144],
            sequel: Sequel::Watch([1.5, 20.2, 3.1]),
            ..USUAL
        },
        "Storm lance" => Staging { ticks: [-3, 6, 14, 40], ..at_a_dummy },
        "Plague" => Staging { ticks: [-3, 8, 60, 200], ..at_a_dummy },
        "Rising tide" | "Bad bath" => on_the_floor,
        "Raft glue" => Staging { from: USUAL.from, ..on_the_floor },
        "Leap of faith" => Staging { at: [0.0, 18.0, 2.5], ticks: [-3, 10, 26, 40], ..afar },
        "Hold that" => Staging { at: [0.0, 18.72, 4.6], ..USUAL },
        "Wings" => Staging { ticks: [-3, 20, 50, 85], ..USUAL },
        "Bullet time" => {
            Staging { ticks: [-3, 20, 45, 85], sequel: Sequel::Drop([0.6, 20.0, 4.0]), at: [0.0, 18.4, 4.6], ..USUAL }
        }
        "Polite mine" => {
            Staging { props: &[], ticks: [-3, 40, 62, 84], sequel: Sequel::Drop([0.0, 19.4, 4.0]), ..on_the_floor }
        }
        "Detonator" => Staging { from: on_the_floor.from, ticks: [8, 50, 60, 80], sequel: Sequel::Command, ..USUAL },
        "Shortcut" => Staging {
            at: [-2.3, 19.2, 6.6],
            props: &[],
            ticks: [6, 40, 70, 100],
            sequel: Sequel::CastAt([0.0, 18.0, 4.6]),
            ..USUAL
        },
        "Stepping stone" => Staging { at: [0.0, 18.6, 4.6], ticks: [-3, 12, 42, 85], ..afar },
        "Lodestone" => Staging {
            at: [0.0, 18.3, 4.6],
            props: &[("helmet", [0.5, 18.0, 4.6]), ("shield", [0.0, 18.0, 5.2]), ("anvil", [-0.6, 18.0, 4.6])],
            ticks: [-3, 12, 20, 25],
            ..USUAL
        },
        "Cart" => Staging { from: [-0.2, 18.0, -1.4], at: [1.2, 18.1, 1.0], ticks: [-3, 30, 110, 220], ..USUAL },
        "Airship" => Staging { at: [0.0, 18.1, 4.2], props: &[("pallet", [0.0, 18.0, 4.4])], ..USUAL },
        "Drawbridge" | "Catapult" => {
            Staging { from: [0.0, 18.0, -0.8], at: [-1.8, 18.07, -0.85], ticks: [4, 40, 72, 100], ..USUAL }
        }
        "Toad whistle" => Staging {
            at: [0.0, 18.0, 4.0],
            props: &[("toad", [-1.6, 18.0, 5.0]), ("toad", [1.5, 18.0, 5.2]), ("toad", [0.3, 18.0, 6.0])],
            ticks: [8, 40, 130, 260],
            ..USUAL
        },
        "beam tether" => Staging { at: [0.0, 24.0, 3.0], ..afar },
        _ if HEAPS.contains(&spell) => Staging { at: [0.0, 18.6, 3.5], ..afar },
        _ => USUAL,
    }
}

fn shoot(seat: &mut Seat, sheet: &mut Sheet, spell: &str, ticks: &[isize]) -> Outcome {
    let Staging { from, at, props, sequel, .. } = staging(spell);
    seat.tidy();
    props.iter().for_each(|&(prop, at)| _ = seat.spawn(prop, at));
    seat.stand(from, at);
    seat.equip(spell);
    seat.request(WindowRequest::Input(InputEvent::Press(Action::Cast)));
    let (is_charged, mut now) = (spell == "Storm lance", -SWING_TICKS);
    seat.wait(CHARGE_TICKS * usize::from(is_charged));
    for (nth, &tick) in ticks.iter().enumerate() {
        if is_charged && tick >= 0 && now < 0 {
            seat.request(WindowRequest::Input(InputEvent::Release(Action::Cast)));
            now = 0;
        }
        match sequel {
            Sequel::Watch(point) if nth == 1 => seat.stand(from, point),
            _ if nth != 2 => {}
            Sequel::Nothing | Sequel::Watch(_) => {}
            Sequel::Command => seat.tap(Action::Command),
            Sequel::Drop(point) => _ = seat.spawn("crate", point),
            Sequel::CastAt(point) => {
                seat.stand(from, point);
                seat.fire(spell);
                seat.stand(from, std::array::from_fn(|axis| (point[axis] + at[axis]) / 2.0));
            }
        }
        seat.wait((tick - now).max(0) as usize);
        sheet.take(seat, &format!("{spell}, tick {tick}"))?;
        now = tick;
    }
    seat.request(WindowRequest::Input(InputEvent::Release(Action::Cast)));
    Ok(())
}

/// With no `chosen` ones, it shows them all.
pub fn all(studio: &Studio, chosen: &[String]) -> Outcome {
    let (mut seat, mut sheet) = (studio.seat(TOWER, [640.0, 360.0], Rc::new(Throwaway::default()))?, Sheet::default());
    seat.press("archmage");
    seat.tap(Action::Skip);
    let examples: Vec<_> = seat.tower().library.spells().map(|spell| spell.name.clone()).collect();
    for spell in if chosen.is_empty() { &examples } else { chosen } {
        shoot(&mut seat, &mut sheet, spell, &staging(spell).ticks)?;
    }
    for spell in HEAPS.into_iter().filter(|_| chosen.is_empty()) {
        shoot(&mut seat, &mut sheet, spell, &[45])?;
    }
    studio.save("spells", 4, sheet)
}
