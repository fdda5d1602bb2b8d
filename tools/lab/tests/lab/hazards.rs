//! The worst that players do. Each rehearsal here is audited, so it also fails on a broken limit or a number that is not finite.

use crate::harness::*;
use marginalia::prelude::*;
use marginalia::{sim::world::Action, WindowRequest};
use seat::Seat;
use serde_json::{json, Value};

#[track_caller]
fn audited(spell: &str, steps: Value) -> Reports {
    play(
        json!({"seed": 7, "audit": true, "spells": [{"name": "Test", "nodes": nodes(spell)}], "steps": [{"equip": "Test"}, steps]}),
    )
}

fn fire(times: usize) -> Value {
    vec![json!({"fire": "Test"}); times].into()
}

fn count(report: &Value, field: &str) -> f64 {
    report[field].as_f64().unwrap()
}

#[test]
fn the_audit_excuses_a_giant_that_a_step_has_stood_in_a_ceiling() {
    let on_the_roof = json!([{"stand": [-0.95, 24.1, 3.66]}, {"wait": 5}, {"fire": "Test", "ticks": 60}]);
    let stands = vec![json!([{"stand": [1.29, -0.96, 0.24]}, {"wait": 1}]); 35];
    let spells = [json!({"name": "Test", "nodes": nodes("caster grow=4 grow=2 invincible")})];
    let steps = json!([on_the_roof, stands, {"report": "end"}]);
    let seen = play(json!({"scene": marginalia::TOWER, "audit": true, "spells": spells, "steps": steps}));
    assert_eq!(seen["end"]["player"]["size"], 8.0);
}

#[test]
fn random_spells_in_the_tower_break_nothing() {
    let seen = &lab(&["soak", "--casts", "1000"], b"").lines()[0];
    assert!(seen["casts"].as_u64() >= Some(1000) && seen["never_cast"] == json!([]), "{seen}");
    assert!(seen["triggers"].as_object().unwrap().len() >= 6, "{seen}");
}

#[test]
fn random_spells_in_every_trial_break_nothing() {
    let seen = &lab(&["soak", "--trials", "--casts", "3000"], b"").lines()[0];
    assert!(seen["casts"].as_u64() >= Some(3000) && seen["levels"].as_object().unwrap().len() >= 24, "{seen}");
}

#[test]
fn two_minutes_at_a_player_s_pace_break_nothing() {
    let seen = &lab(&["soak", "--casts", "1", "--minutes", "2", "--seed", "3"], b"").lines()[0];
    assert!(seen["ticks"].as_u64() >= Some(7200) && seen["casts"].as_u64() > Some(20), "{seen}");
    assert!(seen["carrying_ticks"].as_u64() > Some(0) && seen["deaths"].as_u64() > Some(0), "{seen}");
    assert!(["levels", "expiries"].iter().all(|kind| seen[kind].as_object().unwrap().len() > 1), "{seen}");
}

#[test]
fn a_thousand_casts_leave_nothing_behind() {
    let seen = audited(
        "orb fire trail damage=0 on-hit explosion damage=0 glow=3 slick",
        json!([dummy(8.0), after(5, "before"), fire(1000), {"report": "busy"}, after(4000, "after")]),
    );
    assert!(count(&seen["busy"], "nodes") > count(&seen["before"], "nodes") && count(&seen["busy"], "looks") > 500.0);
    for field in ["nodes", "props", "looks", "live_shapes", "time_scale"] {
        assert_eq!(seen["after"][field], seen["before"][field], "{field}");
    }
}

#[test]
fn ten_thousand_shapes_need_few_nodes() {
    let seen = audited(
        "orb split=16 ricochet damage=0 duration=10",
        json!([{"look": [0, 9, 9]}, {"report": "before"}, fire(640), {"report": "full"}]),
    );
    assert_eq!(seen["full"]["live_shapes"], 10_000);
    assert_within(count(&seen["full"], "nodes") - count(&seen["before"], "nodes"), ..1500.0);
}

#[test]
fn a_level_that_relied_on_the_limit_of_two_thousand_can_keep_it_and_a_trial_always_does() {
    let project = crate::levels::Project::new();
    let steps =
        json!([vec![zap("orb ghost split=16 split=16 damage=0 duration=10", [0.0, 9.0, 9.0], 2); 9], after(1, "full")]);
    let live =
        || project.play(json!({"spells": spells_named_in(&steps), "steps": steps}))["full"]["live_shapes"].clone();
    assert_eq!(live(), 9 * 256);
    project.apply(crate::levels::LEVEL, "set Mechanics Mechanics.most_shapes=2000");
    assert_eq!(live(), 2000);
    let to_a_trial =
        "set Mechanics Mechanics.most_shapes=10000\nadd data/fixtures/plate.rgs / name=Goal position=[5,0,-5]\n\
        add data/fixtures/trial.rgs / name=Trial\nset Trial Trial.input=Goal";
    project.apply(crate::levels::LEVEL, to_a_trial);
    assert_eq!(live(), 2000);
}

#[test]
fn what_falls_off_the_world_returns_or_is_gone() {
    let seen = audited(
        "orb",
        json!([put("crate", "crate", [40.0, 0.0, 0.0]), {"book": [[0, 0.5, 0.5]]},
        {"stand": [40, 0, 9]}, {"wait": 5}, {"equip": "Test"}, {"wait": 10}, {"stand": [0, 0, -1.2]}, after(400, "later"),
        {"look": [0, 0.03, 0]}, {"wait": 5}, {"press": "take"}, after(2, "taken")]),
    );
    assert_eq!(seen.of("later", "crate"), &json!(null));
    assert_within(seen.position("later", "book")[1], -0.1..3.0);
    assert_eq!(seen["taken"]["held_page"], json!([[0, 0.5, 0.5]]));
}

#[test]
fn homing_and_pulling_at_no_distance_stay_finite() {
    for spell in
        ["orb homing piercing pull", "caster pull push swap tether", "gravity-well homing on-timer=0.1 orb homing pull"]
    {
        let seen = audited(
            spell,
            json!([put("crate", "crate", [0.0, 1.35, 0.0]), {"look": [0, 5000, 0]}, fire(5), {"look": [0, -5000, 0]}, fire(5), after(60, "end")]),
        );
        assert_within(seen["end"]["peak_live_shapes"].clone(), 1.0..);
    }
}

#[test]
fn fifty_blasts_at_the_feet_are_few_flashes_and_few_sounds() {
    let seen = audited(
        "orb split=10 damage=0 fireball",
        json!([{"look": [0, 0, 3]}, {"report": "before"}, fire(5), after(55, "second")]),
    );
    assert_within(seen["second"]["large_flashes"].clone(), 1.0..=3.0);
    assert_within(count(&seen["second"], "sounds") - count(&seen["before"], "sounds"), 1.0..=24.0);
}

#[test]
fn past_600_props_the_oldest_copies_crumble() {
    let casts: Vec<_> = (0..40).map(|_| json!([fire(1), {"wait": 12}])).collect();
    let seen = audited(
        "nearby size=8 damage=0 duplicate=5",
        json!([put("crate", "first", [0.0, 0.0, 5.0]), casts, after(60, "end")]),
    );
    assert_within(seen["end"]["props"].clone(), 590.0..=600.0);
    assert_ne!(seen.of("end", "first"), &json!(null));
}

#[test]
fn a_pause_in_slowed_time_neither_uses_it_up_nor_keeps_it() {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    seat.tap(Action::Editor);
    let spell = json!({"format": 1, "spells": [{"name": "Slow", "nodes": nodes("self-instant slow-time")}]});
    seat.screens.clipboard().spare = spell.to_string();
    seat.press("paste");
    seat.tap(Action::Editor);
    seat.tap(Action::Cast);
    seat.wait(30);
    seat.request(WindowRequest::Escape);
    seat.wait(900);
    seat.press("resume");
    assert!(seat.report().time_scale < 1.0);
    seat.wait(900);
    assert_eq!(seat.report().time_scale, 1.0);
}

#[test]
fn a_cast_does_not_copy_its_own_copies() {
    let seen = audited(
        "area duplicate=2",
        json!([put("crate", "first", [0.0, 0.0, 5.0]), {"wait": 2}, {"look": [0, 0, 4.5]}, fire(1), after(120, "end")]),
    );
    assert_eq!(seen["end"]["props"], 3);
}

/// A heap of 300 crates 10 m ahead, under wells. `each` is called after each of its ticks.
fn crushed(ticks: usize, mut each: impl FnMut(&marginalia::sim::world::World)) -> Seat {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    let prefab = seat.simulation.prefab("data/props/crate.rgs".as_ref()).unwrap();
    for nth in 0..300 {
        let at = Vec3::new((nth % 20) as f32 * 0.6 - 6.0, 0.0, (nth / 20) as f32 * 0.6 + 5.0);
        marginalia::nodes::spawn(&prefab, seat.simulation.world().unwrap().scene, Pose::from(at)).unwrap();
    }
    seat.stand([0.0, 0.0, -14.0], [0.0, 0.0, 8.0]);
    seat.wait(20);
    assert_eq!(seat.simulation.world().unwrap().level().parked_count(), 0, "things at rest never wait");
    let spell = seat.spell("orb damage=0 speed=4 on-hit gravity-well still size=8 damage=0 invincible=16 duration=0.5");
    for _ in 0..4 {
        marginalia::sim::wizard::fire(&mut seat.simulation.world().unwrap(), spell.clone()).unwrap();
    }
    for _ in 0..ticks {
        seat.simulation.tick().unwrap();
        each(&seat.simulation.world().unwrap());
    }
    seat
}

fn static_things(world: &marginalia::sim::world::World) -> usize {
    use fyrox::scene::rigidbody::{RigidBody, RigidBodyType};
    let bodies = world.things().iter().filter_map(|(node, _)| world.scene.graph[node].cast::<RigidBody>());
    bodies.filter(|body| body.body_type() == RigidBodyType::Static).count()
}

#[test]
fn a_crushed_heap_takes_turns_and_then_all_of_it_is_loose_again() {
    let mut most = 0;
    let mut seat = crushed(1200, |world| most = most.max(world.level().parked_count()));
    assert_within(most as f64, 50.0..300.0);
    let world = seat.simulation.world().unwrap();
    assert_eq!(static_things(&world), 0);
    for (node, _) in world.things().iter() {
        let centre = world.things().centre(node);
        assert!(centre.xz().abs().max() < 15.0, "{centre} is in a wall");
        assert_within(centre.y, 0.1..4.0);
    }
}

#[test]
fn a_reload_keeps_the_turns_and_a_copy_of_a_waiting_thing_is_loose() {
    let mut seat = crushed(150, |_| {});
    assert_within(seat.simulation.world().unwrap().level().parked_count() as f64, 20.0..);
    let mut world = seat.simulation.world().unwrap();
    for node in world.things().iter().map(|(node, _)| node).collect::<Vec<_>>() {
        marginalia::sim::world::laws::copies::duplicate(&mut world, node, 1).unwrap();
    }
    seat.simulation.tick().unwrap();
    let props = seat.report().props;
    assert_eq!(props, seat.simulation.world().unwrap().things().iter().count() - 1);
    assert_within(props as f64, 301.0..);
    let waiting = seat.simulation.world().unwrap().level().parked_count();
    assert_eq!(static_things(&seat.simulation.world().unwrap()), waiting);
    seat.simulation.reload().unwrap();
    assert_eq!(seat.report().props, props);
    assert_eq!(static_things(&seat.simulation.world().unwrap()), waiting);
}
