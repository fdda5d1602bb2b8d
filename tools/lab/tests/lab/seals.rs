//! Each seal broken in two ways, in the real tower.

use crate::{harness::*, tower::in_the_tower};
use marginalia::sim::world::Tower;
use serde_json::{json, Value};
use spellcraft::net::{random_page, Net};
use std::collections::BTreeSet;

fn stand(at: [f64; 3]) -> Value {
    json!([{"stand": at}, {"wait": 5}])
}

/// Each seal's id, and its two solutions.
fn solutions() -> [(&'static str, [Value; 2]); 12] {
    let (ahead, candles, urns) =
        ([0.0, 1.6, 9.0], [-3.43, 0.0, -2.68], [[-3.315, 22.0, 5.742], [0.0, 22.0, 6.63], [3.315, 22.0, 5.742]]);
    let crates =
        |[x, y, z]: [f64; 3]| json!([0.0, 0.55, -0.55].map(|side| json!({"spawn": "crate", "at": [x + side, y, z]})));
    [
        (
            "candles",
            [
                json!([stand([0.5, 0.0, -3.0]), zap("orb fireball only-metal", candles, 90)]),
                json!([stand([-3.0, 0.0, -2.4]), zap("nearby fire only-metal", ahead, 90)]),
            ],
        ),
        (
            "mouse-hole",
            [
                json!([stand([-6.0, 0.0, 0.0]), zap("caster shrink=0.25 duration=4", ahead, 60), {"walk": [-8.5, 0, 0]}]),
                json!([stand([-2.0, 0.0, 0.0]), zap("orb ghost duration=0.13 on-end teleport", [-8.5, 1.0, 0.0], 90)]),
            ],
        ),
        (
            "flock",
            [
                json!([
                    crates([0.0, 6.0, 0.0]),
                    stand([0.0, 6.0, -3.5]),
                    zap("area size=0.5 damage=0 levitate", [0.0, 6.0, -0.3], 300)
                ]),
                json!([
                    crates([0.0, 6.0, 0.0]),
                    stand([0.0, 6.0, -3.5]),
                    zap("area size=0.5 damage=0 launch", [0.0, 6.0, -0.3], 90)
                ]),
            ],
        ),
        (
            "bell",
            ["nearby launch", "nearby levitate"]
                .map(|spell| json!([stand([0.1, 6.0, 2.2]), zap(&format!("{spell} size=0.5"), ahead, 90)])),
        ),
        (
            "mend",
            ["orb damage=0 mend", "orb damage=0 heal"]
                .map(|spell| json!([stand([-1.3, 6.0, -3.0]), zap(spell, [-2.49, 7.15, -3.99], 330)])),
        ),
        (
            "scales",
            ["caster heavy", "caster grow"].map(|spell| json!([stand([-2.0, 12.1, -3.5]), zap(spell, ahead, 150)])),
        ),
        (
            "brazier",
            ["orb soak only-metal", "orb freeze only-metal"]
                .map(|spell| json!([stand([-2.5, 12.0, 0.0]), zap(spell, [-4.6, 12.6, 0.0], 90)])),
        ),
        (
            "giant",
            [
                json!([stand([-1.5, 12.0, 2.0]), zap("orb grow=2.1", [-2.38, 12.15, 3.82], 90)]),
                json!([stand([-1.9, 12.0, 3.3]), zap("caster grow=2.1", ahead, 90)]),
            ],
        ),
        (
            "anvil",
            [
                json!([
                    stand([-2.0, 18.0, 0.0]),
                    zap("orb damage=0 levitate", [-4.6, 18.2, 0.0], 225),
                    zap("beam damage=0 push=2", [-4.6, 21.6, 0.0], 240)
                ]),
                json!([stand([-2.0, 18.0, 0.0]), zap("orb teleport", [-6.9, 22.6, 0.0], 90), {"walk": [-5.6, 0, 0]}, zap("orb damage=0 swap", [-4.6, 18.2, 0.0], 150)]),
            ],
        ),
        (
            "urns",
            [
                json!([stand([0.0, 18.0, 1.0]), urns.map(|urn| zap("orb damage=2", urn, 10)), {"wait": 120}]),
                json!([stand([0.0, 18.0, -3.5]), zap("explosion size=1.5 fireball heavier-than=2", urns[1], 120)]),
            ],
        ),
        (
            "ice",
            [
                json!([
                    stand([-2.0, 24.0, -0.2]),
                    zap("orb fire", [-4.5, 24.5, -0.16], 30),
                    zap("orb fire", [-4.5, 24.5, -0.16], 90)
                ]),
                json!([stand([-2.0, 24.0, -0.2]), zap("orb poison=16 duration=2", [-4.5, 24.5, -0.16], 420)]),
            ],
        ),
        (
            "perch",
            [
                json!([stand([1.6, 24.0, 2.88]), zap("caster levitate=1.2", ahead, 240), {"walk": [3.0, 0, 2.88]}, {"press": "back", "ticks": 20}, {"wait": 150}]),
                json!([
                    stand([0.0, 24.0, 2.88]),
                    zap("projectile duration=0.1 on-end teleport", [3.2, 28.9, 2.88], 150)
                ]),
            ],
        ),
    ]
}

#[test]
fn each_seal_has_two_solutions_and_opens_its_alcove() {
    let mut unbroken = Vec::new();
    for (id, ways) in solutions() {
        let gate = format!("{id}-gate");
        for (nth, steps) in ways.into_iter().enumerate() {
            let seen = in_the_tower(json!([{"watch": gate}, after(5, "before"), steps, after(160, "after")]));
            assert_eq!(seen["before"]["seals"], json!([]));
            let has_risen = seen.position("after", &gate)[1] - seen.position("before", &gate)[1] > 2.0;
            if !(seen["after"]["seals"].as_array().unwrap().contains(&json!(id)) && has_risen) {
                unbroken.push(format!("{id} {nth}: {} {}", seen["after"]["player"], seen["after"]["displaced"]));
            }
        }
    }
    assert!(unbroken.is_empty(), "{}", unbroken.join("\n"));
}

#[test]
fn twelve_seals_open_the_door_to_the_ending_and_survive_a_tidy() {
    let tidy = json!([{"stand": [60, 0, 0]}, {"wait": 200}, {"press": "wake"}, {"wait": 5}]);
    let all: Vec<_> = solutions().into_iter().map(|(_, [first, _])| json!([first, {"wait": 5}, tidy])).collect();
    let out = json!([{"walk": [0, 0, -9.6]}, after(5, "outside"),         {"look": [1.35, 1.4, -9.3]}, {"press": "forward", "ticks": 40}, after(30, "garden")]);
    let seen = in_the_tower(
        json!([{"look": [0, 1, -9]}, {"press": "forward", "ticks": 180}, {"report": "locked in"}, tidy, all, after(260, "open"), out]),
    );
    assert_within(seen.position("locked in", "player")[2], -7.1..);
    assert_eq!(seen["open"]["seals"].as_array().unwrap().len(), 12);
    assert_eq!([&seen["open"]["is_free"], &seen["outside"]["is_free"]], [false, true]);
    assert_eq!(seen["garden"]["level"], "garden");
}

#[test]
fn an_apprentice_can_reach_a_listed_solution_of_every_seal_on_100_seeds() {
    use marginalia::{
        headless::Simulation,
        sim::{puzzles::Seal, spells::SpellManager, world::Mode},
    };
    use rand::SeedableRng;
    std::env::set_current_dir(ROOT).unwrap();
    let mut stage = Simulation::open(marginalia::TOWER.as_ref(), None, Mode::Apprentice).unwrap();
    let world = stage.world().unwrap();
    let manager = SpellManager::of(&world).unwrap();
    let seals: Vec<_> = fyrox::graph::SceneGraph::linear_iter(&world.scene.graph)
        .filter_map(|node| node.try_get_script::<Seal>())
        .collect();
    assert_eq!(seals.len(), 12);

    // What is listed is what the rehearsals prove.
    for (id, ways) in solutions() {
        let listed = &seals.iter().find(|seal| *seal.id == id).unwrap().solutions;
        for (solution, steps) in listed.iter().zip(&ways) {
            let spells = spells_named_in(steps).to_string();
            let used = manager
                .catalogue()
                .entries()
                .map(|entry| &*entry.id)
                .filter(|id| spells.contains(&format!("\"{id}\"")));
            let named = solution.split(' ').filter(|id| manager.catalogue().get(id).is_ok());
            assert_eq!(named.collect::<BTreeSet<_>>(), used.collect(), "{id}");
        }
    }
    // A discovered part can be wired to any other, and keywords are always open.
    for seed in 0..100 {
        let net = Net::new(seed, &manager.net_settings(), &manager.catalogue().candidates(), None);
        let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut learner = Tower::new(seed, Mode::Apprentice);
        learner.parts = world.tower().parts.clone();
        let unbroken = Some([0, world.seals().len()]);
        // With the glyphs that discoveries alone bring, and none from seals.
        for _ in 0..1000 {
            let page = random_page(&mut random, manager.progress_of(&learner, unbroken).glyphs);
            learner.discoveries.extend(net.read(&page).parts.into_iter().map(|part| part.id));
        }
        assert_eq!(manager.progress_of(&learner, unbroken).glyphs, 7);
        let found = learner.discoveries;
        let is_open =
            |id: &str| found.contains(id) || !manager.catalogue().words().get(id).unwrap().is_shape_or_effect();
        for seal in &seals {
            assert!(
                seal.solutions.iter().any(|solution| solution.split(' ').all(is_open)),
                "seed {seed}: {}",
                *seal.id
            );
        }
    }
}

#[test]
fn four_seals_turn_down_force_without_care() {
    for (place, spell, at, complaint) in [
        ([-3.0, 0.0, -2.4], "nearby fire", [0.0, 1.6, 9.0], "The letter"),
        ([-2.5, 12.0, 0.0], "area soak damage=0", [-4.6, 12.0, 0.0], "The book"),
        ([0.0, 18.0, -3.5], "explosion size=1.5 fireball", [0.0, 22.0, 6.63], "The duck"),
        ([-1.0, 24.0, -0.2], "explosion damage=10 spare-caster", [-4.5, 24.5, -0.16], "The hat"),
    ] {
        let seen = in_the_tower(json!([stand(place), zap(spell, at, 150), after(1, "end")]));
        assert!(
            seen["end"]["seals"] == json!([]) && seen["end"]["hints"].to_string().contains(complaint),
            "{complaint}: {}",
            seen["end"]["hints"]
        );
    }
}

#[test]
fn no_seal_breaks_from_another_floor_then_or_later_and_no_cast_breaks_three() {
    let all = "nearby ghost size=8 damage=0 invincible spare-caster heal=60 levitate=1.5 grow=2.5";
    let seen = in_the_tower(json!([
        stand([0.0, 0.0, -3.0]),
        zap(all, [0.0, 1.6, 9.0], 200),
        after(1, "below"),
        stand([1.0, 12.0, -1.0]),
        after(30, "arrived")
    ]));
    assert_eq!([&seen["below"]["seals"], &seen["arrived"]["seals"]], [&json!([]); 2]);
    assert!(seen["below"]["hints"].to_string().contains("another floor"));
    let seen = in_the_tower(json!([
        stand([0.0, 6.0, -2.5]),
        zap("nearby size=3 damage=0 spare-caster mend levitate=1.5", [0.0, 7.6, 9.0], 260),
        after(1, "end")
    ]));
    assert_eq!(seen["end"]["seals"].as_array().unwrap().len(), 2, "{}", seen["end"]["hints"]);
    assert!(seen["end"]["hints"].to_string().contains("a cast of its own"));
}
