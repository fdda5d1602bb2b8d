//! Fills in a trial's pars from the replays that the game has kept beside it.

use crate::{edit_script::edit_script, open_scene::OpenScene, widgets};
use designer::playtest;
use fyrox::core::log::Log;
use fyrox::scene::graph::Graph;
use fyroxed_base::{command::Command, Editor};
use marginalia::prelude::*;
use marginalia::sim::trials::{par_on, replay_file, Examination, Trial};
use spellcraft::tower::{Measure, Score};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

type Scores = Result<Vec<(Measure, Score)>, String>;

#[derive(SmartDefault)]
pub struct ParFiller {
    #[default(SystemTime::now())]
    since: SystemTime,
    /// When each replay was written that has been looked at.
    seen: HashMap<PathBuf, SystemTime>,
    /// The level whose replays are being played.
    playing: Option<(PathBuf, JoinHandle<Scores>)>,
}

fn written(file: &Path) -> Option<SystemTime> {
    file.metadata().ok()?.modified().ok()
}

/// The steps that set each score's par.
pub fn set_pars(graph: &Graph, trial: Handle<Node>, scores: &[(Measure, Score)]) -> Vec<Command> {
    let of = |wanted: Measure| scores.iter().find(|own| own.0 == wanted).map(|own| own.1.of(wanted));
    let set_trial = |own: &mut Trial| {
        of(Measure::Ink).into_iter().for_each(|ink| *own.par_ink = ink as u32);
        of(Measure::Casts).into_iter().for_each(|casts| *own.par_casts = casts as u32);
        of(Measure::Seconds).into_iter().for_each(|seconds| *own.par_seconds = seconds);
    };
    let set_shapes = |own: &mut Examination| of(Measure::Shapes).into_iter().for_each(|it| *own.par_shapes = it as u32);
    let steps = [edit_script("Fill Pars", graph, trial, set_trial), edit_script("Fill Pars", graph, trial, set_shapes)];
    steps.into_iter().flatten().collect()
}

impl ParFiller {
    pub fn is_busy(&self) -> bool {
        self.playing.is_some()
    }

    pub fn update(&mut self, editor: &mut Editor) -> Option<()> {
        let scene = OpenScene::of(editor)?;
        let (level, (trial, _)) = (scene.path?, scene.find::<Trial>()?);
        // The scores wait for their own level to be the open one.
        if let Some((_, done)) = self.playing.take_if(|(own, playing)| own == level && playing.is_finished()) {
            // The engine that has played them has turned these off.
            Log::enable_writing_to_stdout(true);
            Log::set_log_info(true);
            match done.join().unwrap_or_else(|_| Err("playing them crashes the game".into())) {
                Ok(scores) => {
                    editor.message_sender.do_command_group(set_pars(scene.graph, trial, &scores));
                    Log::info("The pars are filled in from the replays that you kept.");
                }
                Err(problem) => widgets::alert(
                    &format!("The pars are as they were.\n{problem}"),
                    editor.engine.user_interfaces.first_mut(),
                ),
            }
            return Some(());
        }
        // Left by a level that has been closed or put aside. It is played again when that is next open.
        if self.playing.take_if(|(_, playing)| playing.is_finished()).is_some() {
            self.seen.clear();
        }
        let par = par_on(&scene.graph[trial]).filter(|_| self.playing.is_none())?;
        let kept = par.measures().into_iter().filter_map(|measure| {
            let file = replay_file(level, measure);
            let (when, saved) = (written(&file)?, written(level)?);
            let is_new = self.seen.insert(file.clone(), when) != Some(when);
            // An older replay's time may only be that of a checkout, so it changes no par that is set.
            (is_new && when > saved && (when > self.since || par.of(measure) == 0.0)).then_some((measure, file))
        });
        let (measures, files): (Vec<_>, Vec<_>) = kept.unzip();
        let path = (!files.is_empty()).then(|| level.to_owned())?;
        let play = move || Ok(measures.into_iter().zip(playtest::scores(&path, &files)?).collect());
        self.playing = Some((level.into(), thread::spawn(play)));
        Some(())
    }
}
