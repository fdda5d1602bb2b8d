//! The list of levels and its packs, through the real screens and a real folder.

use crate::exports::manifest;
use crate::packs::{edit_manifest, pack_file, replace_in, unzipped, zipped, PACK};
use crate::saves::{folder_with, resumed, sample, stored};
use marginalia::{screens::Screen, sim::commands::Command, WindowRequest::Escape, TOWER};
use seat::Seat;
use serde_json::json;
use std::fs;

const CELLAR: &str = "The \"[b]Cellar\"";

pub fn drop_on(seat: &mut Seat, bytes: &[u8]) {
    seat.screens.offer_pack(pack_file(bytes).path());
    seat.wait(8);
}

pub fn level(seat: &mut Seat) -> String {
    seat.wait(8);
    seat.simulation.world().unwrap().level_id().into()
}

fn stored_pack(folder: &std::path::Path) -> std::path::PathBuf {
    folder.join(format!("pack-{}.marginalia", manifest(&unzipped())["id"].as_str().unwrap()))
}

#[track_caller]
pub fn assert_says(seat: &Seat, words: &str) {
    assert!(seat.words().contains(words), "{}", seat.words());
}

#[test]
fn a_pack_is_dropped_played_finished_updated_and_removed_and_its_progress_outlasts_it_all() {
    let folder = tempfile::tempdir().unwrap();
    let mut seat = Seat::starting(TOWER, folder.path());
    drop_on(&mut seat, &PACK);
    assert_says(&seat, "Gnomes is installed");
    assert_says(&seat, "By Zoë. From Gnomes, version 2");
    assert_eq!((seat.overflowing(), seat.unreachable()), (vec![], vec![]));
    seat.press_beside(CELLAR, "play");
    assert_eq!((level(&mut seat).as_str(), seat.screens.current()), ("cellar", Screen::Playing));
    seat.stand([0.0, 0.0, -6.2], [0.0, 1.6, -9.0]);
    assert_eq!(level(&mut seat), "attic");
    seat.stand([3.0, 0.1, 0.0], [0.0; 3]);
    seat.wait(30);
    assert_says(&seat, "You have finished Attic.");
    assert_says(&seat, "Back to the tower");
    seat.request(marginalia::WindowRequest::Leave);
    drop(seat);

    let mut seat = Seat::starting(TOWER, folder.path());
    seat.press("to-levels");
    assert_says(&seat, "Finished. Seals broken: 1 of 1");
    assert_says(&seat, "Visited. Seals broken: 0 of 12");
    seat.request(Escape);
    seat.press("continue");
    assert_eq!((level(&mut seat).as_str(), seat.report().player.unwrap().position[0].round()), ("attic", 3.0));

    let mut files = unzipped();
    edit_manifest(&mut files, |manifest| manifest["version"] = json!(3));
    replace_in(&mut files, "data/scenes/attic.rgs", "Name<str:\"End\">", "Name<str:\"New End\">");
    drop_on(&mut seat, &zipped(files));
    assert_says(&seat, "Gnomes is now version 3");
    assert!(fyrox::graph::SceneGraph::find_by_name_from_root(&seat.simulation.world().unwrap().scene.graph, "New End")
        .is_some());
    assert_eq!((seat.report().seals, seat.report().player.unwrap().position[0].round()), (vec!["candles".into()], 3.0));
    drop_on(&mut seat, &PACK);
    assert_says(&seat, "You have version 3 of Gnomes, and this is version 2");
    seat.request(Escape);

    seat.press_beside("Attic", "remove");
    seat.confirm();
    assert!(level(&mut seat) == "tower" && seat.report().seals.is_empty() && !seat.words().contains("Attic"));
    assert!(!stored_pack(folder.path()).exists());
    let file = pack_file(&PACK);
    seat.screens.dialogs().tray = Some(file.path().display().to_string());
    seat.press("install");
    seat.wait(4);
    assert_says(&seat, "Finished. Seals broken: 1 of 1");
}

#[test]
fn a_bad_pack_changes_nothing_and_a_lost_one_sends_the_wizard_home() {
    let folder = folder_with(&sample("tower-1.json"));
    let mut seat = resumed(TOWER, folder.path());
    drop_on(&mut seat, &PACK);
    drop_on(&mut seat, &PACK[..999]);
    assert_says(&seat, "it is cut short or damaged");
    assert!(fs::read(stored_pack(folder.path())).unwrap() == *PACK);
    seat.press_beside("Attic", "play");
    assert_eq!(level(&mut seat), "attic");
    seat.request(Escape);
    assert_eq!(seat.overflowing(), [""; 0]);
    seat.press("go-home");
    assert_eq!(level(&mut seat), "tower");
    seat.simulation.send(Command::Travel("attic".to_string())).unwrap();
    seat.wait(30);
    drop(seat);

    fs::write(stored_pack(folder.path()), &PACK[..999]).unwrap();
    let mut seat = resumed(TOWER, folder.path());
    assert_eq!(level(&mut seat), "tower");
    assert_says(&seat, "Your progress there is kept");
    assert!(
        stored(folder.path(), 1).discoveries
            == spellcraft::tower::Tower::read(&sample("tower-1.json")).unwrap().discoveries
    );
    seat.request(Escape);
    seat.press("to-levels");
    assert_says(&seat, "This pack is kept as it is, but cannot be read");
}

#[test]
fn the_spell_editor_does_not_open_on_a_level_that_is_being_left() {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    seat.simulation.send(Command::Travel("workshop".to_string())).unwrap();
    let press = marginalia::sim::world::InputEvent::Press(marginalia::sim::world::Action::Editor);
    assert_eq!(seat.screen_just_after(marginalia::WindowRequest::Input(press)), Screen::Playing);
    assert_eq!(level(&mut seat), "workshop");
}
