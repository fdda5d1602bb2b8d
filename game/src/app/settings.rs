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

/// Writes the settings that the player has changed, and none that hold only for this run.
#[derive(Default)]
pub(super) struct StoredSettings {
    /// Where the settings go, and what is there.
    kept: Option<(Rc<dyn Store>, Settings)>,
    /// The settings when they were last kept, with those that hold only for this run.
    pub seen: Settings,
    /// Why the stored settings cannot be used. They are left as they are until a reset.
    pub unreadable: Option<String>,
    /// Of the warning about that, in the language that it was given in.
    heading: &'static str,
}

impl StoredSettings {
    pub fn load(&mut self, store: Rc<dyn Store>, settings: &mut Settings) {
        match Settings::load(&*store) {
            Ok(loaded) => *settings = loaded,
            // A store that cannot be read at all has a warning of its own.
            Err(_) if store.names().is_err() => {}
            Err(problem) => self.unreadable = Some(problem),
        }
        self.kept = Some((store, settings.clone()));
        self.seen = settings.clone();
    }

    /// Call each tick. It warns once in each language that is spoken.
    pub fn warn(&mut self, screens: &mut ScreenSet) {
        let (Some(warning), Some((store, _))) = (&mut self.unreadable, &self.kept) else { return };
        let heading = tr!("settings-unreadable");
        if heading != self.heading {
            let before = std::mem::replace(&mut self.heading, heading);
            if !before.is_empty() {
                screens.toasts.withdraw(before);
            }
            // The file was first read before the language was known.
            if let Err(problem) = Settings::load(&**store) {
                *warning = tr!("settings-left-no-change", problem);
            }
            screens.toasts.announce_everywhere(heading, warning);
        }
    }

    pub fn keep(&mut self, settings: &Settings, messages: &mut Messages) {
        let is_changed = self.seen != *settings && self.unreadable.is_none();
        let Some((store, kept)) = self.kept.as_mut().filter(|_| is_changed) else { return };
        let before = std::mem::replace(&mut self.seen, settings.clone());
        *kept = kept.with_changes(&before, settings).unwrap_or_else(|_| settings.clone());
        if let Err(error) = kept.save(&**store) {
            messages.say(Err(tr!("settings-settings-last-only", error)));
        }
    }

    pub fn reset(&mut self, settings: &mut Settings, cx: &mut Context) {
        cx.screens.toasts.withdraw(self.heading);
        // A player may not be able to read the system's language.
        let language = std::mem::take(settings).language;
        settings.language = language;
        self.seen = settings.clone();
        self.unreadable = None;
        let saved = self.kept.as_mut().map_or(Ok(()), |(store, kept)| {
            *kept = settings.clone();
            kept.save(&**store)
        });
        let saved = saved.map_err(|error| tr!("settings-reset-lasts-only", error));
        cx.messages.say(saved.map(|()| tr!("settings-everything-came").into()));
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
        SettingsRequest::Reset => {
            cx.messages.ask(PendingAction::ResetSettings, tr!("settings-put-every-setting"), tr!("settings-reset-all"))
        }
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
