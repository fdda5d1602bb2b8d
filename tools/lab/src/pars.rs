//! What the commands that work on trials share.

use crate::Outcome;
pub use designer::playtest::trial_in;
use marginalia::headless::Simulation;
use marginalia::sim::{
    commands::Command,
    world::{Action, InputEvent},
};

pub fn restart(simulation: &mut Simulation) -> Outcome {
    simulation.send(Command::Input(InputEvent::Press(Action::Restart)))?;
    Ok(simulation.settle()?)
}

/// Or seconds would be printed with an f64's noise.
pub fn hundredths(seconds: f32) -> f64 {
    (f64::from(seconds) * 100.0).round() / 100.0
}
