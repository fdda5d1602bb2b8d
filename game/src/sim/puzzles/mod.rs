//! Small scripts that designers wire into puzzles in the Inspector.
//!
//! A sensor, a gate or a seal is on or off. Gates, seals and actuators name such nodes as their
//! inputs. Sensors watch the world's state, never which spell was cast, so any means will do.

mod actuators;
mod bearing;
mod checkpoint;
mod clip;
mod clockwork;
mod fan;
mod fixtures;
mod gates;
mod gong;
mod hinged;
mod impacts;
mod lever;
mod margins;
mod mirror;
mod movers;
mod pane;
mod platform;
mod seal;
mod sensors;
mod status_sensor;
mod trap;
mod witness;

pub use actuators::{Door, Lamp, Spawner};
pub use checkpoint::Checkpoint;
pub use clip::{Clip, Playing};
pub(crate) use clockwork::{BeatGate, CountGate, NotGate, SequenceGate};
pub use fan::Fan;
pub use fixtures::{BellPull, Epilogue, Finale, Note};
pub use gates::{AllGate, AnyGate, TimerGate};
pub(crate) use gong::GongSensor;
pub use hinged::Hinged;
pub use lever::Lever;
pub use margins::MarginNote;
pub use mirror::Mirror;
pub use movers::{Conveyor, Wheel};
pub use pane::Pane;
pub use platform::{Platform, Route};
pub use seal::Seal;
pub use sensors::{BreakageSensor, PresenceSensor, SizeSensor, WeightSensor};
pub use status_sensor::{StatusSensor, Watched};
pub use trap::Trap;
pub(crate) use witness::WitnessGate;

use crate::prelude::*;
use crate::sim::world::{Health, Thing, World};

impl World<'_> {
    /// Whether the node that a field names is on.
    fn is_on(&self, field: &str, node: Handle<Node>) -> Result<bool, GameError> {
        Ok(self.level.puzzles.signals.contains(&self.require(field, node)?))
    }

    /// The same for an input that may be left empty, and then counts as on.
    fn is_on_or_empty(&self, input: Handle<Node>) -> bool {
        input.is_none() || self.level.puzzles.signals.contains(&input)
    }
}

/// Whether a script's field with this name takes signals.
pub fn is_input(field: &str) -> bool {
    matches!(field, "input" | "inputs" | "unless")
}

/// Whether a node is ever on, so that an input can name it. Any script from another crate may be.
pub fn is_signal(node: &Node) -> bool {
    node.scripts().map(Reflect::type_name).any(|name| {
        !name.starts_with("marginalia::")
            || ["Sensor", "Gate", "Seal", "Lever", "Examination", "Checkpoint"].iter().any(|kind| name.ends_with(kind))
    })
}

/// Whether a node is a wall that moves by itself.
pub fn is_mover(node: &Node) -> bool {
    node.has_script::<Platform>() || node.has_script::<Wheel>() || node.has_script::<Conveyor>()
}

/// Runs a script's hook while time passes. In a pause, a signal would get through its gates ahead of the world,
/// and while a snapshot is put back, things are not where they will be.
fn watch(ctx: &mut ScriptContext, hook: impl FnOnce(&mut World, Handle<Node>) -> GameResult) -> GameResult {
    World::run(ctx, |world, node| if world.dt() <= 0.0 { Ok(()) } else { hook(world, node) })
}

/// The thing that a script is on. None once it is destroyed, when its scripts may still have a turn.
fn thing_beside<'a>(world: &'a World, node: Handle<Node>) -> Result<Option<&'a Thing>, GameError> {
    let health = world.scene.graph.try_get_script_of::<Health>(node);
    health.map(|_| world.thing(node)).map_err(|_| GameError::str("this script needs a Health script beside it"))
}

/// Runs a script's hook, and turns its node on or off by the result.
fn signal(
    ctx: &mut ScriptContext,
    is_on: impl FnOnce(&mut World, Handle<Node>) -> Result<bool, GameError>,
) -> GameResult {
    watch(ctx, |world, node| {
        match is_on(world, node)? {
            true => world.level.puzzles.signals.insert(node),
            false => world.level.puzzles.signals.remove(&node),
        };
        Ok(())
    })
}
