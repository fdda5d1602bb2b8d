//! Asking before anything that would lose the player's work.

use super::{click::Click, panel::Panel, towers::Departure, Screens};
use crate::{engine::prelude::*, world::World};
use fyrox::gui::UserInterface;
use spellcraft::glyph::Page;

/// No answer counts for this many ticks, or the second half of a double click would give one.
const READING_TICKS: u32 = 30;

pub(super) enum Deed {
    /// With no slot, the tower being played.
    DeleteTower(Option<u32>),
    Abandon(Departure),
    ResetSettings,
    Overwrite(Page),
}

pub(super) struct Question {
    deed: Deed,
    text: String,
    /// The label of the button that goes ahead.
    yes: &'static str,
    ticks: u32,
}

impl Screens {
    pub(super) fn ask(&mut self, deed: Deed, text: impl Into<String>, yes: &'static str) {
        self.question = Some(Question { deed, text: text.into(), yes, ticks: 0 });
    }

    pub(super) fn refresh_question(&mut self, root: &mut Panel) -> GameResult {
        let Some((mut panel, question)) =
            root.shown_if("question", self.question.is_some())?.zip(self.question.as_mut())
        else {
            return Ok(());
        };
        question.ticks += 1;
        panel.set_text("text", &question.text)?;
        panel.child("yes")?.set_text("label", question.yes)
    }

    pub(super) fn click_question(&mut self, click: &Click, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let answered = self.question.take_if(|question| question.ticks >= READING_TICKS && click.is_within("question"));
        match answered.filter(|_| click.name == "yes").map(|question| question.deed) {
            None => Ok(()),
            Some(Deed::DeleteTower(slot)) => {
                self.delete_tower(slot, world);
                Ok(())
            }
            Some(Deed::Abandon(departure)) => self.depart(departure, ui, world),
            Some(Deed::ResetSettings) => {
                self.reset_settings();
                Ok(())
            }
            Some(Deed::Overwrite(page)) => self.write_into_book(page, ui, world),
        }
    }
}
