//! Loading, changing and keeping the settings.

use super::{deeds::Deed, Application};
use crate::{
    engine::prelude::*,
    saves::{Settings, Store},
    screens::SettingsRequest,
    window::{Control, Device, WindowRequest},
    world::World,
};
use fyrox::gui::UserInterface;
use spellcraft::action::Intent;
use std::rc::Rc;

const UNREADABLE: &str = "The settings cannot be read";

impl Application {
    pub fn load_settings(&mut self, store: Rc<dyn Store>) {
        match Settings::load(&*store) {
            Ok(settings) => self.settings = settings,
            // A store that cannot be read at all has a warning of its own.
            Err(_) if store.names().is_err() => {}
            Err(problem) => {
                let problem =
                    format!("{problem}. It is left as it is, and no change is kept until you reset the settings.");
                self.screens.toasts.announce_everywhere(UNREADABLE, &problem);
                self.stored_settings.unreadable = Some(problem);
            }
        }
        self.stored_settings.begin(store, &self.settings);
    }

    /// Has a setting hold for this run, without that counting as a change.
    pub fn override_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        change(&mut self.stored_settings.seen);
    }

    pub(super) fn keep_settings(&mut self) {
        if let Err(error) = self.stored_settings.keep(&self.settings) {
            self.answer_with(Err(format!("the settings last only until you leave: {error}")));
        }
    }

    pub(super) fn change_settings(
        &mut self,
        request: SettingsRequest,
        ui: &mut UserInterface,
        world: &mut World,
    ) -> GameResult {
        match request {
            SettingsRequest::Back => return self.answer(WindowRequest::Escape, ui, world),
            SettingsRequest::Reset => {
                self.ask(Deed::ResetSettings, "Put every setting, key and button back as it came?", "Reset all")
            }
            SettingsRequest::Turn(place, step) => {
                let quality = self.settings.quality;
                self.settings.knobs().into_iter().nth(place).into_iter().for_each(|(_, knob)| knob.turn(step));
                // Or the game would overrule the choice.
                self.settings.adapts_quality &= self.settings.quality == quality;
            }
            SettingsRequest::Listen(action, device) => self.input.listening = Some((action, device)),
        }
        Ok(())
    }

    pub(super) fn reset_settings(&mut self) {
        self.screens.toasts.withdraw(UNREADABLE);
        self.settings = Settings::default();
        let saved =
            self.stored_settings.reset().map_err(|error| format!("the reset lasts only until you leave: {error}"));
        self.answer_with(saved.map(|()| "Everything is as it came.".into()));
    }

    /// A press on the other device only ends the wait.
    pub(super) fn bind(&mut self, (action, device): (Intent, Device), control: Control) {
        match control.objection() {
            _ if control.device() != device => {}
            Some(objection) => self.answer_with(Err(objection.into())),
            None => self.settings.bindings.bind(action, control),
        }
    }
}
