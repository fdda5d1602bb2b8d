//! Coats, icons, marks, the wand's sway, and how crowded the view gets.

use crate::harness::*;
use marginalia::prelude::*;
use marginalia::render::Coat;
use marginalia::sim::world::Action;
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
