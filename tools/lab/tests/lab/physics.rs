//! What holds under any spell: solid walls, the speed limit, world time, and rest.

use crate::{harness::*, tower::in_the_tower};
use fyrox::scene::rigidbody::RigidBody;
use marginalia::{prelude::*, sim::world::motion};
use seat::Seat;
use serde_json::{json, Value};

#[track_caller]
fn audited_in_the_tower(steps: Value) -> Reports {
    let spells = spells_named_in(&steps);
    play(json!({"scene": "data/scenes/tower.rgs", "seed": 7, "audit": true, "spells": spells, "steps": steps}))
}

#[test]
fn hands_never_move_the_one_who_holds_them() {
    for (stack, held) in [(1, 0.25), (2, 0.25), (2, 0.75)] {
        let crates: Vec<_> = (0..stack).map(|n| put("crate", &n.to_string(), [0.0, 0.5 * n as f64, 0.0])).collect();
        let top = 0.5 * stack as f64;
        let jumps: Vec<_> = (0..8).map(|n| json!([{"press": "jump"}, after(25, &format!("jump {n}"))])).collect();
        let seen =
            play(json!({"steps": [{"stand": [5, 0, 0]}, crates, {"stand": [0, top, -0.1], "look": [0, held, 0.1]},
            {"wait": 20}, {"hold": "carry"}, after(120, "held"), jumps, after(60, "end")]}));
        assert_within(distance(seen.position("held", "player"), [0.0, top, -0.1]), ..0.1);
        for label in seen.0.iter().map(|report| report["label"].as_str().unwrap()) {
            let [x, y, z] = seen.position(label, "player");
            assert!(y < top + 1.15 && x.hypot(z) < 0.5, "{stack}, {label}: {x}, {y}, {z}");
        }
        assert_eq!(seen["held"]["hints"], json!(["You cannot lift what you stand on."]));
    }
}

#[test]
fn nothing_passes_through_a_floor_or_a_wall() {
    let seen = audited_in_the_tower(json!([{"watch": "book-5"}, {"stand": [2.5, 12, 0.71]}, after(5, "start")]));
    let [x, y, z] = seen.position("start", "book-5");
    let seen = audited_in_the_tower(json!([{"watch": "book-5"}, {"stand": [2.5, 12, 0.71]},
        zap("orb damage=0 haste=6 heavy=16", [x, y + 0.02, z], 30), {"report": "hit"}, after(400, "end")]));
    assert!(seen.bears("hit", "book-5", "heavy"));
    assert_within(seen.position("end", "book-5")[1], 11.95..);

    let seen = audited_in_the_tower(json!([{"stand": [0, 12, 0]},
        zap("nearby ghost size=8 damage=0 grow=5 grow=2", [0.0, 13.6, 5.0], 420), {"report": "end"}]));
    assert_within(seen["end"]["displaced"].as_array().unwrap().len(), 50.0..);
}

#[test]
fn the_speed_limit_holds_under_any_stack_of_effects() {
    let spell = "nearby ghost size=8 damage=0 haste=6 heavy=16 bounce=1 scatter=20 invincible=16";
    let seen = audited_in_the_tower(
        json!([{"stand": [0, 12, 0]}, zap(spell, [0.0, 13.6, 5.0], 120), {"report": "wild"}, {"wait": 240}]),
    );
    assert_within(seen["wild"]["moving"].as_array().unwrap().len(), 50.0..);
}

#[test]
fn round_things_come_to_rest_and_sleep() {
    for prop in ["goblet", "barrel", "hourglass", "skittle"] {
        let mut seat = Seat::new("archmage", [1280.0, 720.0]);
        let thing = seat.spawn(prop, [0.0, 0.0, 3.0]);
        let mut world = seat.simulation.world().unwrap();
        let on_its_side = Rotation::from_axis_angle(&Vec3::z_axis(), 1.57);
        motion::teleport(&mut world, thing, Pose::from_parts(Vec3::new(0.0, 0.45, 3.0).into(), on_its_side)).unwrap();
        motion::set_velocity(&mut world, thing, Vec3::z() * 1.5).unwrap();
        seat.wait(90);
        assert!(seat.simulation.world().unwrap().things().velocity(thing).norm() > 0.2, "the {prop} does not roll");
        (0..1800).for_each(|_| seat.simulation.tick().unwrap());
        let world = seat.simulation.world().unwrap();
        let is_asleep = world.scene.graph[thing].cast::<RigidBody>().unwrap().is_sleeping();
        assert!(is_asleep, "the {prop} goes at {:?}", world.things().velocity(thing));
    }
}

#[test]
fn a_thing_that_lies_upside_down_lies_still() {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    let mut things = Vec::new();
    for (place, prop) in (0..12).zip(["crate", "spellbook", "goblet"].into_iter().cycle()) {
        let at = Vec3::new(place as f32 - 6.0, 0.52, 4.0);
        let (thing, heading) = (seat.spawn(prop, at.into()), Rotation::from_axis_angle(&Vec3::y_axis(), place as f32));
        let mut world = seat.simulation.world().unwrap();
        let height = world.thing(thing).unwrap().half_extents().y * 2.0 + 0.02;
        let turn = heading * Rotation::from_axis_angle(&Vec3::x_axis(), 3.12);
        motion::teleport(&mut world, thing, Pose::from_parts(Vec3::new(at.x, height, at.z).into(), turn)).unwrap();
        things.push(thing);
    }
    seat.wait(120);
    for tick in 0..900 {
        seat.simulation.tick().unwrap();
        let world = seat.simulation.world().unwrap();
        for &thing in &things {
            let (up, speed) = (world.pose(thing).rotation * Vec3::y(), world.things().velocity(thing).norm());
            assert!(up.y < -0.999 && speed < 0.2, "{} at {tick}: {up:?}, {speed}", world.scene.graph[thing].name());
        }
    }
}

#[test]
fn what_a_spell_has_made_or_changed_sleeps_too() {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    seat.spawn("crate", [0.0, 0.0, 3.0]);
    for spell in ["nearby damage=0 duplicate=2", "nearby damage=0 grow slick heavy"] {
        seat.fire(spell);
        seat.wait(60);
    }
    (0..1800).for_each(|_| seat.simulation.tick().unwrap());
    let world = seat.simulation.world().unwrap();
    let bodies = world.things().iter().filter_map(|(node, _)| world.scene.graph[node].cast::<RigidBody>());
    assert_eq!(bodies.filter(|body| body.is_sleeping()).count(), 3);
}

#[test]
fn an_explosion_underfoot_is_a_rocket_jump() {
    let height = |force: u32| {
        let reports: Vec<_> = (0..20).map(|n| after(5, &n.to_string())).collect();
        let seen = with_spells(json!([zap(&format!("explosion force={force}"), [0.0, 0.0, 0.1], 0), reports]));
        assert_eq!(seen["19"]["death"], json!(null));
        (0..20).map(|n| seen.position(&n.to_string(), "player")[1]).fold(0.0, f64::max)
    };
    assert_within(height(1), 0.2..1.0);
    assert_within(height(3), 3.0..5.0);
}

fn crate_in_view() -> Value {
    json!([put("crate", "crate", [0.0, 0.0, 4.0]), {"wait": 10}, {"look": [0, 0.25, 4]}, {"wait": 2}])
}

#[test]
fn a_rewind_ends_with_its_status() {
    let spells = ["beam damage=0 push=3", "nearby size=4 damage=0 rewind=10", "nearby size=4 damage=0 arcane"];
    let [push, rewind, arcane] = spells.map(|spell| json!({"fire": spell}));
    let spells = spells.map(|spell| json!({"name": spell, "nodes": nodes(spell)}));
    let shoves: Vec<_> = (0..3).map(|_| json!([push, {"wait": 40}])).collect();
    let seen = play(json!({"seed": 7, "spells": spells, "steps": [crate_in_view(), shoves, {"report": "pushed"},
        rewind, after(4, "rewinding"), arcane, after(3, "stripped"), after(120, "end")]}));
    let along = |label| seen.position(label, "crate")[2];
    assert!(seen.bears("rewinding", "crate", "rewind") && !seen.bears("stripped", "crate", "rewind"));
    assert!(along("stripped") > 4.5, "{}", along("stripped"));
    assert_within(along("end") - along("stripped"), -0.15..0.15);
}

#[test]
fn a_rewind_counts_world_time() {
    let spells = ["caster slow-time=0.2 duration=10", "beam damage=0 push=6", "nearby size=4 damage=0 rewind=2"];
    let [slow, push, rewind] = spells.map(|spell| json!({"fire": spell}));
    let spells = spells.map(|spell| json!({"name": spell, "nodes": nodes(spell)}));
    let seen = play(json!({"spells": spells, "steps": [crate_in_view(), slow, {"wait": 10}, push,
        after(300, "a second on"), rewind, after(260, "end")]}));
    assert_eq!(seen["a second on"]["time_scale"], 0.2);
    assert_within(seen.position("a second on", "crate")[2], 5.0..);
    assert_within(distance(seen.position("end", "crate"), [0.0, 0.0, 4.0]), ..0.05);
}

#[test]
fn a_leash_that_cannot_pull_snaps() {
    let seen = with_spells(json!([put("pane", "pane", [0.0, 0.0, 3.0]), put("crate", "crate", [0.0, 0.0, 3.4]),
        zap("beam ghost damage=0 tether=1 duration=4", [0.0, 0.25, 3.4], 5), {"report": "tied"},
        {"walk": [0, 0, -8]}, {"report": "away"}]));
    assert!(seen.bears("tied", "crate", "tether") && !seen.bears("away", "crate", "tether"));
    assert_eq!(seen["away"]["hints"], json!(["The tether has snapped. Something was in its way."]));
}

#[test]
fn a_tether_to_the_ceiling_is_a_rope_to_swing_on_and_a_jump_lets_go() {
    let peg = [0.0, 10.0, 5.0];
    let swing: Vec<_> = (0..30).map(|n| after(10, &n.to_string())).collect();
    let seen =
        with_spells(json!([zap("beam tether=3 duration=4", peg, 0), swing, {"press": "jump"}, after(5, "free")]));
    let path: Vec<_> = (0..30).map(|n| seen.position(&n.to_string(), "player")).collect();
    assert!(path.iter().any(|at| at[1] > 0.5 && at[2] > peg[2] + 0.5), "no swing past the peg: {path:?}");
    assert!(path.windows(2).any(|step| step[0][1] > 0.5 && step[1][2] < step[0][2] - 0.1), "no swing back: {path:?}");
    assert!(seen.bears("29", "player", "tether") && !seen.bears("free", "player", "tether"));
}

#[test]
fn a_child_that_starts_inside_the_caster_spares_them_until_it_has_left() {
    let turret = "orb speed=0.1 speed=0.1 duration=10 on-timer=0.5 orb homing";
    let seen = with_spells(json!([dummy(6.0), zap(turret, [0.0, 1.6, 6.0], 240), {"report": "end"}]));
    assert!(seen.health("end", "player") == 100.0 && seen.health("end", "dummy") < 100.0);
}

#[test]
fn a_thing_that_returns_solves_no_puzzle() {
    let seen = in_the_tower(json!([{"watch": "cracked-urn"}, {"stand": [-1.3, 6, -3]}, {"report": "start"},
        zap("orb damage=4", [-2.49, 7.15, -3.99], 30), {"report": "chipped"}, zap("orb damage=4", [-2.49, 7.15, -3.99], 600), {"report": "smashed"}, {"tidy": true}, after(400, "tidied")]));
    assert_within(seen.health("chipped", "cracked-urn"), ..40.0);
    assert_eq!(
        seen.health("smashed", "cracked-urn"),
        seen.health("start", "cracked-urn"),
        "it is back, and still cracked"
    );
    assert_eq!([&seen["smashed"]["seals"], &seen["tidied"]["seals"]], [&json!([]); 2]);
}

#[test]
fn slipping_past_the_door_has_an_ending_of_its_own() {
    let seen = in_the_tower(json!([{"stand": [0, 0, -5.5]}, after(30, "inside"),
        zap("orb ghost duration=0.1 on-end teleport", [0.0, 1.6, -20.0], 120), {"report": "outside"}]));
    assert_within(seen.position("outside", "player")[2], ..-7.5);
    assert!(seen["inside"]["epilogue"].is_null() && seen["outside"]["epilogue"].is_string());
    assert_eq!(seen["outside"]["is_free"], false);
}

#[test]
fn a_spell_meets_the_floor_in_the_first_tick_of_a_scene() {
    let spells = json!([{"name": "Blast", "nodes": nodes("explosion damage=0 force=0.1")}]);
    let undo = json!([{"wait": 5}, {"fire": "Blast"}, {"press": "undo"}]);
    for start in [json!([]), undo, json!({"reload": true}), json!({"tidy": true})] {
        let seen = play(
            json!({"spells": spells, "steps": [start, {"look": [0, 0, 3]}, {"fire": "Blast"}, {"report": "end"}]}),
        );
        assert_within(distance(seen.shapes("end", "position")[0], [0.0, 0.03, 3.0]), ..0.05);
    }
}
