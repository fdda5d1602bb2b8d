//! Playing with fingers alone, on a phone.

use fyrox::event::TouchPhase::{Cancelled, Ended, Moved, Started};
use marginalia::canvas::{CanvasSpot, Slot};
use marginalia::headless::RANGE;
use marginalia::prelude::*;
use marginalia::saves::Throwaway;
use marginalia::screens::Screen;
use marginalia::TOWER;
use seat::{Seat, PHONE};
use spellcraft::graph::{Outlet, OutputPin};
use std::rc::Rc;

fn on_the_range() -> Seat {
    let mut seat = Seat::at_title(RANGE, PHONE, Rc::new(Throwaway::default()));
    seat.poke("archmage");
    seat.wait(10);
    seat
}

fn at(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y)
}

fn tap(seat: &mut Seat, at: Vec2) {
    seat.swipe(at, at);
}

#[test]
fn on_every_screen_every_target_is_44_pixels_and_no_text_is_cut() {
    let (mut seat, mut faults, mut stops) =
        (Seat::at_title(TOWER, PHONE, Rc::new(seat::Shelf::default())), Vec::new(), 0);
    seat.tour_by_touch(|seat, caption| {
        stops += 1;
        faults.extend(
            seat.hard_to_tap().into_iter().chain(seat.overflowing()).map(|fault| format!("{caption}: {fault}")),
        );
    });
    assert!(faults.is_empty() && stops > 20, "{}", faults.join("\n"));
}

#[test]
fn a_mouse_gets_its_own_layout_back() {
    let mut seat = Seat::at_title(RANGE, PHONE, Rc::new(Throwaway::default()));
    let places = |seat: &mut Seat| {
        seat.tap(marginalia::sim::world::Action::Editor);
        let places = ["canvas", "save", "spell", "item", "slot", "resume"].map(|name| seat.find(name));
        seat.tap(marginalia::sim::world::Action::Editor);
        places
    };
    seat.press("archmage");
    let before = places(&mut seat);
    tap(&mut seat, at(600.0, 200.0));
    seat.poke("to-editor");
    assert_eq!(seat.hard_to_tap(), [""; 0]);
    seat.press("resume");
    assert_eq!(places(&mut seat), before);
    assert!(!seat.words().contains("Jump"));
}

#[test]
fn two_thumbs_walk_run_look_jump_and_cast_at_once() {
    let mut seat = on_the_range();
    let speed = |seat: &mut Seat| Vec3::from(seat.report().player.unwrap().velocity).xz().norm();
    seat.finger(1, Started, at(120.0, 300.0));
    let mut speeds = Vec::new();
    for reach in [4.0, 21.0, 50.0, 90.0, 50.0] {
        seat.finger(1, Moved, at(120.0, 300.0 - reach));
        seat.wait(20);
        speeds.push(speed(&mut seat));
    }
    let [still, half, walk, run, again] = speeds[..] else { panic!() };
    assert!(
        still < 0.01 && (half * 2.0 - walk).abs() < 0.2 && run > walk * 1.3 && (again - walk).abs() < 0.1,
        "{speeds:?}"
    );

    seat.swipe(at(500.0, 150.0), at(600.0, 150.0));
    let yaw = seat.simulation.world().unwrap().player().yaw;
    assert!((-0.7..-0.25).contains(&yaw), "a drag to the right turns right: {yaw}");
    seat.poke("jump");
    assert!(seat.report().player.unwrap().position[1] > 0.2);
    tap(&mut seat, at(235.0, 360.0));
    seat.poke("cast");
    seat.wait(20);
    assert!(seat.report().equipped.is_some() && seat.report().peak_live_shapes > 0);
    assert!(speed(&mut seat) > 1.0);
    seat.finger(1, Cancelled, at(120.0, 250.0));
    seat.wait(60);
    assert!(speed(&mut seat) < 0.1);
}

#[test]
fn a_prop_is_carried_and_aimed_with_one_thumb() {
    let mut seat = on_the_range();
    let prop = seat.spawn("crate", [0.0, 0.0, 1.5]);
    seat.stand([0.0; 3], [0.0, 0.3, 1.5]);
    let button = seat.find("carry");
    seat.finger(1, Started, button);
    (1..=6).for_each(|step| seat.finger(1, Moved, button - at(0.0, 25.0 * step as f32)));
    seat.wait(30);
    assert!(seat.simulation.world().unwrap().things().centre(prop).y > 1.0);
    seat.finger(1, Ended, button);
    assert_eq!(seat.simulation.world().unwrap().player().carried, None);
}

#[test]
fn marks_are_drawn_where_the_finger_lands_and_are_dragged_and_erased() {
    let mut seat = on_the_range();
    seat.hold_book("[]");
    seat.poke("open");
    seat.wait(60);
    let spot = |x: f32, y: f32| at(422.0 + x * 130.0, 147.0 - y * 130.0);
    let page = |seat: &mut Seat| serde_json::to_string(&seat.report().open_page).unwrap();
    tap(&mut seat, spot(-0.5, 0.5));
    seat.poke("Gale");
    tap(&mut seat, spot(1.0, -1.0));
    assert_eq!(page(&mut seat), "[[0,-0.5,0.5],[2,1.0,-1.0]]");
    seat.swipe(spot(-0.5, 0.5) + at(20.0, 0.0), spot(0.25, 1.0));
    seat.poke("erase");
    tap(&mut seat, spot(1.0, -1.0));
    assert_eq!(page(&mut seat), "[[0,0.25,1.0]]");
    seat.poke("seal");
    assert_eq!((seat.report().open_page, seat.screens.current()), (None, Screen::Playing));
}

#[test]
fn nodes_are_added_wired_set_and_removed_and_a_pinch_changes_only_the_view() {
    let mut seat = on_the_range();
    ["to-editor", "add-node", "Beam", "add-node", "Elements", "Ice"].into_iter().for_each(|button| seat.poke(button));
    assert_eq!(seat.chain(), "beam ice");
    let [shape, element] = [1, 2].map(|place| seat.node(place));
    let output = |seat: &Seat, node| seat.at(CanvasSpot::Output(OutputPin(node, Outlet::Next)));

    let input = seat.at(CanvasSpot::Input(element));
    tap(&mut seat, input);
    assert_eq!(seat.chain(), "beam ice", "a tap pulls no wire out");
    seat.swipe(input + at(4.0, 0.0), at(300.0, 290.0));
    assert_eq!(seat.chain(), "beam");
    seat.swipe(output(&seat, shape) - at(0.0, 20.0), seat.at(CanvasSpot::Body(element)));
    assert_eq!(seat.chain(), "beam ice");

    let (body, width) =
        (seat.at(CanvasSpot::Body(shape)), |seat: &Seat| (output(seat, shape) - seat.at(CanvasSpot::Input(shape))).x);
    let (before, draft) = (width(&seat), seat.board().bench.desk().draft());
    seat.finger(1, Started, body);
    seat.finger(1, Moved, body + at(0.0, 12.0));
    seat.finger(2, Started, body + at(100.0, 12.0));
    seat.finger(2, Moved, body + at(150.0, 12.0));
    [1, 2].into_iter().for_each(|finger| seat.finger(finger, Ended, body));
    assert!((width(&seat) / before - 1.5).abs() < 0.01 && seat.board().bench.desk().draft() == draft);

    seat.poke("frame");
    for _ in 0..2 {
        assert_eq!(seat.chain(), "beam ice", "the first tap only brings the node close");
        let field = seat.at(CanvasSpot::Field(element, Slot::Kind, 0.7));
        tap(&mut seat, field);
    }
    assert!(seat.chain() != "beam ice" && seat.chain().starts_with("beam "), "{}", seat.chain());
    seat.poke("remove-node");
    assert_eq!(seat.chain(), "beam");
}

#[test]
fn turning_a_phone_upright_pauses_but_a_tablet_plays_on() {
    let mut seat = on_the_range();
    seat.resize([820.0, 1180.0]);
    assert_eq!(seat.screens.current(), Screen::Playing);
    seat.resize([390.0, 844.0]);
    seat.resize(PHONE);
    assert_eq!(seat.screens.current(), Screen::Paused);
}
