//! Models from other tools: importing them, and what the level check says of those that were not.

use crate::harness::*;
use crate::levels::{Project, LEVEL};
use serde_json::{json, Value};
use std::fs;

pub fn sample(name: &str) -> String {
    format!("{ROOT}/tools/lab/tests/models/{name}")
}

/// Returns what `lab` said.
#[track_caller]
pub fn import(project: &Project, model: &str, prefab: &str, options: &[&str]) -> String {
    let ran = project.lab(&[&["import", model, "--to", prefab], options].concat());
    assert_eq!((ran.code, ran.problems.as_str()), (Some(0), ""));
    ran.out
}

/// A tetrahedron 1 m high, with no indices, normals or material. A sparse accessor lifts its top to 2 m.
fn bare_model(project: &Project, change: impl FnOnce(&mut Value)) -> &'static str {
    let corners = [[0.0_f32, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 0.0, 1.0], [0.0, 1.0, 0.0]];
    let points = [0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2].into_iter().flat_map(|corner| corners[corner]);
    let mut data: Vec<_> = points.chain([0.0, 2.0, 0.0].repeat(3)).flat_map(f32::to_le_bytes).collect();
    data.extend([4, 8, 10, 0]);
    let view = |offset: usize, length: usize| json!({"buffer": 0, "byteOffset": offset, "byteLength": length});
    let sparse = json!({"count": 3, "indices": {"bufferView": 2, "componentType": 5121}, "values": {"bufferView": 1}});
    let mut model = json!({
        "asset": {"version": "2.0"}, "buffers": [{"uri": "spike.bin", "byteLength": data.len()}],
        "bufferViews": [view(0, 144), view(144, 36), view(180, 3)],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 12, "type": "VEC3", "min": [0, 0, 0], "max": [1, 2, 1], "sparse": sparse}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "nodes": [{"name": "Left", "mesh": 0}, {"name": "Right", "mesh": 0, "translation": [2, 0, 0]}],
        "scenes": [{"nodes": [0, 1]}],
    });
    change(&mut model);
    fs::write(project.path("data/spike.bin"), data).unwrap();
    fs::write(project.path("data/spike.gltf"), model.to_string()).unwrap();
    "data/spike.gltf"
}

#[test]
fn a_gnome_in_centimetres_or_as_fbx_becomes_a_prop_that_stands_with_each_collider() {
    let project = Project::new();
    let kinds = [
        ("Garden Gnome.gltf", "box"),
        ("Garden Gnome.gltf", "hull"),
        ("Garden Gnome.gltf", "capsule"),
        ("gnome.fbx", "sphere"),
    ];
    let mut steps = Vec::new();
    for ((model, collider), x) in kinds.into_iter().zip([-6.0, -2.0, 2.0, 6.0]) {
        let scale: &[_] = if model.ends_with("gltf") { &["--scale", "0.01"] } else { &[] };
        let options = [&["--collider", collider], scale].concat();
        let said = import(&project, &sample(model), &format!("data/props/{collider}.rgs"), &options);
        assert!(said.contains("0.90 m high"), "{said}");
        assert_eq!(project.lab(&["check", &format!("data/props/{collider}.rgs")]).problems, "");
        steps.push(put(collider, collider, [x, 0.3, 6.0]));
    }
    let steps =
        json!([steps, after(240, "rest"), zap("beam damage=0 grow=2", [-2.0, 0.25, 6.0], 120), after(1, "grown")]);
    let seen = project.play(json!({"spells": spells_named_in(&steps), "steps": steps}));
    for (label, thing) in [("rest", "box"), ("rest", "hull"), ("grown", "hull")] {
        assert_within(seen.position(label, thing)[1], -0.05..0.05);
    }
    assert!(seen.of("grown", "hull")["size"] == 2.0 && seen["rest"]["props"] == 4);
    assert!(seen.position("rest", "capsule")[1] > -0.4 && seen.position("rest", "sphere")[1] > -0.4);
}

#[test]
fn an_imported_wall_is_solid_and_its_doorway_is_not() {
    let project = Project::new();
    import(&project, &sample("arch.glb"), "data/fixtures/arch.rgs", &["--as", "wall"]);
    project.apply(LEVEL, "add data/fixtures/arch.rgs / position=[0,0,4]");
    assert_eq!(project.lab(&["check", LEVEL]).problems, "");
    let go = |x: f32, label| json!([{"stand": [x, 0, 2], "look": [x, 1.6, 20]}, {"press": "forward", "ticks": 90}, after(1, label)]);
    let seen = project.play(json!({"steps": [go(1.4, "wall"), go(0.0, "doorway")]}));
    assert!(seen.position("wall", "player")[2] < 3.8 && seen.position("doorway", "player")[2] > 6.0);
}

#[test]
fn importing_again_keeps_the_settings_and_names_what_is_gone() {
    const PREFAB: &str = "data/props/spike.rgs";
    let project = Project::new();
    assert!(import(&project, bare_model(&project, |_| {}), PREFAB, &[]).contains("3.00 m wide, 2.00 m high"));
    project.apply(PREFAB, "set / Health.maximum=77");
    project.apply(LEVEL, &format!("add {PREFAB} / name=Spike position=[4,0,4]"));
    let said = import(&project, bare_model(&project, |model| model["scenes"][0]["nodes"] = json!([0])), PREFAB, &[]);
    assert!(said.contains("\"Right\" is missing") && said.contains("1.00 m wide") && !said.contains("Left"), "{said}");
    assert_eq!(project.lab(&["check", LEVEL]).problems, "");
    assert_eq!(project.play(json!({"steps": [{"watch": "Spike"}, after(30, "end")]})).health("end", "Spike"), 77.0);
}

#[test]
fn what_cannot_be_read_is_refused_by_name_and_leaves_no_file() {
    let project = Project::new();
    type Change = fn(&mut Value);
    let faults: [(Change, &str); 7] = [
        (|model| model["buffers"][0]["uri"] = json!("lost.bin"), "lost.bin"),
        (|model| model["buffers"][0]["byteLength"] = json!(999), "spike.bin is cut short"),
        (|model| model["extensionsRequired"] = json!(["KHR_technique_webgl"]), "KHR_technique_webgl"),
        (|model| model["accessors"][0]["count"] = json!(500), "past the end"),
        (|model| model["meshes"][0]["primitives"][0]["attributes"]["POSITION"] = json!(9), "does not have"),
        (|model| model["nodes"][0]["children"] = json!([0]), "tree"),
        (|model| model["meshes"][0]["primitives"][0]["mode"] = json!(0), "no triangles"),
    ];
    for (change, cause) in faults {
        let model = bare_model(&project, change);
        project.lab(&["import", model, "--to", "data/props/spike.rgs"]).assert_refused(&["spike.gltf", cause]);
    }
    for file in ["Garden Gnome.gltf", "Garden Gnome.bin", "gnome.fbx"] {
        fs::copy(sample(file), project.path(file)).unwrap();
    }
    project.lab(&["import", "Garden Gnome.gltf", "--to", "data/props/spike.rgs"]).assert_refused(&["gnome coat.png"]);
    project.lab(&["import", "gnome.fbx", "--to", "data/props/spike.rgs"]).assert_refused(&["gnome.png"]);
    project.lab(&["import", &sample("arch.glb"), "--to", "data/props/crate.rgs"]).assert_refused(&["crate.rgs exists"]);
    assert!(!project.path("data/props/spike.rgs").exists() && !project.path("data/props/spike.model.glb").exists());
}

#[test]
fn the_check_names_a_model_that_shows_wrongly_and_a_body_that_does_not_match() {
    let project = Project::new();
    for file in ["Garden Gnome.gltf", "Garden Gnome.bin", "gnome coat.png", "arch.glb"] {
        fs::copy(sample(file), project.path(&format!("data/{file}"))).unwrap();
    }
    bare_model(&project, |model| {
        model["meshes"] = json!([model["meshes"][0], model["meshes"][0]]);
        model["nodes"][0]["mesh"] = json!(1);
    });
    // The engine takes a name as it is written.
    fs::copy(sample("gnome coat.png"), project.path("data/gnome%20coat.png")).unwrap();
    import(&project, "data/arch.glb", "data/fixtures/arch.rgs", &["--as", "wall"]);
    project.apply(
        LEVEL,
        "add data/arch.glb / name=Unseen position=[5,0,0]\n\
         add \"data/Garden Gnome.gltf\" / name=Gnome position=[0,200,0] tag=scenery\n\
         add data/spike.gltf / position=[9,0,9]\n\
         add data/models/straight_wall.glb / name=Mist position=[-9,0,9]\n\
         add data/fixtures/arch.model.glb / name=Curtain position=[-5,0,0]\n\
         add data/fixtures/arch.model.glb / name=Backdrop position=[-9,0,0] tag=Scenery\n\
         add data/props/crate.rgs / name=Speck position=[0,0,5]\n\
         set Speck/Collider shape.half_extents=[0.001,0.001,0.001]\n\
         add data/fixtures/door.rgs / position=[0,0,9] Door.input=Speck\n\
         add data/fixtures/mirror.rgs / position=[0,0,-9] Mirror.level=narnia",
    );
    for kind in ["", ".meta"] {
        fs::copy(
            project.path(&format!("data/models/crate.glb{kind}")),
            project.path(&format!("data/models/twin.glb{kind}")),
        )
        .unwrap();
    }
    let ran = project.lab(&["check", LEVEL]);
    ran.assert_refused(&[
        "arch.glb: it has a mesh with no material",
        "Gnome.gltf: it has a texture in a file of its own",
        "spike.gltf: it has shared or reordered meshes",
        "\"Mist\": it is not solid",
        "\"Curtain\": it is not solid",
        "but its collider is 0.002 m",
        "its input \"Speck\" is never on",
        "\"narnia\", which is no level's id",
        "crate.glb: it has the same id as data/models/twin.glb",
    ]);
    assert!(!ran.problems.contains("Backdrop"));
}

#[test]
fn a_gltf_is_in_metres_and_a_size_that_looks_wrong_is_only_queried() {
    let project = Project::new();
    let ship = bare_model(&project, |model| model["nodes"][1]["translation"] = json!([23, 0, 0]));
    let said = import(&project, ship, "data/props/ship.rgs", &[]);
    assert!(said.contains("24.00 m wide") && said.contains("In centimetres, it would be 0.24 m long"), "{said}");
}

/// What the import wrote: its JSON, and its pictures.
fn imported(project: &Project, name: &str) -> (Value, Vec<image::RgbaImage>) {
    let bytes = fs::read(project.path(&format!("data/props/{name}.model.glb"))).unwrap();
    let (text, data) = marginalia::assets::model_files::chunks(&bytes).unwrap();
    let (model, data): (Value, _) = (serde_json::from_slice(&text).unwrap(), data.unwrap());
    let picture = |image: &Value| {
        let view = &model["bufferViews"][image["bufferView"].as_u64().unwrap() as usize];
        image::load_from_memory(&data[view["byteOffset"].as_u64().unwrap() as usize..]).unwrap().to_rgba8()
    };
    let pictures = model["images"].as_array().unwrap().iter().map(picture).collect();
    (model, pictures)
}

#[test]
fn glass_cut_outs_occlusion_and_clips_survive_each_kind_of_compression() {
    let project = Project::new();
    for name in ["fish-bowl", "fish-bowl-draco-webp", "fish-bowl-meshopt", "fish-bowl-etc1s", "fish-bowl-uastc"] {
        let said = import(&project, &sample(&format!("{name}.glb")), &format!("data/props/{name}.rgs"), &[]);
        assert!(said.contains("1.00 m wide, 1.30 m high") && said.contains("Swim, Unscrew"), "{name}: {said}");
        assert_eq!(project.lab(&["check", &format!("data/props/{name}.rgs")]).problems, "");
        let (model, pictures) = imported(&project, name);
        let with = |field: &str, value: Value| {
            model["materials"].as_array().unwrap().iter().find(|own| own.pointer(field) == Some(&value)).expect(field)
        };
        let colours = |material: &Value| {
            let texture = material["pbrMetallicRoughness"]["baseColorTexture"]["index"].as_u64().unwrap() as usize;
            &pictures[model["textures"][texture]["source"].as_u64().unwrap() as usize]
        };
        assert_within(
            with("/alphaMode", json!("BLEND"))["pbrMetallicRoughness"]["baseColorFactor"][3].clone(),
            0.29..0.31,
        );
        let blade = colours(with("/alphaMode", json!("MASK")));
        let (middle, corner) = (blade.get_pixel(16, 28), blade.get_pixel(0, 0));
        assert!(middle[1] > middle[0] + 60 && middle[3] > 60 && corner[3] < 20, "{name}: {middle:?} {corner:?}");
        let palette = colours(with("/occlusionTexture/texCoord", json!(1)));
        assert!(palette.get_pixel(0, 0)[0] > palette.get_pixel(3, 0)[0] + 60, "{name}");
    }
}

#[test]
fn a_clip_plays_on_a_signal_in_the_worlds_time_and_is_saved_and_undone() {
    let project = Project::new();
    import(&project, &sample("fish-bowl.glb"), "data/props/bowl.rgs", &["--as", "wall"]);
    project.apply(
        LEVEL,
        "add data/fixtures/plate.rgs / name=Plate position=[-4,0,0]\n\
         add data/props/bowl.rgs / position=[0,0,4] Clip.name=Unscrew Clip.playing=ThereAndBack Clip.input=Plate\n\
         add data/props/bowl.rgs / name=Odd position=[4,0,4] Clip.name=Fly",
    );
    project.lab(&["check", LEVEL]).assert_refused(&["\"Odd\"", "no clip \"Fly\"", "Swim"]);
    project.apply(LEVEL, "remove Odd");
    let fire = |spell, ticks| crate::restoring::fire(spell, [0.0, 9.0, 9.0], ticks);
    let steps = json!([{"watch": "Lid bone"}, after(60, "shut"), {"stand": [-4, 0.1, 0]}, after(60, "half"), fire("caster damage=0", 100),
        {"report": "open"}, {"press": "undo"}, {"report": "undone"}, {"reload": true}, after(1, "reloaded"),
        fire("caster slow-time=0.25", 20), {"report": "slow"}, after(60, "slower")]);
    let seen = project.play(json!({"spells": spells_named_in(&steps), "steps": steps}));
    let lift = |label| seen.position(label, "Lid bone")[1] - seen.position("shut", "Lid bone")[1];
    assert_within(lift("open"), 0.49..0.51);
    assert_within(lift("half"), 0.15..0.3);
    for label in ["undone", "reloaded"] {
        assert_within(lift(label) - lift("half"), -0.01..0.04);
    }
    assert_within(lift("slower") - lift("slow"), 0.04..0.11);
}

#[test]
fn mp3_and_flac_sounds_play_and_any_other_kind_is_refused_by_its_name() {
    let project = Project::new();
    for (kind, named) in [("mp3", "mp3"), ("flac", "flac"), ("opus", "ogg")] {
        fs::copy(sample(&format!("tone.{kind}")), project.path(&format!("data/sounds/tone.{named}"))).unwrap();
    }
    for kind in ["mp3", "flac"] {
        let bytes = fs::read(sample(&format!("tone.{kind}"))).unwrap();
        assert_eq!(marginalia::assets::samples_kept(&bytes, None), Ok(88_200), "{kind}");
        project.apply(LEVEL, &format!("add Sound / buffer=data/sounds/tone.{kind} status=Playing"));
    }
    assert_eq!(project.lab(&["check", LEVEL]).problems, "");
    fs::write(project.path("edits.txt"), "add Sound / buffer=data/sounds/tone.ogg").unwrap();
    project.lab(&["edit", LEVEL, "edits.txt"]).assert_refused(&["tone.ogg", "Opus"]);
    fs::write(project.path("odd.png"), b"8BPS and so on").unwrap();
    project.lab(&["import", "odd.png", "--to", "data/odd.png"]).assert_refused(&["odd.png", "Photoshop"]);
}
