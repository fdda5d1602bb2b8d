//! Gates that count, keep time and care about order.

use super::signal;
use crate::prelude::*;
use crate::sim::world::World;
use spellcraft::tower::snapshot::Counter;

/// A counter holds a bit for each.
const MOST_INPUTS: usize = 16;

/// The places of the inputs that have turned on in this tick.
pub(super) fn risen(
    world: &mut World,
    node: Handle<Node>,
    field: &str,
    inputs: &[Handle<Node>],
) -> Result<Vec<usize>, GameError> {
    if inputs.is_empty() || inputs.len() > MOST_INPUTS {
        return Err(GameError::str(format!("the field \"{field}\" needs from 1 to {MOST_INPUTS} nodes")));
    }
    let bit = |(place, &input): (usize, _)| Ok(u32::from(world.is_on(field, input)?) << place);
    let now = inputs.iter().enumerate().map(bit).sum::<Result<u32, GameError>>()?;
    let before = std::mem::replace(world.counter(node, Counter::InputsWereOn), now as f32) as u32;
    Ok((0..inputs.len()).filter(|place| (now & !before) >> place & 1 == 1).collect())
}

/// On while its input is off.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5d2e81b7-c94a-4f03-b6d8-1a7f30e95c42")]
#[visit(optional)]
pub(crate) struct NotGate {
    /// A sensor, a gate or a seal.
    pub input: Field<Handle<Node>>,
}

impl ScriptTrait for NotGate {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        /// Its input may be worked out after it, and so be off at the start only for want of a look.
        const SETTLING_TICKS: f32 = 4.0;
        signal(ctx, |world, node| {
            let step = f32::from(world.dt() > 0.0);
            let age = world.counter(node, Counter::Count);
            *age = (*age + step).min(SETTLING_TICKS);
            Ok(*age >= SETTLING_TICKS && !world.is_on("Input", *self.input)?)
        })
    }
}

/// On for good once its input has turned on often enough.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e7b40c68-2f15-49da-83e1-9c6a5d08f7b3")]
#[visit(optional)]
pub(crate) struct CountGate {
    /// A sensor, a gate or a seal.
    pub input: Field<Handle<Node>>,
    /// How often.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    #[default(2.into())]
    pub least: Field<u32>,
}

impl ScriptTrait for CountGate {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, node| {
            let (more, least) = (risen(world, node, "Input", &[*self.input])?.len() as f32, *self.least as f32);
            let count = world.counter(node, Counter::Count);
            *count = (*count + more).min(least);
            Ok(*count >= least)
        })
    }
}

/// On for good once its inputs have turned on in their order, and in time. A slip sends it back to the first.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "19f6d3a0-7b8e-4c57-a2d4-e0853b7c61f9")]
#[visit(optional)]
pub(crate) struct SequenceGate {
    /// Sensors, gates or seals.
    pub inputs: Field<Vec<Handle<Node>>>,
    /// The least time from one to the next, in seconds.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    #[default(0.7.into())]
    pub least_gap: Field<f32>,
    /// The most.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    #[default(1.4.into())]
    pub most_gap: Field<f32>,
}

impl ScriptTrait for SequenceGate {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, node| {
            let (risen, all) = (risen(world, node, "Inputs", &self.inputs)?, self.inputs.len());
            let (mut done, mut gap) =
                (*world.counter(node, Counter::Count) as usize, *world.counter(node, Counter::SecondsOn) + world.dt());
            if done >= all {
                return Ok(true);
            }
            let mut slip = (done > 0 && gap > *self.most_gap).then_some(tr!("puzzle-too-slow"));
            done *= usize::from(slip.is_none());
            for place in risen {
                let is_soon = done > 0 && gap < *self.least_gap;
                slip = if place != done {
                    Some(tr!("puzzle-out-order"))
                } else if is_soon {
                    Some(tr!("puzzle-too-soon"))
                } else {
                    slip
                };
                (done, gap) = (if place == done && !is_soon { done + 1 } else { usize::from(place == 0) }, 0.0);
            }
            if let Some(slip) = slip {
                world.hint(tr!("puzzle-starts-again-first", slip));
            }
            *world.counter(node, Counter::Count) = done as f32;
            *world.counter(node, Counter::SecondsOn) = gap * f32::from(done > 0);
            Ok(done >= all)
        })
    }
}

/// On for a share of every beat.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "84a1c5f9-d063-4e2b-97c8-3b5e6f1d0a24")]
#[visit(optional)]
pub(crate) struct BeatGate {
    /// The length of a beat.
    #[reflect(min_value = 0.05, max_value = 600.0)]
    #[default(2.0.into())]
    pub seconds: Field<f32>,
    /// At 1 it is always on, as for a trap that never rests.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[default(0.5.into())]
    pub share: Field<f32>,
}

impl ScriptTrait for BeatGate {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, node| {
            let (dt, beat) = (world.dt() * f32::from(*self.share < 1.0), self.seconds.max(0.05));
            let seconds = world.counter(node, Counter::SecondsOn);
            *seconds = (*seconds + dt) % beat;
            Ok(*seconds < beat * *self.share)
        })
    }
}
