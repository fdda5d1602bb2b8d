//! Which pack a file is, and what follows an update, through the real screens and a real folder.

use crate::exports::{exported, in_format_1, manifest, project_with, project_with_trial, ATTIC, CELLAR};
use crate::level_list::{assert_says, drop_on, level};
use crate::packs::{edit_manifest, replace_in, zipped, Files};
use crate::saves::{folder_with, resumed, sample};
use marginalia::{WindowRequest, TOWER};
use seat::Seat;
use serde_json::{json, Value};
use std::{fs, path::Path, sync::LazyLock};

const NAME: &str = "A new level";

/// Two designers' packs, each of a level that is a copy of the template.
static NAMESAKES: LazyLock<[Files; 2]> = LazyLock::new(|| {
    ["Hers", "His"].map(|title| {
        let project = project_with(&[CELLAR]);
        project.apply(CELLAR, &format!("set Card LevelCard.title={title}"));
        exported(&project, &[CELLAR], NAME)
    })
});

/// A save of format 2, in which a level has been won with 5 ink and 2 casts in 9 seconds, within one par.
fn having_won(key: &str) -> tempfile::TempDir {
    let mut save: Value = serde_json::from_str(&sample("tower-2.json")).unwrap();
    let best = json!({"score": {"ink": 5, "casts": 2, "seconds": 9.0}, "replay": null});
    save["travels"]["visits"][key] = json!({"is_finished": true, "bests": [best], "pars_met": 1});
    folder_with(&save.to_string())
}

/// The last release's store, with her pack installed and won.
fn with_hers_won() -> tempfile::TempDir {
    let folder = having_won("a-new-level/cellar");
    let pack = zipped(in_format_1(NAMESAKES[0].clone(), 1));
    fs::write(folder.path().join("pack-a-new-level.marginalia"), pack).unwrap();
    folder
}

/// The titles of the packs' levels, each with whether the list shows it as won.
fn listed(seat: &Seat) -> Vec<(&'static str, bool)> {
    let words = seat.words();
    // The words come bottom first: a row's progress, its text, its credit and then its title.
    let lines: Vec<_> = words.lines().collect();
    let row = |title: &'static str| {
        let place = lines.iter().position(|line| *line == title)?;
        Some((title, lines[place - 3].starts_with("Won.")))
    };
    ["Hers", "Her next", "His"].into_iter().filter_map(row).collect()
}

fn restarted(mut seat: Seat, folder: &Path) -> Seat {
    seat.request(WindowRequest::Leave);
    drop(seat);
    let mut seat = Seat::starting(TOWER, folder);
    seat.press("to-levels");
    seat
}

fn her_next(version: u32) -> Files {
    let mut files = in_format_1(NAMESAKES[0].clone(), version);
    replace_in(&mut files, CELLAR, "Hers", "Her next");
    replace_in(&mut files, "manifest.json", "Hers", "Her next");
    files
}

#[test]
fn two_packs_of_one_name_are_two_packs() {
    let [hers, his] = NAMESAKES.clone();
    let folder = having_won(&format!("{}/cellar", manifest(&hers)["id"].as_str().unwrap()));
    let mut seat = resumed(TOWER, folder.path());
    drop_on(&mut seat, &zipped(his));
    drop_on(&mut seat, &zipped(hers));
    assert_eq!(listed(&restarted(seat, folder.path())), [("Hers", true), ("His", false)]);
}

#[test]
fn a_namesake_of_format_1_takes_no_progress_even_from_a_pack_that_has_been_removed() {
    let folder = with_hers_won();
    let [hers, his] = NAMESAKES.clone().map(|files| zipped(in_format_1(files, 1)));
    let mut seat = resumed(TOWER, folder.path());
    drop_on(&mut seat, &his);
    assert_eq!(listed(&seat), [("Hers", true), ("His", false)]);
    for title in ["His", "Hers"] {
        seat.press_beside(title, "remove");
        seat.confirm();
    }
    let mut seat = restarted(seat, folder.path());
    drop_on(&mut seat, &his);
    assert_eq!(listed(&seat), [("His", false)]);
    drop_on(&mut seat, &hers);
    assert_eq!(listed(&restarted(seat, folder.path())), [("Hers", true), ("His", false)]);
}

#[test]
fn the_player_says_whether_an_unsigned_pack_of_format_1_is_an_update() {
    let folder = with_hers_won();
    let mut seat = resumed(TOWER, folder.path());
    drop_on(&mut seat, &zipped(in_format_1(NAMESAKES[1].clone(), 2)));
    assert_says(&seat, "Is this an update of that one?");
    seat.request(WindowRequest::Escape);
    assert_eq!(listed(&seat), [("Hers", true), ("His", false)]);
    seat.press_beside("His", "remove");
    seat.confirm();
    drop_on(&mut seat, &zipped(her_next(2)));
    seat.confirm();
    assert_eq!(listed(&restarted(seat, folder.path())), [("Her next", true)]);
}

#[test]
fn the_new_tools_update_a_pack_of_format_1_unasked() {
    let (folder, project) = (with_hers_won(), project_with(&[CELLAR]));
    let earlier = folder.path().join("pack-a-new-level.marginalia");
    fs::create_dir(project.path("packs")).unwrap();
    fs::copy(earlier, project.path("packs/A new level.marginalia")).unwrap();
    project.apply(CELLAR, "set Card LevelCard.title=\"Her next\"");
    let update = zipped(exported(&project, &[CELLAR], "A better name"));
    let mut seat = resumed(TOWER, folder.path());
    drop_on(&mut seat, &update);
    assert_says(&seat, "A better name is now version 2");
    assert_eq!(listed(&restarted(seat, folder.path())), [("Her next", true)]);
}

#[test]
fn pars_met_follows_an_update() {
    let project = project_with_trial();
    project.apply(CELLAR, "set Trial Trial.par_ink=5");
    let first = exported(&project, &[CELLAR], "Gong");
    project.apply(CELLAR, "set Trial Trial.par_ink=4");
    let second = exported(&project, &[CELLAR], "Gong");
    let folder = having_won(&format!("{}/cellar", manifest(&first)["id"].as_str().unwrap()));
    let mut seat = resumed(TOWER, folder.path());
    drop_on(&mut seat, &zipped(first));
    assert_says(&seat, "Pars met: 1");
    drop_on(&mut seat, &zipped(second));
    assert_says(&seat, "Pars met: 0");
}

#[test]
fn a_mirror_to_a_level_that_an_update_has_dropped_leads_into_no_other_pack() {
    let project = project_with(&[CELLAR, ATTIC]);
    project.apply(CELLAR, "set Card LevelCard.title=Hers\nset Mirror Mirror.level=attic");
    let (other, mut own) =
        (exported(&project, &[ATTIC], "Other"), exported(&project, &[CELLAR, ATTIC, "--new"], "Own"));
    edit_manifest(&mut own, |manifest| manifest["levels"].as_array_mut().unwrap().truncate(1));
    let folder = tempfile::tempdir().unwrap();
    let mut seat = Seat::starting(TOWER, folder.path());
    drop_on(&mut seat, &zipped(other));
    drop_on(&mut seat, &zipped(own));
    seat.press_beside("Hers", "play");
    assert_eq!(level(&mut seat), "cellar");
    seat.stand([0.0, 0.0, -6.2], [0.0, 1.6, -9.0]);
    assert_eq!(level(&mut seat), "cellar");
}
