//! Filters, and the triggers, paths and modifiers that let a spell choose and wait.

use crate::harness::*;
use serde_json::{json, Value};

/// What a wave leaves glowing, of a dummy, an anvil, three crates and the wizard. One crate burns, and one is wet.
fn lit_by(filters: &str) -> Vec<&'static str> {
    let steps = json!([
        put("dummy", "dummy", [-3.0, 0.0, 4.0]),
        put("anvil", "anvil", [-1.5, 0.0, 4.0]),
        put("crate", "crate", [0.0, 0.0, 4.0]),
        put("crate", "wet", [2.0, 0.0, 4.0]),
        put("crate", "burning", [4.0, 0.0, 4.0]),
        zap("beam soak damage=0", [2.0, 0.3, 4.0], 10),
        zap("beam fire damage=0", [4.0, 0.3, 4.0], 10),
        zap(&format!("area size=4 damage=0 glow {filters}"), [0.0, 0.0, 2.0], 20),
        after(1, "end")
    ]);
    let seen = with_spells(steps);
    ["player", "dummy", "anvil", "crate", "wet", "burning"]
        .into_iter()
        .filter(|thing| seen.bears("end", thing, "glow"))
        .collect()
}

#[test]
fn each_filter_lets_through_its_own_things_and_several_must_all_hold() {
    for (filters, expected) in [
        ("", "player dummy anvil crate wet burning"),
        ("spare-caster", "dummy anvil crate wet burning"),
        ("only-creatures", "player dummy"),
        ("only-wood", "crate wet burning"),
        ("only-metal", "anvil"),
        ("only-burning", "burning"),
        ("only-wet", "wet"),
        ("lighter-than=10", "crate wet burning"),
        ("heavier-than=10", "player dummy anvil"),
        ("heavier-than=10 lighter-than=75 spare-caster", "dummy"),
    ] {
        assert_eq!(lit_by(filters).join(" "), expected, "{filters}");
    }
}

#[test]
fn a_shape_passes_through_what_fails_and_walls_are_not_filtered() {
    for shape in ["orb", "lance", "beam", "chain", "orb trail"] {
        let seen = with_spell(
            &format!("{shape} only-metal"),
            json!([dummy(2.5), put("anvil", "anvil", [0.0, 0.0, 8.0]), cast_at([0.0, 0.15, 8.0]), after(70, "end")]),
        );
        assert!(seen.health("end", "dummy") == 100.0 && seen.health("end", "anvil") < 2000.0, "{shape}");
    }
    let seen = with_spell("orb only-metal", json!([put("pane", "pane", [0.0, 0.0, 3.0]), cast(), after(30, "end")]));
    assert_eq!(seen["end"]["live_shapes"], 0);
}

#[test]
fn a_filter_holds_for_a_blast_and_for_a_stage_with_no_shape() {
    let health = |spell| {
        with_spell(spell, json!([dummy(1.5), cast_at([0.0, 1.0, 1.5]), after(40, "end")])).health("end", "player")
    };
    assert!(health("orb fireball") < 100.0 && health("orb fireball spare-caster") == 100.0);
    let is_poisoned =
        |spell| with_spell(spell, json!([dummy(3.0), cast(), after(40, "end")])).bears("end", "dummy", "poison");
    assert_eq!(["orb on-hit poison only-creatures", "orb on-hit poison only-wood"].map(is_poisoned), [true, false]);
}

#[test]
fn a_mine_spares_the_wizard_and_goes_off_under_a_crate() {
    let steps = json!([{"equip": "Polite mine"}, cast_at([0.0, 0.0, 3.0]), {"walk": [0, 0, 3]}, {"walk": [0, 0, 1.8]}, after(30, "crossed"),
        put("crate", "crate", [0.0, 0.3, 3.0]), after(40, "end")]);
    let seen = play(json!({"steps": steps}));
    assert_eq!(
        [&seen["crossed"]["shapes"][0]["id"], &seen["end"]["player"]["health"]],
        [&json!("rune"), &json!(100.0)]
    );
    assert!(seen.position("end", "crate")[1] > 1.0);
    let trodden =
        with_spell("rune", json!([cast_at([0.0, 0.0, 3.0]), after(60, "laid"), {"walk": [0, 0, 3]}, after(1, "end")]));
    assert_eq!([trodden.health("laid", "player"), trodden.health("end", "player")], [100.0, 90.0]);
    assert_eq!(trodden["end"]["live_shapes"], 0);
}

#[test]
fn a_detonator_rides_on_its_thing_and_waits_for_the_command() {
    let steps = json!([put("crate", "crate", [0.0, 0.0, 5.0]), {"press": "command"}, {"equip": "Detonator"}, cast_at([0.0, 0.25, 5.0]), after(90, "stuck"),
         {"press": "command"}, after(20, "end")]);
    let seen = play(json!({"steps": steps}));
    assert_eq!((seen["stuck"]["live_shapes"].as_u64(), seen.health("stuck", "crate")), (Some(1), 40.0));
    assert!(seen.health("end", "crate") < 40.0 && seen["end"]["shapes"][0]["id"] != "orb");

    let steps = json!([
        put("crate", "crate", [0.0, 0.0, 5.0]),
        zap("orb sticky damage=0 duration=4", [0.0, 0.25, 5.0], 60),
        zap("beam damage=0 push=5", [0.0, 0.25, 5.0], 150),
        after(1, "end")
    ]);
    let seen = with_spells(steps);
    assert_within(seen.position("end", "crate")[2], 6.0..);
    assert_within(distance(seen.shapes("end", "position")[0], seen.position("end", "crate")), ..0.8);
}

#[test]
fn on_near_fires_once_for_each_thing_and_not_for_the_wizard_who_cast_it() {
    let seen = with_spell(
        "orb still damage=0 duration=4 on-near=3 poison",
        json!([put("dummy", "near", [2.0, 0.0, 2.0]), dummy(8.0), cast(), after(30, "cast"),
        after(330, "later"), {"walk": [0, 0, -5]}, {"walk": [0, 0, -1.5]}, after(2, "back")]),
    );
    let poisoned = |label| ["near", "dummy", "player"].map(|thing| seen.bears(label, thing, "poison"));
    assert_eq!(
        [poisoned("cast"), poisoned("later"), poisoned("back")],
        [[true, false, false], [false; 3], [false, false, true]]
    );
    assert_eq!(seen.shapes("cast", "position"), seen.shapes("back", "position"));
}

#[test]
fn on_bounce_fires_at_each_ricochet_and_at_no_plain_hit() {
    let marks = |spell| with_spell(spell, json!([cast(), after(100, "end")]))["end"]["live_shapes"].clone();
    assert_eq!(
        ["orb speed=4 ricochet tilt=5 on-bounce orb still", "orb speed=4 on-bounce orb still"].map(marks),
        [3, 0]
    );
}

fn bearings(spell: &str, ticks: u32) -> Vec<f64> {
    let seen = with_spell(spell, json!([cast(), after(ticks, "end")]));
    seen.shapes("end", "velocity").iter().map(|[x, _, z]| (-x).atan2(*z).to_degrees()).collect()
}

#[test]
fn turn_tilt_and_ring_point_a_stage() {
    assert_within(bearings("orb turn=-60", 1)[0], -62.0..-58.0);
    let [_, rise, ahead] = with_spell("orb tilt=45", json!([cast(), after(1, "end")])).shapes("end", "velocity")[0];
    assert_within(rise / ahead, 0.95..1.05);
    let ring = bearings("orb split=4 ring", 1);
    assert!(
        ring.len() == 4 && (0..4).all(|nth| ((ring[nth] - ring[(nth + 1) % 4]).rem_euclid(360.0) - 90.0).abs() < 1.0),
        "{ring:?}"
    );
    assert!(bearings("orb split=4", 1).iter().all(|bearing| bearing.abs() < 30.0));
}

#[test]
fn an_orbit_follows_its_hub_and_a_guided_shape_the_crosshair() {
    let across = |seen: &Reports, label, hub| {
        let ([x, _, z], [hub_x, _, hub_z]) = (seen.shapes(label, "position")[0], seen.position(label, hub));
        (x - hub_x).hypot(z - hub_z)
    };
    let seen = with_spell("orb orbit", json!([cast(), after(20, "here"), {"walk": [5, 0, 0]}, after(20, "there")]));
    ["here", "there"].into_iter().for_each(|label| assert_within(across(&seen, label, "player"), 1.9..2.1));
    assert_eq!(seen.health("there", "player"), 100.0);
    let seen = with_spell("orb on-hit orb orbit=1.5", json!([dummy(6.0), cast(), after(100, "end")]));
    assert_within(across(&seen, "end", "dummy"), 1.3..1.7);

    let hits = |spell| {
        with_spell(
            spell,
            json!([put("dummy", "dummy", [6.0, 0.0, 8.0]), cast(), {"look": [6, 1.2, 8]}, after(90, "end")]),
        )
        .health("end", "dummy")
            < 100.0
    };
    assert_eq!(["orb guided", "orb"].map(hits), [true, false]);
}

/// Shoots at a dummy through a wall of light.
fn shot_through(wall: &str, shot: &str) -> [f64; 2] {
    let seen = with_spells(json!([
        dummy(8.0),
        zap(wall, [0.0, 0.0, 4.0], 10),
        zap(shot, [0.0, 1.3, 8.0], 100),
        after(1, "end")
    ]));
    ["dummy", "player"].map(|thing| seen.health("end", thing))
}

#[test]
fn a_ward_stops_other_casts_or_turns_them_back() {
    for shot in ["orb", "beam", "lance ghost", "cone size=3", "chain"] {
        assert_eq!(
            [shot_through("wall", shot), shot_through("wall ward", shot)],
            [[90.0, 100.0], [100.0; 2]],
            "{shot}"
        );
    }
    assert_eq!(shot_through("wall ward ricochet", "orb"), [100.0, 90.0]);
    let own =
        with_spell("wall ward damage=0 on-timer=0.5 orb turn=180", json!([cast_at([0.0, 0.0, 4.0]), after(40, "end")]));
    assert_eq!(own["end"]["live_shapes"], 2);
}

#[test]
fn the_shield_saves_the_wizard_from_a_spell_that_comes_back() {
    let health = |shield: Value| {
        let steps = json!([{"equip": "Back"}, cast(), shield, after(240, "end")]);
        let spells = json!([{"name": "Back", "nodes": nodes("orb duration=0.2 on-end orb turn=180 delay=1")}]);
        play(json!({"spells": spells, "steps": steps})).health("end", "player")
    };
    assert_eq!([json!([]), json!([{"wait": 60}, {"equip": "Shield"}, cast()])].map(health), [90.0, 100.0]);
}

#[test]
fn a_chain_leaps_to_each_thing_once_as_far_as_its_size_allows() {
    let row: Vec<_> = (0..7).map(|nth| put("crate", &nth.to_string(), [f64::from(nth) * 1.5, 0.0, 4.0])).collect();
    let seen = with_spell(
        "chain force=0.1",
        json!([row, put("crate", "far", [-8.0, 0.0, 4.0]), cast_at([0.0, 0.25, 4.0]), after(90, "end")]),
    );
    let health = ["0", "1", "2", "3", "4", "5", "6", "far"].map(|name| seen.health("end", name));
    assert_eq!((health, seen.health("end", "player")), ([30.0, 30.0, 30.0, 30.0, 30.0, 40.0, 40.0, 40.0], 100.0));
}

#[test]
fn a_puddle_wets_carries_lightning_freezes_and_burns() {
    let pour = |puddle: &str, then: Value| {
        with_spells(json!([
            put("crate", "in", [1.2, 0.0, 5.0]),
            put("crate", "out", [5.0, 0.0, 5.0]),
            zap(puddle, [0.0, 0.0, 5.0], 60),
            then,
            after(1, "end")
        ]))
    };
    let water = pour("puddle damage=0", json!([]));
    assert_eq!(
        [&water.of("end", "in")["statuses"], &water.of("end", "out")["statuses"]],
        [&json!(["soak"]), &json!([])]
    );
    let struck = pour("puddle damage=0", zap("beam lightning", [-1.5, 0.0, 5.0], 20));
    assert!(struck.health("end", "in") < 40.0 && struck.health("end", "out") == 40.0);
    assert!(pour("puddle damage=0", zap("beam ice", [-1.5, 0.0, 5.0], 30)).bears("end", "in", "slick"));
    let rink = pour("puddle ice damage=0", zap("beam force=2", [1.2, 0.25, 5.0], 20));
    assert_within(rink.of("end", "in")["velocity"][2].clone(), 1.0..);
    let oil = pour("puddle fire damage=0", json!([]));
    assert_eq!(
        [&oil.of("end", "in")["statuses"], &oil.of("end", "out")["statuses"]],
        [&json!(["fireball"]), &json!([])]
    );
}

#[test]
fn the_editor_warns_of_new_nodes_that_lack_their_partners() {
    let warnings = |spell| {
        let ran = lab_on("check", seat::spell_file("Odd", spell));
        ran.out + &ran.problems
    };
    for (spell, words) in
        [("orb ring", "without Split"), ("orb on-bounce orb", "without Ricochet"), ("heal on-near orb", "never fires")]
    {
        assert!(warnings(spell).contains(words), "{}", warnings(spell));
    }
    assert!(!warnings("wall ward ricochet only-wood").contains("node"));
    for file in ["examples", "demonstrations"] {
        let ran = lab(&["check", &format!("data/spells/{file}.json")], b"");
        assert!(
            ran.code == Some(0) && !(ran.out.clone() + &ran.problems).contains("node"),
            "{}{}",
            ran.out,
            ran.problems
        );
    }
}

#[test]
fn a_ward_shelters_from_blasts_and_aimed_shapes_as_a_pane_does() {
    let behind = |screen: &Value, spell: &str, y: f64| {
        let steps = json!([dummy(4.6), screen, zap(spell, [0.0, y, 4.6], 90), {"report": "end"}]);
        with_spells(steps).health("end", "dummy")
    };
    let ward = zap("wall ward damage=0 duration=10 size=2", [0.0, 0.0, 4.0], 10);
    for (spell, y) in [
        ("explosion", 1.0),
        ("explosion ghost", 1.0),
        ("orb fireball", 1.0),
        ("orb on-hit explosion", 1.0),
        ("area", 1.0),
        ("puddle fire", 1.0),
        ("rune", 0.0),
    ] {
        assert_within(behind(&json!([]), spell, y), ..100.0);
        assert_eq!(behind(&ward, spell, y), 100.0, "{spell}");
    }
    let splashed = with_spells(json!([dummy(4.6), ward, zap("orb soak", [0.0, 1.0, 4.6], 60), {"report": "end"}]));
    assert!(!splashed.bears("end", "dummy", "soak"));
}

#[test]
fn lightning_that_spares_the_caster_spares_them_through_a_puddle() {
    let wade = |spell: &str, at: [f64; 3]| {
        with_spells(json!([
            put("crate", "crate", [0.9, 0.0, 0.6]),
            zap("puddle damage=0", [0.0, 0.0, 1.0], 60),
            zap(spell, at, 5),
            {"report": "struck"},
            after(400, "end")
        ]))
    };
    for (spell, at) in [
        ("beam lightning damage=0", [-0.5, 0.0, 2.0]),
        ("beam lightning damage=0", [0.9, 0.25, 0.6]),
        ("beam shock damage=0 duration=8", [0.9, 0.25, 0.6]),
    ] {
        assert_within(wade(spell, at).health("end", "player"), ..100.0);
        let spared = wade(&format!("{spell} spare-caster"), at);
        assert_eq!(spared.health("end", "player"), 100.0, "{spell}");
        assert!(!spared.bears("struck", "player", "shock"), "{spell}");
        assert!(spared.of("end", "crate")["health"] != 40.0, "{spell}");
    }
}

/// Which of a crate, an anvil, a dummy and an urn, in that order from the wizard, a spell leaves aglow.
fn made_to_glow(spell: &str) -> String {
    let props = [("crate", 1.0, 1.5), ("anvil", -1.0, 2.6), ("dummy", 1.5, 3.6), ("urn", -1.5, 4.6)];
    let seen = with_spell(
        spell,
        json!([props.map(|(prop, x, z)| put(prop, prop, [x, 0.0, z])), cast_at([0.0, 0.0, 1.0]), {"wait": 8}, {"reload": true}, after(120, "end")]),
    );
    let names = props.map(|(prop, ..)| prop).into_iter().chain(["player"]);
    names.filter(|name| seen.bears("end", name, "glow")).collect::<Vec<_>>().join(" ")
}

#[test]
fn except_turns_filters_round_and_nearest_keeps_the_nearest_of_what_passes() {
    for (filters, expected) in [
        ("except only-wood", "anvil dummy urn"),
        ("except only-metal heavier-than=100", "crate anvil dummy urn"),
        ("nearest=2", "crate anvil"),
        ("nearest=1 heavier-than=10", "anvil"),
        ("nearest=1 except only-wood", "anvil"),
        ("nearest=3 except", "urn"),
    ] {
        for shape in ["nearby size=2", "area size=3 spare-caster"] {
            assert_eq!(made_to_glow(&format!("{shape} damage=0 glow {filters}")), expected, "{shape} {filters}");
        }
    }
    assert_eq!(made_to_glow("nearby size=2 damage=0 glow except"), "crate anvil dummy urn");
    assert_eq!(made_to_glow("area size=3 damage=0 glow except spare-caster"), "player");
    assert_eq!(made_to_glow("orb still damage=0 nearest=1 on-near=12 glow"), "crate");
}

#[test]
fn a_blast_throws_only_the_nearest() {
    let seen = with_spell(
        "explosion nearest=1 damage=0",
        json!([
            put("crate", "near", [0.6, 0.0, 6.0]),
            put("crate", "far", [-1.2, 0.0, 6.0]),
            cast_at([0.0, 0.0, 6.0]),
            after(120, "end")
        ]),
    );
    assert!(seen.position("end", "near")[0] > 1.0 && seen.position("end", "far")[0] == -1.2);
}

#[test]
fn every_counts_each_triggers_events_apart_and_through_a_reload() {
    assert_eq!(made_to_glow("nearby size=2 damage=0 on-hit every=2 glow"), "anvil urn");
    assert_eq!(made_to_glow("nearby size=2 damage=0 on-hit every=3 glow"), "dummy");
    let child = nodes("every=3 orb still duration=10");
    let spell = json!([{"part": "orb"}, {"part": "still"}, {"part": "on-timer", "amount": 0.5, "then": child}, {"part": "on-timer", "amount": 1, "then": child}]);
    let seen = with_nodes(spell, json!([cast(), {"wait": 70}, {"recheck": 100}, {"reload": true}, after(300, "end")]));
    assert_eq!(seen["end"]["live_shapes"], 3 + 1);
    let ran = lab_on("check", seat::spell_file("Lone", "orb every=2"));
    assert!(ran.problems.contains("it counts a trigger's events"), "{}", ran.problems);
}

#[test]
fn the_sentence_says_which_filters_except_turns_round() {
    for (filters, expected) in [
        ("except only-wood", "(only wood, or rather all else)"),
        (
            "spare-caster except nearest=1 only-wet",
            "(only what is wet, or rather all else, and sparing you and only the nearest 1)",
        ),
        ("except nearest=2", "(only the nearest 2, or rather all else)"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut seat = seat::Seat::starting(marginalia::headless::RANGE, folder.path());
        seat.press("archmage");
        seat.equip(&format!("orb {filters}"));
        seat.tap(marginalia::sim::world::Action::Cast);
        seat.wait(30);
        assert!(seat.words().contains(expected), "{}", seat.words());
    }
}
