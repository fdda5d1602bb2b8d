//! Saving a clip.

use super::context::Context;
use crate::clips::Clips;
use crate::prelude::*;
use crate::screens::Screen;
use crate::sim::{spells::SpellManager, wizard, world::PlayerId};
use spellcraft::{graph::sentence, spell::Spell};

#[derive(Default)]
pub(super) struct ClipMaker {
    pub clips: Clips,
    /// The spell that a clip's caption tells of.
    pub last_cast: Option<Spell>,
}

impl ClipMaker {
    pub fn save(&mut self, cx: &mut Context) -> GameResult {
        let (world, player) = (&*cx.sim, cx.sim.player());
        let in_hand = wizard::spell_in_hand(world, PlayerId::LOCAL)?.spell.ok();
        let name = match &player.equipped {
            _ if self.last_cast.is_none() || in_hand != self.last_cast => {
                translated("level", &world.place().level.card.title)
            }
            Some((name, _)) if player.held_book.is_none() => name,
            _ => tr!("clips-page"),
        };
        let words = SpellManager::of(world)?.catalogue().words();
        let said = self.last_cast.as_ref().map(|spell| sentence(spell, words)).unwrap_or_default();
        tell(self.clips.save(name, &said).map(|()| tr!("clips-saving-clip").to_owned()).map_err(String::from), cx);
        Ok(())
    }

    /// Call each tick.
    pub fn follow(&mut self, records: bool, cx: &mut Context) {
        // The card of a win stops the film, so that the clip that it offers ends with the win.
        self.clips.tick(records, cx.screen() == Screen::Playing && cx.sim.dt() > 0.0);
        if let Some(outcome) = self.clips.take_outcome() {
            let outcome = outcome.map(|place| tr!("clips-saved-clip", place));
            tell(outcome.map_err(|problem| tr!("clips-clip-not-saved", problem)), cx);
        }
    }
}

fn tell(outcome: Result<String, String>, cx: &mut Context) {
    match (cx.screen(), outcome) {
        (Screen::Playing, Ok(text) | Err(text)) => cx.screens.toasts.hint(text),
        (_, outcome) => cx.messages.say(outcome),
    }
}
