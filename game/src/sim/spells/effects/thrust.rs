use crate::sim::spells::prelude::*;
use crate::sim::{
    spells::Row,
    world::{laws::machines, Influence, Rig},
};

/// A thing with something this near below it stands on that, in metres.
const FOOTING: f32 = 0.1;

/// A steady push that turns with its thing, and bears its weight.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6d30f9b8-c5e7-4a12-84b6-7f2d0a9e3c51")]
#[visit(optional)]
pub(crate) struct Thrust {
    /// Its id, name and icon.
    pub card: PartCard,
    /// In m/s each second, by power level.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub push: Table,
    /// How long it lasts, by duration level.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub seconds: Table,
    /// From the ground it rises at least this much (0 is level, 1 straight up).
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub least_rise: Field<f32>,
}

/// Whether it stands on something, or the caster on it. Either way, a spell can only be aimed down at it.
fn is_aimed_down_on(target: Handle<Node>, caster: Handle<Node>, world: &World) -> bool {
    let things = world.things();
    let is_own = |other: Option<Handle<Node>>| things.assembly(target).any(|member| Some(member) == other);
    let below = |node, counts: &dyn Fn(Option<Handle<Node>>) -> bool| {
        let from = things.centre(node);
        world.physics().sweep(FOOTING, from, -Vec3::y(), from.y - things.foot(node).y + FOOTING, counts).is_some()
    };
    below(target, &|other| !is_own(other) && other != Some(caster)) || (caster != target && below(caster, &is_own))
}

impl Effect for Thrust {
    fn amounts(&self) -> Option<Amounts> {
        Some(self.push.amounts("m/s each s"))
    }

    fn dials(&self) -> Vec<Dial> {
        vec![Dial::Power, Dial::Duration]
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let Some(target) = context.movable(hit, world) else { return Ok(()) };
        let (axes, is_wizard) = (machines::axes_of(world, target), world.is_wizard(target));
        let mut way = hit.facing.unwrap_or(if is_wizard { axes * Vec3::z() } else { Vec3::y() });
        if is_aimed_down_on(target, context.caster(), world) {
            way.y = way.y.abs().max(*self.least_rise);
        }
        let amount = context.amount(&self.push);
        let push = axes.inverse() * way.try_normalize(1e-4).unwrap_or_else(Vec3::y) * amount * context.force();
        let status = context.status(amount, context.seconds(&self.seconds), Influence::default());
        machines::rig(world, target, Rig::Thrust, push.cap_magnitude(crate::sim::world::TOP_SPEED), status)
    }
}
