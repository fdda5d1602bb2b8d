//! Shows the screens that are due, and has each fill itself in. It changes nothing else.

use super::{context::Navigation, messages::Messages, parts::Parts, trials::next_level};
use crate::prelude::*;
use crate::screens::{Figures, Offers, Screen, ScreenSet};
use crate::sim::world::World;
use crate::window::Device;
use fyrox::gui::UserInterface;

/// What the screens show, besides the world.
pub(super) struct Presenter<'a> {
    pub parts: &'a mut Parts,
    pub nav: &'a Navigation,
    pub messages: &'a Messages,
}

impl Presenter<'_> {
    /// In play, messages show among the notices. On any other screen they have a strip of their own, so that they cover nothing.
    pub fn messages(
        &self,
        screens: &mut ScreenSet,
        ui: &mut UserInterface,
        world: Option<&World>,
        is_opening: bool,
        figures: &Figures,
    ) {
        let (current, answer) = (self.nav.screen(), self.messages.answer.as_ref().map(Result::as_deref));
        let unsaved = |trouble: &String| tr!("refresh-not-saved-export", trouble);
        let of_draft =
            self.parts.building.built.trouble.as_ref().map(|trouble| tr!("refresh-built-level-not", trouble));
        let unsaved = self.parts.towers.autosave.trouble.as_ref().map(unsaved).or(of_draft);
        let waiting = (is_opening && current != Screen::Loading).then_some(tr!("refresh-opening-level"));
        let messages = [
            answer.and_then(Result::ok).or(waiting),
            answer.and_then(Result::err).map(String::as_str),
            unsaved.as_deref(),
        ];
        let is_alive = |world: &&World| world.player().death.is_none() || world.is_replay();
        let in_play =
            screens.toasts.widgets.show_for(ui, world.filter(is_alive).filter(|_| current == Screen::Playing));
        if let Some(world) = in_play {
            screens.toasts.refresh(ui, &messages, world);
        }
        let is_menu = matches!(current, Screen::Loading | Screen::Title | Screen::Paused);
        let warning = is_menu.then(|| screens.toasts.next_warning()).flatten();
        screens.overlay.refresh(ui, messages.map(|text| text.filter(|_| in_play.is_none())), warning.as_deref());
        screens.overlay.figures.say(ui, self.parts.shows_figures.then(|| figures.to_string()).as_deref());
        screens.make_room_for_messages(ui);
    }

    /// The screens that need no world. `failure` is why the level could not be loaded.
    pub fn menus(
        &mut self,
        screens: &mut ScreenSet,
        ui: &mut UserInterface,
        languages: &[String],
        failure: Option<&str>,
    ) {
        let (Parts { towers, packs, settings, stored_settings, input, .. }, current) =
            (&mut *self.parts, self.nav.screen());
        if screens.title.show(ui, matches!(current, Screen::Loading | Screen::Title)) {
            screens.title.languages.refresh(ui, languages);
            screens.title.refresh(ui, current == Screen::Loading, failure, towers.rows.first());
        }
        if screens.towers.show(ui, current == Screen::Towers) {
            screens.towers.refresh(ui, &towers.rows, &towers.autosave.archive.store().place(), towers.has_deleted);
        }
        if screens.levels.show(ui, current == Screen::Levels) {
            screens.levels.refresh(ui, &packs.rows);
        }
        if screens.calendar.widgets.show(ui, current == Screen::Calendar) {
            screens.calendar.refresh(ui, towers.rows.first().and_then(|last| last.listing.tower.as_ref()));
        }
        if screens.settings.show(ui, current == Screen::Settings) {
            screens.settings.languages.refresh(ui, languages);
            screens.settings.refresh_knobs(ui, settings, stored_settings.unreadable.as_deref());
            screens.settings.refresh_bindings(ui, &settings.bindings, input.listening, |control| input.label(control));
        }
        if let Some(question) = screens.question.show_for(ui, self.messages.question.as_ref()) {
            screens.question.refresh(ui, &question.text, question.yes);
        }
    }

    /// The screens that show a world. With none, they are hidden.
    pub fn play(
        &self,
        screens: &mut ScreenSet,
        ui: &mut UserInterface,
        world: Option<&World>,
        needs_click: bool,
    ) -> GameResult {
        let (parts, mut result) = (&*self.parts, Ok(()));
        let on = |screen| world.filter(|_| self.nav.screen() == screen);
        let is_watching = world.is_some_and(World::is_replay);
        if let Some(world) = screens.scores.show_for(ui, on(Screen::Scores)) {
            let offers = Offers {
                next: next_level(world),
                clip: parts.settings.records_clips && !parts.clips.clips.is_saving(),
                keep_replay: !parts.scores.replay_files(world).is_empty(),
            };
            screens.scores.refresh(ui, parts.scores.victory.as_ref(), offers, world);
        }
        let has_task = |world: &&World| world.trial().is_some() && (world.player().is_free() || is_watching);
        if let Some(world) = screens.task.show_for(ui, on(Screen::Playing).filter(has_task)) {
            screens.task.keep_below(ui, screens.hud.vitals());
            result = screens.task.refresh(ui, world);
        }
        let death = on(Screen::Playing)
            .filter(|_| !is_watching)
            .and_then(|world| Some((world.player().death.as_ref()?, world)));
        if let Some((cause, world)) = screens.death.show_for(ui, death) {
            screens.death.refresh(ui, cause, world);
        }
        let is_gripped = parts.input.fingers.are_in_use && death.is_none();
        if let Some(world) = screens.thumbs.show_for(ui, on(Screen::Playing).filter(|_| is_gripped)) {
            result = result.and(screens.thumbs.refresh(ui, &parts.input.fingers.grip(screens.scale), world));
        }
        if let Some(world) = screens.ending.show_for(ui, on(Screen::Ending)) {
            screens.ending.refresh(ui, parts.epilogue.as_ref(), world);
        }
        if let Some(world) = screens.pause.show_for(ui, on(Screen::Paused)) {
            result = screens.pause.refresh(ui, world, screens.editor.site.is_some());
        }
        if let Some(world) = screens.editor.widgets.show_for(ui, on(Screen::Editor)) {
            result = screens.editor.refresh_exits(ui, world).and(screens.editor.refresh(ui));
        }
        let builder = &mut screens.builder;
        if let Some(world) = builder.drafts.show_for(ui, on(Screen::Drafts)) {
            builder.drafts.refresh(ui, &parts.building.rows, world);
        }
        // The panels stay while the site loads, so that they do not flash.
        builder.panels.show(ui, self.nav.screen() == Screen::Building);
        if let Some(world) = on(Screen::Building) {
            builder.refresh_room(ui, parts.building.is_won, parts.input.device == Device::Gamepad, world);
            builder.panels.stick.show(ui, parts.input.fingers.are_in_use);
            builder.panels.stick.lean(ui, parts.input.fingers.grip(screens.scale).stick.map(|own| own.1));
        }
        if let Some(world) = builder.card.show_for(ui, on(Screen::Card)) {
            result = builder.refresh_card(ui, world);
        }
        if let Some(world) = screens.journal.widgets.show_for(ui, on(Screen::Journal)) {
            result = screens.journal.refresh(ui, world);
        }
        if let Some(world) =
            screens.hud.widgets.show_for(ui, on(Screen::Playing).filter(|_| death.is_none() && !is_watching))
        {
            let needs_click = needs_click && parts.input.device == Device::Keyboard;
            result = result.and(screens.hud.refresh(ui, world, needs_click, screens.toasts.has_discovery()));
        }
        result
    }
}
