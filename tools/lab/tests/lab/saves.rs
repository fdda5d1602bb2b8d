//! Towers, through the real screens and a real folder.

use crate::{editor::wire, harness::ROOT};
use fyrox::gui::message::KeyCode;
use marginalia::headless::RANGE;
use marginalia::saves::{Archive, Folder};
use marginalia::screens::Screen;
use marginalia::sim::{
    books::Spellbook,
    spells::SpellManager,
    world::{motion, Action, Mode, PlayerId, Tower},
};
use marginalia::{WindowRequest, TOWER};
use rand::{Rng, SeedableRng};
use seat::Seat;
use spellcraft::{glyph::Page, library::Library, net::random_page};
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;

pub fn sample(name: &str) -> String {
    fs::read_to_string(format!("{ROOT}/tools/lab/tests/formats/{name}")).unwrap()
}

pub fn folder_with(save: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tower-1.json"), save).unwrap();
    folder
}

pub fn resumed(level: &str, folder: &Path) -> Seat {
    let mut seat = Seat::starting(level, folder);
    seat.press("continue");
    seat.wait(4);
    seat
}

pub fn stored(folder: &Path, slot: u32) -> Tower {
    Tower::read(&fs::read_to_string(folder.join(format!("tower-{slot}.json"))).unwrap()).unwrap()
}

/// The levels change with every tick of play, and the rest only as the player changes it.
pub fn without_levels(tower: Tower) -> Tower {
    Tower { level: None, visits: Default::default(), ..tower }
}

fn books(seat: &mut Seat) -> Vec<Page> {
    let world = seat.simulation.world().unwrap();
    let pages =
        world.scene.graph.linear_iter().filter_map(|node| Some(node.try_get_script::<Spellbook>()?.page().clone()));
    pages.filter(|page| !page.is_empty()).collect()
}

#[test]
fn a_player_who_leaves_in_mid_edit_comes_back_to_the_same_tower() {
    let folder = tempfile::tempdir().unwrap();
    let mut seat = Seat::starting(TOWER, folder.path());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "the title screen saved a tower");
    seat.press("archmage");
    let page: Page = serde_json::from_str("[[0,1,1],[1,-1,0]]").unwrap();
    let mut world = seat.simulation.world().unwrap();
    let book = world
        .things()
        .iter()
        .map(|(node, _)| node)
        .find(|&node| Spellbook::of(&world, node).is_ok_and(|book| book.page().is_empty()))
        .unwrap();
    Spellbook::write(&mut world, book, page.clone()).unwrap();
    motion::hold(&mut world, PlayerId::LOCAL, book).unwrap();
    seat.tap(Action::Cast);
    seat.wait(20);
    seat.tap(Action::Choose(1));
    seat.tap(Action::Editor);
    wire(&mut seat, "ghost");
    seat.wait(15);
    let (left, chain) = (seat.tower(), seat.chain());
    assert!(chain.ends_with("ghost") && left.journal.len() == 1);

    let mut seat = resumed(TOWER, folder.path());
    assert_eq!(seat.tower(), left);
    assert!(books(&mut seat).contains(&page) && seat.report().equipped == left.equipped);
    seat.tap(Action::Editor);
    assert_eq!(seat.chain(), chain);
}

/// The samples stay for good: every later release must pass this.
#[test]
fn the_files_of_format_1_open_whole() {
    let (text, folder) = (sample("tower-1.json"), folder_with(&sample("tower-1.json")));
    let mut seat = resumed(TOWER, folder.path());
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let tower = seat.tower();
    assert_eq!(
        {
            let mut written = json(&tower.write().unwrap())["tower"].take();
            assert_eq!(written["edition"], 1);
            written
                .as_object_mut()
                .unwrap()
                .retain(|field, _| !["edition", "level", "visits"].contains(&field.as_str()));
            written
        },
        json(&crate::promises::with_keyed_causes(&text))["tower"]
    );
    assert!(tower.books.values().all(|page| books(&mut seat).contains(page)) && !tower.books.is_empty());
    for entry in &tower.journal {
        let spell =
            SpellManager::of(&seat.simulation.world().unwrap()).unwrap().spell_of(&entry.page).unwrap().unwrap();
        assert_eq!(spell.parts().map(|part| part.id.clone()).collect::<Vec<_>>(), entry.parts);
    }
    seat.tap(Action::Editor);
    assert_eq!(seat.chain(), "orb on-timer explosion size on-hit Sparks");

    let spells = Library::read(&sample("spells-1.json")).unwrap();
    let (errors, _) = spellcraft::graph::Compiler::new(seat.board().bench.words(), &spells).check();
    assert_eq!((errors, spells.spells().len()), (Vec::new(), 12));
}

#[test]
fn towers_are_kept_apart_and_deleted_only_after_a_warning() {
    let folder = folder_with(&sample("tower-1.json"));
    let mut seat = resumed(RANGE, folder.path());
    seat.request(WindowRequest::Escape);
    seat.press("to-title");
    seat.press("seed-box");
    seat.write("x");
    seat.press("archmage");
    assert!(seat.words().contains("A seed is a whole number") && seat.screens.current() == Screen::Title);
    seat.press("seed-box");
    seat.key(KeyCode::End, "");
    (0..2).for_each(|_| seat.key(KeyCode::Backspace, ""));
    seat.write(" 42 ");
    seat.press("archmage");
    seat.tap(Action::Editor);
    assert_eq!(
        (seat.chain().as_str(), stored(folder.path(), 2).seed, stored(folder.path(), 2).mode),
        ("", 42, Mode::Archmage)
    );
    assert_eq!(without_levels(stored(folder.path(), 1)), Tower::read(&sample("tower-1.json")).unwrap());

    let mut seat = Seat::starting(RANGE, folder.path());
    assert!(seat.words().contains("Archmage, seed 42"), "the last played is offered");
    seat.press("to-towers");
    seat.press_beside("Tower 1", "delete");
    assert!(folder.path().join("tower-1.json").exists());
    seat.confirm();
    assert!(!seat.words().contains("Tower 1\n") && seat.words().contains("Tower 2\n"));
}

#[test]
fn a_damaged_or_newer_save_is_kept_and_the_last_good_one_is_offered() {
    let good = sample("tower-1.json");
    for (bad, cause) in [
        (&good[..good.len() / 2], "cut short"),
        (r#"{"format": 99}"#, "newer release"),
        ("\0\0\0", "not a saved tower"),
    ] {
        let folder = folder_with(&good);
        let mut seat = resumed(RANGE, folder.path());
        seat.tap(Action::Choose(1));
        seat.wait(15);
        fs::write(folder.path().join("tower-1.json"), bad).unwrap();

        let mut seat = resumed(RANGE, folder.path());
        assert!(seat.words().contains(cause), "{}", seat.words());
        seat.press("Play the last good copy");
        seat.wait(15);
        assert_eq!(without_levels(stored(folder.path(), 2)), Tower::read(&good).unwrap());
        assert_eq!(fs::read_to_string(folder.path().join("tower-1.json")).unwrap(), bad);
    }
}

#[test]
fn two_windows_on_one_tower_both_keep_their_work() {
    let folder = folder_with(&sample("tower-1.json"));
    let mut seats = [0, 1].map(|_| resumed(RANGE, folder.path()));
    for (seat, part) in seats.iter_mut().zip(["ghost", "trail"]) {
        seat.tap(Action::Editor);
        wire(seat, part);
        seat.tap(Action::Editor);
        seat.wait(15);
    }
    assert_eq!([1, 2].map(|slot| stored(folder.path(), slot)), seats.each_mut().map(Seat::tower));
    assert!(seats[1].words().contains("Another window") && stored(folder.path(), 1) != stored(folder.path(), 2));
}

#[test]
fn a_folder_that_cannot_be_written_shows_a_warning_until_it_can() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("saves");
    fs::write(&folder, "in the way").unwrap();
    let mut seat = Seat::starting(RANGE, &folder);
    seat.press("apprentice");
    assert!(seat.words().contains("Not saved: ") && seat.screens.current() == Screen::Playing);
    fs::remove_file(&folder).unwrap();
    seat.wait(301);
    assert!(!seat.words().contains("Not saved") && stored(&folder, 1) == seat.tower());
}

#[test]
fn an_import_is_a_new_tower_and_a_bad_one_changes_nothing() {
    let (text, folder) = (sample("tower-1.json"), folder_with(&sample("tower-1.json")));
    let mut seat = Seat::starting(RANGE, folder.path());
    for (bad, cause) in [
        ("", "empty"),
        (&sample("spells-1.json"), "that is a spell file"),
        (&text.replace("apprentice", "novice"), "that file is damaged"),
    ] {
        seat.import(bad);
        assert!(seat.words().contains(cause) && !folder.path().join("tower-2.json").exists(), "{}", seat.words());
    }
    seat.import(&format!("\u{feff}{}", text.replace('\n', "\r\n")));
    assert_eq!([seat.tower(), stored(folder.path(), 2)].map(without_levels), [0, 1].map(|_| stored(folder.path(), 1)));
}

#[test]
fn new_parts_change_no_page_until_accepted_and_lost_ones_are_kept_and_reported() {
    let mut old = Tower::read(&sample("tower-1.json").replace("\"poison\"", "\"venom\"")).unwrap();
    old.parts.retain(|part| &*part.id != "grow");
    let folder = folder_with(&old.write().unwrap());
    let mut seat = resumed(RANGE, folder.path());
    assert!(seat.words().contains("has no \"venom\"") && seat.words().contains("Move to edition 3"));

    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    let pages: Vec<_> = (0..300).map(|_| random_page(&mut random, 10)).collect();
    let casts = |seat: &mut Seat, id: &str| {
        let world = seat.simulation.world().unwrap();
        let mut spells = pages.iter().filter_map(|page| SpellManager::of(&world).unwrap().spell_of(page).unwrap());
        spells.any(|spell| spell.parts().any(|part| &*part.id == id))
    };
    assert_eq!(["grow", "venom", "heal"].map(|id| casts(&mut seat, id)), [false, false, true]);
    seat.request(WindowRequest::Escape);
    seat.press("accept");
    seat.confirm();
    seat.wait(15);
    assert!(casts(&mut seat, "grow"));
    let kept = stored(folder.path(), 1);
    assert!(kept.library == old.library && kept.parts.starts_with(&old.parts) && kept.parts.len() > old.parts.len());
}

const VICTIMS_FOLDER: &str = "MARGINALIA_TEST_VICTIM";

/// Starts itself as another process, which resumes a tower with worlds, and saves it and a pack over and over.
/// `MARGINALIA_KILLS` is how often, if not 200 times.
#[test]
fn every_restart_loads_after_a_kill_in_mid_save() {
    let pack = fs::read(format!("{ROOT}/tools/lab/tests/formats/pack-1.marginalia")).unwrap();
    if let Some(folder) = std::env::var_os(VICTIMS_FOLDER) {
        let mut archive = Archive::new(Rc::new(Folder(folder.into())));
        let mut tower = archive.resume(1).unwrap();
        for _ in 0..100_000 {
            *tower.deaths.entry("a power cut".into()).or_default() += 1;
            archive.store().write_pack("gnomes", Some(&pack)).unwrap();
            archive.save(&tower).unwrap();
            eprintln!("{}", tower.deaths["a power cut"]);
        }
        return;
    }
    let folder = folder_with(&sample("tower-2.json"));
    let visits = Tower::read(&sample("tower-2.json")).unwrap().visits;
    assert!(visits.values().any(|visit| visit.world.is_some()));
    let (archive, mut random) =
        (Archive::new(Rc::new(Folder(folder.path().into()))), rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(2));
    for _ in 0..std::env::var("MARGINALIA_KILLS").map_or(200, |kills| kills.parse().unwrap()) {
        let mut victim = Command::new(std::env::current_exe().unwrap());
        victim.args(["--exact", "saves::every_restart_loads_after_a_kill_in_mid_save", "--nocapture"]);
        let mut victim =
            victim.env(VICTIMS_FOLDER, folder.path()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(victim.stderr.take().unwrap()).lines();
        let saved: u32 = lines.next().unwrap().unwrap().parse().unwrap();
        std::thread::sleep(std::time::Duration::from_micros(random.gen_range(0..8000)));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let listings = archive.list().unwrap();
        assert_eq!((listings.len(), &listings[0].problem), (1, &None));
        assert!(listings[0].tower.as_ref().unwrap().deaths["a power cut"] >= saved);
        let stored = fs::read_to_string(folder.path().join("tower-1.json")).unwrap();
        assert!(Tower::read(&stored).unwrap().visits == visits && archive.store().packs().unwrap() == ["gnomes"]);
        assert!(archive.store().read_pack("gnomes").unwrap() == pack);
    }
}
