//! The whole game with no key and no mouse.

use gilrs::Button;
use marginalia::headless::RANGE;
use marginalia::prelude::*;
use marginalia::screens::Screen;
use marginalia::Control::{Mouse, Pad};
use marginalia::WindowRequest::{Down, Sticks, Up};
use seat::Seat;

pub fn tilt(seat: &mut Seat, left: [f32; 2], right: [f32; 2], ticks: usize) {
    seat.request(Sticks([left.into(), right.into()]));
    seat.wait(ticks);
    seat.request(Sticks(Default::default()));
}

/// Steers the cursor to a widget, and presses A.
pub fn choose(seat: &mut Seat, called: &str) {
    choose_at(seat, |seat| seat.find(called));
}

pub fn choose_at(seat: &mut Seat, place: impl Fn(&mut Seat) -> Vec2) {
    for _ in 0..100 {
        let gap = place(seat) - seat.cursor();
        if gap.norm() > 4.0 {
            tilt(
                seat,
                (Vec2::new(gap.x, -gap.y).normalize() * (gap.norm() / 50.0).min(1.0).sqrt()).into(),
                [0.0; 2],
                0,
            );
        }
    }
    seat.strike(Pad(Button::South));
}

#[test]
fn a_gamepad_uses_the_menus_walks_carries_draws_and_casts() {
    let folder = tempfile::tempdir().unwrap();
    let mut seat = Seat::starting(RANGE, folder.path());
    choose(&mut seat, "apprentice");
    assert_eq!(seat.screens.current(), Screen::Playing);

    tilt(&mut seat, [0.0, 0.5], [0.0; 2], 56);
    seat.wait(10);
    let [_, height, z] = seat.report().player.unwrap().position;
    assert!((1.4..1.8).contains(&z) && height < 0.05, "half a tilt is half the pace: {z}");
    let book = seat.spawn("spellbook", [0.0, 0.0, z + 1.2]);
    while seat.report().looked_at.is_none() {
        assert!(seat.report().tick < 3000);
        tilt(&mut seat, [0.0; 2], [0.0, -0.4], 0);
    }
    seat.request(marginalia::WindowRequest::Down(Pad(Button::LeftTrigger2), None));
    assert_eq!(seat.simulation.world().unwrap().player().carried, Some(book));
    assert!(seat.words().contains("LT\n"), "prompts name the pad's buttons");
    seat.strike(Pad(Button::North));
    seat.request(marginalia::WindowRequest::Up(Pad(Button::LeftTrigger2)));

    seat.strike(Pad(Button::West));
    seat.wait(40);
    for (stick, button) in [([0.0, 1.0], Button::South), ([1.0, 0.0], Button::RightTrigger2)] {
        seat.strike(Pad(Button::RightTrigger));
        tilt(&mut seat, stick, [0.0; 2], 4);
        seat.strike(Pad(button));
    }
    seat.strike(Pad(Button::East));
    assert_eq!(seat.report().held_page.unwrap().kinds(), 2);
    seat.strike(Pad(Button::RightTrigger2));
    seat.wait(20);
    assert!(!seat.report().discoveries.is_empty());

    seat.strike(Pad(Button::DPadUp));
    choose(&mut seat, "Elements");
    choose(&mut seat, "Ice");
    assert_eq!(seat.chain(), "ice");
    seat.strike(Pad(Button::East));
    seat.strike(Pad(Button::Start));
    assert_eq!(seat.screens.current(), Screen::Paused);
}

#[test]
fn a_button_stays_under_the_mouse_that_takes_over_from_the_pad() {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    seat.strike(Pad(Button::Start));
    let (place, left) = (seat.find("export"), Mouse(fyrox::event::MouseButton::Left));
    seat.request(Down(left, None));
    assert_eq!(seat.find("export"), place);
    seat.request(Up(left));
    assert!(seat.words().contains("W A S D"), "{}", seat.words());
}
