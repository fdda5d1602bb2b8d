//! Stores that run out of room, and ones that answer late, as a browser's does.

use crate::saves::sample;
use marginalia::headless::RANGE;
use marginalia::saves::{Archive, Store, Throwaway};
use marginalia::sim::world::{Action, Tower};
use seat::Seat;
use std::cell::{Cell, RefCell};
use std::io;
use std::rc::Rc;

#[derive(Default)]
struct TestStore {
    texts: Throwaway,
    most_bytes: Cell<Option<usize>>,
    late_failure: RefCell<Option<String>>,
    moved_slot: Cell<Option<[u32; 2]>>,
}

impl TestStore {
    fn text(&self, name: &str) -> String {
        self.read(name).unwrap().unwrap_or_default()
    }

    fn bytes(&self) -> usize {
        self.names().unwrap().iter().map(|name| self.text(name).len()).sum()
    }
}

impl Store for TestStore {
    fn names(&self) -> io::Result<Vec<String>> {
        self.texts.names()
    }

    fn read(&self, name: &str) -> io::Result<Option<String>> {
        self.texts.read(name)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        match self.most_bytes.get() {
            Some(most) if self.bytes() - self.text(name).len() + text.len() > most => {
                Err(io::ErrorKind::StorageFull.into())
            }
            _ => self.texts.write(name, text),
        }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.texts.remove(name)
    }

    fn late_failure(&self) -> Option<String> {
        self.late_failure.borrow().clone()
    }

    fn take_moved_slot(&self) -> Option<[u32; 2]> {
        self.moved_slot.take()
    }

    fn place(&self) -> String {
        self.texts.place()
    }
}

fn playing() -> (Seat, Rc<TestStore>) {
    let store = Rc::new(TestStore::default());
    let mut seat = Seat::at_title(RANGE, [1280.0, 720.0], store.clone());
    seat.press("archmage");
    seat.wait(30);
    (seat, store)
}

fn change(seat: &mut Seat) {
    seat.tap(Action::Choose(1));
    seat.wait(30);
}

#[test]
fn deleting_a_tower_makes_room_for_another() {
    let (store, tower) = (Rc::new(TestStore::default()), Tower::read(&sample("tower-1.json")).unwrap());
    let mut archive = Archive::new(store.clone());
    archive.save(&tower).unwrap();
    archive.leave();
    store.most_bytes.set(Some(store.bytes() + 100));
    assert!(archive.save(&tower).is_err());

    archive.delete(1).unwrap();
    archive.save(&tower).unwrap();
    assert_eq!(archive.list().unwrap().len(), 1);
}

#[test]
fn a_late_failure_shows_until_the_store_has_got_over_it() {
    let (mut seat, store) = playing();
    store.late_failure.replace(Some("the disk is away".into()));
    change(&mut seat);
    assert!(seat.words().contains("Not saved: the disk is away"));
    assert_eq!(Tower::read(&store.text("tower-1.json")).unwrap(), seat.tower());

    store.late_failure.take();
    seat.wait(2);
    assert!(!seat.words().contains("Not saved"));
}

#[test]
fn a_tower_that_the_store_has_moved_goes_on_in_that_slot() {
    let (mut seat, store) = playing();
    let theirs = sample("tower-1.json");
    store.write("tower-2.json", &store.text("tower-1.json")).unwrap();
    store.write("tower-1.json", &theirs).unwrap();
    store.moved_slot.set(Some([1, 2]));
    change(&mut seat);
    assert!(seat.words().contains("you go on in a copy, tower 2"), "{}", seat.words());
    assert_eq!(Tower::read(&store.text("tower-2.json")).unwrap(), seat.tower());
    assert_eq!(store.text("tower-1.json"), theirs);
}
