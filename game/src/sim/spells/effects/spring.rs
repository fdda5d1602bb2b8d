use crate::sim::spells::prelude::*;
use crate::sim::{
    spells::Row,
    world::{
        laws::{machines, springs},
        motion::{self, joints},
        Influence, JointKind, LookId, LooseSpring, Rig,
    },
};
use spellcraft::tr;

/// A stiffer one would shake itself apart, in m/s each second for each metre.
const STIFFEST: f32 = 200.0;
/// How far behind a hit its wall is looked for, in metres.
const WALL_REACH: f32 = 0.2;

/// Its first hit fixes one end of a spring, and its next hit the other.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "713480c8-baa9-4e6d-83a5-3ee9e7cb48f1")]
#[visit(optional)]
pub(crate) struct Spring {
    /// Its id, name and icon.
    pub card: PartCard,
    /// How long it lasts, by duration level. With no level and no Duration, it lasts until it is stripped.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub seconds: Table,
    /// Its length at rest, as a share of the gap that it is made across, by power level.
    #[reflect(min_value = 0.01, max_value = 4.0)]
    pub length: Table,
    /// In m/s each second, for each metre of stretch. The stage's Force multiplies it.
    #[reflect(min_value = 0.1, max_value = 200.0)]
    pub stiffness: Field<f32>,
}

/// The thing or the wall that a hit is on.
fn body_of(hit: &Hit, context: &EffectContext, world: &mut World) -> Option<Handle<Node>> {
    match hit.target {
        Some(fixed) if world.thing(fixed).is_some_and(|thing| !thing.is_loose) => Some(fixed),
        Some(_) => context.riggable(hit, world),
        None => Some(world.physics().wall_along(hit.clear_point(), -hit.normal.try_normalize(1e-3)?, WALL_REACH)?.body),
    }
}

impl Effect for Spring {
    fn amounts(&self) -> Option<Amounts> {
        Some(self.length.amounts("× the gap"))
    }

    fn dials(&self) -> Vec<Dial> {
        vec![Dial::Power, Dial::Duration]
    }

    fn acts_on_walls(&self) -> bool {
        true
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let Some(body) = body_of(hit, context, world).filter(|_| context.can_build(hit, world)) else { return Ok(()) };
        let place = world.pose(body).inverse_transform_point(&hit.point.into()).coords;
        let is_loose = |body| world.thing(body).is_some_and(|thing| thing.is_loose);
        let first =
            world.level.loose_spring.filter(|first| first.body != body && (is_loose(first.body) || is_loose(body)));
        if let Some(first) = first {
            let gap = ((world.pose(first.body) * Pose::from(first.place)).translation.vector - hit.point).norm();
            let stiffness = (*self.stiffness * context.force()).min(STIFFEST);
            let kind = JointKind::Spring { length: gap * context.amount(&self.length), stiffness };
            let mut ends = [(body, place), (first.body, first.place)];
            ends.sort_by_key(|&(end, _)| !is_loose(end));
            if gap > *world.level.tuning.mechanics.longest_spring {
                world.fizzle(hit.clear_point(), tr!("fizzle-no-spring-long"));
                return Ok(());
            }
            if !joints::join_by(world, kind, ends.map(|end| end.0), ends.map(|end| end.1.into()))? {
                world.fizzle(hit.clear_point(), tr!("fizzle-too-many-joints"));
                return Ok(());
            }
            motion::body_mut(world, ends[1].0).into_iter().for_each(|other| other.wake_up());
        }
        springs::drop_loose_end(world);
        world.level.loose_spring = first.is_none().then_some(LooseSpring { body, place, look: LookId::NONE });
        if world.thing(body).is_none() {
            return world.sights().flash(context.look, Pose::from(hit.clear_point()), WALL_REACH);
        }
        let status = context.status(0.0, context.seconds_or_ever(&self.seconds), Influence::default());
        machines::rig(world, body, Rig::Spring, Vec3::zeros(), status)
    }
}
