//! Settings, through their screen: each takes hold at once, and is there after a restart.

use crate::harness::{assert_within, lab};
use fyrox::{event::MouseButton, keyboard::KeyCode, scene::sound::Sound};
use marginalia::headless::RANGE;
use marginalia::prelude::*;
use marginalia::saves::Settings;
use marginalia::screens::Screen;
use marginalia::sim::world::{Action, InputEvent};
use marginalia::{Control, WindowRequest, TOWER};
use seat::Seat;
use std::fs;

/// Turns each knob by so many steps, and starts an Archmage's tower.
fn with(level: &str, turns: &[(&str, i32)]) -> (Seat, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut seat = Seat::starting(level, folder.path());
    seat.press("to-settings");
    for &(knob, steps) in turns {
        (0..steps.abs()).for_each(|_| seat.press_beside(knob, if steps > 0 { "more" } else { "less" }));
    }
    seat.press("back");
    seat.press("archmage");
    (seat, folder)
}

fn position(seat: &mut Seat) -> Vec3 {
    seat.report().player.unwrap().position.into()
}

#[test]
fn the_view_follows_sensitivity_inversion_and_field_of_view_and_they_are_kept() {
    let (mut seat, folder) = with(RANGE, &[("Sensitivity", -5), ("Invert", 1), ("Field of view", 4)]);
    seat.request(WindowRequest::Input(InputEvent::Turn(Vec2::new(100.0, 100.0))));
    seat.wait(60);
    let world = seat.simulation.world().unwrap();
    let player = world.player();
    assert_eq!(
        [player.yaw, player.pitch, player.field_of_view].map(|angle| angle.to_degrees().round()),
        [-6.0, -6.0, 90.0]
    );
    assert_eq!(Seat::starting(RANGE, folder.path()).screens.settings(), seat.screens.settings());
}

#[test]
fn volumes_reach_every_sound_in_the_tower() {
    let (mut seat, _folder) = with(TOWER, &[("Master", -5), ("Music", -10), ("Effects", -1)]);
    let world = seat.simulation.world().unwrap();
    let context = world.scene.graph.sound_context.state();
    let gain = |name: &str| context.bus_graph_ref().buses_iter().find(|bus| bus.name() == name).unwrap().gain();
    let sounds = world.scene.graph.linear_iter().filter_map(|node| node.cast::<Sound>());
    let others: Vec<_> = sounds.map(Sound::audio_bus).filter(|&bus| bus != "Effects").collect();
    assert_eq!(others, ["Music"]);
    assert_eq!([gain("Primary"), gain("Effects")].map(|gain| (gain * 100.0).round()), [25.0, 81.0]);
    assert_eq!(world.settings().music_volume, 0.0);
}

#[test]
fn game_speed_slows_the_world_and_reduced_motion_stills_the_view() {
    let (mut seat, _folder) = with(RANGE, &[("Game speed", -5), ("Reduced motion", 1)]);
    seat.request(WindowRequest::Down(Control::Key(KeyCode::KeyW), None));
    seat.wait(56);
    assert_within(position(&mut seat).z, 1.3..1.6);
    let mut world = seat.simulation.world().unwrap();
    let wizard = world.player().body;
    marginalia::sim::world::laws::harm::hurt(
        &mut world,
        wizard,
        marginalia::sim::world::Harm { amount: 500.0, cause: "a test", source: None },
    );
    seat.wait(60);
    let world = seat.simulation.world().unwrap();
    assert!(world.player().death.is_some() && world.pose(world.player().eye).rotation.angle() < 0.01);
}

#[test]
fn a_toggled_carry_lasts_until_the_next_press_and_a_miss_does_not_latch() {
    let (mut seat, _folder) = with(RANGE, &[("Toggle to carry", 1), ("Toggle held spells", 1)]);
    let carried = |seat: &mut Seat| {
        seat.strike(Control::Mouse(MouseButton::Right));
        seat.simulation.world().unwrap().player().carried
    };
    assert_eq!(carried(&mut seat), None);
    let target = seat.spawn("crate", [0.0, 0.0, 1.5]);
    seat.simulation.world().unwrap().player_mut().pitch = 0.75;
    assert_eq!([carried(&mut seat), carried(&mut seat)], [Some(target), None]);

    // A burst still takes one click for each cast.
    seat.simulation.world().unwrap().player_mut().pitch = -0.3;
    seat.tap(Action::Choose(1));
    for _ in 0..2 {
        seat.strike(Control::Mouse(MouseButton::Left));
        seat.wait(12);
    }
    assert_eq!(seat.report().peak_live_shapes, 10);
}

#[test]
fn a_rebound_key_acts_and_prompts_at_once_and_a_conflict_shows() {
    let (mut seat, folder) = with(RANGE, &[]);
    seat.request(WindowRequest::Escape);
    seat.press("to-settings");
    seat.press_beside("Jump", "bind-key");
    seat.strike(Control::Key(KeyCode::ControlLeft));
    assert!(seat.words().contains("belongs to the system") && *seat.screens.settings() == Settings::default());
    seat.press_beside("Forward", "bind-key");
    seat.strike(Control::Key(KeyCode::KeyE));
    assert!(seat.words().contains("Also: Forward") && seat.words().contains("Also: Open"));
    seat.press_beside("Open", "bind-key");
    seat.strike(Control::Key(KeyCode::KeyY));
    assert!(!seat.words().contains("Also:"));
    seat.press_beside("Cast", "bind-key");
    seat.press_beside("Cast", "bind-key");
    assert!(!seat.words().contains("Press one"), "the click that was bound pressed the button too");
    seat.request(WindowRequest::Escape);
    assert!(seat.words().contains("E A S D\n"));

    let mut seat = Seat::starting(RANGE, folder.path());
    seat.press("continue");
    seat.strike(Control::Key(KeyCode::KeyW));
    assert_eq!(position(&mut seat).z, 0.0);
    seat.strike(Control::Key(KeyCode::KeyE));
    assert!(position(&mut seat).z > 0.05);
}

#[test]
fn a_key_that_has_an_order_keeps_it_when_it_is_given_an_action_too() {
    let (mut seat, folder) = with(RANGE, &[]);
    seat.request(WindowRequest::Escape);
    seat.press("to-settings");
    for (key, order) in
        [(KeyCode::KeyR, "Command"), (KeyCode::KeyT, "Restart"), (KeyCode::KeyP, "Clip"), (KeyCode::KeyU, "Undo")]
    {
        seat.press_beside("Jump", "bind-key");
        seat.strike(Control::Key(key));
        assert!(seat.words().contains(&format!("Also: {order}")), "{}", seat.words());
        assert!(seat.words().contains("Also: Jump"));
    }
    let mut seat = Seat::starting(RANGE, folder.path());
    seat.press("continue");
    seat.wait(20);
    seat.strike(Control::Key(KeyCode::KeyU));
    assert!(seat.words().contains("nothing to undo"));
    assert!(position(&mut seat).y > 0.2);
}

#[test]
fn on_an_azerty_keyboard_the_same_places_walk_under_their_own_letters() {
    let (mut seat, _folder) = with(RANGE, &[]);
    seat.request(WindowRequest::Down(Control::Key(KeyCode::KeyW), Some('z')));
    assert!(position(&mut seat).z > 0.01);
    seat.request(WindowRequest::Escape);
    assert!(seat.words().contains("Z A S D\n"));
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_keys() {
    let (mut seat, _folder) = with(RANGE, &[]);
    seat.request(WindowRequest::Down(Control::Key(KeyCode::KeyW), None));
    seat.request(WindowRequest::Leave);
    assert_eq!(seat.screens.current(), Screen::Paused);
    seat.press("resume");
    seat.wait(60);
    assert!(position(&mut seat).z < 0.3 && seat.report().peak_live_shapes == 0);
}

#[test]
fn a_settings_file_as_typed_is_read_and_a_bad_one_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("settings.json");
    fs::write(&file, "\u{feff}{\"format\": 1.0,\r\n \"play\": {\"sensitivity\": 2}}\r\n").unwrap();
    assert_eq!(Seat::starting(RANGE, folder.path()).screens.settings().play.sensitivity, 2.0);
    for (bad, cause) in [
        (r#"{"format": 1, "play": {"game_speed": 0}}"#, "Game speed is 0, but runs from 0.3 to 1"),
        (r#"{"format": 1, "bindings": {"keyboard": {"fly": {"key": "KeyG"}}}}"#, "no action \"fly\""),
        (r#"{"format": 2}"#, "newer release"),
        ("// Mine\n{\"format\": 1}", "begins with a comment"),
    ] {
        fs::write(&file, bad).unwrap();
        let mut seat = Seat::starting(RANGE, folder.path());
        seat.press("to-settings");
        seat.press_beside("Invert", "more");
        assert!(seat.words().contains(cause) && fs::read_to_string(&file).unwrap() == bad, "{}", seat.words());
        seat.press("reset");
        seat.confirm();
        assert!(fs::read_to_string(&file).unwrap().contains("\"invert\": false"));
        seat.press("back");
        assert!(!seat.words().contains("cannot be read"));
    }
}

#[test]
fn the_screens_work_at_4k_and_after_a_window_of_no_size() {
    let mut seat = Seat::new("apprentice", [3840.0, 2160.0]);
    seat.request(WindowRequest::Escape);
    seat.resize([0.0, 0.0]);
    seat.resize([3840.0, 2160.0]);
    assert_eq!([seat.overflowing(), seat.unreachable()].concat(), [""; 0]);
    seat.press("to-title");
    assert_eq!(seat.screens.current(), Screen::Title);
}

#[test]
fn a_quality_for_one_run_is_not_stored_with_other_changes() {
    let folder = tempfile::tempdir().unwrap();
    let mut seat = Seat::starting(RANGE, folder.path());
    seat.screens.override_settings(|settings| settings.quality = marginalia::Quality::Low);
    seat.press("to-settings");
    seat.press_beside("Invert", "more");
    let next = Seat::starting(RANGE, folder.path()).screens.settings().clone();
    assert!(next.play.invert && next.quality == Settings::default().quality);
    assert_ne!(seat.screens.settings().quality, next.quality);
}

#[test]
fn a_reset_asks_first() {
    let (mut seat, _folder) = with(RANGE, &[("Invert", 1)]);
    seat.request(WindowRequest::Escape);
    seat.press("to-settings");
    seat.press("reset");
    seat.wait(30);
    seat.press("no");
    assert!(seat.screens.settings().play.invert);
    seat.press("reset");
    seat.confirm();
    assert_eq!(*seat.screens.settings(), Settings::default());
}

#[test]
fn the_title_screen_and_lab_name_the_release() {
    let folder = tempfile::tempdir().unwrap();
    let seat = Seat::starting(RANGE, folder.path());
    assert_eq!(seat.words_in("release").trim(), concat!("Release ", env!("CARGO_PKG_VERSION")));
    assert_eq!(lab(&["--version"], b"").out.trim(), concat!("lab ", env!("CARGO_PKG_VERSION")));
}
