//! The application's share of a tick.

use super::{deeds::Deed, trials::next_level, Application};
use crate::{
    engine::prelude::*,
    screens::{Offers, Screen},
    window::Device,
    world::{News, World},
};
use fyrox::gui::UserInterface;

fn is_opening(world: &World) -> bool {
    let (clock, level) = (&world.session.clock, &world.session.level);
    clock.is_held && (level.next_level.is_some() || level.next_tower.is_some() || level.awaits_files)
}

impl Application {
    /// Call each tick. `needs_click` is for a browser that has yet to hand over the mouse.
    ///
    /// An error in one step is returned, and stops no other: above all, not the saving.
    pub fn refresh(&mut self, ui: &mut UserInterface, world: Option<World>, needs_click: bool) -> GameResult {
        let bound = self.screens.bind(ui);
        self.input.guard.tick();
        self.screens.fit(ui, self.settings.interface_scale, self.is_touched().then_some(self.input.fingers.density));
        let is_opening = world.as_ref().is_some_and(is_opening);
        let mut world = world.filter(|world| world.session.is_running());
        let followed = world.as_mut().map_or(Ok(()), |world| self.follow(ui, world));
        if let Some(world) = &world {
            self.follow_view(world);
        }
        self.show_messages(ui, world.as_ref(), is_opening);
        self.show_menus(ui);
        bound.and(followed).and(self.show_play(ui, world.as_ref(), needs_click))
    }

    /// Takes in what has happened in the world.
    fn follow(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let mut result = Ok(());
        if self.current == Screen::Loading {
            self.towers.is_arriving = self.skips_title;
            self.offered_seed.take_if(|_| self.skips_title);
            result = self.show(if self.skips_title { Screen::Playing } else { Screen::Title }, ui, world);
            if self.wants_resume && !self.towers.rows.is_empty() {
                result = result.and(self.resume_last(ui, world));
            }
            #[cfg(target_arch = "wasm32")]
            crate::engine::host::on_showing();
        }
        #[cfg(target_arch = "wasm32")]
        let result = result.and(self.follow_page(ui));
        world.session.comfort = self.settings.play;
        self.keep_settings();
        self.follow_clips(world);
        result
            .and(self.follow_fingers(ui, world))
            .and(self.steer(ui, world))
            .and(self.follow_packs(ui, world))
            .and(self.follow_towers(ui, world))
            .and(self.follow_sharing(ui, world))
            .and(self.follow_news(ui, world))
            .and(self.follow_trial(ui, world))
            .and(self.follow_editor(ui, world))
    }

    fn follow_editor(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let question = self.screens.editor.question.take();
        if self.current == Screen::Editor {
            if let Some((change, text)) = question {
                self.ask(Deed::ChangeLibrary(change), text, change.label());
                self.screens.editor.widgets.canvas.give_up_keys(ui)?;
            }
            return self.screens.editor.follow_glass(ui, &mut world.session.glass);
        }
        world.session.glass.wanted = None;
        Ok(())
    }

    fn follow_news(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        if self.towers.is_entered && world.session.tower.is_free && !std::mem::replace(&mut self.has_ended, true) {
            self.epilogue = None;
            self.show(Screen::Ending, ui, world)?;
        }
        if let Some(epilogue) = world.session.level.epilogue.take() {
            self.epilogue = Some(epilogue);
            self.show(Screen::Ending, ui, world)?;
        }
        let mut all = std::mem::take(&mut world.session.level.news);
        // Only the last cast is put into words.
        let last = all.iter().rposition(|news| matches!(news, News::Cast(_))).unwrap_or(0);
        all.extract_if(..last, |news| matches!(news, News::Cast(_))).for_each(drop);
        let discovered = all.extract_if(.., |news| matches!(news, News::Discovered(_)));
        let discovered: Vec<_> =
            discovered.filter_map(|news| if let News::Discovered(id) = news { Some(id) } else { None }).collect();
        self.screens.toasts.tell_of_discoveries(&discovered, world)?;
        for news in all {
            if let News::Cast(spell) = &news {
                self.last_cast = Some(spell.clone());
            }
            match news {
                News::Hurt { node, amount } => self.screens.hud.numbers.hurt(node, amount, world),
                news => self.screens.toasts.tell(news, world)?,
            }
        }
        Ok(())
    }

    /// In play they show among the notices. On any other screen they have a strip of their own, so that they cover nothing.
    fn show_messages(&mut self, ui: &mut UserInterface, world: Option<&World>, is_opening: bool) {
        let (screens, current) = (&mut self.screens, self.current);
        let unsaved = |trouble| format!("Not saved: {trouble}. Export the tower from the pause screen to keep it.");
        let (unsaved, notice) = (self.keeper.trouble.as_ref().map(unsaved), self.notice.as_ref().map(Result::as_deref));
        let is_waiting = is_opening && current != Screen::Loading;
        let answer = notice.and_then(Result::ok).or(is_waiting.then_some("Opening the level..."));
        let messages = [answer, notice.and_then(Result::err).map(String::as_str), unsaved.as_deref()];

        let is_alive = |world: &&World| world.session.level.player.death.is_none() || world.session.screening.is_some();
        let in_play =
            screens.toasts.widgets.show_for(ui, world.filter(is_alive).filter(|_| current == Screen::Playing));
        if let Some(world) = in_play {
            screens.toasts.refresh(ui, &messages, world);
        }
        let is_menu = matches!(current, Screen::Loading | Screen::Title | Screen::Paused) && self.levels.rows.is_none();
        let warning = is_menu.then(|| screens.toasts.next_warning()).flatten();
        screens.overlay.refresh(ui, messages.map(|text| text.filter(|_| in_play.is_none())), warning.as_deref());
        screens.overlay.figures.say(ui, self.shows_figures.then(|| self.figures.to_string()).as_deref());
        screens.make_room_for_messages(ui);
    }

    /// The screens that need no world.
    fn show_menus(&mut self, ui: &mut UserInterface) {
        let (screens, current) = (&mut self.screens, self.current);
        if screens.title.show(ui, matches!(current, Screen::Loading | Screen::Title) && self.levels.rows.is_none()) {
            let last = self.towers.rows.first();
            screens.title.refresh(ui, current == Screen::Loading, self.failure.as_deref(), last);
        }
        if screens.towers.show(ui, current == Screen::Towers) {
            screens.towers.refresh(
                ui,
                &self.towers.rows,
                &self.keeper.archive.store().place(),
                self.towers.has_deleted,
            );
        }
        if let Some(rows) = screens.levels.show_for(ui, self.levels.rows.as_ref()) {
            screens.levels.refresh(ui, rows);
        }
        if screens.settings.show(ui, current == Screen::Settings) {
            screens.settings.refresh_knobs(ui, &mut self.settings, self.stored_settings.unreadable.as_deref());
            screens.settings.refresh_bindings(ui, &self.settings.bindings, self.input.listening, |control| {
                self.input.label(control)
            });
        }
        if let Some(question) = screens.question.show_for(ui, self.question.as_ref()) {
            screens.question.refresh(ui, &question.text, question.yes);
        }
    }

    /// The screens that show a world. With none, they are hidden.
    fn show_play(&mut self, ui: &mut UserInterface, world: Option<&World>, needs_click: bool) -> GameResult {
        let can_keep = world.is_some_and(|world| !self.replay_files(world).is_empty());
        let (screens, mut result) = (&mut self.screens, Ok(()));
        let on = |screen| world.filter(|_| self.current == screen);
        let is_watching = world.is_some_and(|world| world.session.screening.is_some());
        if let Some(world) = screens.scores.show_for(ui, on(Screen::Ending).filter(|_| self.scores.is_open)) {
            let offers = Offers {
                next: next_level(world),
                clip: self.settings.records_clips && !self.clips.is_saving(),
                keep_replay: can_keep,
            };
            screens.scores.refresh(ui, self.scores.victory.as_ref(), offers, world);
        }
        let has_task = |world: &&World| {
            let level = &world.session.level;
            level.trial.is_some() && (level.player.is_free() || is_watching)
        };
        if let Some(world) = screens.task.show_for(ui, on(Screen::Playing).filter(has_task)) {
            screens.task.keep_below(ui, screens.hud.vitals());
            result = screens.task.refresh(ui, world);
        }
        let death = on(Screen::Playing)
            .filter(|_| !is_watching)
            .and_then(|world| Some((world.session.level.player.death.as_ref()?, world)));
        if let Some((cause, world)) = screens.death.show_for(ui, death) {
            screens.death.refresh(ui, cause, world);
        }
        let is_gripped = self.input.fingers.are_in_use && death.is_none();
        if let Some(world) = screens.thumbs.show_for(ui, on(Screen::Playing).filter(|_| is_gripped)) {
            result = result.and(screens.thumbs.refresh(ui, &self.input.fingers.grip(screens.scale), world));
        }
        if let Some(world) = screens.ending.show_for(ui, on(Screen::Ending).filter(|_| !self.scores.is_open)) {
            screens.ending.refresh(ui, self.epilogue.as_ref(), world);
        }
        if let Some(world) = screens.pause.show_for(ui, on(Screen::Paused).filter(|_| self.levels.rows.is_none())) {
            result = screens.pause.refresh(ui, world, screens.editor.site.is_some());
        }
        if let Some(world) = screens.editor.widgets.show_for(ui, on(Screen::Editor)) {
            result = screens.editor.refresh_exits(ui, world).and(screens.editor.refresh(ui));
        }
        if let Some(world) = screens.journal.widgets.show_for(ui, on(Screen::Journal)) {
            result = screens.journal.refresh(ui, world);
        }
        if let Some(world) =
            screens.hud.widgets.show_for(ui, on(Screen::Playing).filter(|_| death.is_none() && !is_watching))
        {
            let needs_click = needs_click && self.input.device == Device::Keyboard;
            result = result.and(screens.hud.refresh(ui, world, needs_click, screens.toasts.has_caption()));
        }
        result
    }
}
