//! What is only for the eye: coats, marks, ripples, seams, portals' views, the hands, and how crowded the view gets.

use crate::harness::*;
use fyrox::scene::camera::Camera;
use marginalia::render::{Coat, DrawingRoot, GlowBatch};
use marginalia::sim::{commands::Command, world::Action};
use marginalia::{prelude::*, Quality};
use seat::Seat;
use serde_json::json;

const SIZE: [f32; 2] = [1280.0, 720.0];

fn shown<T>(seat: &mut Seat, pick: impl Fn(&Node) -> Option<T>) -> Vec<T> {
    let graph = &seat.simulation.world().unwrap().scene.graph;
    graph.linear_iter().filter(|node| node.global_visibility() && node.is_globally_enabled()).filter_map(pick).collect()
}

fn wearers(seat: &mut Seat) -> Vec<Handle<Node>> {
    shown(seat, |node| Some(*node.cast::<Coat>()?.wearer).filter(|wearer| wearer.is_some()))
}

#[test]
fn frost_is_on_the_thing_until_it_thaws_and_its_icon_shows_only_under_the_crosshair() {
    let mut seat = Seat::new("archmage", SIZE);
    let anvil = seat.spawn("anvil", [0.0, 0.0, 8.0]);
    let icons = |seat: &mut Seat| shown(seat, |node| (node.name() == "Emblem").then_some(())).len();
    seat.stand([0.0; 3], [0.0, 0.2, 8.0]);
    seat.fire("beam damage=0 freeze");
    seat.wait(30);
    assert_eq!((wearers(&mut seat), icons(&mut seat)), (vec![anvil], 1));
    seat.stand([0.0; 3], [2.0, 0.2, 8.0]);
    seat.wait(30);
    assert_eq!((wearers(&mut seat), icons(&mut seat)), (vec![anvil], 0));
    seat.wait(900);
    assert!(wearers(&mut seat).is_empty());
}

#[test]
fn a_wizard_wears_no_coat() {
    let mut seat = Seat::new("archmage", SIZE);
    seat.fire("caster soak");
    seat.wait(30);
    assert_eq!(shown(&mut seat, |node| node.cast::<Coat>().map(|coat| *coat.wearer)), [Handle::<Node>::NONE]);
}

#[test]
fn blasts_fire_ice_and_water_mark_the_floor_for_a_while() {
    for (spell, marks) in [
        ("explosion", 1),
        ("orb fireball=3", 1),
        ("orb fire", 1),
        ("beam ice", 1),
        ("orb soak", 1),
        ("orb", 0),
        ("orb arcane", 0),
    ] {
        let seen = with_spell(spell, json!([cast_at([0.0, 0.0, 7.0]), after(90, "marked"), after(1600, "faded")]));
        assert_eq!([&seen["marked"]["marks"], &seen["faded"]["marks"]], [marks, 0], "{spell}");
    }
}

#[test]
fn a_swarm_leaves_only_so_many_marks() {
    let seen = with_spell(
        "orb fire split=16 ring ricochet speed=4 duration=4",
        json!([cast_at([0.0, 0.0, 7.0]), after(900, "end")]),
    );
    assert_eq!(seen["end"]["marks"], 40);
}

#[test]
fn the_wand_is_drawn_behind_a_turn_and_its_spells_start_where_they_did() {
    let [with_frames, without] = [true, false].map(|has_frames| {
        let mut seat = Seat::new("archmage", SIZE);
        seat.equip("orb");
        seat.tap(Action::Cast);
        let mut farthest: f32 = 0.0;
        for tick in 0..40 {
            seat.stand([0.0; 3], [tick as f32, 1.6, 20.0]);
            if has_frames {
                seat.simulation.present(1.0, SIZE.into());
                let world = seat.simulation.world().unwrap();
                let (wand, drawn) = world.scene.graph.find_by_name_from_root("Wand").unwrap();
                farthest = farthest.max(drawn.look_vector().angle(&(world.pose(wand).rotation * Vec3::z())));
            }
        }
        assert_eq!(farthest > 0.015, has_frames, "{farthest}");
        seat.report().state
    });
    assert_eq!(with_frames, without);
}

#[test]
fn at_most_three_panels_show_after_a_first_cast() {
    let folder = tempfile::tempdir().unwrap();
    let mut seat = Seat::starting(marginalia::TOWER, folder.path());
    seat.press("apprentice");
    seat.wait(420);
    seat.hold_book("[[0, 0, 0]]");
    seat.tap(Action::Cast);
    let mut most = 0;
    for _ in 0..40 {
        seat.wait(15);
        let panels = ["vitals", "progress", "spell", "guide", "cast", "notices"];
        most = most.max(panels.into_iter().filter(|panel| !seat.words_in(panel).is_empty()).count());
    }
    assert_eq!(most, 3);
}

/// Where the sprites with no node are in the next frame.
fn loose_sprites(seat: &mut Seat) -> Vec<Vec3> {
    seat.simulation.present(1.0, SIZE.into());
    shown(seat, |node| Some(node.cast::<GlowBatch>()?.sprites().map(|sprite| sprite.position).collect::<Vec<_>>()))
        .concat()
}

#[test]
fn a_blast_ripples_outward_and_a_well_inward_but_not_on_low_or_with_reduced_motion() {
    for (quality, is_reduced, spell, signs) in [
        (Quality::Medium, false, "explosion", vec![1.0]),
        (Quality::Medium, false, "gravity-well", vec![-1.0]),
        (Quality::Low, false, "explosion", vec![]),
        (Quality::High, true, "explosion", vec![]),
    ] {
        let mut seat = Seat::new("archmage", SIZE);
        seat.stand([0.0; 3], [0.0, 0.0, 9.0]);
        seat.fire(spell);
        seat.wait(6);
        let mut settings = seat.simulation.world().unwrap().settings();
        settings.reduced_motion = is_reduced;
        for command in [Command::Configure(settings), Command::Extras(quality.extras())] {
            seat.simulation.send(command).unwrap();
        }
        seat.simulation.present(1.0, SIZE.into());
        let world = seat.simulation.world().unwrap();
        let seen: Vec<_> =
            DrawingRoot::ripples(&world.scene.graph).iter().map(|ripple| ripple.strength.signum()).collect();
        assert_eq!(seen, signs, "{spell} on {quality:?}");
    }
}

#[test]
fn a_portal_in_view_has_a_camera_only_on_high_and_the_game_plays_the_same() {
    let [medium, high] = [(Quality::Medium, 0), (Quality::High, 1)].map(|(quality, expected)| {
        let mut seat = Seat::new("archmage", SIZE);
        seat.simulation.send(Command::Extras(quality.extras())).unwrap();
        let cameras = |seat: &mut Seat| {
            seat.simulation.present(1.0, SIZE.into());
            let is_drawing = |camera: &&Camera| camera.is_enabled() && camera.render_target().is_some();
            shown(seat, |node| node.cast::<Camera>().filter(is_drawing).map(|camera| camera.global_position()))
        };
        for (from, at) in [([5.0, 0.0, -5.0], [15.0, 1.0, -5.0]), ([0.0, 0.0, 11.0], [0.0, 1.0, 15.0])] {
            seat.stand(from, at);
            seat.fire("beam portal damage=0");
            seat.wait(30);
        }
        let seen = cameras(&mut seat);
        assert_eq!(seen.len(), expected);
        // As far behind the exit as the eye is before the entry.
        seen.iter().for_each(|camera| assert_within(camera.x, 18.5..19.5));
        seat.stand([0.0, 0.0, 11.0], [-9.0, 1.0, 11.0]);
        assert!(cameras(&mut seat).is_empty());
        seat.spawn("crate", [0.0, 2.0, 5.0]);
        seat.wait(60);
        seat.report().state
    });
    assert_eq!(medium, high);
}

#[test]
fn glue_shows_round_the_joint_until_it_is_undone() {
    let mut seat = Seat::new("archmage", SIZE);
    for height in [0.0, 0.5] {
        seat.spawn("crate", [0.0, height, 4.0]);
    }
    seat.stand([0.0; 3], [0.0, 0.75, 4.0]);
    seat.wait(60);
    let beads = |seat: &mut Seat| {
        let is_bead = |at: &&Vec3| (at.y - 0.5).abs() < 0.05 && (at.xz() - Vec2::new(0.0, 4.0)).abs().max() < 0.3;
        loose_sprites(seat).iter().filter(is_bead).count()
    };
    seat.equip("beam damage=0 glue");
    seat.tap(Action::Cast);
    seat.wait(200);
    assert_eq!(beads(&mut seat), 40);
    seat.tap(Action::Undo);
    seat.wait(20);
    assert_eq!(beads(&mut seat), 0);
}

#[test]
fn the_left_hand_comes_with_a_book_and_turns_a_page_as_it_opens() {
    let mut seat = Seat::new("archmage", SIZE);
    let shows = |seat: &mut Seat, name: &str| !shown(seat, |node| (node.name() == name).then_some(())).is_empty();
    assert!(!shows(&mut seat, "left_hand.glb"));
    seat.hold_book("[[0, 0, 0]]");
    seat.wait(4);
    assert!(shows(&mut seat, "left_hand.glb") && !shows(&mut seat, "Leaf"));
    seat.tap(Action::Open);
    seat.wait(26);
    assert!(shows(&mut seat, "Leaf"));
    seat.wait(60);
    assert!(!shows(&mut seat, "Leaf"));
}

#[test]
fn each_floor_of_the_tower_has_its_own_grade() {
    let folder = tempfile::tempdir().unwrap();
    let mut seat = Seat::starting(marginalia::TOWER, folder.path());
    seat.press("archmage");
    seat.tap(Action::Skip);
    let grades = [0.0, 6.0, 12.0, 18.0].map(|height| {
        seat.stand([0.0, height, -3.5], [0.0, height, 4.0]);
        let colour = seat.simulation.world().unwrap().scene.rendering_options.ambient_lighting_color;
        [colour.r, colour.g, colour.b]
    });
    assert_eq!(std::collections::BTreeSet::from(grades).len(), 4, "{grades:?}");
}
