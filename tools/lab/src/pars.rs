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
