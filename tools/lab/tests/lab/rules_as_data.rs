//! Materials, reactions, keywords and the world's numbers, changed as a designer would: with no Rust.

use crate::harness::*;
use crate::levels::{Project, LEVEL};
use marginalia::headless::{Simulation, RANGE};
use marginalia::prelude::*;
use marginalia::sim::{spells::SpellManager, world::Mode};
use serde_json::{json, Value};
use spellcraft::words::Meaning;

fn with_spells_in(project: &Project, steps: Value) -> Reports {
    project.play(json!({"seed": 7, "spells": spells_named_in(&steps), "steps": steps}))
}

fn create(project: &Project, file: &str, edits: &str) {
    assert_eq!(project.lab(&["new", file]).code, Some(0));
    project.apply(file, edits);
}

#[test]
fn a_new_material_brings_its_own_sound_and_reactions() {
    let project = Project::new();
    create(
        &project,
        "data/substances/sugar.rgs",
        "script / Substance Substance.material=Stone Substance.hard_knock=data/sounds/world/click.ogg\n\
         script / Reactions Reactions.list=2\n\
         set / Reactions.list[0].agent=Water Reactions.list[0].then=[\"Break\"]\n\
         set / Reactions.list=3 Reactions.list[1].agent=Arcane Reactions.list[1].then=[\"Jump\"]\n\
         set / Reactions.list[2].agent=Fire Reactions.list[2].then=[\"Soak\", \"Stop\"]",
    );
    create(&project, "data/substances/hush.rgs", "script / Substance");
    let of = |material: &str| format!("Health.own_material=data/substances/{material}.rgs");
    let crates = [("loaf", of("sugar")), ("twin", of("sugar")), ("taper", of("wax")), ("plain", String::new())];
    for ((name, material), x) in crates.iter().zip(-2..) {
        project.apply(LEVEL, &format!("add data/props/crate.rgs / name={name} position=[{x},0,4] {material}"));
    }
    let wave = |of: &str| json!([zap(&format!("nearby size=3 {of} damage=0"), [0.0, 0.0, 4.0], 60), after(1, of)]);
    // Two loaves would pass the arcane to and fro for ever.
    let seen = with_spells_in(
        &project,
        json!([crates.map(|(name, _)| json!({"watch": name})), wave("arcane"), wave("fire"), wave("soak")]),
    );
    assert_eq!(
        [&seen.of("fire", "loaf")["statuses"], &seen.of("fire", "plain")["statuses"]],
        [&json!(["soak"]), &json!(["fireball"])]
    );
    assert!(
        seen.of("fire", "taper").is_null() && seen.of("soak", "loaf").is_null() && !seen.of("soak", "plain").is_null()
    );

    let sounds_of_a_fall = |material| {
        project.apply(LEVEL, &format!("set loaf position=[0,3,-4] {}", of(material)));
        let seen = with_spells_in(&project, json!([after(1, "high"), after(70, "down")]));
        seen["down"]["sounds"].as_u64().unwrap() - seen["high"]["sounds"].as_u64().unwrap()
    };
    assert_eq!(["sugar", "hush"].map(sounds_of_a_fall), [1, 0]);
}

#[test]
fn a_level_and_the_game_each_have_reactions_of_their_own() {
    let project = Project::new();
    let burns = || {
        let steps =
            json!([put("crate", "crate", [0.0, 0.0, 3.0]), zap("orb fire", [0.0, 0.3, 3.0], 30), after(1, "end")]);
        with_spells_in(&project, steps).bears("end", "crate", "fireball")
    };
    assert!(burns());
    project.apply(
        LEVEL,
        "add Pivot / name=Damp\nscript Damp Reactions Reactions.list=1 Reactions.list[0].then=[\"Stop\"]",
    );
    assert!(!burns());
    project.apply(LEVEL, "set Damp Reactions.list[0].when=MadeOf Reactions.list[0].material=Paper");
    assert!(burns());
    project.apply("data/spells/reactions.rgs", "set / Reactions.list[4].then=[]");
    assert!(!burns());
}

#[test]
fn the_abyss_a_spill_and_a_charge_are_inspector_fields() {
    let project = Project::new();
    project
        .apply(LEVEL, "add data/props/crate.rgs / name=flask position=[0,0,4] Health.maximum=1 Health.releases=grow");
    let outcome = || {
        let seen = with_spells_in(
            &project,
            json!([
                put("crate", "far", [3.6, 0.0, 4.0]),
                put("crate", "lost", [0.0, -3.0, 0.0]),
                put("anvil", "anvil", [-3.0, 0.0, -3.0]),
                zap("orb lightning", [-3.0, 0.2, -3.0], 5),
                zap("orb", [0.0, 0.3, 4.0], 70),
                after(1, "end")
            ]),
        );
        [seen.bears("end", "far", "grow"), seen.of("end", "lost").is_null(), seen.bears("end", "anvil", "shock")]
    };
    assert_eq!(outcome(), [false; 3]);
    project.apply(LEVEL, "set Mechanics Mechanics.spill_size=5 Mechanics.abyss=-5 Mechanics.charge_seconds=9");
    assert_eq!(outcome(), [true; 3]);
}

#[path = "../../../../game/spellcraft/tests/rules/keywords.rs"]
mod released;

#[test]
fn the_keywords_prefabs_hold_what_was_released() {
    let mut simulation = Simulation::open(RANGE.as_ref(), Some(7), Mode::Archmage).unwrap();
    let world = simulation.world().unwrap();
    let words = SpellManager::of(&world).unwrap().catalogue().words();
    for word in released::keywords() {
        let mut now = words.get(&word.id).unwrap_or_else(|| panic!("{}", word.id)).clone();
        if let Meaning::Trigger(facts) = &mut now.meaning {
            facts.excuse = "";
        }
        assert_eq!((now.meaning, now.amounts, now.phrase), (word.meaning, word.amounts, word.phrase), "{}", word.id);
    }
}

#[test]
fn a_new_path_or_modifier_needs_only_a_prefab_of_its_script() {
    let project = Project::new();
    let card = |script: &str, fields: &str| {
        fields.split(' ').map(|field| format!(" {script}.card.{field}")).collect::<String>()
    };
    let keyword = |id: &str, script: &str, fields: &str, more: &str| {
        let edits = format!("script / {script}{} {more}", card(script, &format!("id={id} name={id} {fields}")));
        create(&project, &format!("data/spells/keywords/{id}.rgs"), &edits);
    };
    keyword("led", "Guided", "phrase=obedient", "");
    keyword("veer", "Turn", "unit=Degrees least=-180 most=180 unset=90", "");
    keyword("tiny", "BuiltIn", "order=999 unit=Times least=0.1 most=1 unset=0.2 suggested=0.2", "BuiltIn.does=Size");
    let parts: Vec<Value> = serde_json::from_str(&project.lab(&["parts", "--json"]).out).unwrap();
    let category = |id| parts.iter().find(|part| part["id"] == id).map(|part| part["category"].clone());
    assert_eq!(json!(["led", "veer", "tiny"].map(category)), json!(["path", "modifier", "modifier"]));

    let ahead = [0.0, 1.6, 30.0];
    let heading = |spell, then: Value| {
        let seen = with_spells_in(&project, json!([zap(spell, ahead, 1), then, after(1, "end")]));
        let velocity = Vec3::from(seen.shapes("end", "velocity")[0].map(|axis| axis as f32));
        (-velocity.x).atan2(velocity.z).to_degrees().round() as f64
    };
    let (stare, glance) = (json!({"wait": 1}), json!([{"look": [30.0, 1.6, 30.0]}, {"wait": 25}]));
    assert_within(heading("orb veer", stare.clone()), 88.0..=92.0);
    assert_within(heading("orb tiny veer=-20 veer=-10", stare), -32.0..=-28.0);
    assert_within(heading("orb", glance.clone()), -2.0..=2.0);
    assert_within(heading("orb led", glance), -110.0..=-35.0);

    std::fs::write(project.path("spell.json"), seat::spell_file("Odd", "veer led homing")).unwrap();
    project.lab(&["check", "spell.json"]).assert_refused(&["already has the path \"led\""]);
}

#[test]
fn a_faulty_keyword_or_material_is_named() {
    for (file, edits, words) in [
        ("data/spells/keywords/split.rgs", "set / BuiltIn.card.least=0", ["split.rgs", "Least must be 1 or more"]),
        ("data/spells/keywords/size.rgs", "set / BuiltIn.card.unit=NoAmount", ["size.rgs", "choose a Unit"]),
        ("data/spells/keywords/delay.rgs", "set / BuiltIn.card.unset=50", ["delay.rgs", "from Least to Most"]),
        ("data/spells/keywords/ghost.rgs", "set / BuiltIn.card.id=Fire", ["ghost.rgs", "\"fire\" is a word"]),
        (LEVEL, "add data/substances/wax.rgs /", ["Wax", "choose it as"]),
        (LEVEL, "set Mechanics Mechanics.spill_shape=grow", ["Mechanics", "is not a shape"]),
        (
            LEVEL,
            "add data/props/crate.rgs / name=Odd Health.own_material=data/props/anvil.rgs",
            ["Odd", "has no Substance script"],
        ),
    ] {
        let project = Project::new();
        project.apply(file, edits);
        project.lab(&["check", LEVEL]).assert_refused(&words);
    }
}
