//! The settings screen.

use super::{click::Click, editor::capitalised, panel::Panel, question::Deed, Screens};
use crate::{
    engine::prelude::*,
    saves::{Settings, Store},
    window::{Control, Device},
    world::Action,
};
use std::rc::Rc;

const UNREADABLE: &str = "The settings cannot be read";

#[derive(Default)]
pub struct Options {
    /// The binding that the next press sets.
    pub listening: Option<(Action, Device)>,
    /// Where the settings go, and what is there.
    kept: Option<(Rc<dyn Store>, Settings)>,
    /// The settings when they were last kept, with those that hold only for this run.
    seen: Settings,
    /// Why the stored settings cannot be used. They are left as they are until a reset.
    unreadable: Option<String>,
}

fn title(action: Action) -> String {
    match action {
        Action::Open => "Open, close or use".into(),
        Action::Take => "Take up a book".into(),
        Action::Wake => "Begin or wake up".into(),
        Action::Skip => "Skip hints".into(),
        Action::Editor => "Spell editor".into(),
        Action::Draw(glyph) => format!("Draw {}", glyph.name()),
        plain => capitalised(&plain.to_string().replace('-', " ")),
    }
}

impl Screens {
    pub fn load_settings(&mut self, store: Rc<dyn Store>) {
        match Settings::load(&*store) {
            Ok(settings) => self.settings = settings,
            // A store that cannot be read at all has a warning of its own.
            Err(_) if store.names().is_err() => {}
            Err(problem) => {
                let problem =
                    format!("{problem}. It is left as it is, and no change is kept until you reset the settings.");
                self.toasts.announce_everywhere(UNREADABLE, &problem);
                self.options.unreadable = Some(problem);
            }
        }
        (self.options.kept, self.options.seen) = (Some((store, self.settings.clone())), self.settings.clone());
    }

    /// Has a setting hold for this run, without that counting as a change.
    pub fn override_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        change(&mut self.options.seen);
    }

    pub(super) fn keep_settings(&mut self) {
        let is_changed = self.options.seen != self.settings && self.options.unreadable.is_none();
        if let Some((store, kept)) = self.options.kept.as_mut().filter(|_| is_changed) {
            let before = std::mem::replace(&mut self.options.seen, self.settings.clone());
            *kept = kept.with_changes(&before, &self.settings).unwrap_or_else(|_| self.settings.clone());
            if let Err(error) = kept.save(&**store) {
                self.answer_with(Err(format!("the settings last only until you leave: {error}")));
            }
        }
    }

    pub(super) fn refresh_options(&mut self, mut screen: Panel) -> GameResult {
        screen.child("knobs")?.rows(self.settings.knobs(), |mut row, (name, knob)| {
            row.set_text("name", name)?;
            row.set_text("value", &knob.reading())
        })?;
        screen.set_text("unreadable", self.options.unreadable.as_deref().unwrap_or_default())?;
        let bindings = &self.settings.bindings;
        screen.child("bindings")?.rows(Action::all(), |mut row, action| {
            let mut rivals = Vec::new();
            for (button, device) in [("bind-key", Device::Keyboard), ("bind-pad", Device::Gamepad)] {
                let control = bindings.of(action, device);
                rivals.extend(
                    control.iter().flat_map(|&control| bindings.actions_of(control)).filter(|&other| other != action),
                );
                let name = control.map_or("-".into(), |control| self.pilot.label(control));
                row.child(button)?.set_text(
                    "label",
                    if self.options.listening == Some((action, device)) { "Press one" } else { &name },
                )?;
            }
            row.set_text("name", &title(action))?;
            row.set_text(
                "conflict",
                &rivals.first().map(|&rival| format!("Also: {}", title(rival))).unwrap_or_default(),
            )
        })
    }

    pub(super) fn click_options(&mut self, click: &Click) {
        match click.name.as_str() {
            name @ ("less" | "more") => {
                let knob = self.settings.knobs().into_iter().nth(click.row);
                knob.into_iter().for_each(|(_, knob)| knob.turn(if name == "more" { 1 } else { -1 }));
            }
            "bind-key" => self.options.listening = Action::all().nth(click.row).zip(Some(Device::Keyboard)),
            "bind-pad" => self.options.listening = Action::all().nth(click.row).zip(Some(Device::Gamepad)),
            "reset" => self.ask(Deed::ResetSettings, "Put every setting, key and button back as it came?", "Reset all"),
            _ => {}
        }
    }

    pub(super) fn reset_settings(&mut self) {
        self.toasts.withdraw(UNREADABLE);
        (self.settings, self.options.seen, self.options.unreadable) = Default::default();
        let saved = self.options.kept.as_mut().map_or(Ok(()), |(store, kept)| {
            *kept = Settings::default();
            kept.save(&**store)
        });
        self.answer_with(
            saved
                .map(|()| "Everything is as it came.".into())
                .map_err(|error| format!("the reset lasts only until you leave: {error}")),
        );
    }

    /// A press on the other device only ends the wait.
    pub(super) fn bind(&mut self, (action, device): (Action, Device), control: Control) {
        match control.objection() {
            _ if control.device() != device => {}
            Some(objection) => self.answer_with(Err(objection.into())),
            None => self.settings.bindings.bind(action, control),
        }
    }
}
