//! What the commands that work on trials share.

use crate::Outcome;
pub use designer::playtest::trial_in;
use marginalia::headless::Simulation;
use spellcraft::action::Order;

pub fn restart(simulation: &mut Simulation) -> Outcome {
    simulation.world()?.order(Order::Restart);
    Ok(simulation.settle()?)
}
