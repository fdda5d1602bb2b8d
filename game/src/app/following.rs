//! What the application does each tick, to follow the simulation.

#[cfg(target_arch = "wasm32")]
use super::page;
use super::{
    build_input,
    context::{Context, Presence},
    messages::PendingAction,
    parts::Parts,
    receiving::{self, BuiltVisit},
    sharing,
};
use crate::prelude::*;
use crate::screens::Screen;
use crate::sim::{
    commands::Command,
    world::{PlaySettings, SimEvent},
};

impl Parts {
    /// Call each tick while a scene runs. An error in one step is returned, and stops no other: above all, not the saving.
    pub(super) fn on_tick(&mut self, cx: &mut Context) -> GameResult {
        #[cfg(target_arch = "wasm32")]
        let paged = page::follow(&mut self.links, self.input.typing_into, self.towers.autosave.trouble.is_some(), cx);
        #[cfg(not(target_arch = "wasm32"))]
        let paged = Ok(());
        let effects_volume = if cx.sim.is_unseen() { 0.0 } else { self.settings.play.effects_volume };
        cx.sim.send(Command::Configure(PlaySettings { effects_volume, ..self.settings.play }));
        self.stored_settings.keep(&self.settings, cx.messages);
        self.clips.follow(self.settings.records_clips, cx);
        let touched = self.input.follow_fingers(cx);
        self.input.steer(&self.settings.bindings, cx);
        build_input::steer(&self.input, cx);
        let result = (paged.and(touched))
            .and(self.building.follow(self.input.fingers.tilt(), &self.towers, cx))
            .and(self.packs.follow(&self.towers, &self.building.built, &mut self.links, cx))
            .and(self.follow_tower(cx))
            .and(self.links.follow(!self.towers.rows.is_empty() || cx.nav.is_entered(), cx))
            .and(self.links.take_day(cx).map_or(Ok(()), |day| self.towers.play_level(day.key(), cx)))
            .and(receiving::follow_link(&mut self.links, &mut self.building.built, &mut self.towers, cx))
            .and(self.challenges.follow(&mut self.links, &mut self.towers, cx))
            .and(self.follow_events(cx))
            .and(self.scores.follow(cx))
            .and(follow_editor(cx));
        self.visit.follow(&mut self.building.built, &self.clips.clips, cx);
        self.building.built.save(self.towers.autosave.archive.store());
        self.input.follow_view(cx);
        result
    }

    fn follow_tower(&mut self, cx: &mut Context) -> GameResult {
        let mut result = self.towers.dialogs.take_opened().map_or(Ok(()), |text| self.towers.import(text, cx));
        if cx.nav.presence == Presence::Arriving && !cx.sim.level().is_leaving_tower() {
            self.has_left_by_door = cx.sim.tower().is_free;
            result = result.and(self.towers.arrive(cx));
            sharing::forget_link();
        }
        let is_new_level = !cx.sim.place().level.is_same(&self.level);
        if is_new_level {
            self.level = cx.sim.place().level.clone();
            result = result.and(match cx.screen() {
                // Its language may have other words.
                Screen::Editor => cx.show(Screen::Playing),
                Screen::Levels => self.packs.list(&self.towers, &self.building.built, cx),
                _ => Ok(()),
            });
            cx.screens.hud.leave_level();
            cx.screens.toasts.leave_level();
            cx.screens.editor.has_opened = false;
            self.clips.last_cast = None;
            self.visit = BuiltVisit::default();
        }
        self.towers.autosave(is_new_level, cx);
        result
    }

    fn follow_events(&mut self, cx: &mut Context) -> GameResult {
        if cx.nav.is_entered() && cx.sim.tower().is_free && !std::mem::replace(&mut self.has_left_by_door, true) {
            self.epilogue = None;
            cx.show(Screen::Ending)?;
        }
        let mut events = cx.sim.take_events();
        events.retain(|_| !cx.sim.is_unseen());
        // Only the last cast is put into words, and its discoveries are one notice.
        let last = events.iter().rposition(|event| matches!(event, SimEvent::Cast(_))).unwrap_or(0);
        events.extract_if(..last, |event| matches!(event, SimEvent::Cast(_))).for_each(drop);
        let discovered =
            events
                .iter()
                .filter_map(|event| if let SimEvent::Discovered(id) = event { Some(id.clone()) } else { None });
        cx.screens.toasts.tell_of_discoveries(&discovered.collect::<Vec<_>>(), &cx.sim)?;
        for event in events {
            match event {
                SimEvent::Discovered(_) => {}
                SimEvent::Hurt { node, amount } => cx.screens.hud.numbers.hurt(node, amount, &cx.sim),
                SimEvent::Won => {
                    self.building.note_win(cx);
                    self.scores.applause = Some(0);
                }
                SimEvent::Examined => {
                    self.building.note_win(cx);
                    self.scores.show(cx.sim.victory().cloned(), cx)?;
                }
                SimEvent::ProofChecked(has_won) => {
                    self.visit.note_proof(has_won, &mut self.building.built, cx);
                    self.building.note_proof(has_won, &mut self.towers, cx)?;
                }
                SimEvent::TravelFailed(problem) if cx.screen() == Screen::Building => {
                    cx.messages.say(Err(problem.to_string()))
                }
                SimEvent::Ended(ending) => {
                    self.epilogue = Some(ending);
                    cx.show(Screen::Ending)?;
                }
                SimEvent::NoteFound(place) => {
                    cx.show(Screen::Journal)?;
                    cx.screens.journal.turn_to_note(Some(place));
                }
                SimEvent::Cast(ref spell) => {
                    self.clips.last_cast = Some(spell.clone());
                    cx.screens.toasts.tell(event, &cx.sim)?;
                }
                event => cx.screens.toasts.tell(event, &cx.sim)?,
            }
        }
        Ok(())
    }
}

fn follow_editor(cx: &mut Context) -> GameResult {
    let question = cx.screens.editor.question.take();
    if cx.screen() != Screen::Editor {
        cx.sim.send(Command::Preview(None, 0.0));
        return Ok(());
    }
    if let Some((change, text)) = question {
        cx.messages.ask(PendingAction::ChangeLibrary(change), text, change.label());
        cx.screens.editor.widgets.canvas.give_up_keys(cx.ui)?;
    }
    let preview = cx.screens.editor.follow_glass(cx.ui, cx.sim.preview())?;
    cx.sim.send(preview);
    Ok(())
}
