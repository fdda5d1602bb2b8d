use crate::sim::spells::prelude::*;
use crate::sim::world::{laws::machines, Influence, Rig};

/// Lets a wizard who stands on a thing's machine steer it. How it handles is on Mechanics.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "8e7bf663-09aa-463c-a098-bce402b1c36b")]
#[visit(optional)]
pub(crate) struct Helm {
    /// Its id, name and icon.
    pub card: PartCard,
    /// How long it lasts, by duration level. With no level and no Duration, it lasts until it is stripped.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub seconds: Table,
}

impl Effect for Helm {
    fn amounts(&self) -> Option<Amounts> {
        None
    }

    fn dials(&self) -> Vec<Dial> {
        vec![Dial::Duration]
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let Some(target) = context.riggable(hit, world) else { return Ok(()) };
        let status = context.status(0.0, context.seconds_or_ever(&self.seconds), Influence::default());
        machines::rig(world, target, Rig::Helm, Vec3::zeros(), status)
    }
}
