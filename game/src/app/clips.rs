//! Saving a clip.

use super::Application;
use crate::{
    engine::prelude::*,
    screens::Screen,
    spells::SpellManager,
    wizard,
    world::{News, World},
};
use spellcraft::graph::sentence;

impl Application {
    pub(super) fn save_clip(&mut self, world: &mut World) -> GameResult {
        let player = &world.session.level.player;
        let (in_hand, place) = (wizard::spell_in_hand(world)?.spell.ok(), &world.session.level.place.level.card.title);
        let name = match &player.equipped {
            _ if self.last_cast.is_none() || in_hand != self.last_cast => place,
            Some((name, _)) if player.held_book.is_none() => name,
            _ => "A page",
        };
        let words = SpellManager::of(world)?.catalogue().words();
        let said = self.last_cast.as_ref().map(|spell| sentence(spell, words)).unwrap_or_default();
        let outcome = self.clips.save(name, &said).map(|()| "Saving a clip...".to_owned()).map_err(String::from);
        self.tell_of_clip(outcome, world);
        Ok(())
    }

    /// Call each tick.
    pub(super) fn follow_clips(&mut self, world: &mut World) {
        // The card of a win stops the film, so that the clip that it offers ends with the win.
        self.clips.tick(self.settings.records_clips, self.current == Screen::Playing && world.dt() > 0.0);
        if let Some(outcome) = self.clips.take_outcome() {
            let outcome = outcome.map(|place| format!("Saved a clip. {place}"));
            self.tell_of_clip(outcome.map_err(|problem| format!("The clip was not saved: {problem}")), world);
        }
    }

    fn tell_of_clip(&mut self, outcome: Result<String, String>, world: &mut World) {
        match (self.current, outcome) {
            (Screen::Playing, Ok(text) | Err(text)) => world.session.level.news.push(News::Hint(text)),
            (_, outcome) => self.answer_with(outcome),
        }
    }
}
