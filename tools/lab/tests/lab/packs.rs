//! Packs: made in one project, and played in another that has none of their files.

use crate::harness::*;
use crate::levels::Project;
use crate::models::{import, sample};
use serde_json::{json, Value};
use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Read, Write};
use std::sync::LazyLock;

pub type Files = BTreeMap<String, Vec<u8>>;

const CELLAR: &str = "data/scenes/cellar.rgs";
const ATTIC: &str = "data/scenes/attic.rgs";
const GNOME: &str = "data/props/gnome.rgs";

/// Two levels, with a model, a part, a material and a sound of their own. The cellar's mirror is behind the start, and the attic ends at (3, 0, 0).
fn designers_project() -> Project {
    let project = Project::new();
    for (from, to) in [
        ("data/scenes/template.rgs", CELLAR),
        ("data/scenes/template.rgs", ATTIC),
        ("data/spells/effects/grow.rgs", "data/spells/effects/loom.rgs"),
        ("data/substances/wax.rgs", "data/substances/plâtre.rgs"),
        ("data/sounds/world/bell.ogg", "data/sounds/gong.ogg"),
    ] {
        fs::copy(project.path(from), project.path(to)).unwrap();
    }
    import(&project, &sample("Garden Gnome.gltf"), GNOME, &["--scale", "0.01"]);
    project.apply("data/spells/effects/loom.rgs", "set / Lasting.card.id=loom Lasting.card.name=Loom");
    project.apply(
        GNOME,
        "set / Health.own_material=\"data/substances/plâtre.rgs\" Health.knock_sound=data/sounds/gong.ogg",
    );
    project.apply(
        CELLAR,
        &format!("set Card LevelCard.title=\"The \\\"[b]Cellar\\\"\" LevelCard.author=Zoë\nset Mirror Mirror.level=attic\nadd {GNOME} / name=Gnome position=[2,0,-2]"),
    );
    project.apply(
        ATTIC,
        "set Card LevelCard.title=Attic\nset Mirror Mirror.level=cellar\nadd data/fixtures/plate.rgs / position=[3,0,0]\n\
         add Pivot / name=End\nscript End Seal Seal.id=candles Seal.input=Plate\nscript End Finale Finale.input=End",
    );
    project
}

pub static PACK: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let project = designers_project();
    project
        .lab(&["pack", CELLAR, "--to", "Gnomes.marginalia"])
        .assert_refused(&["attic.rgs, which is not in the pack"]);
    for version in ["version 1", "version 2"] {
        let ran = project.lab(&["pack", CELLAR, ATTIC, "--to", "Gnomes.marginalia"]);
        assert!(ran.code == Some(0) && ran.out.contains(version), "{}{}", ran.out, ran.problems);
    }
    project.apply("data/props/spellbook.rgs", "set / Health.maximum=3");
    assert!(project
        .lab(&["pack", CELLAR, ATTIC, "--to", "Other.marginalia"])
        .problems
        .contains("spellbook.rgs has been changed here"));
    fs::read(project.path("Gnomes.marginalia")).unwrap()
});

pub fn unzipped() -> Files {
    files_in(&PACK)
}

pub fn files_in(pack: &[u8]) -> Files {
    let mut zip = zip::ZipArchive::new(Cursor::new(pack)).unwrap();
    let count = zip.len();
    let read = |place| {
        let (mut entry, mut bytes) = (zip.by_index(place).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        (String::from_utf8_lossy(entry.name_raw()).into(), bytes)
    };
    (0..count).map(read).collect()
}

pub fn zipped(files: Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn edit_manifest(files: &mut Files, change: impl FnOnce(&mut Value)) {
    let mut manifest = serde_json::from_slice(&files["manifest.json"]).unwrap();
    change(&mut manifest);
    files.insert("manifest.json".into(), manifest.to_string().into());
}

pub fn replace_in(files: &mut Files, file: &str, old: &str, new: &str) {
    let text = String::from_utf8(files[file].clone()).unwrap();
    assert!(text.contains(old), "{file} has no {old}");
    files.insert(file.into(), text.replace(old, new).into());
}

pub fn pack_file(bytes: &[u8]) -> tempfile::NamedTempFile {
    let file = tempfile::Builder::new().suffix(".marginalia").tempfile().unwrap();
    fs::write(&file, bytes).unwrap();
    file
}

fn check(bytes: &[u8]) -> Ran {
    lab(&["check", pack_file(bytes).path().to_str().unwrap()], b"")
}

fn id_of(files: &Files, file: &str) -> String {
    serde_json::from_slice::<Value>(&files["manifest.json"]).unwrap()["assets"][file].as_str().unwrap().into()
}

#[test]
fn a_pack_holds_only_what_the_game_lacks_and_its_part_exists_only_in_its_levels() {
    let own = [
        "data/props/gnome.model.glb",
        GNOME,
        ATTIC,
        CELLAR,
        "data/sounds/gong.ogg",
        "data/spells/effects/loom.rgs",
        "data/substances/pl_tre.rgs",
        "manifest.json",
    ];
    assert_eq!(unzipped().into_keys().collect::<Vec<_>>(), own);
    let (file, registry) = (pack_file(&PACK), || fs::read(format!("{ROOT}/data/resources.registry")).unwrap());
    let (before, steps) = (
        registry(),
        json!([{"watch": "Gnome"}, {"wait": 30}, zap("beam damage=0 loom", [2.0, 0.4, -2.0], 60), {"reload": true}, after(1, "loomed"),
        {"stand": [0, 0, -5], "look": [0, 1.6, -7]}, {"press": "forward", "ticks": 30}, after(1, "attic"), {"stand": [3, 0.1, 0]}, after(30, "end")]),
    );
    let seen = play(json!({"pack": file.path(), "scene": CELLAR, "spells": spells_named_in(&steps), "steps": steps}));
    assert!(seen.bears("loomed", "Gnome", "loom") && seen["attic"]["level"] == "attic");
    assert_eq!(
        [&seen["end"]["epilogue"], &seen["end"]["seals"], &seen["end"]["is_free"]],
        [&json!("Finished"), &json!(["candles"]), &json!(false)]
    );
    lab_on(
        "play",
        json!({"pack": file.path(), "spells": [{"name": "L", "nodes": nodes("loom")}], "steps": []}).to_string(),
    )
    .assert_refused(&["loom"]);
    assert!(registry() == before);
}

#[test]
fn a_pack_that_windows_or_macos_has_zipped_again_is_the_same_pack() {
    let windows = unzipped().into_iter().map(|(name, bytes)| (format!("Gnomes\\{}", name.replace('/', "\\")), bytes));
    let mut windows: Files =
        windows.chain([("Gnomes\\data\\".into(), Vec::new()), ("Gnomes\\Thumbs.db".into(), vec![1])]).collect();
    // As Notepad saves it.
    windows.get_mut("Gnomes\\manifest.json").unwrap().splice(..0, "\u{feff}".bytes());
    let twice = |(name, bytes): (String, _)| {
        [(format!("__MACOSX/Gnomes/._{name}"), vec![0; 9]), (format!("Gnomes/{name}"), bytes)]
    };
    for files in [windows, unzipped().into_iter().flat_map(twice).collect()] {
        let ran = check(&zipped(files));
        assert!(ran.code == Some(0) && ran.out.contains("fine (version 2, levels: 2)"), "{}", ran.problems);
    }
}

fn add_asset(files: &mut Files, name: &str, bytes: Vec<u8>) {
    files.insert(name.into(), bytes);
    edit_manifest(files, |manifest| manifest["assets"][name] = json!("11111111-2222-4333-8444-555555555555"));
}

#[test]
fn each_kind_of_bad_pack_is_refused_with_its_reason() {
    type Change = fn(&mut Files);
    let faults: [(Change, &str); 16] = [
        (|files| edit_manifest(files, |manifest| manifest["format"] = json!(3)), "newer release"),
        (
            |files| edit_manifest(files, |manifest| manifest["levels"] = json!(vec![&manifest["levels"][0]; 65])),
            "65 levels",
        ),
        (|files| edit_manifest(files, |manifest| manifest["levels"][0]["scene"] = json!("../tower.rgs")), "leads out"),
        (|files| edit_manifest(files, |manifest| manifest["id"] = json!("../tower-1")), "the id"),
        (|files| _ = files.remove("manifest.json"), "no manifest.json"),
        (|files| _ = files.insert("../../tower-1.json".into(), Vec::new()), "leads out"),
        (|files| _ = files.insert("bomb".into(), vec![0; 65 << 20]), "limit for a pack is 64 MB"),
        (|files| files.extend((0..2000).map(|nth| (nth.to_string(), Vec::new()))), "more than 2000 files"),
        (|files| _ = files.insert("data/shaders/page.shader".into(), Vec::new()), "shader"),
        (
            |files| {
                replace_in(files, GNOME, "4be15a7c-3566-49c4-bba8-2f4ccc57ffed", "f1346417-b726-492a-b80f-c02096c6c019")
            },
            "holds a shader",
        ),
        (|files| _ = files.remove("data/sounds/gong.ogg"), "gong.ogg is missing"),
        (
            |files| replace_in(files, CELLAR, &id_of(&unzipped(), GNOME), "11111111-2222-4333-8444-555555555555"),
            "missing from the pack and the game",
        ),
        (
            |files| {
                replace_in(files, GNOME, &id_of(&unzipped(), "data/props/gnome.model.glb"), &id_of(&unzipped(), GNOME))
            },
            "gnome.rgs contains itself",
        ),
        (|files| files.get_mut(CELLAR).unwrap().truncate(5000), "cellar.rgs"),
        (|files| add_asset(files, "data/x.glb", fs::read(sample("Garden Gnome.gltf")).unwrap()), "names files outside"),
        (
            |files| {
                let mut wide = Cursor::new(Vec::new());
                image::GrayImage::new(4097, 1).write_to(&mut wide, image::ImageFormat::Png).unwrap();
                add_asset(files, "data/wide.png", wide.into_inner())
            },
            "4097 x 1",
        ),
    ];
    for (change, reason) in faults {
        let mut files = unzipped();
        change(&mut files);
        check(&zipped(files)).assert_refused(&[reason]);
    }
    check(&PACK[..PACK.len() / 2]).assert_refused(&["cut short"]);
    check(b"<html>").assert_refused(&["not a pack"]);
}

#[test]
fn a_file_that_is_larger_than_the_zip_says_is_not_read_to_its_end() {
    let mut files = unzipped();
    add_asset(&mut files, "data/bomb.wav", vec![0; 0x0123_4567]);
    let mut bytes = zipped(files);
    for place in 0..bytes.len() - 4 {
        if bytes[place..place + 4] == 0x0123_4567_u32.to_le_bytes() {
            bytes[place..place + 4].copy_from_slice(&9_u32.to_le_bytes());
        }
    }
    check(&bytes).assert_refused(&["bomb.wav cannot be unpacked"]);
}

#[test]
fn a_pack_cannot_replace_a_file_of_the_games() {
    let (mut files, crate_id) = (unzipped(), fs::read_to_string(format!("{ROOT}/data/props/crate.rgs.meta")).unwrap());
    let (own, crate_id) = (id_of(&files, GNOME), crate_id.split('"').nth(1).unwrap());
    ["manifest.json", CELLAR].into_iter().for_each(|file| replace_in(&mut files, file, &own, crate_id));
    replace_in(&mut files, "manifest.json", GNOME, "data/props/crate.rgs");
    let gnome = files.remove(GNOME).unwrap();
    files.insert("data/props/crate.rgs".into(), gnome);
    let steps = json!([put("crate", "crate", [-2.0, 0.0, 0.0]), after(1, "end")]);
    let file = pack_file(&zipped(files));
    let packed = play(json!({"pack": file.path(), "scene": "cellar", "steps": steps}));
    assert_eq!(packed.of("end", "crate")["mass"], play(json!({"steps": steps})).of("end", "crate")["mass"]);
}
