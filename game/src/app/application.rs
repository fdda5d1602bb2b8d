use super::{
    context::{Context, Navigation, Presence},
    messages::Messages,
    parts::Parts,
    refresh::Presenter,
    sharing::Links,
};
use crate::clips::Clips;
use crate::platform::{Clipboard, Dialogs};
use crate::prelude::*;
use crate::saves::{Autosave, Settings, Store};
use crate::screens::{Figures, Screen, ScreenSet};
use crate::sim::commands::Sim;
use crate::window::WindowRequest;
use fyrox::gui::{message::UiMessage, UserInterface};
use std::rc::Rc;

/// The screen that the game starts on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Opening {
    #[default]
    Title,
    /// The last tower, if there is one.
    Resume,
    /// A level that a designer is trying, with no save.
    Level,
}

/// The game round a simulation: the screens, the settings, the saves and the input.
#[derive(Default)]
pub struct Application {
    /// Why the level could not be loaded.
    pub(crate) failure: Option<String>,
    pub(crate) opening: Opening,
    pub figures: Figures,
    pub languages: super::languages::Languages,
    parts: Parts,
    screens: ScreenSet,
    nav: Navigation,
    messages: Messages,
}

impl Application {
    fn run<T>(&mut self, ui: &mut UserInterface, sim: Sim, act: impl FnOnce(&mut Parts, &mut Context) -> T) -> T {
        let cx = &mut Context { ui, sim, screens: &mut self.screens, nav: &mut self.nav, messages: &mut self.messages };
        let result = act(&mut self.parts, cx);
        if matches!(cx.nav.take_change(), Some(Screen::Title | Screen::Towers | Screen::Calendar)) {
            self.parts.towers.save_now(cx);
            self.parts.towers.list(cx);
        }
        result
    }

    /// What an input method has finished composing.
    pub fn type_text(&mut self, text: &str, ui: &mut UserInterface) {
        crate::widgets::Entry::focused(ui).into_iter().for_each(|entry| entry.insert(ui, text));
    }

    /// Shows what it is still composing. With an empty text, it has stopped.
    pub fn compose(&mut self, text: &str, ui: &UserInterface) {
        self.screens.overlay.show_composing(ui, text);
    }

    /// Passes the player's input to the game, unless a screen has it.
    pub fn answer(&mut self, request: WindowRequest, ui: &mut UserInterface, sim: Sim) -> GameResult {
        self.run(ui, sim, |parts, cx| parts.on_window(request, cx))
    }

    pub fn on_message(&mut self, message: &UiMessage, ui: &mut UserInterface, sim: Sim) -> GameResult {
        self.run(ui, sim, |parts, cx| parts.on_message(message, cx))
    }

    /// Plays the tower in an exported file.
    pub fn import(&mut self, text: String, ui: &mut UserInterface, sim: Sim) -> GameResult {
        self.run(ui, sim, |parts, cx| parts.towers.import(Ok(text), cx))
    }

    /// Call each tick. `needs_click` is for a browser that has yet to hand over the mouse.
    pub fn refresh(&mut self, ui: &mut UserInterface, mut sim: Option<Sim>, needs_click: bool) -> GameResult {
        let mut result = self.screens.bind(ui);
        let levels = sim.as_ref().map_or(&[][..], |sim| sim.levels().all());
        if let Some(problems) = self.languages.follow(&self.parts.settings.language, levels) {
            problems
                .iter()
                .for_each(|problem| self.screens.toasts.announce_everywhere(tr!("toasts-something-wrong"), problem));
            crate::gui::translate_labels(ui);
            self.parts.input.forget_labels();
        }
        let input = &mut self.parts.input;
        input.guard.tick();
        self.screens.fit(
            ui,
            self.parts.settings.interface_scale,
            input.fingers.have_screens.then_some(input.fingers.density),
        );
        let is_opening = sim.as_ref().is_some_and(|sim| sim.clock().is_held && sim.level().is_loading());
        sim.take_if(|sim| !sim.is_running() || (self.current() == Screen::Loading && self.languages.is_loading()));
        if let Some(sim) = &mut sim {
            self.parts.stored_settings.warn(&mut self.screens);
            if self.current() == Screen::Loading {
                let opening = self.opening;
                result = result.and(self.run(ui, sim.reborrow(), |parts, cx| open(opening, parts, cx)));
            }
            result = result.and(self.run(ui, sim.reborrow(), Parts::on_tick));
        }
        let mut presenter = Presenter { parts: &mut self.parts, nav: &self.nav, messages: &self.messages };
        presenter.messages(&mut self.screens, ui, sim.as_deref(), is_opening, &self.figures);
        presenter.menus(&mut self.screens, ui, &self.languages.tags, self.failure.as_deref());
        result.and(presenter.play(&mut self.screens, ui, sim.as_deref(), needs_click))
    }

    /// Keeps the tower before the page is loaded again, and says what has become of it. None if the page has its save.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn keep_for_reload(&mut self, ui: &mut UserInterface, sim: Sim) -> Option<&'static str> {
        self.run(ui, sim, |parts, cx| parts.towers.save_now(cx));
        if self.opening == Opening::Level {
            Some(tr!("application-level-no-save"))
        } else if !self.nav.is_entered() {
            Some("")
        } else {
            (self.autosave().trouble != crate::platform::host::storage_failure())
                .then_some(tr!("application-tower-last-save"))
        }
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn quit(&mut self) {
        self.nav.wants_quit = true;
    }

    pub fn wants_quit(&self) -> bool {
        self.nav.wants_quit
    }

    pub fn current(&self) -> Screen {
        self.nav.screen()
    }

    pub fn settings(&mut self) -> &mut Settings {
        &mut self.parts.settings
    }

    pub fn load_settings(&mut self, store: Rc<dyn Store>) {
        self.parts.stored_settings.load(store, &mut self.parts.settings);
    }

    /// Has a setting hold for this run, without that counting as a change.
    pub fn override_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.parts.settings);
        change(&mut self.parts.stored_settings.seen);
    }

    pub fn autosave(&mut self) -> &mut Autosave {
        &mut self.parts.towers.autosave
    }

    pub fn links(&mut self) -> &mut Links {
        &mut self.parts.links
    }

    pub fn clipboard(&mut self) -> &mut Clipboard {
        &mut self.screens.editor.clipboard
    }

    pub fn dialogs(&mut self) -> &mut Dialogs {
        &mut self.parts.towers.dialogs
    }

    pub fn clips(&self) -> &Clips {
        &self.parts.clips.clips
    }

    /// Takes a file that the player has dropped on the window, or named. It is installed in a later tick.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn offer_pack(&mut self, file: &std::path::Path) {
        self.parts.packs.offer(file);
    }

    /// Offers links to the web page at this address.
    pub fn set_site(&mut self, site: Option<String>) {
        self.screens.editor.site = site;
    }

    pub fn warn(&mut self, fault: &str) {
        self.screens.toasts.warn(fault);
    }

    /// Whether the application has dealt with the window's latest event, so that no widget should.
    pub fn take_kept_event(&mut self) -> bool {
        std::mem::take(&mut self.parts.input.has_kept_event)
    }

    /// Whether a click or a tap at a pixel would count for nothing now.
    pub fn is_second_click(&self, at: Vec2) -> bool {
        self.parts.input.guard.is_second_click(at, self.parts.input.fingers.density)
    }

    /// Whether there is anywhere that it would. A program that works the screens waits for this to end.
    pub fn awaits_second_click(&self) -> bool {
        self.parts.input.guard.awaits_second_click()
    }

    /// Lays the screens out for fingers before one has landed.
    pub(crate) fn expect_fingers(&mut self) {
        self.parts.input.fingers.take_over();
    }

    pub(crate) fn is_touched(&self) -> bool {
        self.parts.input.fingers.have_screens
    }

    /// The pixels of a frame in one of the display's units, which on the web are CSS pixels.
    pub(crate) fn set_density(&mut self, density: f32) {
        self.parts.input.fingers.density = density;
    }
}

/// Shows the first screen, once the first level runs.
fn open(opening: Opening, parts: &mut Parts, cx: &mut Context) -> GameResult {
    #[cfg(target_arch = "wasm32")]
    crate::platform::host::on_showing();
    if opening == Opening::Level {
        cx.nav.presence = Presence::Arriving;
        parts.links.seed = None;
        parts.scores.is_designing = true;
        return cx.show(Screen::Playing);
    }
    cx.show(Screen::Title)?;
    if opening == Opening::Resume {
        parts.towers.list(cx);
        if !parts.towers.rows.is_empty() {
            parts.towers.resume_last(cx)?;
        }
    }
    Ok(())
}
