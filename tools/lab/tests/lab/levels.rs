//! What designers do, on a copy of the project's data: sound changes work, and faults are found.

use crate::harness::*;
use fyrox::core::futures::executor::block_on;
use fyrox::resource::model::Model;
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};
use marginalia::headless;
use marginalia::prelude::*;
use marginalia::sim::{
    books::{GivenMark, Spellbook},
    gameplay::{Loader, MANAGER, WIZARD},
    puzzles::{Door, PresenceSensor, Seal, Trap},
    spells::{
        effects::{Composite, Ingredient},
        FixedSpell, Potion, SpellManager,
    },
};
use serde_json::{json, Value};
use std::{fs, path::PathBuf};

pub const LEVEL: &str = "data/scenes/range.rgs";

pub struct Project {
    folder: tempfile::TempDir,
    loader: Loader,
}

impl Project {
    pub fn new() -> Self {
        std::env::set_current_dir(ROOT).unwrap();
        let folder = tempfile::tempdir().unwrap();
        copy_dir::copy_dir("data", folder.path().join("data")).unwrap();
        Self { folder, loader: Loader::of(&headless::engine().unwrap()) }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    /// Opens a shipped scene, changes it, and saves it into the copy.
    pub fn edit(&self, from: &str, to: &str, change: impl FnOnce(&mut Scene, &Self)) {
        let (mut scene, mut saved) = (block_on(self.loader.scene(from.as_ref())).unwrap(), Visitor::new());
        change(&mut scene, self);
        scene.save("Scene", &mut saved).unwrap();
        saved.save_ascii_to_file(self.path(to)).unwrap();
    }

    fn edit_text(&self, file: &str, old: &str, new: &str) {
        let text = fs::read_to_string(self.path(file)).unwrap();
        assert!(text.contains(old), "{file} has no {old}");
        fs::write(self.path(file), text.replacen(old, new, 1)).unwrap();
    }

    pub fn add<'a>(&self, scene: &'a mut Scene, prefab: &str, name: &str, at: [f32; 3]) -> &'a mut Node {
        let node = block_on(self.loader.resources.request::<Model>(prefab)).unwrap().instantiate(scene);
        scene.graph[node].set_name(name);
        scene.graph[node].local_transform_mut().set_position(at.into());
        &mut scene.graph[node]
    }

    fn example(&self, name: &str) -> FixedSpell {
        let file = block_on(self.loader.resources.request("data/spells/examples.json")).unwrap();
        FixedSpell { file: Some(file).into(), name: name.to_owned().into() }
    }

    pub fn lab(&self, arguments: &[&str]) -> Ran {
        lab_in(self.folder.path(), arguments, b"")
    }

    #[track_caller]
    pub fn apply(&self, file: &str, edits: &str) {
        fs::write(self.path("edits.txt"), edits).unwrap();
        let ran = self.lab(&["edit", file, "edits.txt"]);
        assert_eq!((ran.code, ran.problems.as_str()), (Some(0), ""));
    }

    fn check(&self) -> Ran {
        self.lab(&["check", LEVEL])
    }

    pub fn play(&self, rehearsal: Value) -> Reports {
        fs::write(self.path("play.json"), flattened(rehearsal).to_string()).unwrap();
        Reports(lab_in(self.folder.path(), &["play", "play.json"], b"").lines())
    }
}

fn pivot(scene: &mut Scene, name: &str, script: impl ScriptTrait) -> Handle<Node> {
    PivotBuilder::new(BaseBuilder::new().with_name(name).with_script(script)).build(&mut scene.graph).to_base()
}

fn script<T: ScriptTrait>(scene: &mut Scene) -> &mut T {
    scene.graph.linear_iter_mut().find_map(|node| node.try_get_script_mut()).unwrap()
}

#[test]
fn each_fault_in_a_scene_is_found_on_its_node() {
    let project = Project::new();
    project.edit(LEVEL, LEVEL, |scene, project| {
        project.add(scene, MANAGER, "Second Manager", [0.0; 3]);
        project.add(scene, "data/fixtures/bookshelf.rgs", "Shelf", [0.0; 3]);
        project
            .add(scene, "data/fixtures/table.rgs", "Big Table", [5.0, 0.0, 0.0])
            .local_transform_mut()
            .set_scale(Vec3::repeat(2.0));
        project
            .add(scene, "data/props/crate.rgs", "Big Crate", [8.0, 0.0, 0.0])
            .local_transform_mut()
            .set_scale(Vec3::repeat(2.0));
        project
            .add(scene, "data/props/spellbook.rgs", "Book", [0.0, 0.0, 5.0])
            .try_get_script_mut::<Spellbook>()
            .unwrap()
            .spell = project.example("Sparx");
        *project
            .add(scene, "data/props/spellbook.rgs", "Half Set", [0.0, 0.0, 7.0])
            .try_get_script_mut::<Spellbook>()
            .unwrap()
            .spell
            .name = "Sparks".into();
        fyrox::scene::rigidbody::RigidBodyBuilder::new(
            BaseBuilder::new().with_name("Bare").with_script(marginalia::sim::world::Health::default()),
        )
        .build(&mut scene.graph);
        pivot(scene, "Unwired", Door::default());
        let mut door = Door::default();
        *door.input = Handle::new(9999, 1);
        let input = pivot(scene, "Dangling", door);
        pivot(
            scene,
            "Hard Seal",
            Seal { input: input.into(), solutions: vec!["orb swap".to_owned()].into(), ..Seal::default() },
        );
        *script::<SpellManager>(scene).forced_parts = vec!["heal".into()];
    });
    let ran = project.check();
    ran.assert_refused(&[
        "\"Second Manager\": the level already has a SpellManager",
        "\"Wizard\": the start point is inside \"Shelf\"",
        "\"Big Table\": it is scaled",
        "\"Book\": there is no spell named \"Sparx\"; did you mean \"Sparks\"",
        "\"Half Set\": its spell \"Sparks\" has no file",
        "\"Bare\": the prop has no collider",
        "\"Unwired\": the field \"Input\" is empty",
        "\"Dangling\": the field \"Input\" names a node that is gone",
        "\"Hard Seal\": its input \"Dangling\" is never on",
        "\"Hard Seal\": under seed 0, this level's glyphs reach none",
    ]);
    assert_eq!(ran.problems.lines().count(), 10, "{}", ran.problems);
}

#[test]
fn what_the_engine_drops_in_silence_is_found_before_a_save() {
    let project = Project::new();
    project.edit(LEVEL, LEVEL, |scene, project| {
        project.add(scene, "data/props/crate.rgs", "Lost Crate", [3.0, 0.0, 0.0]);
        pivot(scene, "Sensor", PresenceSensor::default());
    });
    fs::remove_file(project.path("data/props/crate.rgs")).unwrap();
    fs::remove_file(project.path("data/sounds/wand/swing.ogg")).unwrap();
    fs::copy(project.path("data/spells/effects/heal.rgs"), project.path("data/spells/effects/heal-copy.rgs")).unwrap();
    project.edit_text(LEVEL, &PresenceSensor::type_uuid().to_string(), "00000000-0000-4000-8000-000000000001");
    project.edit_text("data/spells/shapes/orb.rgs", "Value[Length<u32:5>]", "Value[Length<u32:7>]");
    project.edit_text("data/wizard/wand.rgs", "spell_cast", "spell_lost");
    project.check().assert_refused(&[
        "node \"Lost Crate\": its prefab",
        "node \"Sensor\": its script 00000000-0000-4000-8000-000000000001 is unknown",
        "orb.rgs: node \"Orb\": the table \"Radius\" has 7 rows, not 5",
        "another prefab already has the part id \"heal\"",
        "\"Wand\": it uses an asset that is missing",
        "\"Wand\": the clip \"cast\" needs a spell_cast signal",
    ]);
}

#[test]
fn a_level_with_no_start_point_or_manager_is_found_and_still_starts() {
    let project = Project::new();
    project.edit(LEVEL, LEVEL, |scene, _| {
        for name in ["Wizard", "SpellManager"] {
            scene.graph.remove_node(scene.graph.find_by_name_from_root(name).unwrap().0);
        }
    });
    project.check().assert_refused(&["no start point", WIZARD, "no SpellManager"]);

    let (mut engine, mut gameplay) = (headless::engine().unwrap(), marginalia::sim::gameplay::Gameplay::default());
    gameplay.begin(block_on(Loader::of(&engine).level(project.path(LEVEL))).unwrap(), &mut engine.scenes);
    assert_eq!(gameplay.faults().take_new().len(), 2);
    script::<marginalia::sim::wizard::Wizard>(&mut engine.scenes[gameplay.scene()]);
}

#[test]
fn a_copied_prefab_and_a_composite_are_new_parts() {
    let project = Project::new();
    fs::copy(project.path("data/spells/effects/poison.rgs"), project.path("data/spells/effects/venom.rgs")).unwrap();
    project.edit_text("data/spells/effects/venom.rgs", "str:\"poison\"", "str:\"venom\"");
    project.edit("data/spells/effects/duplicate.rgs", "data/spells/effects/balloon.rgs", |scene, _| {
        let mut balloon = Composite::default();
        *balloon.card.id = "balloon".into();
        *balloon.ingredients =
            vec![Ingredient { id: "grow".into(), amount: 2.0 }, Ingredient { id: "Venom".into(), amount: 0.0 }];
        let root = scene.graph.get_root();
        *scene.graph[root].script_mut(0).unwrap() = fyrox::script::Script::new(balloon);
    });
    let seen = project.play(json!({"spells": [{"name": "New", "nodes": nodes("beam balloon")}], "steps": [dummy(5.0), {"equip": "New"}, cast(), after(60, "end")]}));
    assert_eq!(
        (&seen.of("end", "dummy")["statuses"], &seen.of("end", "dummy")["size"]),
        (&json!(["grow", "venom"]), &json!(2.0))
    );
    assert_eq!(lab_in(project.folder.path(), &["find", "--seed", "7", "--glyphs", "10", "balloon"], b"").code, Some(0));
}

#[test]
fn books_potions_and_traps_hold_what_a_designer_gives_them() {
    let project = Project::new();
    project.edit(LEVEL, LEVEL, |scene, project| {
        *project
            .add(scene, "data/props/spellbook.rgs", "Given", [0.0, 0.0, 1.0])
            .try_get_script_mut::<Spellbook>()
            .unwrap()
            .marks = vec![GivenMark { glyph: 4, x: 0.5, y: -1.0 }];
        project
            .add(scene, "data/props/spellbook.rgs", "Fixed", [1.0, 0.0, 0.0])
            .try_get_script_mut::<Spellbook>()
            .unwrap()
            .spell = project.example("Storm lance");
        project
            .add(scene, "data/props/hourglass.rgs", "Potion", [-9.0, 9.0, 0.0])
            .add_script(Potion { spell: project.example("Rising tide") });
        let input =
            pivot(scene, "Tripwire", PresenceSensor { title: "You".to_owned().into(), ..PresenceSensor::default() });
        scene.graph[input].local_transform_mut().set_position(Vec3::new(10.0, 1.0, 0.0));
        let mut trap = Trap::default();
        (*trap.input, trap.spell) = (input, project.example("Plague"));
        let trap = pivot(scene, "Trap", trap);
        scene.graph[trap].local_transform_mut().set_position(Vec3::new(10.0, 1.0, -3.0));
        *script::<SpellManager>(scene).forced_parts = vec!["shrink".into(), "caster".into()];
    });
    assert_eq!(project.check().problems, "");
    let take = |at| json!([{"look": at}, {"wait": 5}, {"press": "take"}, {"look": [0, 1.6, -9]}, cast()]);
    let seen = project.play(json!({"steps": [take([0.0, 0.03, 1.0]), after(5, "given"), take([1.0, 0.03, 0.0]), after(1, "fixed"), after(60, "broken"), {"stand": [10, 0, 0]}, after(60, "trapped")]}));
    assert_eq!(
        (&seen["given"]["held_page"], seen.bears("given", "player", "shrink")),
        (&json!([[4, 0.5, -1.0]]), true)
    );
    assert_eq!([&seen["fixed"]["shapes"][0]["id"], &seen["broken"]["shapes"][0]["id"]], ["lance", "area"]);
    assert!(seen.bears("trapped", "player", "poison"));
}

#[test]
fn a_change_to_a_prefab_reaches_its_instances_and_a_moved_signal_moves_the_cast() {
    let project = Project::new();
    project
        .edit(LEVEL, LEVEL, |scene, project| _ = project.add(scene, "data/props/crate.rgs", "Placed", [3.0, 0.0, 0.0]));
    project.edit_text("data/props/crate.rgs", "Maximum[Value<f32:40>", "Maximum[Value<f32:77>");
    project.edit_text("data/wizard/wand.rgs", "Time<f32:0.25>", "Time<f32:0.5>");
    let seen = project.play(
        json!({"steps": [{"watch": "Placed"}, {"equip": "Sparks"}, cast(), after(10, "before"), after(6, "after")]}),
    );
    assert_eq!(
        (seen.health("after", "Placed"), &seen["before"]["live_shapes"], &seen["after"]["live_shapes"]),
        (77.0, &json!(0), &json!(5))
    );
}

#[test]
fn a_soak_that_fails_prints_a_rehearsal_that_fails_the_same_way() {
    let project = Project::new();
    project.edit(LEVEL, LEVEL, |scene, project| {
        project.add(scene, "data/props/crate.rgs", "Far Crate", [6000.0, 0.0, 0.0]);
    });
    let soak = lab_in(project.folder.path(), &["soak", "--scene", LEVEL, "--seed", "3"], b"");
    soak.assert_refused(&["seed 3: step", "Far Crate is at"]);
    fs::write(project.path("replay.json"), &soak.out).unwrap();
    let replay = lab_in(project.folder.path(), &["play", "replay.json"], b"");
    assert_eq!(replay.problems.lines().next(), soak.problems.replace("seed 3: ", "").lines().next());
}

#[test]
fn a_level_whose_tree_a_merge_has_damaged_gets_a_message() {
    let project = Project::new();
    let text = fs::read_to_string(project.path(LEVEL)).unwrap();
    let child = text.find("Children[").and_then(|list| Some(list + text[list..].find("Index<u32:")? + 10)).unwrap();
    let end = child + text[child..].find('>').unwrap();
    for (index, cause) in [("0", "belongs elsewhere"), ("99999", "not in the file")] {
        fs::write(project.path(LEVEL), format!("{}{index}{}", &text[..child], &text[end..])).unwrap();
        project.check().assert_refused(&[cause, "bad merge"]);
        project.lab(&["outline", LEVEL]).assert_refused(&[cause]);
        let refusal = block_on(project.loader.clone().level(project.path(LEVEL))).err();
        assert!(refusal.is_some_and(|message| message.contains(cause)));
    }
}

#[test]
fn the_states_act_the_same_with_their_looks_cleared() {
    let project = Project::new();
    let crates = [-0.6, 0.0, 0.6].map(|x| put("crate", &x.to_string(), [x, 0.0, 4.0]));
    let steps = json!([crates, zap("area size=0.5 damage=0 soak", [0.0, 0.0, 4.0], 30),
        zap("beam lightning damage=0", [0.0, 0.3, 4.0], 2), {"report": "struck"}, after(60, "end")]);
    let rehearsal = json!({"spells": spells_named_in(&steps), "steps": steps});
    let seen = project.play(rehearsal.clone());
    project.edit(MANAGER, MANAGER, |scene, _| {
        let nature = script::<marginalia::sim::world::Nature>(scene);
        (*nature.charged, *nature.wet) = (None, None);
    });
    let unseen = project.play(rehearsal);
    assert!(seen.health("end", "0.6") < 40.0 && unseen["end"]["things"] == seen["end"]["things"]);
    assert!(unseen["struck"]["looks"].as_u64() < seen["struck"]["looks"].as_u64());
}

#[test]
fn a_prop_that_dies_only_breaks_and_a_traps_kill_is_the_traps() {
    let project = Project::new();
    let spell = seat::spell_file("Doom", "orb damage=10");
    fs::write(project.path("data/spells/examples.json"), spell).unwrap();
    project.edit(LEVEL, LEVEL, |scene, project| {
        let mortal = project.add(scene, "data/props/crate.rgs", "Mortal", [0.0, 0.0, 4.0]);
        let health = mortal.try_get_script_mut::<marginalia::sim::world::Health>().unwrap();
        health.ending.set_value_and_mark_modified(marginalia::sim::world::OutOfHealth::Dies);
        let input =
            pivot(scene, "Tripwire", PresenceSensor { title: "You".to_owned().into(), ..PresenceSensor::default() });
        scene.graph[input].local_transform_mut().set_position(Vec3::new(10.0, 1.0, 0.0));
        let mut trap = Trap::default();
        (*trap.input, trap.spell) = (input, project.example("Doom"));
        let trap = pivot(scene, "Trap", trap);
        scene.graph[trap].local_transform_mut().set_position(Vec3::new(10.0, 1.0, -3.0));
    });
    let seen = project.play(json!({"steps": [{"watch": "Mortal"}, {"equip": "Doom"}, cast_at([0.0, 0.25, 4.0]),
        after(60, "broken"), {"stand": [10, 0, 0]}, after(60, "trapped")]}));
    assert_eq!([seen.of("broken", "Mortal"), &seen["broken"]["death"]], [&json!(null); 2]);
    assert_eq!(seen["trapped"]["death"], "a trap");
}
