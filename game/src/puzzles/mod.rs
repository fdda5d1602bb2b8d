//! Small scripts that designers wire into puzzles in the Inspector.
//!
//! A sensor, a gate or a seal is on or off. Gates, seals and actuators name such nodes as their
//! inputs. Sensors watch the world's state, never which spell was cast, so any means will do.

mod actuators;
mod fixtures;
mod gates;
mod seal;
mod sensors;
mod trap;

pub use actuators::{Door, Lamp, Spawner};
pub use fixtures::{BellPull, Epilogue, Finale, Note};
pub use gates::{AllGate, AnyGate, TimerGate};
pub use seal::Seal;
pub use sensors::{BreakageSensor, PresenceSensor, SizeSensor, StatusSensor, Watched, WeightSensor};
pub use trap::Trap;

use crate::{engine::prelude::*, world::World};

impl World<'_> {
    /// Whether the node that a field names is on.
    fn is_on(&self, field: &str, node: Handle<Node>) -> Result<bool, GameError> {
        Ok(self.session.level.signals.contains(&self.require(field, node)?))
    }
}

/// Runs a script's hook, and turns its node on or off by the result.
fn signal(
    ctx: &mut ScriptContext,
    is_on: impl FnOnce(&mut World, Handle<Node>) -> Result<bool, GameError>,
) -> GameResult {
    World::run(ctx, |world, node| {
        match is_on(world, node)? {
            true => world.session.level.signals.insert(node),
            false => world.session.level.signals.remove(&node),
        };
        Ok(())
    })
}
