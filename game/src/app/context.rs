//! What each part of the application is lent, and the one way to change the screen.

use super::messages::Messages;
use crate::prelude::*;
use crate::screens::{Screen, ScreenSet};
use crate::sim::commands::{Command, Sim};
use crate::widgets::Entry;
use fyrox::gui::{widget::WidgetMessage, UserInterface};
use spellcraft::library::SavedSpell;

/// Whether the simulation's tower is the player's, or the one behind the title screen.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Presence {
    #[default]
    Outside,
    /// From entering a tower until its scene runs.
    Arriving,
    Entered,
}

/// Where the player is.
#[derive(Default)]
pub(super) struct Navigation {
    screen: Screen,
    /// What the settings, the list of levels and the calendar go back to.
    previous: Screen,
    has_changed: bool,
    pub presence: Presence,
    pub wants_quit: bool,
}

impl Navigation {
    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn previous(&self) -> Screen {
        self.previous
    }

    pub fn is_entered(&self) -> bool {
        self.presence == Presence::Entered
    }

    /// The screen, if one has been shown since this was last asked.
    pub fn take_change(&mut self) -> Option<Screen> {
        std::mem::take(&mut self.has_changed).then_some(self.screen)
    }
}

pub(super) struct Context<'a, 'sim> {
    pub ui: &'a mut UserInterface,
    pub sim: Sim<'sim>,
    pub screens: &'a mut ScreenSet,
    pub nav: &'a mut Navigation,
    pub messages: &'a mut Messages,
}

impl Context<'_, '_> {
    pub fn screen(&self) -> Screen {
        self.nav.screen
    }

    /// A link waits while the wizard is on the way somewhere, or the player is being asked something.
    pub fn can_follow_link(&self) -> bool {
        let is_moving = self.nav.presence == Presence::Arriving || self.sim.level().is_in_transit();
        !is_moving && self.screen() != Screen::Loading && self.messages.question.is_none()
    }

    pub fn seed_box(&self) -> Entry {
        self.screens.title.choices.seed_box
    }

    /// Without one, the mouse turns the view.
    pub fn has_cursor(&self) -> bool {
        self.screen() != Screen::Playing || (!self.sim.player().is_free() && !self.sim.is_replay())
    }

    pub fn show(&mut self, screen: Screen) -> GameResult {
        self.nav.previous = std::mem::replace(&mut self.nav.screen, screen);
        self.nav.has_changed = true;
        let leaves_editor = self.nav.previous == Screen::Editor && screen != Screen::Editor;
        let closed = if leaves_editor && self.screens.editor.has_opened { self.close_editor() } else { Ok(()) };
        *self.messages = Messages::default();
        // A hidden button or text box would keep the keyboard.
        self.ui.send(self.ui.root(), WidgetMessage::Focus);
        self.screens.journal.reset(self.ui);
        self.screens.hud.forget_keys();
        self.sim.send(Command::Pause(match screen {
            Screen::Playing | Screen::Ending => false,
            Screen::Title | Screen::Towers | Screen::Levels | Screen::Calendar | Screen::Settings | Screen::Drafts => {
                self.nav.is_entered()
            }
            _ => true,
        }));
        self.sim.send(Command::ReleaseAll);
        // The editor covers the view, so drawing the tower would only make its mouse lag.
        self.sim.send(Command::ShowView(screen != Screen::Editor));
        closed
    }

    pub fn open_editor(&mut self, spell: Option<SavedSpell>) -> GameResult {
        if self.sim.riddle().is_some() {
            self.screens.toasts.hint(tr!("context-riddle-answered-page").into());
            return Ok(());
        }
        self.sim.send(Command::CloseBook);
        self.show(Screen::Editor)?;
        self.screens.editor.open(self.ui, &self.sim, spell)
    }

    fn close_editor(&mut self) -> GameResult {
        let (commands, hints) = self.screens.editor.close(self.ui, &self.sim)?;
        commands.into_iter().for_each(|command| self.sim.send(command));
        hints.into_iter().for_each(|hint| self.screens.toasts.hint(hint));
        Ok(())
    }
}
