use crate::sim::spells::prelude::*;
use crate::sim::{
    spells::Row,
    world::{
        laws::{harm, lures},
        Influence, LookId, Lure,
    },
};

/// Draws toads and animated things to a point, or after a thing.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "1ad7202e-ed56-4c76-b4c2-b9917fc48214")]
#[visit(optional)]
pub(crate) struct Luring {
    /// Its id, name and icon.
    pub card: PartCard,
    /// How long it lasts, by duration level. A node with no levels has the third.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub seconds: Table,
    /// How far off they notice it, in metres, by power level.
    #[reflect(min_value = 0.1, max_value = 50.0)]
    pub reach: Table,
}

impl Effect for Luring {
    fn amounts(&self) -> Option<Amounts> {
        Some(self.reach.amounts("m"))
    }

    fn dials(&self) -> Vec<Dial> {
        vec![Dial::Power, Dial::Duration]
    }

    fn acts_on_walls(&self) -> bool {
        true
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let reach = context.amount(&self.reach);
        let seconds_left = context.stretched(self.seconds.at(context.part.levels().duration));
        let bearer = hit.target.filter(|&target| world.thing(target).is_some_and(|thing| thing.health > 0.0));
        harm::afflict(world, bearer, context.status(reach, seconds_left, Influence::default()));
        let bearer = bearer.map(|bearer| (bearer, context.part.id.clone()));
        lures::add(world, Lure { bearer, point: hit.clear_point(), seconds_left, reach, look: LookId::NONE });
        Ok(())
    }
}
