use crate::sim::spells::prelude::*;
use crate::sim::world::{laws::machines, Influence, Rig, Status};

/// Holds a thing still. Pushes add up, and act together when it ends.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "1b6c83f0-72ad-4e59-a0d4-c95e3b7f2816")]
#[visit(optional)]
pub(crate) struct Pin {
    /// Its id, name and icon.
    pub card: PartCard,
    /// How long it lasts, by duration level. With no level and no Duration, it lasts until it is stripped.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub seconds: Table,
    /// The wizard is held no longer than this, in seconds, unless they hold or toggle it.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub wizard_seconds: Field<f32>,
}

impl Effect for Pin {
    fn amounts(&self) -> Option<Amounts> {
        None
    }

    fn dials(&self) -> Vec<Dial> {
        vec![Dial::Duration]
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let Some(target) = context.movable(hit, world) else { return Ok(()) };
        let longest = if world.is_wizard(target) { *self.wizard_seconds } else { f32::INFINITY };
        let stored = world.thing(target).and_then(|thing| thing.rigging.push(Rig::Pin)).unwrap_or_default();
        let status: Status =
            context.status(0.0, context.seconds_or_ever(&self.seconds).min(longest), Influence::default());
        machines::rig(world, target, Rig::Pin, stored, status)
    }
}
