use super::{impacts::is_run_into, thing_beside, watch};
use crate::prelude::*;
use crate::sim::world::{
    laws::{endings, harm},
    Harm,
};

/// Breaks a fixed thing, such as a window, when something runs into it. It needs a Health script beside it.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "71d3b9e4-5c28-4f6a-a0e7-8b42c6f1d593")]
#[visit(optional)]
pub struct Pane {
    /// A loose thing or a wizard breaks it from this speed up, in m/s.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    #[default(4.5.into())]
    pub least_speed: Field<f32>,
}

impl ScriptTrait for Pane {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        watch(ctx, |world, node| {
            let Some(thing) = thing_beside(world, node)? else { return Ok(()) };
            if is_run_into(world, node, *self.least_speed, true) {
                harm::hurt(world, node, Harm { amount: thing.health, cause: "hard-knock", source: None });
                // Before the step of physics, so that what broke it flies on.
                endings::meet_ending(world, node)?;
            }
            Ok(())
        })
    }
}
