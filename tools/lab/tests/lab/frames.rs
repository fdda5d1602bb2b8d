//! What a screen shows between two ticks.

use marginalia::prelude::*;
use marginalia::sim::{
    commands::Command,
    world::{Action, InputEvent},
};
use marginalia::WindowRequest;
use seat::Seat;

const SIZE: [f32; 2] = [1280.0, 720.0];

/// Walking, with a crate in the air and a spell on its way. It returns a node that the crate is drawn by.
fn in_motion() -> (Seat, Handle<Node>) {
    let mut seat = Seat::new("archmage", SIZE);
    let thrown = seat.spawn("crate", [2.0, 6.0, 4.0]);
    seat.fire("orb split=3 ricochet fireball");
    seat.request(WindowRequest::Input(InputEvent::Press(Action::Forward)));
    seat.wait(20);
    let graph = &seat.simulation.world().unwrap().scene.graph;
    let mesh = graph.find(thrown, &mut |node| node.is_mesh()).unwrap().0;
    (seat, mesh)
}

fn drawn(seat: &mut Seat, node: Handle<Node>, share: f32) -> (Vec3, Vec3) {
    seat.simulation.present(share, SIZE.into());
    let node = &seat.simulation.world().unwrap().scene.graph[node];
    (node.global_position(), node.look_vector())
}

#[test]
fn the_eye_the_hand_and_a_falling_crate_move_evenly_from_frame_to_frame() {
    for which in 0..3 {
        let (mut seat, mesh) = in_motion();
        let world = seat.simulation.world().unwrap();
        let player = world.player();
        let node = [player.eye, player.hand, mesh][which];
        let mut places = Vec::new();
        for _ in 0..3 {
            places.extend([0.0, 0.25, 0.5, 0.75].map(|share| drawn(&mut seat, node, share).0));
            seat.wait(1);
        }
        let steps: Vec<_> = places.windows(2).map(|pair| (pair[1] - pair[0]).norm()).collect();
        assert!(
            steps[0] > 0.005 && steps.iter().all(|step| (step / steps[0] - 1.0).abs() < 0.25),
            "{which}: {steps:?}"
        );
    }
}

#[test]
fn the_view_turns_with_the_mouse_before_the_next_tick_and_not_again_after_it() {
    let mut seat = Seat::new("archmage", SIZE);
    let mut world = seat.simulation.world().unwrap();
    let eye = world.player().eye;
    world.player_mut().input.send(InputEvent::Turn(Vec2::new(100.0, 0.0)));
    let at_once = drawn(&mut seat, eye, 0.3).1;
    seat.wait(1);
    assert_eq!(at_once.angle(&Vec3::z()).to_degrees().round(), 12.0);
    assert!(drawn(&mut seat, eye, 0.0).1.angle(&at_once) < 1e-3);
}

#[test]
fn the_game_plays_the_same_at_any_frame_rate() {
    let [unseen, seen] = [0, 3].map(|frames| {
        let (mut seat, _) = in_motion();
        for _ in 0..150 {
            seat.simulation.send(Command::Input(InputEvent::Turn(Vec2::new(3.0, 0.5)))).unwrap();
            (0..frames).for_each(|frame| seat.simulation.present(frame as f32 / 3.0, SIZE.into()));
            seat.wait(1);
        }
        // Drawing adds the nodes that batch the picture.
        serde_json::to_value(marginalia::sim::report::Report { nodes: 0, ..seat.report() }).unwrap()
    });
    assert_eq!(seen, unseen);
}
