use super::{clockwork::risen, signal};
use crate::prelude::*;
use crate::sim::world::World;
use spellcraft::tower::snapshot::Counter;

/// Stands between a sensor and its seal. It turns on, for good, only if the deed is done where the wizard is, and with care.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6e93b2d4-08fc-4a71-b5c9-d24e7a1f8350")]
#[visit(optional)]
pub(crate) struct WitnessGate {
    /// The deed is done when this turns on: a sensor or a gate.
    pub input: Field<Handle<Node>>,
    /// It says nothing while this is on. Choose its seal.
    #[reflect(tag = "optional")]
    pub unless: Field<Handle<Node>>,
    /// The wizard's feet must be no farther below it than this, in metres.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    #[default(0.6.into())]
    pub below: Field<f32>,
    /// Nor farther above it than this.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    #[default(5.4.into())]
    pub above: Field<f32>,
    /// It turns down a deed if this many witnesses have already passed the same cast.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    #[default(2.into())]
    pub most_for_a_cast: Field<u32>,
    /// Things that must be whole, and under no effect, when it judges. It is optional.
    #[reflect(tag = "optional")]
    pub spared: Field<Vec<Handle<Node>>>,
    /// With things to spare, it judges this many seconds after the deed.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    #[default(1.0.into())]
    pub seconds: Field<f32>,
    /// What it says if they are not.
    pub complaint: Field<String>,
}

impl WitnessGate {
    fn objection_to_place(&self, world: &World, node: Handle<Node>) -> Option<&'static str> {
        let height = world.things().foot(world.level.players.local.body).y - world.pose(node).translation.y;
        (!(-*self.below..=*self.above).contains(&height)).then_some(tr!("puzzle-seal-another-floor"))
    }

    fn objection(&self, world: &World, node: Handle<Node>) -> Option<String> {
        let is_spared = |&node: &Handle<Node>| {
            world.thing(node).is_some_and(|thing| thing.health >= *thing.spec.maximum && thing.statuses.is_empty())
        };
        let is_glutted = world.level.puzzles.seals_of_deed >= *self.most_for_a_cast;
        (self.objection_to_place(world, node).map(String::from))
            .or_else(|| (!self.spared.iter().all(is_spared)).then(|| translated("level", &self.complaint).to_owned()))
            .or_else(|| is_glutted.then(|| tr!("puzzle-one-more-seal").into()))
    }
}

impl ScriptTrait for WitnessGate {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, node| {
            let (is_done, dt) = (!risen(world, node, "Input", &[*self.input])?.is_empty(), world.dt());
            if [node, *self.unless].iter().any(|own| world.level.puzzles.signals.contains(own)) {
                return Ok(world.level.puzzles.signals.contains(&node));
            }
            let waits = !self.spared.is_empty() && self.objection_to_place(world, node).is_none();
            let left = world.counter(node, Counter::SecondsOn);
            let was_waiting = *left > 0.0;
            *left = if is_done && !was_waiting { *self.seconds * f32::from(waits) } else { (*left - dt).max(0.0) };
            if *left > 0.0 || !(is_done || was_waiting) {
                return Ok(false);
            }
            let objection = self.objection(world, node);
            world.level.puzzles.seals_of_deed += u32::from(objection.is_none());
            if let Some(objection) = &objection {
                world.hint(tr!("puzzle-undo-tidy-try", objection));
            }
            Ok(objection.is_none())
        })
    }
}
