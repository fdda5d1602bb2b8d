//! Short cuts to a place, a book or a spell.

use crate::Seat;
use marginalia::prelude::*;
use marginalia::sim::world::{Action, InputEvent, JournalEntry};
use marginalia::sim::{
    books::Spellbook,
    commands::Command,
    spells::SpellManager,
    wizard,
    world::{motion, PlayerId},
};
use marginalia::WindowRequest;
use serde_json::{json, Value};
use spellcraft::tower::{Attempt, Measure, Score};
use spellcraft::{challenge::Challenge, glyph::Page};
use spellcraft::{graph::Compiler, library::Library, spell::Spell};

/// Nodes from shorthand: `"orb poison=2 on-hit nearby"`.
pub fn nodes(shorthand: &str) -> Value {
    let node = |word: &str| match word.split_once('=') {
        Some((part, amount)) => json!({"part": part, "amount": amount.parse::<f64>().expect("an amount is a number")}),
        None => json!({"part": word}),
    };
    shorthand.split_whitespace().map(node).collect()
}

pub fn spell_file(name: &str, shorthand: &str) -> String {
    json!({"format": 1, "spells": [{"name": name, "nodes": nodes(shorthand)}]}).to_string()
}

impl Seat {
    /// The saved spell with a name, or else the one that the name is shorthand for.
    pub fn spell(&mut self, name: &str) -> Spell {
        let world = self.simulation.world().unwrap();
        let own = Some(world.tower().library.clone()).filter(|library| library.get(name).is_some());
        let library = own.unwrap_or_else(|| Library::read(&spell_file(name, name)).unwrap());
        let verdict = Compiler::new(SpellManager::of(&world).unwrap().catalogue().words(), &library).saved(name);
        verdict.spell.unwrap_or_else(|| panic!("{:?}", verdict.errors))
    }

    pub fn equip(&mut self, name: &str) {
        let spell = self.spell(name);
        self.simulation.send(Command::Equip(name.into(), spell)).unwrap();
    }

    /// Casts with no swing of the wand.
    pub fn fire(&mut self, name: &str) {
        let spell = self.spell(name);
        wizard::fire(&mut self.simulation.world().unwrap(), spell).unwrap();
        self.wait(1);
    }

    pub fn stand(&mut self, at: [f32; 3], looking_at: [f32; 3]) {
        let mut world = self.simulation.world().unwrap();
        let wizard = world.player().body;
        motion::teleport(&mut world, wizard, Pose::from(Vec3::from(at))).unwrap();
        let sight = Vec3::from(looking_at) - world.things().centre(world.player().eye);
        world.player_mut().turn_toward(sight, 1.0);
        self.wait(6);
    }

    /// Puts a new book, with marks such as `[[0, 1, 1]]`, in the wizard's hand.
    pub fn hold_book(&mut self, marks: &str) -> Handle<Node> {
        let world = self.simulation.world().unwrap();
        let above = world.things().centre(world.player().eye) + Vec3::y();
        let book = self.spawn("spellbook", above.into());
        let mut world = self.simulation.world().unwrap();
        Spellbook::write(&mut world, book, serde_json::from_str(marks).unwrap()).unwrap();
        motion::hold(&mut world, PlayerId::LOCAL, book).unwrap();
        self.wait(2);
        book
    }

    /// Keeps pages in the journal as if they had been cast.
    pub fn note_as_cast(&mut self, pages: impl IntoIterator<Item = Page>) {
        let mut world = self.simulation.world().unwrap();
        for page in pages {
            let spell = SpellManager::of(&world).unwrap().spell_of(&page).unwrap().unwrap();
            let parts: Vec<_> = spell.parts().map(|part| part.id.clone()).collect();
            world.tower_mut().discoveries.extend(parts.clone());
            world.tower_mut().record(JournalEntry { page, parts });
        }
    }

    /// Moves the cursor to a point of the open page, whose ruling spans -1 to 1.
    pub fn point_on_page(&mut self, [x, y]: [f32; 2]) {
        const RULED_SHARE: f32 = 0.476;
        const RAISED_BY: f32 = 0.175;
        let cursor = Vec2::new(x * RULED_SHARE, y * RULED_SHARE + RAISED_BY);
        self.request(WindowRequest::Input(InputEvent::Point(cursor)));
    }

    /// As if a friend had sent the replay of `aim-3`'s par for casts.
    pub fn offer_challenge(&mut self) {
        let replay = std::fs::read_to_string("data/trials/1-aim/aim-3.casts.replay").ok();
        let challenge = Challenge::of("aim-3", "", Measure::Casts, &Attempt::new(Score::new(0, 1, 0.0), replay));
        self.screens.links().challenge = Some(Ok(challenge.unwrap().write()));
    }

    /// Clicks with a spell in an examination, skips the sitting, and waits for its card.
    pub fn hand_in(&mut self, name: &str) {
        self.equip(name);
        self.tap(Action::Cast);
        self.wait(40);
        self.tap(Action::Skip);
        self.await_card();
    }

    pub fn await_card(&mut self) {
        /// Longer than five layouts take.
        const MOST_TICKS: usize = 10_000;
        let has_come = (0..MOST_TICKS).any(|_| {
            self.wait(1);
            self.screens.current() == marginalia::screens::Screen::Scores
        });
        assert!(has_come, "no card came, and the screen says: {}", self.words());
        self.wait(40);
    }

    pub fn tidy(&mut self) {
        self.simulation.send(Command::Tidy).unwrap();
        self.wait(4);
    }
}
