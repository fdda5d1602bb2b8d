use super::signal;
use crate::prelude::*;
use crate::sim::world::World;
use spellcraft::tower::snapshot::Counter;

fn count_on(world: &World, inputs: &[Handle<Node>]) -> Result<usize, GameError> {
    if inputs.is_empty() {
        return Err(GameError::str("the field \"Inputs\" is empty"));
    }
    inputs.iter().map(|&input| world.is_on("Inputs", input).map(usize::from)).sum()
}

/// On while all its inputs are.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "34d5ffc9-b186-4778-aa08-22b0be16e1e7")]
#[visit(optional)]
pub struct AllGate {
    /// Sensors, gates or seals.
    pub inputs: Field<Vec<Handle<Node>>>,
}

impl ScriptTrait for AllGate {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, _| Ok(count_on(world, &self.inputs)? == self.inputs.len()))
    }
}

/// On while any of its inputs is.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0948723f-836b-4591-a97a-54a01757b1d0")]
#[visit(optional)]
pub struct AnyGate {
    /// Sensors, gates or seals.
    pub inputs: Field<Vec<Handle<Node>>>,
}

impl ScriptTrait for AnyGate {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, _| Ok(count_on(world, &self.inputs)? > 0))
    }
}

/// On for a stretch of the time that its input stays on.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "ee1f42f9-aaee-4719-8517-f635a37cf6ea")]
#[visit(optional)]
pub struct TimerGate {
    /// A sensor, a gate or a seal.
    pub input: Field<Handle<Node>>,
    /// It turns on once the input has been on for this many seconds.
    #[reflect(min_value = 0.0, max_value = 600.0)]
    #[default(1.0.into())]
    pub after: Field<f32>,
    /// It turns off again this many seconds later. At 0 it stays on.
    #[reflect(min_value = 0.0, max_value = 600.0)]
    pub lasts: Field<f32>,
}

impl ScriptTrait for TimerGate {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, node| {
            let (is_on, dt) = (world.is_on("Input", *self.input)?, world.dt());
            // It stops counting once nothing is left to wait for, so that a world at rest saves as it did.
            let end = *self.after + self.lasts.max(0.0) + 1.0;
            let seconds = world.counter(node, Counter::SecondsOn);
            *seconds = if is_on { (*seconds + dt).min(end) } else { 0.0 };
            Ok(*seconds > *self.after && (*self.lasts <= 0.0 || *seconds <= *self.after + *self.lasts))
        })
    }
}
