//! The card of a trial's scores, and what it asks for.

use super::{deeds::Deed, level_list::home_key, Application};
use crate::{
    engine::prelude::*,
    screens::{ScoresRequest, Screen},
    trials,
    world::{Victory, World},
};
use fyrox::gui::UserInterface;
use spellcraft::{action::Order, tower::Measure};
use std::path::PathBuf;

/// From a win to its card, so that the win is seen.
const APPLAUSE_TICKS: u32 = 70;

/// The level after this one in its wing.
pub(super) fn next_level<'a>(world: &'a World) -> Option<&'a crate::levels::Level> {
    world.session.atlas.onward(&world.session.level.place.level).nth(1)
}

impl Application {
    /// Call each tick.
    pub(super) fn follow_trial(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        if let Some(place) = world.session.level.found_note.take() {
            self.show(Screen::Journal, ui, world)?;
            self.screens.journal.turn_to_note(Some(place));
        }
        let is_due = world.session.level.victory.is_some() && self.current == Screen::Playing;
        self.scores.ticks = if is_due { self.scores.ticks + 1 } else { 0 };
        if self.scores.ticks > APPLAUSE_TICKS {
            let victory = world.session.level.victory.take();
            self.show_scores(victory, ui, world)?;
        }
        Ok(())
    }

    pub(super) fn show_scores(
        &mut self,
        victory: Option<Victory>,
        ui: &mut UserInterface,
        world: &mut World,
    ) -> GameResult {
        let shown = self.show(Screen::Ending, ui, world);
        (self.scores.is_open, self.scores.victory, world.session.clock.paused) = (true, victory, true);
        shown
    }

    /// Where a designer in Play would keep this win: the files of the pars that it meets, or that are yet to be set.
    pub(super) fn replay_files(&self, world: &World) -> Vec<PathBuf> {
        let (level, par) =
            (&world.session.level.place, world.session.level.trial.as_ref().map(|trial| trial.par).unwrap_or_default());
        let is_designing = self.skips_title && !level.is_away && cfg!(not(target_arch = "wasm32"));
        let won = self
            .scores
            .victory
            .as_ref()
            .map(|victory| &victory.attempt)
            .filter(|won| is_designing && won.replay.is_some());
        let serves =
            |&measure: &Measure| won.is_some_and(|won| par.of(measure) == 0.0 || won.score.meets(par, measure));
        Measure::ALL
            .into_iter()
            .filter(serves)
            .map(|measure| trials::replay_file(level.level.card.scene.as_ref(), measure))
            .collect()
    }

    pub(super) fn keep_replay(&mut self, files: Vec<PathBuf>) {
        let replay =
            self.scores.victory.as_ref().and_then(|victory| victory.attempt.replay.as_deref()).unwrap_or_default();
        let write =
            |file: &PathBuf| std::fs::write(file, replay).map_err(|error| format!("{}: {error}", file.display()));
        let kept = files.iter().try_for_each(write).map(|()| format!("Kept beside the level, as {}.", names(&files)));
        self.answer_with(kept);
    }

    pub(super) fn manage_scores(
        &mut self,
        request: ScoresRequest,
        ui: &mut UserInterface,
        world: &mut World,
    ) -> GameResult {
        match request {
            ScoresRequest::Close => {}
            ScoresRequest::Again => world.order(Order::Restart),
            ScoresRequest::Next => {
                return self.play_level(
                    next_level(world).map_or_else(|| home_key(world), |next| next.key.clone()),
                    ui,
                    world,
                )
            }
            ScoresRequest::Clip => return self.save_clip(world),
            ScoresRequest::Watch(measure) => {
                let replay = world.session.visit().bests.by(measure).and_then(|best| best.replay.clone());
                if let Err(problem) = trials::watch(world, &replay.unwrap_or_default()) {
                    self.answer_with(Err(format!("that replay cannot be played: {problem}. Your score stays.")));
                    return Ok(());
                }
            }
            ScoresRequest::KeepReplay => {
                let files = self.replay_files(world);
                let taken: Vec<_> = files.iter().filter(|file| file.exists()).cloned().collect();
                match taken.is_empty() {
                    true => self.keep_replay(files),
                    false => self.ask(Deed::KeepReplay(files), format!("Write over {}?", names(&taken)), "Write over"),
                }
                return Ok(());
            }
        }
        self.show(Screen::Playing, ui, world)
    }
}

fn names(files: &[PathBuf]) -> String {
    files.iter().map(|file| file.file_name().unwrap_or_default().to_string_lossy()).collect::<Vec<_>>().join(", ")
}
