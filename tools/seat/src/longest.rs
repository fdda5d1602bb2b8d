//! One walk through every screen with the longest content, which a test measures and the gallery takes pictures of.

use crate::{nodes, spell_file, Seat, Shelf};
use fyrox::gui::message::{MouseButton, OsEvent};
use fyrox::keyboard::KeyCode;
use marginalia::prelude::*;
use marginalia::saves::Store;
use marginalia::sim::{
    commands::Command,
    spells::SpellManager,
    world::{laws::harm, Action, EndingText, Harm, JournalEntry, Mode, SimEvent, Tower},
};
use marginalia::Control;
use marginalia::WindowRequest::Escape;
use serde_json::json;
use spellcraft::tower::{Attempt, Score};
use spellcraft::{
    glyph::{Glyph, Mark, Page, Spot},
    library::LONGEST_NAME,
    spell::PartId,
};
use std::rc::Rc;

/// In letters: the most that a level's card may have. A designer's other texts have no limit, and get a long paragraph.
const TITLE: usize = 60;
const BLURB: usize = 160;
const PARAGRAPH: usize = 500;
const LONG_SPELL: &str = "orb fire homing split=3 heal glow haste on-timer=0.5 explosion ice poison shrink on-hit \
    lance lightning ricochet slick soak on-end rune levitate thorns on-near nearby push bounce grow";

fn prose(letters: usize) -> String {
    "Whoever wanders among Mordwin's humming wardrobes must walk with some care. "
        .chars()
        .cycle()
        .take(letters)
        .collect()
}

impl Shelf {
    /// With a list of towers that scrolls, a damaged one among them, and settings that cannot be read.
    pub fn crowded() -> Rc<Self> {
        let store = Rc::new(Self::default());
        for slot in 1..=8 {
            let tower = Tower::new(u64::MAX - slot, Mode::Apprentice).write().unwrap();
            store.write(&format!("tower-{slot}.json"), &tower).unwrap();
        }
        store.write("tower-2.backup.json", &Tower::new(u64::MAX, Mode::Apprentice).write().unwrap()).unwrap();
        store.write("tower-2.json", &json!({"format": 1, prose(BLURB): 1}).to_string()).unwrap();
        store.write("last-played.txt", "1").unwrap();
        store.write("settings.json", &json!({"format": 1, prose(TITLE): 1}).to_string()).unwrap();
        store
    }
}

struct Walk<'a> {
    seat: &'a mut Seat,
    store: &'a Shelf,
    by_touch: bool,
    look: &'a mut dyn FnMut(&mut Seat, &str),
}

impl Seat {
    /// From the tower's title screen, with a [`Shelf::crowded`]. `look` is called at each stop, with its caption.
    pub fn tour_longest(&mut self, store: &Shelf, by_touch: bool, mut look: impl FnMut(&mut Self, &str)) {
        if by_touch {
            self.swipe(Vec2::new(5.0, 5.0), Vec2::new(5.0, 5.0));
        }
        let mut walk = Walk { seat: self, store, by_touch, look: &mut look };
        walk.menus();
        walk.play();
        walk.journal();
        walk.editor();
        walk.endings();
        walk.trial();
    }
}

impl Walk<'_> {
    fn stop(&mut self, caption: &str) {
        self.seat.wait(4);
        (self.look)(self.seat, caption);
    }

    fn choose(&mut self, buttons: &[&str]) {
        for button in buttons {
            match self.by_touch {
                true => self.seat.poke(button),
                false => self.seat.press(button),
            }
        }
    }

    fn menus(&mut self) {
        self.seat.screens.links().seed = Some(u64::MAX.to_string());
        self.stop("title");
        self.choose(&["to-towers"]);
        self.seat.import(&json!({"format": 1, "tower": {prose(BLURB): 1}}).to_string());
        self.stop("towers");
        self.choose(&["delete"]);
        self.stop("deleting a tower");
        self.choose(&["yes"]);
        self.stop("towers, one deleted");
        self.choose(&["back", "to-levels"]);
        self.seat.screens.offer_pack(prose(TITLE).as_ref());
        self.stop("levels");
        self.choose(&["back", "to-settings"]);
        for action in [Action::Skip, Action::Open, Action::Forward, Action::Left, Action::Back, Action::Right] {
            self.seat.screens.settings().bindings.bind(action, Control::Key(KeyCode::NumpadMultiply));
        }
        self.stop("settings");
        self.choose(&["reset", "yes", "back"]);
        self.seat.screens.links().seed = Some(format!("{}-2", u64::MAX));
        self.seat.wait(2);
        self.choose(&["apprentice"]);
        self.seat.wait(10);
    }

    /// Pages with all ten glyphs, drawn thrice each. Those with the longest spells come first.
    fn full_pages(&mut self) -> Vec<Page> {
        let page = |turn: usize| {
            let mark = |nth: usize| {
                let spot = (nth * 7 + turn * 13) % 81;
                (nth % 10, (spot % 9) as f32 / 4.0 - 1.0, (spot / 9) as f32 / 4.0 - 1.0)
            };
            serde_json::from_value(json!((0..30).map(mark).collect::<Vec<_>>())).unwrap()
        };
        let world = self.seat.simulation.world().unwrap();
        let manager = SpellManager::of(&world).unwrap();
        let length = |page: &Page| {
            let spell = manager.spell_of(page).unwrap().unwrap();
            std::cmp::Reverse(spellcraft::graph::sentence(&spell, manager.catalogue().words()).len())
        };
        let mut pages: Vec<Page> = (0..30).map(page).collect();
        pages.sort_by_cached_key(length);
        pages.truncate(9);
        pages
    }

    /// As many notices as show at once, and the longest caption.
    fn crowd_with_news(&mut self) {
        let spell = self.seat.spell(LONG_SPELL);
        let found = ["gravity-well", "portal", "thrust"].map(|id| SimEvent::Discovered(id.into()));
        let mut world = self.seat.simulation.world().unwrap();
        let arrival = SimEvent::Arrived { title: prose(TITLE), text: prose(BLURB) };
        found.into_iter().chain([arrival, SimEvent::Cast(spell)]).for_each(|event| world.emit(event));
    }

    fn play(&mut self) {
        self.stop("the first view");
        let page = serde_json::to_string(&self.full_pages()[0]).unwrap();
        let mut world = self.seat.simulation.world().unwrap();
        let parts: Vec<PartId> =
            SpellManager::of(&world).unwrap().catalogue().words().words().iter().map(|word| word.id.clone()).collect();
        world.tower_mut().discoveries.extend(parts);
        world.tower_mut().glyphs = 10;
        self.seat.hold_book(&page);
        self.seat.fire("caster heal haste thorns glow invincible bounce slick soak");
        self.seat.wait(10);
        self.crowd_with_news();
        self.stop("play");

        self.seat.stand([-1.5, 0.0, -4.0], [-2.33, 1.95, -6.58]);
        let mut world = self.seat.simulation.world().unwrap();
        let note = world.fixture_in_view().expect("a note is in view");
        (note.title, note.text) = (prose(TITLE), prose(PARAGRAPH));
        self.stop("a note");

        self.seat.stand([-1.5, 0.0, -4.0], [-1.5, 9.0, -3.0]);
        self.seat.tap(Action::Open);
        self.seat.wait(40);
        let mut world = self.seat.simulation.world().unwrap();
        let book = world.player().open_book.expect("the book is open");
        world.hint(prose(BLURB));
        let other = self.full_pages().remove(1);
        marginalia::sim::books::Spellbook::write(&mut self.seat.simulation.world().unwrap(), book, other).unwrap();
        self.stop("a page");
        self.seat.tap(Action::Open);
    }

    fn journal(&mut self) {
        let pages = self.full_pages().into_iter().rev();
        let mut world = self.seat.simulation.world().unwrap();
        world.tower_mut().journal.extend(pages.map(|page| JournalEntry { page, parts: Vec::new() }));
        world.tower_mut().deaths.extend((0..12).map(|nth| (prose(20 + nth), 100)));
        world.texts_mut().2[0].title = prose(TITLE);
        let note = json!({"id": "a", "number": 15, "text": prose(PARAGRAPH * 2), "part": "gravity-well", "glyphs": 10});
        world.tower_mut().notes.push(serde_json::from_value(note).unwrap());
        let joined = |&one| {
            Glyph::ALL
                .iter()
                .map(move |&other| Page::of([one, other].map(|glyph| Mark { glyph, spot: Spot::nearest(0.0, 0.0) })))
        };
        self.seat.note_as_cast(
            Glyph::ALL
                .iter()
                .flat_map(joined)
                .chain(Spot::all().map(|spot| Page::of([Mark { glyph: Glyph::Ember, spot }]))),
        );
        self.seat.tap(Action::Journal);
        self.stop("journal");
        self.choose(&["older", "share-page", "pick"]);
        self.stop("journal, one part");
        self.choose(&["to-chart"]);
        self.stop("journal, a chart");
        self.choose(&["to-margins"]);
        self.stop("journal, a note");
        self.choose(&["resume"]);
    }

    fn editor(&mut self) {
        let name = |nth: usize| format!("{nth} {}!", prose(LONGEST_NAME - 3));
        let users = (1..7).map(|nth| json!({"name": name(nth), "nodes": [{"ref": name(0)}]}));
        let spells: Vec<_> = users.chain([json!({"name": name(0), "nodes": nodes(LONG_SPELL)})]).collect();
        self.seat.screens.links().spell = Some(json!({"format": 1, "spells": spells}).to_string());
        self.stop("editor");
        self.choose(&[&name(0), "delete"]);
        self.stop("deleting a spell");
        self.choose(&["no"]);
        if self.by_touch {
            self.choose(&["add-node"]);
        } else {
            self.choose(&["Effects"]);
            let position = self.seat.find("Thrust");
            self.seat.event(OsEvent::CursorMoved { position });
            self.stop("a part's help");
            let paper = self.seat.find("canvas");
            self.seat.drag_with(MouseButton::Right, paper, paper);
        }
        self.stop("adding a node");
        self.seat.request(Escape);
        self.seat.screens.links().spell = Some(spell_file("Faulty", &format!("orb {}", "w".repeat(BLURB))));
        self.stop("editor, an error");
        self.choose(&[&name(0), "resume"]);
        self.stop("a wired spell");
    }

    fn endings(&mut self) {
        self.store.is_full.set(true);
        self.seat.simulation.world().unwrap().tower_mut().deaths.insert("a full disk".into(), 1);
        self.seat.request(Escape);
        self.choose(&["to-title", "continue"]);
        self.crowd_with_news();
        self.stop("play, unsaved");
        self.seat.request(Escape);
        self.choose(&["export"]);
        self.stop("pause");
        self.choose(&["quit"]);
        self.stop("quitting unsaved");
        self.choose(&["no", "resume"]);

        self.seat
            .simulation
            .world()
            .unwrap()
            .emit(SimEvent::Ended(EndingText { title: prose(TITLE), text: prose(PARAGRAPH * 2) }));
        self.stop("an ending");
        self.choose(&["tidy"]);
        self.seat.wait(10);
        let mut world = self.seat.simulation.world().unwrap();
        let wizard = world.player().body;
        harm::hurt(&mut world, wizard, Harm { amount: 1e4, cause: &prose(80), source: None });
        self.stop("death");
        self.store.is_full.set(false);
        self.choose(&["wake"]);
        self.seat.wait(10);
    }

    fn trial(&mut self) {
        self.seat.simulation.send(Command::Travel("aim-3".to_string())).unwrap();
        self.seat.simulation.settle().unwrap();
        self.seat.wait(10);
        self.seat.tap(Action::Editor);
        self.stop("editor, with padlocks");
        self.seat.request(Escape);
        self.seat.equip("orb fire split=8 ring size=2");
        self.seat.stand([0.0; 3], [0.0, 0.9, 3.5]);
        let mut world = self.seat.simulation.world().unwrap();
        let terms = world.texts_mut().1.unwrap();
        (terms.task, terms.hints) = (prose(BLURB * 2), [prose(BLURB), prose(BLURB)]);
        *world.texts_mut().0 = prose(TITLE);
        (0..2).for_each(|_| self.seat.tap(Action::Skip));
        self.seat.fire("caster heal haste glow");
        self.crowd_with_news();
        self.stop("a trial");
        self.seat.tap(Action::Cast);
        self.seat.wait(140);
        self.stop("won");
        self.choose(&["resume"]);
        self.seat.request(Escape);
        self.stop("paused in a trial");
        self.seat.offer_challenge();
        self.seat.wait(20);
        self.stop("a challenge is checked");
        self.seat.wait(300);
        self.stop("a challenge to beat");
        self.seat.request(Escape);
        let mut world = self.seat.simulation.world().unwrap();
        let visit = world.tower_mut().visits.get_mut("aim-3").unwrap();
        visit.bests.add(Attempt::new(Score::new(1, 1, 0.01), Some(String::new())));
        self.choose(&["to-scores"]);
        self.stop("scores, with a challenge");
        self.choose(&["resume"]);
        self.examination();
    }

    fn examination(&mut self) {
        self.seat.simulation.send(Command::Travel("examination-1".to_string())).unwrap();
        self.seat.simulation.settle().unwrap();
        self.seat.wait(10);
        self.stop("an examination");
        self.seat.tap(Action::Editor);
        self.stop("editor, with a layout in the glass");
        self.seat.request(Escape);
        self.seat.hand_in("area size=3 except only-wood spare-caster");
        self.stop("an examination is passed");
        self.choose(&["resume"]);
        self.seat.hand_in("area size=1.2 lighter-than=7");
        self.stop("an examination is failed");
    }
}
