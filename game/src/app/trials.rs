//! The card of a trial's scores, and what it asks for.

use super::{
    challenges, clips::ClipMaker, context::Context, level_list::home_key, messages::PendingAction, towers::Towers,
};
use crate::levels::Level;
use crate::prelude::*;
use crate::screens::{riddle_result, ScoresRequest, Screen};
use crate::sim::{
    commands::Command,
    trials,
    world::{Action, InputEvent, Playback, Victory, World},
};
use spellcraft::{challenge::Challenge, tower::Measure};
use std::path::PathBuf;

/// From a win to its card, so that the win is seen.
const APPLAUSE_TICKS: u32 = 70;

/// The level after this one in its wing.
pub(super) fn next_level<'a>(world: &'a World) -> Option<&'a Level> {
    world.levels().onward(&world.place().level).nth(1)
}

#[derive(Default)]
pub(super) struct Scores {
    /// The win that the card shows. None if it was opened from the pause screen.
    pub victory: Option<Victory>,
    /// The ticks of play since a win that it has yet to show.
    pub applause: Option<u32>,
    /// Whether a designer is trying the level, and can keep a replay beside it.
    pub is_designing: bool,
}

impl Scores {
    /// Call each tick.
    pub fn follow(&mut self, cx: &mut Context) -> GameResult {
        // An undo or a restart takes the win back.
        let counted = self.applause.filter(|_| cx.sim.victory().is_some());
        self.applause = counted.map(|ticks| if cx.screen() == Screen::Playing { ticks + 1 } else { 0 });
        match self.applause.take_if(|ticks| *ticks > APPLAUSE_TICKS) {
            Some(_) => self.show(cx.sim.victory().cloned(), cx),
            None => Ok(()),
        }
    }

    pub fn show(&mut self, victory: Option<Victory>, cx: &mut Context) -> GameResult {
        self.victory = victory;
        cx.show(Screen::Scores)
    }

    /// Where a designer in Play would keep this win: the files of the pars that it meets, or that are yet to be set.
    pub fn replay_files(&self, world: &World) -> Vec<PathBuf> {
        let par = world.trial().map(|trial| trial.par).unwrap_or_default();
        let can_keep = self.is_designing && !world.place().is_away && cfg!(not(target_arch = "wasm32"));
        let won = self.victory.as_ref().map(|victory| &victory.attempt).filter(|won| can_keep && won.replay.is_some());
        let serves =
            |&measure: &Measure| won.is_some_and(|won| par.of(measure) == 0.0 || won.score.meets(par, measure));
        let file = |measure| trials::replay_file(world.place().level.card.scene.as_ref(), measure);
        par.measures().into_iter().filter(serves).map(file).collect()
    }

    pub fn keep_replay(&self, files: Vec<PathBuf>, cx: &mut Context) {
        let replay = self.victory.as_ref().and_then(|victory| victory.attempt.replay.as_deref()).unwrap_or_default();
        let write =
            |file: &PathBuf| std::fs::write(file, replay).map_err(|error| format!("{}: {error}", file.display()));
        let kept = files.iter().try_for_each(write).map(|()| tr!("trials-kept-beside-level", files = names(&files)));
        cx.messages.say(kept);
    }

    pub fn manage(
        &self,
        request: ScoresRequest,
        towers: &mut Towers,
        clips: &mut ClipMaker,
        cx: &mut Context,
    ) -> GameResult {
        match request {
            ScoresRequest::Close => {}
            ScoresRequest::Again => cx.sim.send(Command::Input(InputEvent::Press(Action::Restart))),
            ScoresRequest::Next => {
                let next = next_level(&cx.sim).map_or_else(|| home_key(&cx.sim), |next| next.key.clone());
                return towers.play_level(next, cx);
            }
            ScoresRequest::Calendar => return cx.show(Screen::Calendar),
            ScoresRequest::Clip => return clips.save(cx),
            ScoresRequest::Watch(measure) => {
                let replay = cx.sim.best(measure).and_then(|best| best.replay.as_deref());
                let playback = trials::read_replay(replay.unwrap_or_default());
                return watch(playback.map_err(|problem| tr!("trials-replay-cannot-played", problem)), cx);
            }
            ScoresRequest::WatchLayout(layout) => cx.sim.send(Command::WatchLayout(layout)),
            ScoresRequest::Rewire => return cx.open_editor(None),
            ScoresRequest::WatchFriend => {
                let Some(kept) = cx.sim.challenge() else { return Ok(()) };
                let playback = Challenge::read(&kept.text).and_then(|challenge| trials::replay_of(&challenge));
                return watch(playback.map_err(|problem| tr!("trials-challenge-cannot-shown", problem)), cx);
            }
            ScoresRequest::Challenge(measure) => {
                challenges::copy(measure, cx);
                return Ok(());
            }
            ScoresRequest::CopyResult => {
                if let Some(result) = riddle_result(&cx.sim, cx.screens.editor.site.as_deref()) {
                    let said = tr!("trials-copied-paste-into").into();
                    cx.screens.editor.clipboard.copy_and_say(cx.ui, Ok((result, said)));
                }
                return Ok(());
            }
            ScoresRequest::KeepReplay => {
                let files = self.replay_files(&cx.sim);
                let taken: Vec<_> = files.iter().filter(|file| file.exists()).cloned().collect();
                match taken.is_empty() {
                    true => self.keep_replay(files, cx),
                    false => cx.messages.ask(
                        PendingAction::KeepReplay(files),
                        tr!("trials-write-over-2", taken = names(&taken)),
                        tr!("trials-write-over"),
                    ),
                }
                return Ok(());
            }
        }
        cx.show(Screen::Playing)
    }
}

fn watch(playback: Result<Playback, String>, cx: &mut Context) -> GameResult {
    match playback {
        Ok(playback) => cx.sim.send(Command::Watch(playback.into())),
        Err(problem) => {
            cx.messages.say(Err(problem));
            return Ok(());
        }
    }
    cx.show(Screen::Playing)
}

fn names(files: &[PathBuf]) -> String {
    files.iter().map(|file| file.file_name().unwrap_or_default().to_string_lossy()).collect::<Vec<_>>().join(", ")
}
