//! A trial's pars, and whether its replays meet them.

use crate::{play, Outcome};
use marginalia::{
    engine::prelude::*,
    headless::Simulation,
    report::TrialReport,
    trials::{read_replay, replay_file, Trial},
};
use spellcraft::action::Order;
use std::{io, path::Path};

pub fn trial_in(scene: &Scene) -> Option<Trial> {
    scene.graph.linear_iter().find_map(|node| node.try_get_script::<Trial>()).cloned()
}

pub fn restart(simulation: &mut Simulation) -> Outcome {
    simulation.world()?.order(Order::Restart);
    Ok(simulation.settle()?)
}

/// Plays the replay of each par of the level that is running. `read` gives a file beside its `scene`.
pub fn check(simulation: &mut Simulation, scene: &Path, read: impl Fn(&Path) -> Result<Vec<u8>, String>) -> Outcome {
    let Some(trial) = trial_in(simulation.world()?.scene) else { return Ok(()) };
    for measure in trial.measures() {
        let file = replay_file(scene, measure);
        let mut play_one = || -> Outcome {
            let text = marginalia::engine::read_text(&read(&file)?[..], spellcraft::rehearsal::MOST_BYTES)
                .map_err(|error| error.to_string())?;
            restart(simulation)?;
            play::run(read_replay(&text)?, simulation, &mut io::sink())?;
            let score =
                TrialReport::of(&simulation.world()?).filter(|report| report.won).ok_or("it does not win")?.score;
            let problem = format!("it scores {}, and the par is {}", score.of(measure), trial.par().of(measure));
            Ok(score.meets(trial.par(), measure).then_some(()).ok_or(problem)?)
        };
        play_one().map_err(|problem| format!("{}: {problem}", file.display()))?;
    }
    Ok(())
}
