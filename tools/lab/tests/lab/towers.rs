//! No click and no full disk loses a tower.

use crate::saves::{folder_with, resumed, sample, stored, without_levels};
use marginalia::headless::RANGE;
use marginalia::saves::{Archive, Autosave, Store};
use marginalia::screens::Screen;
use marginalia::sim::world::{Action, Mode, Tower};
use marginalia::WindowRequest::Escape;
use seat::{Seat, Shelf};
use std::rc::Rc;
use std::sync::{mpsc, Arc, Mutex};
use std::{fs, io};

fn to_the_list(seat: &mut Seat) {
    seat.request(Escape);
    seat.press("to-title");
    seat.press("to-towers");
}

#[test]
fn deleting_asks_first_and_a_deleted_tower_can_be_brought_back() {
    let folder = folder_with(&sample("tower-1.json"));
    let mut seat = Seat::starting(RANGE, folder.path());
    seat.press("to-towers");
    seat.press_beside("Tower 1", "delete");
    assert!(seat.words().contains("Delete this tower?") && folder.path().join("tower-1.json").exists());
    seat.request(Escape);
    assert!(!seat.words().contains("Delete this tower?") && seat.words().contains("Tower 1\n"));

    seat.press_beside("Tower 1", "delete");
    seat.confirm();
    assert!(!seat.words().contains("Tower 1\n"));
    let mut seat = Seat::starting(RANGE, folder.path());
    seat.press("to-towers");
    seat.press("undelete");
    assert_eq!(stored(folder.path(), 1), Tower::read(&sample("tower-1.json")).unwrap());
}

#[test]
fn the_tower_being_played_can_be_deleted_and_stays_so() {
    let folder = folder_with(&sample("tower-1.json"));
    let mut seat = resumed(RANGE, folder.path());
    let played = seat.tower();
    to_the_list(&mut seat);
    seat.press_beside("Tower 1, where you are", "delete");
    seat.confirm();
    seat.wait(200);
    assert!(!seat.words().contains("where you are") && !folder.path().join("tower-1.json").exists());
    seat.press("undelete");
    assert_eq!(without_levels(stored(folder.path(), 1)), without_levels(played));
}

#[test]
fn with_the_storage_full_where_you_are_means_the_game_in_progress() {
    let store = Rc::new(Shelf::default());
    let mut seat = Seat::at_title(RANGE, [1280.0, 720.0], store.clone());
    seat.press("apprentice");
    store.is_full.set(true);
    seat.hold_book("[[0,1,1],[1,-1,0]]");
    seat.tap(Action::Cast);
    seat.wait(40);
    let played = seat.tower();
    assert_eq!(played.journal.len(), 1);

    to_the_list(&mut seat);
    seat.press_beside("Tower 1, where you are", "export");
    let played = without_levels(played);
    assert_eq!(without_levels(Tower::read(seat.screens.dialogs().tray.as_ref().unwrap()).unwrap()), played);
    seat.press_beside("Tower 1, where you are", "play");
    assert!(
        without_levels(seat.tower()) == played
            && seat.screens.current() == Screen::Playing
            && seat.words().contains("Not saved")
    );

    seat.request(Escape);
    seat.press("quit");
    assert!(seat.words().contains("could not be saved") && !seat.screens.wants_quit());
    seat.confirm();
    assert!(seat.screens.wants_quit());
}

#[test]
fn a_backup_that_cannot_be_written_does_not_stop_the_save() {
    let folder = folder_with(&sample("tower-1.json"));
    fs::create_dir(folder.path().join("tower-1.backup.json")).unwrap();
    let mut seat = resumed(RANGE, folder.path());
    seat.simulation.world().unwrap().tower_mut().deaths.insert("a test".into(), 1);
    seat.wait(20);
    assert!(stored(folder.path(), 1) == seat.tower() && !seat.words().contains("Not saved"));
}

/// A disk that finishes no write until it is told to.
#[derive(Clone)]
struct SlowDisk {
    leave: Arc<Mutex<mpsc::Receiver<()>>>,
    texts: Arc<Mutex<std::collections::BTreeMap<String, String>>>,
}

impl Store for SlowDisk {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.texts.lock().unwrap().keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(self.texts.lock().unwrap().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        assert_eq!(std::thread::current().name(), Some("save"), "a tick wrote to the disk");
        _ = self.leave.lock().unwrap().recv();
        self.texts.lock().unwrap().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, _: &str) -> io::Result<()> {
        unreachable!()
    }

    fn for_thread(&self) -> Option<Box<dyn Store + Send>> {
        Some(Box::new(self.clone()))
    }

    fn place(&self) -> String {
        String::new()
    }
}

#[test]
fn ticks_go_on_while_the_disk_is_busy_and_the_last_change_is_saved() {
    let (hold, leave) = mpsc::channel();
    let disk = SlowDisk { leave: Arc::new(leave.into()), texts: Default::default() };
    let (mut autosave, mut tower) = (Autosave::default(), Tower::new(7, Mode::Apprentice));
    autosave.archive = Archive::new(Rc::new(disk.clone()));
    autosave.work_in_background();
    let mut tick = |tower: &Tower| autosave.is_due() && autosave.look(tower);
    for deaths in 0..10 {
        tower.deaths.insert("a test".into(), deaths);
        (0..60).for_each(|_| _ = tick(&tower));
    }
    assert!(disk.names().unwrap().is_empty());

    drop(hold);
    let is_saved = (0..1_000_000).any(|_| {
        tick(&tower);
        std::thread::sleep(std::time::Duration::from_micros(50));
        disk.read("tower-1.json").unwrap() == tower.write().ok()
    });
    assert!(is_saved);
}

#[test]
fn towers_can_be_told_apart_and_a_long_seed_fits() {
    let folder = tempfile::tempdir().unwrap();
    for seed in [3_542_768_938, u64::MAX] {
        let mut seat = Seat::starting(RANGE, folder.path());
        seat.screens.links().seed = Some(seed.to_string());
        seat.wait(4);
        seat.press("apprentice");
        let seat = Seat::starting(RANGE, folder.path());
        assert!(seat.words().contains(&format!("seed {seed}")));
        assert_eq!(seat.overflowing(), [""; 0]);
    }
    let mut seat = Seat::starting(RANGE, folder.path());
    seat.press("to-towers");
    let words = seat.words();
    let names: Vec<_> = words.lines().filter_map(|line| Some(line.split_once(", played ")?.0)).collect();
    assert!(names.len() == 2 && names[0] != names[1] && seat.overflowing().is_empty(), "{words}");
}

#[test]
fn refusals_look_like_refusals_and_use_a_players_words() {
    let mut seat = Seat::at_title(RANGE, [1280.0, 720.0], Rc::new(Shelf::default()));
    seat.press("seed-box");
    seat.write("x");
    seat.press("archmage");
    assert!(seat.words_in("refused").contains("A seed is a whole number") && seat.words_in("answer").is_empty());
    seat.import(&sample("tower-1.json")[..200]);
    assert!(seat.words_in("refused").contains("cut short") && !seat.words().contains("EOF"));
}

#[test]
fn a_wrong_file_is_called_what_it_is() {
    let mut seat = Seat::at_title(RANGE, [1280.0, 720.0], Rc::new(Shelf::default()));
    for (text, words) in [
        (seat::spell_file("Gift", "orb"), "that is a spell file"),
        (r#"{"format": 1, "page": [], "seed": 7, "parts": []}"#.into(), "that is a page"),
        (r#"{"steps": []}"#.into(), "that is a replay"),
        (r#"{"format": 1, "name": "left-pad"}"#.into(), "that is not a saved tower."),
        (r#"{"format": 2, "tower": {"sed": 7}}"#.into(), "that file is damaged."),
        ("[1, 2]".into(), "that is not a saved tower."),
        (r#"{"format": 99, "keep": {}}"#.into(), "from a newer release"),
    ] {
        seat.import(&text);
        assert!(seat.words_in("refused").contains(words), "{}", seat.words_in("refused"));
    }
    seat.press("archmage");
    seat.tap(Action::Editor);
    seat.paste(&sample("tower-2.json"));
    assert!(seat.words_in("refusal").contains("that is a saved tower"), "{}", seat.words_in("refusal"));
}

#[test]
fn todays_tower_is_never_an_archmages() {
    let mut seat = Seat::at_title(RANGE, [1280.0, 720.0], Rc::new(Shelf::default()));
    seat.press("today");
    let today = seat.tower().seed;
    let mut seat = Seat::at_title(RANGE, [1280.0, 720.0], Rc::new(Shelf::default()));
    seat.screens.links().seed = Some(format!("{today}-{}", spellcraft::tower::NEWEST_EDITION));
    seat.wait(4);
    seat.press("archmage");
    seat.request(Escape);
    seat.press("to-title");
    seat.press("today");
    assert_eq!(seat.tower().mode, Mode::Apprentice);
}

#[test]
fn the_title_counts_discoveries_as_the_hud_does() {
    let mut seat = Seat::new("apprentice", [1280.0, 720.0]);
    seat.simulation.world().unwrap().tower_mut().discoveries.extend(["orb", "heal", "homing", "gnome"].map(Into::into));
    seat.wait(2);
    assert!(seat.words().contains("Discovered 2 of"));
    seat.request(Escape);
    seat.press("to-title");
    assert!(seat.words().contains("Discoveries: 2,"), "{}", seat.words());
}
