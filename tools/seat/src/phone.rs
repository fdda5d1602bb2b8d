//! One walk through every screen by touch, which the gallery takes pictures of and a test measures.

use crate::{spell_file, Seat};
use marginalia::canvas::{CanvasSpot, Slot};
use marginalia::prelude::*;
use marginalia::sim::{commands::Command, world::JournalEntry};

/// In CSS pixels.
pub const PHONE: [f32; 2] = [844.0, 390.0];

impl Seat {
    /// From the tower's title screen. `look` is called at each stop, with its caption.
    pub fn tour_by_touch(&mut self, mut look: impl FnMut(&mut Self, &str)) {
        self.swipe(Vec2::new(5.0, 5.0), Vec2::new(5.0, 5.0));
        look(self, "title");
        for (button, caption) in [("to-levels", "levels"), ("to-settings", "settings")] {
            self.poke(button);
            look(self, caption);
            self.poke("back");
        }
        self.poke("apprentice");
        self.wait(10);
        look(self, "the first view");
        self.stand([0.0, 0.0, -1.5], [-0.13, 1.1, 0.0]);
        look(self, "at the book");
        self.poke("open");
        self.wait(40);
        [[400.0, 100.0], [480.0, 220.0]].map(Vec2::from).into_iter().for_each(|at| self.swipe(at, at));
        look(self, "a first page");
        self.poke("seal");
        self.wait(30);
        ["take", "cast"].into_iter().for_each(|button| self.poke(button));
        self.wait(30);
        look(self, "the first cast");
        self.poke("menu");
        look(self, "pause");
        self.poke("to-title");
        look(self, "title, with a tower");
        self.poke("to-towers");
        look(self, "towers");
        self.poke("delete");
        look(self, "a question");
        ["no", "back"].into_iter().for_each(|button| self.poke(button));
        self.screens.links().seed = Some("7-2".into());
        self.wait(4);
        look(self, "title, from a link");
        self.poke("archmage");
        self.wait(10);
        self.as_archmage(look);
    }

    fn as_archmage(&mut self, mut look: impl FnMut(&mut Self, &str)) {
        self.hold_book(
            "[[0,1,1],[1,-1,0],[2,0,-0.5],[3,0.5,0.5],[4,-0.5,1],[5,0,0],[6,1,-1],[7,-1,-1],[8,0.25,-0.75]]",
        );
        self.fire("caster heal haste thorns glow invincible");
        self.wait(20);
        look(self, "play, crowded");
        ["open", "erase"].into_iter().for_each(|button| self.poke(button));
        self.wait(40);
        look(self, "a full page");
        self.poke("seal");
        let page = self.report().held_page.unwrap();
        let mut world = self.simulation.world().unwrap();
        let journal = &mut world.tower_mut().journal;
        journal.extend((0..9).map(|_| JournalEntry { page: page.clone(), parts: Vec::new() }));
        self.poke("to-journal");
        look(self, "journal");
        ["resume", "to-editor", "add-node"].into_iter().for_each(|button| self.poke(button));
        look(self, "adding a node");
        self.poke("add-node");
        self.screens.links().spell = Some(spell_file("Жар-птица Ωμέγα", "orb fire on-timer=0.5 explosion size=0.3"));
        self.wait(20);
        look(self, "editor");
        let field = self.at(CanvasSpot::Field(self.node(1), Slot::Kind, 0.5));
        self.swipe(field, field);
        self.poke("link");
        look(self, "setting a node");
        self.poke("resume");

        self.stand([60.0, 0.0, 0.0], [0.0; 3]);
        self.wait(700);
        look(self, "death");
        self.poke("wake");
        self.stand([0.0, 0.0, -9.6], [0.0, 1.6, -20.0]);
        look(self, "an ending");
        self.poke("resume");

        self.simulation.send(Command::Travel("aim-3".to_string())).unwrap();
        self.wait(10);
        self.poke("hint");
        self.equip("orb fire split=8 ring size=2");
        self.stand([0.0; 3], [0.0, 0.9, 3.5]);
        look(self, "a trial");
        self.poke("cast");
        self.wait(140);
        look(self, "won");
        self.poke("resume");
        self.poke("menu");
        look(self, "paused in a trial");
    }
}
