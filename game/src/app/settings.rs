//! Loading, changing and keeping the settings.

use super::{
    context::Context,
    messages::{Messages, PendingAction},
};
use crate::prelude::*;
use crate::saves::{Settings, Store};
use crate::screens::{ScreenSet, SettingsRequest};
use crate::sim::world::Action;
use crate::window::Device;
use std::rc::Rc;

const UNREADABLE: &str = "The settings cannot be read";

/// Writes the settings that the player has changed, and none that hold only for this run.
#[derive(Default)]
pub(super) struct StoredSettings {
    /// Where the settings go, and what is there.
    kept: Option<(Rc<dyn Store>, Settings)>,
    /// The settings when they were last kept, with those that hold only for this run.
    pub seen: Settings,
    /// Why the stored settings cannot be used. They are left as they are until a reset.
    pub unreadable: Option<String>,
}

impl StoredSettings {
    pub fn load(&mut self, store: Rc<dyn Store>, settings: &mut Settings, screens: &mut ScreenSet) {
        match Settings::load(&*store) {
            Ok(loaded) => *settings = loaded,
            // A store that cannot be read at all has a warning of its own.
            Err(_) if store.names().is_err() => {}
            Err(problem) => {
                let problem =
                    format!("{problem}. It is left as it is, and no change is kept until you reset the settings.");
                screens.toasts.announce_everywhere(UNREADABLE, &problem);
                self.unreadable = Some(problem);
            }
        }
        self.kept = Some((store, settings.clone()));
        self.seen = settings.clone();
    }

    pub fn keep(&mut self, settings: &Settings, messages: &mut Messages) {
        let is_changed = self.seen != *settings && self.unreadable.is_none();
        let Some((store, kept)) = self.kept.as_mut().filter(|_| is_changed) else { return };
        let before = std::mem::replace(&mut self.seen, settings.clone());
        *kept = kept.with_changes(&before, settings).unwrap_or_else(|_| settings.clone());
        if let Err(error) = kept.save(&**store) {
            messages.say(Err(format!("the settings last only until you leave: {error}")));
        }
    }

    pub fn reset(&mut self, settings: &mut Settings, cx: &mut Context) {
        cx.screens.toasts.withdraw(UNREADABLE);
        *settings = Settings::default();
        self.seen = Settings::default();
        self.unreadable = None;
        let saved = self.kept.as_mut().map_or(Ok(()), |(store, kept)| {
            *kept = Settings::default();
            kept.save(&**store)
        });
        let saved = saved.map_err(|error| format!("the reset lasts only until you leave: {error}"));
        cx.messages.say(saved.map(|()| "Everything is as it came.".into()));
    }
}

/// `listening` is the binding that the next press sets.
pub(super) fn change_settings(
    request: SettingsRequest,
    settings: &mut Settings,
    listening: &mut Option<(Action, Device)>,
    cx: &mut Context,
) -> GameResult {
    match request {
        SettingsRequest::Back if listening.take().is_some() => {}
        SettingsRequest::Back => return cx.show(cx.nav.previous()),
        SettingsRequest::Reset => cx.messages.ask(
            PendingAction::ResetSettings,
            "Put every setting, key and button back as it came?",
            "Reset all",
        ),
        SettingsRequest::Turn(place, step) => {
            let quality = settings.quality;
            if let Some((_, knob)) = settings.knobs().into_iter().nth(place) {
                knob.turn(step);
            }
            // Or the game would overrule the choice.
            settings.adapts_quality &= settings.quality == quality;
        }
        SettingsRequest::Listen(action, device) => *listening = Some((action, device)),
    }
    Ok(())
}
