//! One walk through a day's riddle, which a test measures and the gallery takes pictures of.

use crate::Seat;
use marginalia::sim::{commands::Command, spells::SpellManager, world::Action};
use marginalia::WindowRequest::Escape;
use spellcraft::{glyph::Page, tr};

impl Seat {
    /// The pages by which the bot solves the riddle that is running.
    pub fn riddle_pages(&mut self) -> Vec<Page> {
        let world = self.simulation.world().unwrap();
        world.riddle().unwrap().question.search(SpellManager::of(&world).unwrap().net().unwrap()).unwrap()
    }

    /// Writes a page into the held book, casts it, and waits for what it does.
    pub fn cast_page(&mut self, page: &Page) {
        self.simulation.send(Command::WritePage(page.clone())).unwrap();
        self.wait(20);
        self.simulation.world().unwrap().take_events();
        self.tap(Action::Cast);
        self.wait(60);
    }

    /// From the title screen. `look` is called at each stop, with its caption.
    pub fn tour_riddle(&mut self, by_touch: bool, mut look: impl FnMut(&mut Self, &str)) {
        let choose = |seat: &mut Self, button: &str| if by_touch { seat.poke(button) } else { seat.press(button) };
        if by_touch {
            self.swipe([5.0; 2].into(), [5.0; 2].into());
        }
        self.screens.links().riddle = Some("2025-03-02".into());
        self.wait(40);
        look(self, "a day's riddle");
        let pages = self.riddle_pages();
        pages.iter().take(2).for_each(|page| self.cast_page(page));
        self.wait(240);
        look(self, "two pages cast");
        self.tap(Action::Open);
        self.wait(60);
        look(self, "its page");
        self.tap(Action::Open);
        self.tap(Action::Journal);
        look(self, "its journal");
        self.request(Escape);
        pages.iter().skip(2).for_each(|page| self.cast_page(page));
        self.wait(400);
        choose(self, "copy-result");
        self.wait(4);
        look(self, "solved");
        ["past-riddles", "back", "resume"].into_iter().for_each(|button| choose(self, button));
        self.request(Escape);
        choose(self, "to-title");
        look(self, "title");
        choose(self, "to-calendar");
        while !self.words().contains(&tr!("date-riddles-of-month", month = 3, year = 2025)) {
            choose(self, "earlier");
        }
        look(self, "the calendar");
    }
}
