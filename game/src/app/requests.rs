//! Takes each click, key and event to the part that answers it.

use super::{
    build_input,
    context::{Context, Presence},
    input::Impulse,
    level_list::home_key,
    messages::{Departure, PendingAction},
    parts::Parts,
    settings::change_settings,
    sharing,
};
use crate::levels::Day;
use crate::prelude::*;
use crate::screens::{
    CalendarRequest, DraftsRequest, EndingRequest, Exit, HudRequest, JournalRequest, PauseRequest, ScoresRequest,
    Screen, ScreenRequest, TitleRequest,
};
use crate::sim::{
    commands::Command,
    spells::SpellManager,
    world::{Action, InputEvent},
};
use crate::widgets::Press;
use crate::window::WindowRequest;
use fyrox::gui::{
    message::{ButtonState, UiMessage},
    widget::WidgetMessage,
};
use spellcraft::graph::nodes_of_page;

impl Parts {
    pub(super) fn on_window(&mut self, request: WindowRequest, cx: &mut Context) -> GameResult {
        self.input.has_kept_event |= matches!(request, WindowRequest::Touch(_));
        let is_second_click = matches!(request, WindowRequest::Down(control, _) if control.clicks())
            && self.input.guard.is_second_click(cx.ui.cursor_position(), self.input.fingers.density);
        if let Some(asked) = (!is_second_click).then(|| build_input::on_window(request, cx)).flatten() {
            return self.grant(ScreenRequest::Build(asked), cx);
        }
        let bindings = &mut self.settings.bindings;
        let impulses = match request {
            _ if cx.screen() == Screen::Loading => Vec::new(),
            WindowRequest::Input(event) => vec![Impulse::Input(event)],
            WindowRequest::Down(control, letter) => self.input.press(control, letter, bindings, cx),
            WindowRequest::Up(control) => self.input.operate(control, ButtonState::Released, bindings, cx),
            WindowRequest::Wheel(notches) => self.input.turn_wheel(notches, cx),
            WindowRequest::Touch(touch) => Vec::from_iter(self.input.touch(touch, cx)?),
            WindowRequest::Escape => vec![Impulse::Escape],
            WindowRequest::Leave => vec![Impulse::Leave],
            WindowRequest::Sticks(sticks) => {
                self.input.sticks = sticks;
                Vec::new()
            }
        };
        impulses.into_iter().try_for_each(|impulse| self.on_impulse(impulse, cx))
    }

    fn on_impulse(&mut self, impulse: Impulse, cx: &mut Context) -> GameResult {
        match impulse {
            Impulse::Input(_) if cx.messages.question.is_some() => {}
            Impulse::Input(event) if cx.screen() == Screen::Building => {
                return build_input::on_action(event, cx)
                    .map_or(Ok(()), |asked| self.grant(ScreenRequest::Build(asked), cx));
            }
            Impulse::Input(InputEvent::Press(action)) => return self.on_action(action, cx),
            Impulse::Input(event) if cx.screen() == Screen::Playing => cx.sim.send(Command::Input(event)),
            Impulse::Input(_) => {}
            Impulse::Escape => return self.on_escape(cx),
            Impulse::Menu => return cx.show(Screen::Paused),
            Impulse::Paste => self.links.paste_from_clipboard(cx),
            Impulse::ToggleFigures => self.shows_figures ^= true,
            Impulse::Leave => {
                self.towers.save_now(cx);
                self.input.listening = None;
                if cx.screen() == Screen::Playing && cx.sim.player().death.is_none() {
                    return cx.show(Screen::Paused);
                }
                cx.sim.send(Command::ReleaseAll);
            }
        }
        Ok(())
    }

    fn on_action(&mut self, action: Action, cx: &mut Context) -> GameResult {
        let is_alive = cx.sim.player().death.is_none();
        // The editor and the journal would open on a replay, or on the tower or the level that is being left.
        let is_elsewhere =
            cx.sim.is_replay() || cx.nav.presence == Presence::Arriving || cx.sim.level().is_in_transit();
        match (action, cx.screen()) {
            (Action::Editor | Action::Journal, Screen::Playing) if is_elsewhere => Ok(()),
            (Action::Editor, Screen::Playing | Screen::Journal | Screen::Scores) if is_alive => cx.open_editor(None),
            (Action::Editor, Screen::Editor) => {
                cx.screens.editor.exit = Exit::Confirm;
                cx.show(Screen::Playing)
            }
            (Action::Journal, Screen::Playing) if is_alive => cx.show(Screen::Journal),
            (Action::Journal, Screen::Journal) | (Action::Wake, Screen::Ending | Screen::Scores) => {
                cx.show(Screen::Playing)
            }
            (Action::Wake, Screen::Title) => self.towers.take_first_choice(cx),
            (Action::Build, Screen::Playing | Screen::Scores | Screen::Paused) if cx.sim.place().level.is_draft() => {
                self.building.go_to_bench(&mut self.towers, cx)
            }
            (Action::Clip, Screen::Playing | Screen::Scores) => self.clips.save(cx),
            (Action::Restart, Screen::Scores) => self.grant(ScreenRequest::Scores(ScoresRequest::Again), cx),
            (_, Screen::Playing) => {
                cx.sim.send(Command::Input(InputEvent::Press(action)));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn on_escape(&mut self, cx: &mut Context) -> GameResult {
        self.input.guard.forget();
        match cx.screen() {
            _ if cx.messages.question.is_some() => return self.settle_question(false, cx),
            Screen::Loading | Screen::Title => {}
            Screen::Settings if self.input.listening.take().is_some() => {}
            Screen::Settings | Screen::Levels | Screen::Calendar => return cx.show(cx.nav.previous()),
            Screen::Towers => return cx.show(Screen::Title),
            Screen::Drafts => return self.grant(ScreenRequest::Drafts(DraftsRequest::Back), cx),
            Screen::Building if cx.screens.builder.bench.as_mut().is_some_and(|bench| bench.escape()) => {}
            Screen::Building => return self.building.list(&self.towers, cx),
            Screen::Card => return cx.show(Screen::Building),
            Screen::Playing if cx.sim.is_replay() => cx.sim.send(Command::StopWatching),
            Screen::Playing if cx.sim.player().open_book.is_some() => cx.sim.send(Command::CloseBook),
            Screen::Playing => return cx.show(Screen::Paused),
            Screen::Editor if cx.screens.editor.escape(cx.ui) => {}
            _ => return cx.show(Screen::Playing),
        }
        Ok(())
    }

    pub(super) fn on_message(&mut self, message: &UiMessage, cx: &mut Context) -> GameResult {
        let click = self.input.clicks.read(message, cx.ui);
        let pressed = click.as_ref().filter(|click| click.press == Press::Click);
        if pressed.is_some() {
            cx.sim.send(Command::Click);
        }
        let request = pressed.and_then(|click| cx.screens.request(click, &cx.sim));
        if cx.screen() == Screen::Editor && request.is_none() && cx.messages.question.is_none() {
            return cx.screens.editor.on_message(cx.ui, message, click);
        }
        let Some(click) = pressed else { return Ok(()) };
        // Or Space would press the button again.
        cx.ui.send(cx.ui.root(), WidgetMessage::Focus);
        cx.messages.answer = None;
        match cx.messages.question.is_some() {
            true => cx.screens.question.answer(click).map_or(Ok(()), |answer| self.settle_question(answer, cx)),
            false => request.map_or(Ok(()), |request| self.grant(request, cx)),
        }
    }

    fn grant(&mut self, request: ScreenRequest, cx: &mut Context) -> GameResult {
        use ScreenRequest::*;
        let towers = &mut self.towers;
        match request {
            Title(TitleRequest::Continue) => towers.resume_last(cx)?,
            Title(TitleRequest::Found(mode)) => towers.found(mode, cx)?,
            Title(TitleRequest::Riddle) => towers.play_level(Day::today().key(), cx)?,
            Title(TitleRequest::Calendar) => cx.show(Screen::Calendar)?,
            Calendar(CalendarRequest::Back) => cx.show(cx.nav.previous())?,
            Calendar(CalendarRequest::TurnTo(day)) => cx.screens.calendar.shown = Some(day),
            Calendar(CalendarRequest::Play(day)) => towers.play_level(day.key(), cx)?,
            Title(TitleRequest::Today) => towers.enter_todays(cx)?,
            Title(TitleRequest::UseNewestEdition) => cx.screens.title.use_newest_edition(cx.ui),
            Title(TitleRequest::Towers) => cx.show(Screen::Towers)?,
            Title(TitleRequest::Quit) | Pause(PauseRequest::Quit) => towers.leave_for(Departure::Quit, cx)?,
            Title(TitleRequest::Settings) | Pause(PauseRequest::Settings) => cx.show(Screen::Settings)?,
            Title(TitleRequest::Levels) | Pause(PauseRequest::Levels) => {
                self.packs.list(towers, &self.building.built, cx)?
            }
            Title(TitleRequest::Build) => self.building.list(towers, cx)?,
            Pause(PauseRequest::Build) => self.building.go_to_bench(towers, cx)?,
            Scores(ScoresRequest::Next) if cx.sim.place().level.is_draft() => self.building.go_to_bench(towers, cx)?,
            Drafts(request) => self.building.manage(request, towers, cx)?,
            Build(request) => self.building.grant(request, towers, cx)?,
            Towers(request) => towers.manage(request, cx)?,
            Levels(request) => self.packs.manage(request, &mut self.building, towers, cx)?,
            Language(tag) => self.settings.language = tag,
            Settings(request) => change_settings(request, &mut self.settings, &mut self.input.listening, cx)?,
            Scores(request) => self.scores.manage(request, towers, &mut self.clips, cx)?,
            Pause(PauseRequest::Scores) => self.scores.show(cx.sim.examination().and(cx.sim.victory().cloned()), cx)?,
            Pause(PauseRequest::GoHome) | Ending(EndingRequest::GoHome) => towers.play_level(home_key(&cx.sim), cx)?,
            Pause(PauseRequest::Resume) | Ending(EndingRequest::Resume) | Journal(JournalRequest::Close) => {
                cx.show(Screen::Playing)?
            }
            Pause(PauseRequest::Tidy) | Ending(EndingRequest::Tidy) => {
                cx.sim.send(Command::Tidy);
                cx.show(Screen::Playing)?;
            }
            Pause(PauseRequest::Title) => cx.show(Screen::Title)?,
            Pause(PauseRequest::Upgrade) => {
                if let Some(upgrade) = crate::screens::Upgrade::of(&cx.sim)? {
                    cx.messages.ask(PendingAction::UpgradeTower, upgrade.question(), tr!("requests-read-them-afresh"));
                }
            }
            Pause(PauseRequest::Export) => {
                cx.sim.send(Command::KeepWorld);
                towers.export(cx.sim.tower().write(), Some(cx.sim.tower().seed), cx);
            }
            Pause(PauseRequest::CopySeed) => sharing::copy_seed(cx)?,
            Ending(EndingRequest::Undo) => cx.sim.send(Command::Input(InputEvent::Press(Action::Undo))),
            Journal(JournalRequest::Paste) => cx.screens.editor.clipboard.ask(cx.ui),
            Journal(JournalRequest::TurnTo(leaf)) => cx.screens.journal.turn_to(leaf, cx.ui),
            Journal(JournalRequest::TurnToNote(place)) => cx.screens.journal.turn_to_note(place),
            Journal(JournalRequest::TurnToChart(glyph)) => cx.screens.journal.turn_to_chart(glyph, &cx.sim)?,
            Journal(JournalRequest::DrawPart(part)) => sharing::draw_part(&part, cx)?,
            Journal(JournalRequest::OnlyPart(part)) => cx.screens.journal.only_part(part),
            Journal(JournalRequest::ToggleOnlyStars) => cx.screens.journal.toggle_only_stars(),
            Journal(JournalRequest::ToggleStar(place)) => cx.sim.send(Command::ToggleStar(place)),
            Journal(JournalRequest::Share(page)) => sharing::share_page(page, cx),
            Journal(JournalRequest::CopyIntoBook(page)) => sharing::copy_into_book(page, cx)?,
            Journal(JournalRequest::OpenAsGraph(spell)) => {
                let nodes =
                    nodes_of_page(tr!("requests-journal"), &spell, SpellManager::of(&cx.sim)?.catalogue().words());
                cx.open_editor(Some(nodes))?;
            }
            Hud(HudRequest::Choose(key)) => {
                cx.sim.send(Command::Input(InputEvent::Press(Action::Choose(key))));
                cx.sim.send(Command::Input(InputEvent::Release(Action::Choose(key))));
            }
            Hud(HudRequest::PickGlyph(glyph)) => {
                // A second click puts it down. A finger always holds one.
                let is_picked = self.input.fingers.are_in_use || cx.sim.player().picked_glyph != Some(glyph);
                self.input.fingers.erases = false;
                cx.sim.send(Command::PickGlyph(is_picked.then_some(glyph)));
            }
            CloseEditor(exit) => {
                cx.screens.editor.exit = exit;
                cx.show(Screen::Playing)?;
            }
        }
        Ok(())
    }

    fn settle_question(&mut self, goes_ahead: bool, cx: &mut Context) -> GameResult {
        let towers = &mut self.towers;
        match cx.messages.question.take().filter(|_| goes_ahead).map(|question| question.action) {
            None if cx.screen() == Screen::Editor => cx.screens.editor.widgets.canvas.take_keys(cx.ui)?,
            None => {}
            Some(PendingAction::DeleteTower(slot)) => towers.delete(slot, cx),
            Some(PendingAction::Abandon(departure)) => towers.depart(departure, cx)?,
            Some(PendingAction::Install(pack)) => {
                self.packs.install(*pack, towers.autosave.archive.store(), cx);
                self.packs.list(towers, &self.building.built, cx)?;
            }
            Some(PendingAction::RemovePack(id)) => {
                self.packs.remove(&id, towers.autosave.archive.store(), cx);
                self.packs.list(towers, &self.building.built, cx)?;
            }
            Some(PendingAction::RemoveBuilt(key)) => {
                self.building.remove(&key, towers, cx);
                match cx.screen() {
                    Screen::Drafts => self.building.list(towers, cx),
                    _ => self.packs.list(towers, &self.building.built, cx),
                }?;
            }
            Some(PendingAction::KeepReplay(files)) => self.scores.keep_replay(files, cx),
            Some(PendingAction::ChangeLibrary(change)) => cx.screens.editor.change_library(change, cx.ui)?,
            Some(PendingAction::ResetSettings) => self.stored_settings.reset(&mut self.settings, cx),
            Some(PendingAction::UpgradeTower) => {
                cx.sim.send(Command::UpgradeTower);
                cx.show(Screen::Playing)?;
            }
            Some(PendingAction::Overwrite(page)) => sharing::write_into_book(page, cx)?,
        }
        Ok(())
    }
}
