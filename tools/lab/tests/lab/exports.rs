//! What export checks, what it leaves out, and what stays the same from one export to the next.

use crate::harness::*;
use crate::levels::Project;
use crate::models::{import, sample};
use crate::packs::{edit_manifest, files_in, zipped, Files};
use crate::saves;
use serde_json::{json, Value};
use std::{fs, io::Cursor};

pub const CELLAR: &str = "data/scenes/cellar.rgs";
pub const ATTIC: &str = "data/scenes/attic.rgs";
const TEMPLATE: &str = "data/scenes/template.rgs";

pub fn project_with(levels: &[&str]) -> Project {
    let project = Project::new();
    for level in levels {
        fs::copy(project.path(TEMPLATE), project.path(level)).unwrap();
    }
    project
}

/// `lab pack` with these arguments, and the file that it writes.
#[track_caller]
pub fn exported(project: &Project, arguments: &[&str], name: &str) -> Files {
    let file = format!("{name}.marginalia");
    let ran = project.lab(&[&["pack", "--to", &file], arguments].concat());
    assert_eq!(ran.code, Some(0), "{}", ran.problems);
    files_in(&fs::read(project.path(&file)).unwrap())
}

pub fn manifest(files: &Files) -> Value {
    serde_json::from_slice(&files["manifest.json"]).unwrap()
}

/// As the last release would have exported it.
pub fn in_format_1(mut files: Files, version: u32) -> Files {
    edit_manifest(&mut files, |manifest| {
        manifest["format"] = json!(1);
        manifest["version"] = json!(version);
        manifest["id"] = json!(spellcraft::pack::id_of(manifest["title"].as_str().unwrap()));
        manifest.as_object_mut().unwrap().remove("uuid");
        for level in manifest["levels"].as_array_mut().unwrap() {
            level.as_object_mut().unwrap().remove("key");
        }
    });
    files
}

/// The frozen trial, whose replay was kept from `marginalia LEVEL.rgs` in a designer's home.
pub fn project_with_trial() -> Project {
    let project = Project::new();
    fs::write(project.path(CELLAR), saves::sample("trial-1.rgs")).unwrap();
    let replay = saves::sample("trial-1.ink.replay").replace("tools/lab/tests/formats", "/home/zoe/game/data/scenes");
    fs::write(project.path("data/scenes/cellar.ink.replay"), replay).unwrap();
    project
}

fn holds(bytes: &[u8], words: &str) -> bool {
    bytes.windows(words.len()).any(|window| window == words.as_bytes())
}

fn keys(files: &Files) -> Vec<Value> {
    manifest(files)["levels"].as_array().unwrap().iter().map(|level| level["key"].clone()).collect()
}

#[test]
fn a_pack_and_its_levels_stay_themselves_when_they_are_renamed() {
    let project = project_with(&[CELLAR, ATTIC]);
    project.apply(CELLAR, "set Mirror Mirror.level=attic");
    project.apply(ATTIC, "set Mirror Mirror.level=cellar");
    let first = exported(&project, &[CELLAR, ATTIC], "Gnomes");
    fs::remove_file(project.path("Gnomes.marginalia")).unwrap();
    let (vault, loft) = ("data/scenes/vault.rgs", "data/scenes/loft.rgs");
    // One as the editor renames it, and one as a file manager does.
    for (from, to) in [(CELLAR, vault), (&format!("{CELLAR}.meta"), &format!("{vault}.meta")), (ATTIC, loft)] {
        fs::rename(project.path(from), project.path(to)).unwrap();
    }
    project.apply(vault, "set Card LevelCard.title=Vault");
    let second = exported(&project, &[vault, loft], "Dwarves");
    assert_eq!(manifest(&second)["uuid"], manifest(&first)["uuid"]);
    assert_eq!(manifest(&second)["id"], manifest(&first)["id"]);
    assert_eq!(manifest(&second)["version"], 2);
    assert_eq!(keys(&second), keys(&first));

    let steps =
        json!([{"stand": [0, 0, -5], "look": [0, 1.6, -7]}, {"press": "forward", "ticks": 30}, after(1, "end")]);
    let packed = project.play(json!({"pack": "Dwarves.marginalia", "scene": "vault", "steps": steps}));
    assert_eq!(packed["end"]["level"], "loft");
    assert_eq!(project.play(json!({"scene": vault, "steps": steps}))["end"]["level"], "loft");

    let apart = exported(&project, &[vault, loft, "--new"], "Elves");
    assert_ne!(manifest(&apart)["uuid"], manifest(&first)["uuid"]);
}

#[test]
fn a_save_finds_a_level_whose_file_has_been_renamed_and_not_its_namesake() {
    let project = Project::new();
    let (old, new) = ("data/scenes/workshop.rgs", "data/scenes/smithy.rgs");
    fs::rename(project.path(old), project.path(new)).unwrap();
    fs::rename(project.path(&format!("{old}.meta")), project.path(&format!("{new}.meta"))).unwrap();
    fs::copy(project.path(TEMPLATE), project.path(old)).unwrap();
    fs::write(project.path("save.json"), saves::sample("tower-2.json")).unwrap();
    let steps = json!([{"watch": "Practice dummy"}, {"report": "away"}]);
    let seen = project.play(json!({"scene": marginalia::TOWER, "save": "save.json", "steps": steps}));
    assert_eq!(seen["away"]["level"], "smithy");
    assert!(seen.bears("away", "Practice dummy", "poison"));
}

#[test]
fn the_update_of_a_pack_of_format_1_keeps_the_keys_that_saves_have() {
    let project = project_with(&[CELLAR]);
    let old = in_format_1(exported(&project, &[CELLAR], "Gnomes"), 4);
    fs::remove_file(project.path("data/project.registry")).unwrap();
    fs::write(project.path("Gnomes.marginalia"), zipped(old)).unwrap();
    let update = exported(&project, &[CELLAR], "Gnomes");
    assert_eq!(manifest(&update)["id"], "gnomes");
    assert_eq!(manifest(&update)["version"], 5);
    assert_eq!(keys(&update), ["cellar"]);
}

#[test]
fn a_replay_is_packed_without_the_designers_folder_and_only_while_it_wins() {
    let project = project_with_trial();
    let files = exported(&project, &[CELLAR], "Gong");
    assert!(files.contains_key("data/scenes/cellar.ink.replay"));
    assert!(!files.values().any(|bytes| holds(bytes, "zoe")));

    let before = fs::read(project.path("Gong.marginalia")).unwrap();
    project.apply(CELLAR, "move Wizard [1.5, 0, -4]");
    project.lab(&["pack", CELLAR, "--to", "Gong.marginalia"]).assert_refused(&["cellar.ink.replay: it does not win"]);
    assert!(fs::read(project.path("Gong.marginalia")).unwrap() == before);
}

#[test]
fn a_level_that_fails_in_its_first_seconds_is_not_exported() {
    let project = project_with(&[CELLAR]);
    let ghost = "data/props/ghost.rgs";
    assert_eq!(project.lab(&["new", ghost]).code, Some(0));
    project.apply(ghost, "script / Health");
    // After a second, something appears that has health but no body.
    project.apply(
        CELLAR,
        &format!(
            "add data/fixtures/plate.rgs / position=[3,0,0]\nadd Pivot / name=Empty\nscript Empty NotGate NotGate.input=Plate\n\
             add Pivot / name=Late\nscript Late TimerGate TimerGate.input=Empty\nscript Late Spawner Spawner.input=Late Spawner.prefab={ghost}"
        ),
    );
    project
        .lab(&["pack", CELLAR, "--to", "Late.marginalia"])
        .assert_refused(&["cellar: ", "Health must be on a rigid body"]);
    assert!(!project.path("Late.marginalia").exists());
}

#[test]
fn a_pack_with_its_own_part_passes_its_check_in_the_project_that_made_it() {
    let (project, loom) = (project_with(&[CELLAR]), "data/spells/effects/loom.rgs");
    fs::copy(project.path("data/spells/effects/grow.rgs"), project.path(loom)).unwrap();
    project.apply(loom, "set / Lasting.card.id=loom Lasting.card.name=Loom");
    assert!(exported(&project, &[CELLAR], "Loom").contains_key(loom));
    let ran = project.lab(&["check", "Loom.marginalia"]);
    assert_eq!(ran.problems, "");
    assert_eq!(ran.code, Some(0));
}

const SECRET: &str = "51.5N 0.1W";

fn encoded(format: image::ImageFormat) -> Vec<u8> {
    let (picture, mut bytes) =
        (image::RgbImage::from_fn(16, 16, |x, y| [x as u8 * 9, y as u8 * 9, 7].into()), Vec::new());
    picture.write_to(&mut Cursor::new(&mut bytes), format).unwrap();
    bytes
}

/// With EXIF, a comment, and a second photo after its end, as a phone writes one.
fn photo() -> Vec<u8> {
    let mut bytes = encoded(image::ImageFormat::Jpeg);
    for (marker, text) in [(0xe1, format!("Exif\0\0{SECRET}")), (0xfe, SECRET.into())] {
        bytes.splice(2..2, [0xff, marker, 0, text.len() as u8 + 2].into_iter().chain(text.bytes()));
    }
    bytes.repeat(2)
}

fn png_with_exif() -> Vec<u8> {
    use image::ImageEncoder;
    let (picture, mut bytes) = (image::load_from_memory(&encoded(image::ImageFormat::Png)).unwrap(), Vec::new());
    let mut encoder = image::codecs::png::PngEncoder::new(&mut bytes);
    encoder.set_exif_metadata(SECRET.into()).unwrap();
    picture.write_with_encoder(encoder).unwrap();
    bytes
}

#[test]
fn images_are_packed_with_their_pixels_and_nothing_else() {
    let project = project_with(&[CELLAR]);
    let trailed = |format| [encoded(format), SECRET.into()].concat();
    let images = [
        ("data/photo.jpg", photo()),
        ("data/scan.png", png_with_exif()),
        ("data/old.tga", trailed(image::ImageFormat::Tga)),
        ("data/old.bmp", trailed(image::ImageFormat::Bmp)),
        ("data/old.gif", trailed(image::ImageFormat::Gif)),
    ];
    let mut edits = String::new();
    for (file, bytes) in &images {
        assert!(holds(bytes, SECRET), "{file}");
        fs::write(project.path(file), bytes).unwrap();
        edits += &format!("add Decal / diffuse_texture={file}\n");
    }
    let mut model: Value = serde_json::from_slice(&fs::read(sample("Garden Gnome.gltf")).unwrap()).unwrap();
    fs::copy(sample("Garden Gnome.bin"), project.path("Garden Gnome.bin")).unwrap();
    model["images"][0] = json!({"uri": "data/photo.jpg"});
    fs::write(project.path("gnome.gltf"), model.to_string()).unwrap();
    import(&project, project.path("gnome.gltf").to_str().unwrap(), "data/props/gnome.rgs", &["--scale", "0.01"]);
    assert!(holds(&fs::read(project.path("data/props/gnome.model.glb")).unwrap(), SECRET));
    project.apply(CELLAR, &(edits + "add data/props/gnome.rgs / position=[2,0,-2]"));

    let files = exported(&project, &[CELLAR], "Photos");
    assert!(files.contains_key("data/props/gnome.model.glb"));
    for (file, bytes) in &files {
        assert!(!holds(bytes, SECRET), "{file}");
    }
    for (file, bytes) in &images {
        let format = image::ImageFormat::from_path(file).unwrap();
        let pixels = |bytes| image::load_from_memory_with_format(bytes, format).unwrap().into_rgba8();
        assert!(pixels(bytes) == pixels(&files[*file]), "{file}");
    }
}

#[test]
fn a_missing_prefab_is_named_and_no_file_that_needs_it_is_written_over() {
    let (project, idol) = (project_with(&[CELLAR]), "data/props/idol.rgs");
    fs::copy(project.path("data/props/crate.rgs"), project.path(idol)).unwrap();
    project.apply(CELLAR, &format!("add {idol} / name=Thing position=[2,0,-2]"));
    fs::remove_file(project.path(idol)).unwrap();
    fs::remove_file(project.path(&format!("{idol}.meta"))).unwrap();
    fs::write(project.path("edits.txt"), "add Pivot /").unwrap();
    let before = fs::read(project.path(CELLAR)).unwrap();
    project.lab(&["edit", CELLAR, "edits.txt"]).assert_refused(&["would lose", idol]);
    project.lab(&["pack", CELLAR, "--to", "Lost.marginalia"]).assert_refused(&[idol]);
    assert!(fs::read(project.path(CELLAR)).unwrap() == before);
}

#[test]
fn a_pack_of_format_2_plays_and_its_projects_registry_exports_the_next_version() {
    const PACK: &str = "tools/lab/tests/formats/pack-2.marginalia";
    let steps = json!([{"press": "back", "ticks": 90}, after(1, "end")]);
    assert_eq!(play(json!({"pack": PACK, "scene": "level-1", "steps": steps}))["end"]["level"], "parlour");

    let parlour = "data/scenes/parlour.rgs";
    let project = project_with(&[parlour]);
    fs::write(project.path("data/project.registry"), saves::sample("project-1.registry")).unwrap();
    let first = "data/scenes/level-1.rgs";
    fs::copy(project.path(TEMPLATE), project.path(first)).unwrap();
    let (next, last) = (exported(&project, &[first, parlour], "Next"), files_in(&fs::read(PACK).unwrap()));
    assert_eq!(manifest(&next)["uuid"], manifest(&last)["uuid"]);
    assert_eq!(keys(&next), ["level-1", "level-2"]);
}
