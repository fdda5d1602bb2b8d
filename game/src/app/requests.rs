//! Answers what the screens ask for.

use super::{
    deeds::{Deed, Departure},
    level_list::home_key,
    Application,
};
use crate::{
    engine::prelude::*,
    moments,
    screens::{EndingRequest, HudRequest, JournalRequest, PauseRequest, Screen, ScreenRequest, TitleRequest},
    spells::SpellManager,
    widgets::Press,
    world::{Action, InputEvent, World},
};
use fyrox::gui::{message::UiMessage, widget::WidgetMessage, UserInterface};
use spellcraft::{action::Order, graph::nodes_of_page};

impl Application {
    pub fn on_message(&mut self, message: &UiMessage, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let click = self.input.clicks.read(message, ui);
        let pressed = click.as_ref().filter(|click| click.press == Press::Click);
        if pressed.is_some() {
            let sound = SpellManager::of(world)?.click_sound.clone_inner();
            world.sounds().play_here(&sound);
        }
        let request = pressed.and_then(|click| self.screens.request(click, world));
        if self.current == Screen::Editor && request.is_none() && self.question.is_none() {
            return self.screens.editor.on_message(ui, message, click);
        }
        let Some(click) = pressed else { return Ok(()) };
        // Or Space would press the button again.
        ui.send(ui.root(), WidgetMessage::Focus);
        self.notice = None;
        match self.question.is_some() {
            true => {
                self.screens.question.answer(click).map_or(Ok(()), |answer| self.settle_question(answer, ui, world))
            }
            false => request.map_or(Ok(()), |request| self.grant(request, ui, world)),
        }
    }

    fn grant(&mut self, request: ScreenRequest, ui: &mut UserInterface, world: &mut World) -> GameResult {
        use ScreenRequest::*;
        match request {
            Title(TitleRequest::Continue) => return self.resume_last(ui, world),
            Title(TitleRequest::Found(mode)) => return self.found(mode, ui, world),
            Title(TitleRequest::Today) => return self.enter_todays_tower(ui, world),
            Scores(request) => return self.manage_scores(request, ui, world),
            Pause(PauseRequest::Scores) => return self.show_scores(None, ui, world),
            Journal(JournalRequest::TurnToNote(place)) => self.screens.journal.turn_to_note(place),
            Title(TitleRequest::UseNewestEdition) => self.screens.title.use_newest_edition(ui),
            Title(TitleRequest::Towers) => return self.show(Screen::Towers, ui, world),
            Title(TitleRequest::Quit) | Pause(PauseRequest::Quit) => return self.leave_for(Departure::Quit, ui, world),
            Title(TitleRequest::Settings) | Pause(PauseRequest::Settings) => {
                self.before_settings = self.current;
                return self.show(Screen::Settings, ui, world);
            }
            Towers(request) => return self.manage_towers(request, ui, world),
            Title(TitleRequest::Levels) | Pause(PauseRequest::Levels) => self.list_levels(world),
            Levels(request) => return self.manage_levels(request, ui, world),
            Pause(PauseRequest::GoHome) | Ending(EndingRequest::GoHome) => {
                return self.play_level(home_key(world), ui, world)
            }
            Ending(EndingRequest::Undo) => world.order(Order::Undo),
            Settings(request) => return self.change_settings(request, ui, world),
            Pause(PauseRequest::Resume) | Ending(EndingRequest::Resume) | Journal(JournalRequest::Close) => {
                return self.show(Screen::Playing, ui, world)
            }
            Pause(PauseRequest::Tidy) | Ending(EndingRequest::Tidy) => {
                crate::trials::stop_watching(world);
                world.session.level.wants_tidy = true;
                return self.show(Screen::Playing, ui, world);
            }
            Pause(PauseRequest::Title) => return self.show(Screen::Title, ui, world),
            Pause(PauseRequest::AcceptParts) => {
                return SpellManager::accept_new_parts(world).and(self.show(Screen::Playing, ui, world))
            }
            Pause(PauseRequest::Export) => {
                moments::keep(world);
                self.export(world.session.tower.write_with(&world.session.travels), Some(world.session.tower.seed))
            }
            Pause(PauseRequest::CopySeed) => return self.copy_seed(ui, world),
            Journal(JournalRequest::Paste) => self.clipboard().ask(ui),
            Journal(JournalRequest::TurnTo(leaf)) => self.screens.journal.turn_to(leaf, ui),
            Journal(JournalRequest::OnlyPart(part)) => self.screens.journal.only_part(part),
            Journal(JournalRequest::ToggleOnlyStars) => self.screens.journal.toggle_only_stars(),
            Journal(JournalRequest::ToggleStar(place)) => {
                let stars = &mut world.session.travels.stars;
                _ = stars.remove(&place) || stars.insert(place);
            }
            Journal(JournalRequest::Share(page)) => self.share_page(page, ui, world),
            Journal(JournalRequest::CopyIntoBook(page)) => return self.copy_into_book(page, ui, world),
            Journal(JournalRequest::OpenAsGraph(spell)) => {
                let nodes = nodes_of_page("From the journal", &spell, SpellManager::of(world)?.catalogue().words());
                return self.open_editor(Some(nodes), ui, world);
            }
            Hud(HudRequest::Choose(key)) => {
                let events = [InputEvent::Press, InputEvent::Release].map(|event| event(Action::Choose(key)));
                events.into_iter().for_each(|event| world.session.controls().send(event));
            }
            Hud(HudRequest::PickGlyph(glyph)) if self.input.fingers.are_in_use => {
                (world.session.level.player.picked_glyph, self.input.fingers.erases) = (Some(glyph), false)
            }
            Hud(HudRequest::PickGlyph(glyph)) => {
                let picked = &mut world.session.level.player.picked_glyph;
                *picked = Some(glyph).filter(|&glyph| *picked != Some(glyph));
            }
            CloseEditor(exit) => {
                self.screens.editor.exit = exit;
                return self.show(Screen::Playing, ui, world);
            }
        }
        Ok(())
    }

    pub(super) fn settle_question(
        &mut self,
        goes_ahead: bool,
        ui: &mut UserInterface,
        world: &mut World,
    ) -> GameResult {
        match self.question.take().filter(|_| goes_ahead).map(|question| question.deed) {
            None if self.current == Screen::Editor => return self.screens.editor.widgets.canvas.take_keys(ui),
            None => {}
            Some(Deed::DeleteTower(slot)) => self.delete_tower(slot, world),
            Some(Deed::Install(pack)) => self.install(*pack, world),
            Some(Deed::RemovePack(id)) => self.remove_pack(&id, world),
            Some(Deed::KeepReplay(files)) => self.keep_replay(files),
            Some(Deed::ChangeLibrary(change)) => return self.screens.editor.change_library(change, ui),
            Some(Deed::ResetSettings) => self.reset_settings(),
            Some(Deed::Abandon(departure)) => return self.depart(departure, ui, world),
            Some(Deed::Overwrite(page)) => return self.write_into_book(page, ui, world),
        }
        Ok(())
    }
}
