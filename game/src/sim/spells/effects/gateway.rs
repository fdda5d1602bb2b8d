use crate::sim::spells::prelude::*;
use crate::sim::{
    spells::Row,
    world::{laws::portals, Portal},
};
use std::sync::atomic::Ordering;

/// A thing with a floor this near below it gets its portal there, in metres.
const FOOTING: f32 = 0.5;

/// Opens a portal. The last two are a pair. Their looks and colours are on Mechanics.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "70c8e3d5-9a1b-4f67-8c05-2b6f4d91a7e8")]
#[visit(optional)]
pub(crate) struct Gateway {
    /// Its id, name and icon.
    pub card: PartCard,
    /// In metres, by power level.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub radius: Table,
    /// How long it lasts, by duration level. With no level and no Duration, it lasts until it is closed.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub seconds: Table,
}

impl Effect for Gateway {
    fn amounts(&self) -> Option<Amounts> {
        Some(self.radius.amounts("m"))
    }

    fn dials(&self) -> Vec<Dial> {
        vec![Dial::Power, Dial::Duration]
    }

    fn acts_on_walls(&self) -> bool {
        true
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        if !context.can_build(hit, world) {
            return Ok(());
        }
        let under =
            hit.target.filter(|&thing| world.thing(thing).is_some_and(|thing| thing.is_loose)).and_then(|thing| {
                let centre = world.things().centre(thing);
                world.physics().wall_along(centre, -Vec3::y(), centre.y - world.things().foot(thing).y + FOOTING)
            });
        let hit = under.map_or(*hit, |floor| Hit::of(floor, -Vec3::y()));
        let normal = hit.normal.try_normalize(1e-3).or(hit.facing.map(|facing| -facing)).unwrap_or_else(Vec3::y);
        let radius = context.amount(&self.radius).max(0.1);
        context.source.cast.has_opened_portal.store(true, Ordering::Relaxed);
        portals::open(world, Portal::new(hit.clear_point(), normal, radius, context.seconds_or_ever(&self.seconds)))?;
        world.sights().flash(context.look, Pose::from(hit.clear_point()), radius.min(0.9))
    }
}
